//! The games, on the engine's server. `docs/architecture.md` has the map of both.

mod games;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use space_stratego::{Flags, Server};

use self::games::club::Club;
use self::games::invaders::Invaders;
use self::games::stratego::{Simulation, Stratego};

/// Every frame makes and frees a picture's worth of small blocks, which this is quick at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about)]
struct CommandLine {
    #[command(subcommand)]
    task: Option<Task>,

    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Task {
    /// Play rounds of bots with no network, and report how they went
    Simulate(Simulation),
}

fn main() -> ExitCode {
    let CommandLine { task, flags } = CommandLine::parse();
    match task {
        None => Server::new().game::<Stratego>().game::<Invaders>().game::<Club>().run_with(flags),
        Some(Task::Simulate(simulation)) => simulate(simulation),
    }
}

fn simulate(simulation: Simulation) -> ExitCode {
    // A reader that has had enough, such as `head`, is no fault.
    let _ = writeln!(std::io::stdout(), "{}", simulation.run());
    ExitCode::SUCCESS
}
