//! Who is in charge of the room: the holder of its key, its owner, or a player who stands in.

use super::dashboard::{Dashboard, Tab};
use super::people::People;
use super::secret::{Fingerprint, Secret};
use crate::game::SeatId;
use crate::name::Name;
use crate::time::{Step, Steps};

const STAND_IN_TIME: Steps = Steps::seconds(120.0);
/// After this long without its host, a class's room is closed to strangers.
const CLOSING_TIME: Steps = Steps::whole_seconds(30 * 60);

pub struct Host {
    pub key: Fingerprint,
    pub spectator_key: Fingerprint,
    /// The room was made with `class=on`.
    pub leads_class: bool,
    /// Whoever makes games in a room for one. They are its host on any device on which they sign in.
    pub owner: Option<SeatId>,
    pub last_seen: Step,
    /// When the room came into memory. The host's absence is counted from no earlier than this.
    opened: Step,
    in_charge: InCharge,
    /// What the host had open, so that a reload brings it back.
    pub tab: Tab,
    pub is_watching: bool,
    pub has_seen_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InCharge {
    Host,
    Nobody,
    StandIn(SeatId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Authority {
    Host,
    /// A player who stands in has power over rounds and bots, but not over people or anything lasting.
    StandIn,
}

impl Host {
    pub fn new(key: Fingerprint, spectator_key: Fingerprint, tab: Tab, now: Step) -> Self {
        let in_charge = InCharge::Host;
        Self {
            key,
            spectator_key,
            leads_class: false,
            owner: None,
            last_seen: now,
            opened: now,
            in_charge,
            tab,
            is_watching: false,
            has_seen_link: false,
        }
    }

    pub fn has_key(&self, key: &Secret) -> bool {
        self.key == key.fingerprint()
    }

    pub fn has_spectator_key(&self, key: &Secret) -> bool {
        self.spectator_key == key.fingerprint()
    }

    pub fn authority(&self, seat: SeatId, has_key: bool) -> Option<Authority> {
        match self.in_charge {
            _ if has_key || self.owner == Some(seat) => Some(Authority::Host),
            InCharge::StandIn(stand_in) if stand_in == seat => Some(Authority::StandIn),
            _ => None,
        }
    }

    /// The name of whoever is in charge, if they have joined.
    pub fn name<'a>(&self, people: &'a People) -> Option<&'a Name> {
        match self.in_charge {
            InCharge::StandIn(seat) => people.name(seat),
            _ => {
                let hosts = people.seats().all().iter().rev().filter(|seat| seat.is_host);
                hosts.filter_map(|seat| people.name(seat.id)).next()
            }
        }
    }

    pub fn note_dashboard(&mut self, &Dashboard { tab, is_watching, .. }: &Dashboard) {
        self.has_seen_link |= tab == Tab::PrivateLink;
        self.is_watching = is_watching;
        self.tab = match tab {
            Tab::Closed | Tab::Invitation | Tab::Board => tab,
            // The private link and the confirmations must not reopen by themselves, on a projector or under a
            // finger.
            _ => Tab::Tools,
        };
    }

    /// Whether the host of a class has been away for so long that no lesson is on.
    pub fn is_awaited(&self, now: Step) -> bool {
        self.leads_class && now - self.last_seen >= CLOSING_TIME
    }

    /// Updates who is in charge. Returns true if the role has just passed to a new stand-in, or to nobody.
    pub fn step(&mut self, people: &People, now: Step) -> bool {
        let in_charge = match now - self.last_seen.max(self.opened) {
            absence if absence < STAND_IN_TIME => InCharge::Host,
            _ => longest_present(people).map_or(InCharge::Nobody, InCharge::StandIn),
        };
        std::mem::replace(&mut self.in_charge, in_charge) != in_charge
            && in_charge != InCharge::Host
    }
}

fn longest_present(people: &People) -> Option<SeatId> {
    let trusted = people.seats().all().iter().filter(|it| it.has_met_host && !it.agent.gives_way());
    let players = trusted.filter(|seat| people.is_playing(seat.id));
    players.min_by_key(|seat| seat.arrived).map(|seat| seat.id)
}
