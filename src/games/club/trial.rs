//! What the worlds of all missions have in common.

use serde_json::Value;

use space_stratego::draw::List;
use space_stratego::game::{BadOrder, Orders, Screen};
use space_stratego::time::Steps;
use space_stratego::words::Words;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    Failed(Words),
}

pub trait Trial: Send {
    fn obey(&mut self, orders: Orders) -> Result<(), BadOrder>;

    /// Runs one step. `played` includes this step.
    fn step(&mut self, played: Steps) -> Option<Verdict>;

    fn verdict_at_time(&self) -> Verdict;

    /// What the program is told, in the same form as in the game that the mission is based on.
    fn sight(&self, stands_still: bool) -> Value;

    fn draw(&self, screen: Screen, list: &mut List);
}
