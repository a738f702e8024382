//! `space-stratego simulate`: rounds of bots, and the search for cheap plans.

mod report;
mod rounds;
mod search;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use serde::Serialize;

use self::report::Findings;
use self::rounds::Rounds;
use self::search::Scope;

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Simulation {
    #[command(flatten)]
    rounds: Rounds,

    /// Search for Purple's best simple plan against Green, and then try it in new rounds
    #[arg(long, value_enum, ignore_case = true, conflicts_with = "purple")]
    search: Option<Scope>,

    /// Report in JSON
    #[arg(long)]
    json: bool,
}

impl Simulation {
    /// Gives the report.
    pub fn run(self) -> String {
        match self.search {
            Some(scope) => self.write(search::best_plan(scope, self.rounds)),
            None => self.write(Findings::of(self.rounds.play())),
        }
    }

    fn write(self, report: impl Serialize + Display) -> String {
        match self.json {
            true => serde_json::to_string(&report).expect("a report is plain data"),
            false => report.to_string(),
        }
    }
}
