//! Which name a seat goes by: its own, a generated one, or the host's choice.

use super::generated_names::{generated_name, words_of};
use super::runner::GameRunner;
use super::seats::Seat;
use crate::name::Name;

/// The name that the seat must join under, if any. A name is not asked for twice, so nobody can knock under one
/// name and join under another.
pub fn given(seat: &Seat, are_generated: bool) -> Option<Name> {
    match are_generated && !seat.is_named_by_host {
        true => Some(generated_name(seat.id)),
        false => seat.own_name.clone(),
    }
}

pub fn has_only_generated(seat: &Seat, runner: &GameRunner) -> bool {
    let name = runner.roster().name(seat.id);
    seat.own_name.is_none() && name.is_some_and(|name| is_generated(name, seat))
}

pub fn switch(seat: &mut Seat, to_generated: bool, runner: &mut GameRunner) {
    seat.is_named_by_host = false;
    let Some(name) = runner.roster().name(seat.id) else { return };
    if !to_generated {
        seat.own_name.iter().for_each(|own| runner.rename(seat.id, own));
    } else if !is_generated(name, seat) {
        seat.own_name = Some(name.clone());
        runner.rename(seat.id, &generated_name(seat.id));
    }
}

pub fn replace(seat: &mut Seat, name: Name, runner: &mut GameRunner) {
    runner.rename(seat.id, &name);
    seat.own_name = Some(name);
}

/// This runs for every picture, so it compares words and builds no `Name`.
fn is_generated(name: &Name, seat: &Seat) -> bool {
    name.as_str().split(' ').eq(words_of(seat.id))
}
