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

#[derive(Debug, Default)]
pub struct Roster {
    /// All who have joined and are not yet forgotten, those who have left included.
    pub people: BTreeMap<SeatId, Person>,
    /// Those who are expected to join, with the name that they will join under if that is settled.
    /// A host is not expected to.
    pub newcomers: BTreeMap<SeatId, Option<Name>>,
    /// The host wants nothing new to begin.
    pub start_is_held: bool,
    /// The room has a spectator whose tab is on show.
    pub is_watched: bool,
}

#[derive(Clone, Debug)]
pub struct Person {
    /// No other player has it, in any letter case.
    pub name: Name,
    /// Whatever tells of the past is to show `name` in their place.
    pub former_names: Vec<Name>,
    pub presence: Presence,
    /// They have touched nothing for a minute of play.
    pub is_idle: bool,
    /// Their code plays, and not their hands.
    pub is_program: bool,
    /// A program with no pupil behind it. It has a place only while no person wants that place.
    pub gives_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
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

    pub fn name(&self, seat: SeatId) -> Option<&Name> {
        self.people.get(&seat).map(|person| &person.name)
    }

    /// For a podium, where someone whom the host has removed has no place.
    pub fn name_unless_barred(&self, seat: SeatId) -> Option<&Name> {
        self.people.get(&seat).filter(|it| it.presence != Presence::Barred).map(|it| &it.name)
    }
}

impl Presence {
    pub fn is_gone(self) -> bool {
        matches!(self, Presence::Disconnected | Presence::Barred)
    }
}
