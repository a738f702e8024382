//! Who is in charge of the room: the holder of its key, or a player who stands in.

use super::desk::Desk;
use super::seats::{GRACE, Standing};
use super::secret::Fingerprint;
use super::viewer::Viewer;
use super::{Room, Secret};
use crate::game::SeatId;
use crate::name::Name;
use crate::time::{Step, Steps};

const STAND_IN_TIME: Steps = Steps::seconds(120.0);

pub struct Host {
    pub key: Fingerprint,
    pub spectator_key: Fingerprint,
    last_seen: Step,
    in_charge: InCharge,
    /// What the host had open, so that a reload brings it back.
    pub desk: Desk,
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
    /// Over rounds and bots, but not over people.
    StandIn,
}

impl Host {
    pub fn new(key: Fingerprint, spectator_key: Fingerprint, desk: Desk, now: Step) -> Self {
        let in_charge = InCharge::Host;
        Self { key, spectator_key, last_seen: now, in_charge, desk, has_seen_link: false }
    }

    pub fn has_key(&self, key: &Secret) -> bool {
        self.key == key.fingerprint()
    }

    pub fn has_spectator_key(&self, key: &Secret) -> bool {
        self.spectator_key == key.fingerprint()
    }
}

impl Room {
    pub(super) fn authority(&self, viewer: &Viewer) -> Option<Authority> {
        match self.host.in_charge {
            _ if viewer.host_key.is_some() => Some(Authority::Host),
            InCharge::StandIn(seat) if viewer.seat == Some(seat) => Some(Authority::StandIn),
            _ => None,
        }
    }

    pub(super) fn host_name(&self) -> Option<&Name> {
        match self.host.in_charge {
            InCharge::StandIn(seat) => self.game.name(seat),
            _ => self
                .seats
                .all()
                .iter()
                .rev()
                .filter(|seat| seat.is_host)
                .find_map(|seat| self.game.name(seat.id)),
        }
    }

    pub(super) fn find_who_is_in_charge(&mut self) {
        if self.viewers.values().any(|viewer| viewer.host_key.is_some()) {
            self.host.last_seen = self.now;
        }
        let in_charge = match self.now - self.host.last_seen {
            absence if absence < GRACE => InCharge::Host,
            absence if absence < STAND_IN_TIME => InCharge::Nobody,
            _ => self.longest_present().map_or(InCharge::Nobody, InCharge::StandIn),
        };
        // The game never waits for someone who is not there.
        if std::mem::replace(&mut self.host.in_charge, in_charge) != in_charge
            && in_charge != InCharge::Host
        {
            self.policy.paused = false;
            self.game.release_hold();
        }
    }

    fn longest_present(&self) -> Option<SeatId> {
        let present = self
            .seats
            .all()
            .iter()
            .filter(|seat| seat.standing == Standing::Inside && !seat.presence.is_gone());
        present
            .filter(|seat| self.has_joined(seat.id))
            .min_by_key(|seat| seat.arrived)
            .map(|seat| seat.id)
    }
}
