//! HTTP and WebSockets: with `main`, the only code that touches a socket or the wall clock.

mod allowance;
mod assets;
mod entrance;
mod games;
mod guard;
mod live_room;
mod metrics;
mod pages;
mod policy;
mod polling;
mod registry;
mod socket;

use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::http::header;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::{App, HttpServer, web};

use self::guard::Guard;
pub use self::policy::Sites;
use self::polling::Lines;
use self::registry::Registry;

pub struct Settings {
    pub trust_proxy: bool,
    pub embed_in: Option<Sites>,
    /// What others on the network call this computer.
    pub network_name: Option<String>,
}

pub fn serve(listener: TcpListener, settings: Settings) -> std::io::Result<Server> {
    let registry = web::Data::new(Registry::new(settings.network_name));
    let guard = web::Data::new(Guard::new(settings.trust_proxy));
    let lines = web::Data::new(Lines::default());
    let policy = policy::content_security_policy(settings.embed_in);
    let server = HttpServer::new(move || {
        let headers = DefaultHeaders::new()
            .add((header::CONTENT_SECURITY_POLICY, policy.as_str()))
            .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .add((header::REFERRER_POLICY, "same-origin"))
            .add((header::CACHE_CONTROL, "no-store"));
        App::new()
            .app_data(registry.clone())
            .app_data(guard.clone())
            .app_data(lines.clone())
            .wrap(from_fn(guard::refuse_foreign_origins))
            .wrap(headers)
            .configure(pages::routes)
            .configure(polling::routes)
            .route("/metrics", web::get().to(metrics::serve))
            .route("/r/{code}/ws", web::get().to(socket::connect))
            .route("/static/{hash}/{path:.+}", web::get().to(assets::serve))
            .default_service(web::to(pages::not_found))
    });
    // A game's sockets never finish by themselves, so there is nothing to wait for at shutdown.
    Ok(server.h1_allow_half_closed(false).shutdown_timeout(0).listen(listener)?.run())
}
