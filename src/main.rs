//! Flags and start-up. `docs/architecture.md` has the map of the rest.

mod draw;
mod game;
mod invaders;
mod name;
mod qr;
mod room;
mod stratego;
#[cfg(test)]
mod testing;
mod theme;
mod time;
mod tool;
mod web;

use std::io::Write;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::process::ExitCode;

use clap::builder::BoolishValueParser;
use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,

    /// The port to listen on; 0 takes any free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    port: u16,

    /// The address to listen on; 127.0.0.1 keeps the game to this computer
    #[arg(long, env = "BIND", default_value = "0.0.0.0")]
    bind: IpAddr,

    /// Take a visitor's address from X-Forwarded-For. Set it only behind a proxy that adds to that header
    #[arg(long, env = "TRUST_PROXY", value_parser = BoolishValueParser::new())]
    trust_proxy: bool,

    /// The sites that may show the game in a frame, such as https://teams.microsoft.com
    #[arg(long, env = "EMBED_IN", value_name = "SITES")]
    embed_in: Option<web::Sites>,
}

#[derive(Subcommand)]
enum Command {
    /// Play rounds of bots with no network, and report how they went
    Simulate {
        #[command(flatten)]
        simulation: stratego::Simulation,

        /// Report in JSON
        #[arg(long)]
        json: bool,
    },
}

#[actix_web::main]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    if let Some(Command::Simulate { simulation, json }) = flags.command {
        let report = simulation.run();
        let report = if json {
            serde_json::to_string(&report).expect("a report is plain data")
        } else {
            report.to_string()
        };
        // A reader that has had enough, such as `head`, is no fault.
        let _ = writeln!(std::io::stdout(), "{report}");
        return ExitCode::SUCCESS;
    }
    let address = SocketAddr::new(flags.bind, flags.port);
    match serve(address, flags).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Cannot serve on {address}: {error}. Choose another with --port or --bind.");
            ExitCode::FAILURE
        }
    }
}

async fn serve(address: SocketAddr, flags: Flags) -> std::io::Result<()> {
    let listener = TcpListener::bind(address)?;
    let address = listener.local_addr()?;
    let on_network = if address.ip().is_unspecified() { network_addresses() } else { Vec::new() };
    match address.ip().is_unspecified() {
        true => println!("Space Stratego is running at http://localhost:{}", address.port()),
        false => println!("Space Stratego is running at http://{address}"),
    }
    for ip in &on_network {
        println!("Others on your network can open http://{ip}:{}", address.port());
    }
    let Flags { trust_proxy, embed_in, .. } = flags;
    let network_name = on_network.first().map(IpAddr::to_string);
    web::serve(listener, web::Settings { trust_proxy, embed_in, network_name })?.await
}

fn network_addresses() -> Vec<IpAddr> {
    let addresses =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).collect()
}
