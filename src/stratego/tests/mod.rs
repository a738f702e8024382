//! The game as people meet it: through a room, by keys and presses, on the screen.

mod bots;
mod hosting;
mod messages;
mod record;
mod seats;
mod signals;
mod simulation;
mod stream;

use super::controls::Control;
use super::rules::{Character, Phase, Pick, World};
use super::*;
use crate::room::ViewerId;
use crate::room::tests::Table;
use crate::time::Steps;

impl Table {
    pub(super) fn join(&mut self, name: &str, team: Team) -> ViewerId {
        let id = self.sit();
        self.press(id, Control::Join(team).id(), name);
        id
    }

    pub(super) fn pick(&mut self, id: ViewerId, character: Character) {
        self.press(id, Control::Pick(Pick::Any(character)).id(), "");
    }

    /// Ida and Bo as the Core Commanders, just launched.
    pub(super) fn duel() -> (Table, [ViewerId; 2]) {
        let mut table = Table::new(Stratego::new(1, 0));
        let players = [table.join("Ida", Team::Purple), table.join("Bo", Team::Green)];
        players.iter().for_each(|&id| table.pick(id, Character::CoreCommander));
        table.run(5.1);
        (table, players)
    }
}

impl Stratego {
    pub(super) fn add_person(&mut self, team: Team) -> SeatId {
        let seat = SeatId(self.people.len() as u32);
        self.join(seat);
        self.obey(seat, Command::Join { team: Some(team), name: "Kim".into() });
        seat
    }

    pub(super) fn run(&mut self, seconds: f32, watched: bool) {
        (0..Steps::seconds(seconds).0).for_each(|_| self.step(watched));
    }

    pub(super) fn key(&mut self, seat: SeatId, code: &str, down: bool) {
        self.input(seat, Input::Key { code: code.into(), down }, Vec2::new(1366.0, 650.0));
    }
}
