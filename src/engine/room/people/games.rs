//! The games of one room. One is on, and of the others only what they have saved is kept.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use crate::game::{Catalog, Event, GameId, GameKind, Results, Roster, RunningGame, Saved, SeatId};

pub struct Games {
    pub catalog: Catalog,
    pub on: RunningGame,
    seed: u64,
    /// What the inactive games have saved, by id. Games that this release lacks are stored again as they were read.
    inactive: BTreeMap<String, Inactive>,
}

struct Inactive {
    saved: Saved,
    /// Worked out when first asked for, as that takes building the game.
    results: OnceCell<Option<Results>>,
}

impl Games {
    pub fn new(
        catalog: Catalog,
        on: RunningGame,
        seed: u64,
        inactive: impl IntoIterator<Item = (String, Saved)>,
    ) -> Self {
        let inactive = inactive.into_iter().map(|(id, saved)| (id, Inactive::new(saved))).collect();
        Self { catalog, on, seed, inactive }
    }

    pub fn inactive(&self) -> impl Iterator<Item = (&str, &Saved)> + Clone {
        self.inactive.iter().map(|(id, inactive)| (id.as_str(), &inactive.saved))
    }

    /// Builds an inactive game from what it has saved. None if this release cannot read the saved data.
    pub fn build(&self, id: &str) -> Option<RunningGame> {
        let saved = self.inactive.get(id).map(|inactive| &inactive.saved);
        RunningGame::reopen(self.kind(id)?, self.seed, saved).ok()
    }

    pub fn change_to(&mut self, next: RunningGame, roster: &Roster) {
        let last = std::mem::replace(&mut self.on, next);
        self.inactive.insert(last.kind.id.into(), Inactive::new(last.save(roster)));
        self.inactive.remove(self.on.kind.id);
    }

    /// Builds the game that is on anew, from what it saves.
    pub fn rebuild(&mut self, roster: &Roster) {
        let rebuilt = RunningGame::reopen(self.on.kind, self.seed, Some(&self.on.save(roster)));
        self.on = rebuilt.expect("a game can read what it has just saved");
    }

    pub fn results(&self, id: GameId, roster: &Roster) -> Option<Results> {
        if id == self.on.kind.id {
            return self.on.results(roster);
        }
        self.inactive.get(id)?.results.get_or_init(|| self.build(id)?.results(roster)).clone()
    }

    /// Tells the inactive games too, as a name that the host has replaced or deleted must go from their scores.
    pub fn tell_all(&mut self, event: impl Fn() -> Event, roster: &Roster) {
        self.on.handle(event(), roster);
        for id in Vec::from_iter(self.inactive.keys().cloned()) {
            if let Some(mut game) = self.build(&id) {
                game.handle(event(), roster);
                self.inactive.insert(id, Inactive::new(game.save(roster)));
            }
        }
    }

    pub fn forget(&mut self, seat: SeatId, roster: &Roster) {
        self.on.handle(Event::Forgotten(seat), roster);
        for Inactive { saved, results } in self.inactive.values_mut() {
            if saved.people.remove(&seat).is_some() {
                results.take();
            }
        }
    }

    fn kind(&self, id: &str) -> Option<&'static GameKind> {
        self.catalog.iter().find(|kind| kind.id == id)
    }
}

impl Inactive {
    fn new(saved: Saved) -> Self {
        Self { saved, results: OnceCell::new() }
    }
}
