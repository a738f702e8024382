//! Flags and start-up. `docs/architecture.md` has the map of the rest.

mod draw;
mod game;
mod invaders;
mod name;
mod room;
mod stratego;
#[cfg(test)]
mod testing;
mod theme;
mod time;
mod web;

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Flags {
    /// The port to listen on; 0 takes any free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,

    /// The address to listen on; 127.0.0.1 keeps the game to this computer
    #[arg(long, env = "BIND", default_value = "0.0.0.0")]
    bind: IpAddr,
}

#[actix_web::main]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    let address = SocketAddr::new(flags.bind, flags.port);
    match serve(address).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Cannot serve on {address}: {error}. Choose another with --port or --bind.");
            ExitCode::FAILURE
        }
    }
}

async fn serve(address: SocketAddr) -> std::io::Result<()> {
    let listener = TcpListener::bind(address)?;
    announce(listener.local_addr()?);
    web::serve(listener)?.await
}

fn announce(address: SocketAddr) {
    if !address.ip().is_unspecified() {
        return println!("Space Stratego is running at http://{address}");
    }
    println!("Space Stratego is running at http://localhost:{}", address.port());
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    for interface in
        interfaces.iter().filter(|interface| interface.ip().is_ipv4() && !interface.is_loopback())
    {
        println!("Others on your network can open http://{}:{}", interface.ip(), address.port());
    }
}
