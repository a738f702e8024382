//! Whole rooms with real sandboxes. `tests/browser/referee.test.js` checks what is painted.

mod class;
mod faults;
mod playing;
mod screens;
mod stream;

use serde_json::Value;
use space_stratego::testing::{EditorTab, Table, ViewerId};

use super::Sketches;

const GAME: &str = "game-1";

/// Someone alone in the studio.
struct Author {
    table: Table,
    tab: EditorTab,
    /// How many of their page's messages have been read.
    read: usize,
}

impl Author {
    fn new() -> Self {
        let mut table = Table::new(Sketches::new(1)).for_one();
        let tab = table.open_studio("Ida's browser", None, Some("Ida"));
        Self { table, tab, read: 0 }
    }

    fn running(source: &str) -> Self {
        let mut author = Self::new();
        author.run(source);
        author
    }

    fn run(&mut self, source: &str) {
        self.table.run_game(self.tab, GAME, Some(source)).unwrap();
        self.table.settle();
    }

    fn join(&mut self, name: &str) -> ViewerId {
        let friend = self.table.enter(name);
        self.table.settle();
        friend
    }

    /// What has been printed since the last call.
    fn log(&mut self) -> Vec<String> {
        self.table.run(0.2);
        let received = &self.table.programs[&self.tab.program].received;
        log_in(&received[std::mem::replace(&mut self.read, received.len())..])
    }

    fn news(&mut self) -> Value {
        self.table.next_sight(self.tab.program)["news"].take()
    }

    /// Empty while there is none.
    fn fault(&mut self) -> String {
        self.news()["fault"]["text"].as_str().unwrap_or_default().into()
    }
}

fn log_in(sights: &[Value]) -> Vec<String> {
    let lines = sights.iter().filter_map(|sight| sight["news"]["log"].as_array()).flatten();
    lines.map(|line| line.as_str().unwrap().into()).collect()
}

fn has_been_sent(table: &Table, viewer: ViewerId, text: &str) -> bool {
    let holds = |frame: &Vec<u8>| frame.windows(text.len()).any(|part| part == text.as_bytes());
    table.painters[&viewer].received.iter().any(holds)
}

fn tap(table: &mut Table, viewer: ViewerId, code: &str) {
    table.key(viewer, code, true);
    table.key(viewer, code, false);
    table.run(0.1);
}

fn summary(table: &Table) -> Value {
    table.room.summary(None).unwrap()
}
