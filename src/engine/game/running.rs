//! A game that has been built, with defaults for the optional traits that it lacks.

use std::ops::{Deref, DerefMut};
use std::task::{Context, Poll};

use serde_json::{Value, json};

use super::authoring::Authoring;
use super::contract::{Cast, Catalog, Game, GameKind, downcast, downcast_mut};
use super::optional::*;
use super::results::Results;
use super::roster::{Roster, SeatId};
use super::saved::Saved;
use super::setup::{Form, Setup};
use super::tool::HostTools;
use crate::words::{MESSAGES, Words, words};

pub struct RunningGame {
    pub kind: &'static GameKind,
    game: Box<dyn Game>,
}

impl RunningGame {
    pub fn new(kind: &'static GameKind, game: Box<dyn Game>) -> Self {
        Self { kind, game }
    }

    /// Builds the game that the form names, or else the first.
    pub fn from_form(
        catalog: Catalog,
        form: Form,
        is_class: bool,
        seed: u64,
    ) -> Result<Self, Words> {
        let kind = catalog.iter().find(|kind| ["", kind.id].contains(&form.text("game")));
        let ids = || Words::joined(catalog.iter().map(|kind| kind.id), ", ");
        let kind = kind.ok_or_else(|| words!("form-unknown-game", games = ids()))?;
        let game = (kind.build)(&Setup { seed, is_class, is_in_existing_room: false, form })?;
        Ok(Self { kind, game })
    }

    /// Builds a game for a room that exists already: from what the game has saved there, or else anew.
    pub fn reopen(
        kind: &'static GameKind,
        seed: u64,
        saved: Option<&Saved>,
    ) -> serde_json::Result<Self> {
        let game = match kind.restore.zip(saved) {
            Some((restore, saved)) => restore(seed, saved)?,
            None => (kind.build)(&Setup::in_existing_room(seed)).expect("an empty form is valid"),
        };
        Ok(Self { kind, game })
    }

    pub fn downcast<G: Game>(&self) -> &G {
        downcast(&*self.game)
    }

    pub fn downcast_mut<G: Game>(&mut self) -> &mut G {
        downcast_mut(&mut *self.game)
    }

    pub fn authoring(&self) -> Option<&(dyn Authoring + 'static)> {
        self.cast(&self.kind.casts.authoring)
    }

    pub fn authoring_mut(&mut self) -> Option<&mut (dyn Authoring + 'static)> {
        self.cast_mut(&self.kind.casts.authoring)
    }

    pub fn hosting_mut(&mut self) -> Option<&mut (dyn Hosting + 'static)> {
        self.cast_mut(&self.kind.casts.hosting)
    }

    pub fn matches(&self) -> Option<&(dyn Matches + 'static)> {
        self.cast(&self.kind.casts.matches)
    }

    pub fn matches_mut(&mut self) -> Option<&mut (dyn Matches + 'static)> {
        self.cast_mut(&self.kind.casts.matches)
    }

    pub fn programmable_mut(&mut self) -> Option<&mut (dyn Programmable + 'static)> {
        self.cast_mut(&self.kind.casts.programmable)
    }

    pub fn recovery_mut(&mut self) -> Option<&mut (dyn Recovery + 'static)> {
        self.cast_mut(&self.kind.casts.recovery)
    }

    pub fn snapshots(&self) -> Option<&(dyn Snapshots + 'static)> {
        self.cast(&self.kind.casts.snapshots)
    }

    pub fn snapshots_mut(&mut self) -> Option<&mut (dyn Snapshots + 'static)> {
        self.cast_mut(&self.kind.casts.snapshots)
    }

    pub fn teams(&self) -> Option<&(dyn Teams + 'static)> {
        self.cast(&self.kind.casts.teams)
    }

    pub fn poll_step(&mut self, context: &mut Context) -> Poll<()> {
        self.cast_mut(&self.kind.casts.offloading)
            .map_or(Poll::Ready(()), |game| game.poll_step(context))
    }

    pub fn host_tools(&self, roster: &Roster) -> HostTools {
        self.cast(&self.kind.casts.hosting).map(|game| game.host_tools(roster)).unwrap_or_default()
    }

    pub fn results(&self, roster: &Roster) -> Option<Results> {
        self.matches()?.results(roster)
    }

    pub fn sight_for_program(&self, seat: SeatId, roster: &Roster) -> Value {
        let game = self.cast(&self.kind.casts.programmable);
        game.map_or_else(|| json!({}), |game| game.sight_for_program(seat, roster))
    }

    pub fn latest_replay(&self) -> Result<u64, Words> {
        self.cast(&self.kind.casts.replays).ok_or(words!("room-no-replays"))?.latest_replay()
    }

    pub fn replay(&self) -> Option<Box<dyn Replay>> {
        self.cast(&self.kind.casts.replays)?.replay()
    }

    pub fn save(&self, roster: &Roster) -> Saved {
        self.cast(&self.kind.casts.saving).map(|game| game.save(roster)).unwrap_or_default()
    }

    fn cast<Trait: ?Sized>(&self, cast: &Option<Cast<Trait>>) -> Option<&Trait> {
        Some((cast.as_ref()?.of)(&*self.game))
    }

    fn cast_mut<Trait: ?Sized>(&mut self, cast: &Option<Cast<Trait>>) -> Option<&mut Trait> {
        Some((cast.as_ref()?.of_mut)(&mut *self.game))
    }
}

impl Deref for RunningGame {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

impl DerefMut for RunningGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.game
    }
}
