//! Which name a person goes by: their own, a generated one, or the host's choice.

use super::People;
use super::generated_names::{generated_name, words_of};
use super::runner::GameRunner;
use super::seats::Seat;
use crate::game::SeatId;
use crate::name::Name;
use crate::words::Words;

impl People {
    /// The name that this seat has joined the game under.
    pub fn name(&self, seat: SeatId) -> Option<&Name> {
        self.runner.roster().name(seat)
    }

    /// The name that this seat will join under, if it is not theirs to choose.
    pub fn given_name(&self, seat: SeatId) -> Option<Name> {
        let imposed = || given(self.seats.get(seat)?, self.entry.names_are_generated);
        self.name(seat).cloned().or_else(imposed)
    }

    /// Whether this person plays under a generated name, has never given their own, and may give it.
    pub fn is_asked_for_name(&self, seat: &Seat) -> bool {
        !self.entry.names_are_generated && has_only_generated(seat, &self.runner)
    }

    /// The name that this person plays under, or else the one that they have given.
    pub fn known_name<'a>(&'a self, seat: &'a Seat) -> Option<&'a Name> {
        self.name(seat.id).or(seat.own_name.as_ref())
    }

    /// Sets the name to knock or to join under, if the seat has none.
    pub fn suggest_name(&mut self, id: SeatId, name: Name) {
        let has_name = self.name(id).is_some();
        if let Some(seat) = self.seats.get_mut(id).filter(|_| !has_name) {
            seat.own_name.get_or_insert(name);
        }
    }

    pub fn generate_names(&mut self, are_generated: bool) {
        if std::mem::replace(&mut self.entry.names_are_generated, are_generated) != are_generated {
            self.seats.all_mut().for_each(|it| switch(it, are_generated, &mut self.runner));
        }
    }

    pub fn rename(&mut self, id: SeatId, name: Name) {
        if let Some(seat) = self.seats.get_mut(id) {
            replace(seat, name, &mut self.runner);
            seat.is_named_by_host = true;
        }
    }

    /// Renames a person to what they typed, but only if they are being asked for their own name.
    pub fn give_own_name(&mut self, id: SeatId, typed: &str) {
        let is_asked = self.seats.get(id).is_some_and(|seat| self.is_asked_for_name(seat));
        if let Some(seat) = self.seats.get_mut(id).filter(|_| is_asked) {
            let named = Name::parse(typed).map(|name| replace(seat, name, &mut self.runner));
            seat.last_error = named.err().map(Words::from);
        }
    }
}

/// The name that the seat must join under, if any. A name is not asked for twice, so nobody can knock under one
/// name and join under another.
fn given(seat: &Seat, are_generated: bool) -> Option<Name> {
    match are_generated && !seat.is_named_by_host {
        true => Some(generated_name(seat.id)),
        false => seat.own_name.clone(),
    }
}

fn has_only_generated(seat: &Seat, runner: &GameRunner) -> bool {
    let name = runner.roster().name(seat.id);
    seat.own_name.is_none() && name.is_some_and(|name| is_generated(name, seat))
}

fn switch(seat: &mut Seat, to_generated: bool, runner: &mut GameRunner) {
    seat.is_named_by_host = false;
    let Some(name) = runner.roster().name(seat.id) else { return };
    if !to_generated {
        seat.own_name.iter().for_each(|own| runner.rename(seat.id, own));
    } else if !is_generated(name, seat) {
        seat.own_name = Some(name.clone());
        runner.rename(seat.id, &generated_name(seat.id));
    }
}

fn replace(seat: &mut Seat, name: Name, runner: &mut GameRunner) {
    runner.rename(seat.id, &name);
    seat.own_name = Some(name);
}

/// This runs for every picture, so it compares words and builds no `Name`.
fn is_generated(name: &Name, seat: &Seat) -> bool {
    name.as_str().split(' ').eq(words_of(seat.id))
}
