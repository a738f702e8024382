//! The people of a room, as its game may know them. The room alone changes this.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::name::Name;
use crate::time::Steps;

/// How long a dropped connection may take to come back before its player has left.
pub const GRACE: Steps = Steps::seconds(10.0);

/// One person's place in a room. It outlasts their connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatId(pub u32);

/// Stands for a network's address, which it does not give away. A whole school may have only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Network(pub u64);

/// The people of a room, as its game may know them.
#[derive(Debug, Default)]
pub struct Roster {
    /// All who have joined and are not yet forgotten, those who have left included.
    pub people: BTreeMap<SeatId, Person>,
    /// Those who are expected to join, with the name that they will join under if that is settled.
    /// A host is not expected to.
    pub newcomers: BTreeMap<SeatId, Option<Name>>,
    /// Those whom the host has deleted since the room was opened, each under a generated name. Anything that tells
    /// of the past should show that name.
    pub deleted: BTreeMap<SeatId, Person>,
    /// Where each person last connected from.
    pub networks: BTreeMap<SeatId, Network>,
    /// The host wants nothing new to begin.
    pub start_is_held: bool,
    /// The room has a spectator whose tab is on show.
    pub is_watched: bool,
}

/// Someone who has joined the game.
#[derive(Clone, Debug)]
pub struct Person {
    /// The person's name. No other player has it, in any letter case.
    pub name: Name,
    /// The names that the person had before. Anything that tells of the past should show `name` in their place.
    pub former_names: Vec<Name>,
    /// Whether the person is connected.
    pub presence: Presence,
    /// The person has touched nothing for a minute of play.
    pub is_idle: bool,
    /// How long a frame takes to reach the person, and their answer to come back. Zero until that is known.
    pub round_trip: Steps,
    /// A program plays on this seat.
    pub is_program: bool,
    /// This is a program from the bot socket, which keeps its place only while no person wants it.
    pub gives_way: bool,
}

/// Whether a person is connected, and if not, whether the game should wait for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    /// Connected, with the game on show.
    Connected,
    /// Connected, in a tab that is not on show, or behind the host's dashboard.
    Hidden,
    /// The connection is gone, but a reload or a Wi-Fi blip may be all that happened.
    Dropped,
    /// Gone for long enough that the game should go on without them.
    Disconnected,
    /// Kept out by the host, connected or not.
    Barred,
}

impl Roster {
    /// The people who have not left.
    pub fn players(&self) -> impl Iterator<Item = (SeatId, &Person)> + Clone {
        let people = self.people.iter().map(|(&seat, person)| (seat, person));
        people.filter(|(_, person)| !person.presence.is_gone())
    }

    /// The name of the person on this seat, even if they have left.
    pub fn name(&self, seat: SeatId) -> Option<&Name> {
        self.people.get(&seat).map(|person| &person.name)
    }

    /// The person's name, or none if the host has removed them. A podium should leave such people out.
    pub fn name_unless_barred(&self, seat: SeatId) -> Option<&Name> {
        self.people.get(&seat).filter(|it| it.presence != Presence::Barred).map(|it| &it.name)
    }
}

impl Presence {
    /// Whether the person has left: disconnected or barred.
    pub fn is_gone(self) -> bool {
        matches!(self, Presence::Disconnected | Presence::Barred)
    }
}
