//! Start-up: from the games and the flags to a server that runs.

use std::io::Write;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::flags::Flags;
use crate::game::{Catalog, Game, GameId, GameKind};
use crate::words::Language;
use crate::{machine, web};

/// Serves games. The first names the site, and is the one that a form gets if it names none.
#[derive(Default)]
#[must_use]
pub struct Server {
    games: Vec<GameKind>,
    switched_off: Vec<GameId>,
}

impl Server {
    /// A server with no games yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game.
    pub fn game<G: Game>(mut self) -> Self {
        let kind = G::register().0;
        assert!(self.games.iter().all(|other| other.id != kind.id), "two games are {}", kind.id);
        self.games.push(kind);
        self
    }

    /// Adds a game if it is wanted. If not, a room that was left at it opens with the first game, and keeps what it
    /// has saved.
    pub fn game_if<G: Game>(mut self, is_wanted: bool) -> Self {
        if is_wanted {
            return self.game::<G>();
        }
        self.switched_off.push(G::register().0.id);
        self
    }

    /// Reads the command line and the environment, and serves until it is stopped. `main` should then
    /// return.
    pub fn run(self) -> ExitCode {
        self.run_with(Flags::parse())
    }

    /// As [`Server::run`], with flags that the program has read itself.
    pub fn run_with(self, flags: Flags) -> ExitCode {
        assert!(!self.games.is_empty(), "a server needs a game");
        start_logging();
        let system = actix_web::rt::System::new();
        match system.block_on(serve(self.games.leak(), self.switched_off, flags)) {
            // Returning would wait for a disk that hangs.
            Ok(web::Stopped::AllSaved) => std::process::exit(0),
            Ok(web::Stopped::SomeUnsaved) => std::process::exit(1),
            Err(cause) => {
                eprintln!("{cause}");
                // Else the window closes before it can be read.
                if machine::is_double_clicked() {
                    eprintln!("Press Enter to close.");
                    _ = std::io::stdin().lines().next();
                }
                ExitCode::FAILURE
            }
        }
    }
}

async fn serve(
    catalog: Catalog,
    switched_off: Vec<GameId>,
    flags: Flags,
) -> Result<web::Stopped, String> {
    let address = SocketAddr::new(flags.bind, flags.port);
    let cannot_serve = |error: std::io::Error| {
        let advice = match error.kind() {
            std::io::ErrorKind::AddrInUse => "Is the game running already? If not, choose",
            _ => "Choose",
        };
        format!(
            "Cannot serve on {address}: {error}. {advice} another address with --port or --bind."
        )
    };
    let listener = TcpListener::bind(address).map_err(cannot_serve)?;
    let title = Language::ENGLISH.say(&catalog[0].title);
    let data_dir = flags
        .data_dir
        .clone()
        .unwrap_or_else(|| machine::default_data_dir(&title, web::Folder::is_at));
    let (store, place) = open_store(&flags, &data_dir)?;
    let stop = stop_signal().map_err(cannot_serve)?;
    let keeps_rooms = keeps_rooms(&flags, &store, &data_dir);
    let public_url = flags.public_url.unwrap_or_default();
    let base_path = public_url.base_path(flags.base_path.unwrap_or_default())?;
    let address = listener.local_addr().map_err(cannot_serve)?;
    let network_name = announce(&title, address, public_url.origin.as_deref(), base_path.as_str());
    if machine::is_double_clicked() {
        println!("Rooms are saved in {place}\nKeep this window open while you play.");
    }
    let settings = web::ServerSettings {
        catalog,
        switched_off,
        store,
        address_header: flags.trust_proxy.then_some(flags.address_header),
        base_path,
        embed_in: flags.embed_in,
        public_origin: public_url.origin,
        network_name,
        keeps_rooms,
        contact: flags.contact.filter(|contact| !contact.trim().is_empty()),
        max_work_bytes: u64::from(flags.max_work_mb) * 1_000_000,
    };
    web::serve(listener, settings, stop).await.map_err(cannot_serve)
}

/// Also gives the place in words.
fn open_store(flags: &Flags, data_dir: &Path) -> Result<(web::Store, String), String> {
    if let Some(url) = flags.redis_url.as_deref().map(str::trim).filter(|url| !url.is_empty()) {
        // The address is not repeated, as it holds a password.
        let redis = web::Redis::open(url, flags.redis_self_signed).map_err(|_| {
            "--redis-url or REDIS_URL must be like redis://:PASSWORD@HOST:PORT, or rediss:// for TLS. In the password, write # as %23, / as %2F and ? as %3F."
        })?;
        tracing::info!("Rooms are saved in Redis");
        return Ok((web::Store::Redis(Box::new(redis)), "Redis".into()));
    }
    let path = std::path::absolute(data_dir).unwrap_or_default();
    let path = path.display();
    let folder = web::Folder::open(data_dir).map_err(|error| {
        format!("Cannot save rooms in {path}: {error}. Choose another folder with --data-dir or DATA_DIR.")
    })?;
    tracing::info!(folder = %path, "Rooms are saved in files");
    Ok((web::Store::Folder(folder), path.to_string()))
}

fn keeps_rooms(flags: &Flags, store: &web::Store, data_dir: &Path) -> bool {
    flags.keeps_rooms.unwrap_or_else(|| {
        let is_kept = matches!(store, web::Store::Redis(_)) || machine::keeps(data_dir);
        if !is_kept {
            tracing::warn!(
                "This folder is in memory or on a container's own disk, so a restart or a deploy can wipe all rooms. Set REDIS_URL, or put DATA_DIR on a volume. If the folder does last, set KEEPS_ROOMS=on"
            );
        }
        is_kept
    })
}

/// One JSON object a line, on standard error.
fn start_logging() {
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    // After a double click, someone is looking for the address in that window.
    let own = if machine::is_double_clicked() { Level::WARN } else { Level::INFO };
    let wanted =
        Targets::new().with_default(Level::WARN).with_target(env!("CARGO_CRATE_NAME"), own);
    tracing_subscriber::registry().with(lines.with_writer(std::io::stderr)).with(wanted).init();
    // Only the place is logged, as a panic's message could hold a player's text.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "Panicked");
    }));
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let (mut interrupt, mut close) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

/// Prints where to go, and returns this computer's address on the network.
fn announce(
    title: &str,
    address: SocketAddr,
    public_origin: Option<&str>,
    base_path: &str,
) -> Option<String> {
    let (port, is_on_every_network) = (address.port(), address.ip().is_unspecified());
    let here = if is_on_every_network { format!("localhost:{port}") } else { address.to_string() };
    let mut lines = vec![format!("{title} is running at http://{here}")];
    let on_network = if is_on_every_network { machine::network_addresses() } else { Vec::new() };
    if let Some(origin) = public_origin {
        lines.push(format!("Others can open {origin}{base_path}"));
    } else if is_on_every_network && on_network.is_empty() {
        lines.push("No address that others can reach is known. If you open the game as localhost, set PUBLIC_URL for the invitations.".into());
    } else {
        lines.extend(
            on_network
                .iter()
                .map(|ip| format!("Others on your network can open http://{ip}:{port}{base_path}")),
        );
    }
    // The error is ignored, as a reader may close the pipe after the first line.
    let _ = writeln!(std::io::stdout(), "{}", lines.join("\n"));
    on_network.first().map(ToString::to_string)
}
