//! HTTP, WebSockets and the store: with `server` and `machine`, the only code that touches a socket,
//! a file or the wall clock.

mod accept;
mod affinity;
mod articles;
mod assets;
mod base_path;
mod batch;
mod beat;
mod calendar;
mod class_files;
mod class_games;
mod compression;
mod editor;
mod entrance;
mod front;
mod guard;
mod language;
mod links;
mod live_room;
mod load;
mod mailbox;
mod metrics;
mod metrics_page;
mod pages;
mod peer;
mod pieces;
mod policy;
mod polled;
mod polling;
mod programs;
mod public_url;
mod rate;
mod registry;
mod requests;
mod saver;
mod socket;
mod spreadsheet;
mod store;
mod studio;
mod wire;
mod work;

use std::net::TcpListener;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_http::HttpService;
use actix_service::{ServiceFactory, fn_factory, fn_service, map_config};
use actix_web::dev::AppConfig;
use actix_web::http::header::{self, HeaderName};
use actix_web::middleware::{Compress, DefaultHeaders, from_fn};
use actix_web::{App, web};

use self::accept::Acceptor;
pub use self::base_path::BasePath;
use self::base_path::base_path;
use self::guard::Guard;
use self::peer::KEEP_ALIVE;
use self::policy::Policy;
pub use self::policy::Sites;
use self::polled::PolledConnections;
pub use self::public_url::PublicUrl;
use self::registry::Registry;
use self::requests::read;
pub use self::store::{Folder, Redis, Store};
use crate::game::{Catalog, GameId};
use crate::room::Site;

/// How long the last saves may take. With the time for the last messages, a stop takes under 3 s.
const LAST_SAVE_TIME: Duration = Duration::from_millis(2300);
const LAST_WORDS_TIME: Duration = Duration::from_millis(200);

/// Enough waiting connections for a whole school to reconnect at once. The system may allow fewer.
const BACKLOG: i32 = 4096;
/// Descriptors that no visitor gets, so that the store always has some.
const SPARE_DESCRIPTORS: usize = 64;
const MOST_DESCRIPTORS: u64 = 65_536;

pub struct ServerSettings {
    pub catalog: Catalog,
    pub switched_off: Vec<GameId>,
    pub store: Store,
    /// Where a proxy that is trusted puts the visitor's address.
    pub address_header: Option<HeaderName>,
    pub base_path: BasePath,
    pub embed_in: Option<Sites>,
    /// Such as `https://school.example`.
    pub public_origin: Option<String>,
    /// What others on the network call this computer.
    pub network_name: Option<String>,
    pub keeps_rooms: bool,
    pub contact: Option<String>,
    pub max_work_bytes: u64,
}

pub enum Stopped {
    AllSaved,
    SomeUnsaved,
}

/// Serves until `stop`, then tells the players and saves. The caller is to end the process.
pub async fn serve(
    listener: TcpListener,
    settings: ServerSettings,
    stop: impl Future<Output = ()>,
) -> std::io::Result<Stopped> {
    settings.base_path.install();
    assets::install(settings.catalog);
    let site = Site {
        public_origin: settings.public_origin,
        network_name: settings.network_name,
        base_path: base_path(),
        keeps_rooms: settings.keeps_rooms,
    };
    let rooms = web::Data::new(Registry::new(
        settings.catalog,
        settings.switched_off,
        settings.store,
        site,
        settings.max_work_bytes,
    ));
    let contact = web::Data::new(articles::Contact(settings.contact));
    let registry = rooms.clone();
    let guard = web::Data::new(Guard::new(settings.address_header));
    let connections = web::Data::new(PolledConnections::default());
    let policy = web::Data::new(Policy::new(settings.embed_in));
    let descriptors = rlimit::increase_nofile_limit(MOST_DESCRIPTORS)? as usize;
    let threads = std::thread::available_parallelism()?.get();
    // Each thread needs a few descriptors of its own.
    let most_peers = descriptors.saturating_sub(SPARE_DESCRIPTORS + 5 * threads).max(threads);
    let on_each_thread = move || {
        actix_web::rt::spawn(Arc::clone(&registry.load).follow());
        let headers = DefaultHeaders::new()
            .add((header::CONTENT_SECURITY_POLICY, policy.0.as_str()))
            .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .add((header::REFERRER_POLICY, "same-origin"))
            .add((header::CACHE_CONTROL, "no-store"));
        let app = App::new()
            .app_data(registry.clone())
            .app_data(guard.clone())
            .app_data(connections.clone())
            .app_data(policy.clone())
            .app_data(contact.clone())
            // `vet` has a lower limit for most routes.
            .app_data(web::PayloadConfig::new(requests::MAX_CODE_BODY_BYTES))
            .wrap(from_fn(requests::vet))
            .wrap(headers)
            .route("/metrics", read().to(metrics_page::serve))
            // Also without the base path, for health checks and for a proxy that takes it off.
            .configure(routes)
            .service(web::scope(base_path()).configure(routes))
            .default_service(web::to(pages::not_found).wrap(Compress::default()));
        let http = HttpService::build().keep_alive(KEEP_ALIVE).h1_allow_half_closed(false);
        let http = http.h1_write_buffer_size(pieces::PIECE_BYTES);
        let http = Rc::new(http.h1(map_config(app, |()| AppConfig::default())));
        fn_factory(move || {
            let http = http.new_service(());
            async move {
                let acceptor = Acceptor::start(http.await?, most_peers).map_err(drop)?;
                Ok::<_, ()>(fn_service(move |stream| Rc::clone(&acceptor).accept(stream)))
            }
        })
    };
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    let server = actix_server::Server::build().workers(threads).disable_signals();
    let server = server.max_concurrent_connections(most_peers / threads);
    let server = server.listen("http", listener, on_each_thread)?.run();
    let stopping = async {
        stop.await;
        tracing::info!(rooms = rooms.all().len(), "Stopping");
        let stopped = match tokio::time::timeout(LAST_SAVE_TIME, rooms.close()).await {
            Ok(()) => Stopped::AllSaved,
            Err(_) => {
                tracing::error!(rooms = rooms.all().len(), "Some rooms could not be saved");
                Stopped::SomeUnsaved
            }
        };
        tokio::time::sleep(LAST_WORDS_TIME).await;
        stopped
    };
    tokio::select! {
        served = server => served.map(|()| Stopped::SomeUnsaved),
        stopped = stopping => Ok(stopped),
        never = store::sweep_hourly(&rooms.store, &rooms.work_quota) => never,
    }
}

fn routes(config: &mut web::ServiceConfig) {
    config
        .configure(pages::routes)
        .configure(polling::routes)
        .configure(programs::routes)
        .configure(editor::routes)
        .configure(work::routes)
        .configure(studio::routes)
        .configure(links::routes)
        .configure(class_files::routes)
        .configure(class_games::routes)
        .configure(articles::routes)
        .route(&format!("{}/ws", entrance::ROOM_OR_EDITOR), web::get().to(socket::connect))
        .route("/static/{hash}/{path:.+}", read().to(assets::serve));
}
