//! What holds after every step, whatever players, bots and the host have done.

use super::things::{Phase, Player, Slot, Team};
use super::tuning::{HITS, SHIP_RADIUS, TEAM_SIZE};
use super::world::World;
use space_stratego::name::Name;
use space_stratego::time::Steps;

/// In u: what rounding may add to a distance.
const ROUNDING: f32 = 0.01;

/// Names seldom change, and comparing them all costs more than a step.
const NAME_CHECK_PERIOD: Steps = Steps::seconds(1.0);

type Invariant = (&'static str, fn(&World) -> bool);

const INVARIANTS: [Invariant; 11] = [
    ("a team has at most 15 people with a place, and reserves only if it has 15", |world| {
        Team::BOTH.into_iter().all(|team| match world.reserves(team).next() {
            Some(_) => world.people(team).count() == TEAM_SIZE,
            None => world.people(team).count() <= TEAM_SIZE,
        })
    }),
    ("no person waits while a program that gives way has a place", |world| {
        Team::BOTH.into_iter().all(|team| {
            !world.reserves(team).any(Player::is_person)
                || world.people(team).all(Player::is_person)
        })
    }),
    ("a reserve holds no character", |world| {
        world.players.values().all(|player| !player.is_reserve || player.slot().is_none())
    }),
    ("no character is held twice", |world| {
        let mut held = [0_u64; 2];
        world.players.values().all(|player| {
            let (held, bit) = (&mut held[player.team as usize], slot_bit(player));
            std::mem::replace(held, *held | bit) & bit == 0
        })
    }),
    ("until the result, a held character has 1 to 6 hits left", |world| {
        let hits = |player: &Player| Some(world.hits_left(player.team, player.slot()?));
        matches!(world.phase, Phase::Finished { .. })
            || world.players.values().filter_map(hits).all(|hits| (1..=HITS).contains(&hits))
    }),
    ("no two players have one name", |world| {
        let names = world.players.values().map(|player| &player.name);
        let is_free =
            |(index, name): (usize, &Name)| name.unlike(names.clone().take(index)) == *name;
        !world.now.is_every(NAME_CHECK_PERIOD) || names.clone().enumerate().all(is_free)
    }),
    ("a ship is wholly on its planet", |world| {
        world.ships().all(|(_, ship)| {
            ship.position.length() + SHIP_RADIUS <= ship.planet.radius() + ROUNDING
        })
    }),
    ("no ship flies before its round", |world| {
        !matches!(world.phase, Phase::Setup | Phase::Countdown { .. })
            || world.ships().next().is_none()
    }),
    ("a round goes on only while both Core Commanders fly", |world| {
        let flies = |team| world.core_commander(team).and_then(Player::ship).is_some();
        !world.is_in_game() || Team::BOTH.into_iter().all(flies)
    }),
    ("bullets fly only in a round", |world| world.is_in_game() || world.bullets.is_empty()),
    ("no defeat is left over for a later step", |world| !world.is_ending()),
];

impl World {
    /// Checks a world that comes from outside, and so may be damaged.
    pub fn is_sound(&self) -> bool {
        let mut slots = self.players.values().filter_map(Player::slot);
        slots.all(|slot| slot.index() < Slot::COUNT) && broken_invariant(self).is_none()
    }
}

/// The first invariant that does not hold, if any.
pub fn broken_invariant(world: &World) -> Option<&'static str> {
    INVARIANTS.iter().find(|(_, holds)| !holds(world)).map(|(rule, _)| *rule)
}

fn slot_bit(player: &Player) -> u64 {
    player.slot().map_or(0, |slot| 1 << slot.index())
}
