//! What the game keeps for one seat, beside the player in the world.

use super::order_limit::OrderLimit;
use crate::games::stratego::controls::{Controls, Intent, Sheet};
use crate::games::stratego::recording::{Redaction, Renamed};
use crate::games::stratego::rules::{Phase, Player, PlayerId, Role, Team, World};
use crate::games::stratego::sight::Looking;
use crate::games::stratego::view::{Memory, Supernovas};
use crate::games::stratego::warm_up::WarmUp;
use space_stratego::game::{Presence, Roster, SeatId};

#[derive(Default)]
pub struct SeatState {
    pub controls: Controls,
    /// The assignment that someone who has left gets back if they return.
    pub away_from: Option<Assignment>,
    pub order_limit: OrderLimit,
    pub memory: Memory,
    pub supernovas: Supernovas,
    pub warm_up: Option<WarmUp>,
    /// The player has flown in a round or a warm-up. Until they have, the flying keys start the warm-up.
    has_flown: bool,
    had_ship: bool,
}

#[derive(Clone, Copy)]
pub struct Assignment {
    pub team: Team,
    pub is_placed: bool,
}

pub fn player_id(seat: SeatId) -> PlayerId {
    PlayerId::Person(seat.0)
}

pub fn redaction(roster: &Roster) -> Redaction {
    let mut redaction = Redaction::default();
    for (&seat, person) in roster.people.iter().chain(&roster.deleted) {
        let id = player_id(seat);
        if !person.former_names.is_empty() {
            let (name, former_names) = (person.name.clone(), person.former_names.clone());
            redaction.renamed.push(Renamed { id, name, former_names });
        }
        redaction.barred.extend((person.presence == Presence::Barred).then_some(id));
    }
    redaction
}

impl Assignment {
    pub fn of(player: &Player) -> Self {
        Self { team: player.team, is_placed: player.is_placed }
    }
}

impl SeatState {
    pub fn away_from(away_from: Option<Assignment>) -> Self {
        Self { away_from, ..Self::default() }
    }

    /// Call it after each step of the room. It gives what the player's controls have come to by waiting.
    pub fn follow(&mut self, player: Option<&Player>, world: &World) -> Option<Intent> {
        let is_waiting = matches!(world.phase, Phase::Setup | Phase::Countdown { .. });
        let waiting = player.filter(|player| is_waiting && !player.is_program);
        // In the countdown the keys are only eager for the round.
        let is_curious =
            !self.has_flown && world.phase == Phase::Setup && self.controls.holds_flying_key();
        if let Some(player) = waiting.filter(|_| is_curious) {
            self.warm_up = Some(WarmUp::new(player));
        }
        let warm_up = self.warm_up.take().filter(|_| waiting.is_some());
        self.warm_up = warm_up.and_then(|warm_up| warm_up.step(self.controls.looking));

        let has_ship = player.is_some_and(|player| player.ship().is_some());
        self.has_flown |= has_ship || self.warm_up.is_some();
        // The maps close when a ship is lost or launched, as they would hide what has happened.
        let is_news = std::mem::replace(&mut self.had_ship, has_ship) != has_ship;
        if is_news || !(world.is_in_game() || self.warm_up.is_some()) {
            self.controls.looking = Looking::AtGameArea;
        }
        if is_news {
            self.controls.sheet = Sheet::default();
        }
        if let Some(ship) = player.and_then(Player::ship) {
            self.controls.used.note(ship, self.controls.looking, world.now);
        }
        let is_wrecked = player.is_some_and(|it| matches!(it.role, Role::Wrecked { .. }));
        self.controls.step(has_ship || is_wrecked)
    }
}
