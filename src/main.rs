//! The games, on the engine's server. `docs/architecture.md` has the map of both.

mod games;

use std::io::Write;
use std::process::ExitCode;

use clap::{ArgAction, Parser, Subcommand};
use space_stratego::{Flags, Server};

use self::games::club::Club;
use self::games::invaders::Invaders;
use self::games::sketch::Sketches;
use self::games::stratego::{Simulation, Stratego};

/// Every frame makes and frees a picture's worth of small blocks, which this is quick at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about)]
struct CommandLine {
    #[command(subcommand)]
    task: Option<Task>,

    /// Whether pupils can make and play games of their own
    #[arg(long, env = "SKETCHES", action = ArgAction::Set, value_parser = Flags::usually_on, value_name = "on|off", num_args = 0..=1, default_value = "on", default_missing_value = "on")]
    sketches: bool,

    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Task {
    /// Play rounds of bots with no network, and report how they went
    Simulate(Simulation),
}

fn main() -> ExitCode {
    let CommandLine { task, sketches, flags } = CommandLine::parse();
    match task {
        None => Server::new()
            .game::<Stratego>()
            .game::<Invaders>()
            .game::<Club>()
            .game_if::<Sketches>(sketches)
            .run_with(flags),
        Some(Task::Simulate(simulation)) => simulate(simulation),
    }
}

fn simulate(simulation: Simulation) -> ExitCode {
    // A reader that has had enough, such as `head`, is no fault.
    let _ = writeln!(std::io::stdout(), "{}", simulation.run());
    ExitCode::SUCCESS
}
