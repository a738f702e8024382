//! Who gets into the room, and under which name.

use serde::{Deserialize, Serialize};

use super::protocol::{self, Hello};
use super::seats::{Seat, Standing};
use super::viewer::Viewer;
use super::{Outgoing, Refusal, Room, Secret, ViewerId, texts};
use crate::game::{Preferences, Presence, SeatId};
use crate::name::{Name, NameError};
use crate::time::Steps;

pub const MAX_SEATS: usize = 320;

/// A door that was closed for one lesson is open for the next.
const DESERTED_TIME: Steps = Steps::seconds(600.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    #[default]
    Open,
    /// The host lets each newcomer in.
    Ask,
    Locked,
}

impl Room {
    pub(super) fn receive(
        &mut self,
        hello: Hello,
        fresh_token: Secret,
    ) -> Result<ViewerId, Refusal> {
        let id = ViewerId(self.viewers_so_far);
        self.viewers_so_far += 1;
        let mut viewer = Viewer::new(hello.window);
        viewer.origin = self.origin_for_others(hello.origin);
        if hello.watching {
            viewer.wants_replay = hello.replay;
            self.admit_spectator(&mut viewer, hello.key)?;
        } else {
            let resumed = hello
                .token
                .and_then(|token| self.seats.resume(&token, self.now, self.game.as_mut()));
            let seat = resumed.map_or_else(|| self.new_seat(id, fresh_token), Ok)?;
            // The old connection may not have noticed yet that it is dead. One seat, one ship.
            self.turn_away(Refusal::SeatMoved, |other| other.seat == Some(seat));
            viewer.host_key = hello.key.filter(|key| self.host.has_key(key));
            viewer.spectator_key = viewer.host_key.as_ref().map(Secret::for_spectators);
            self.sit(seat, &mut viewer);
            self.seats.update(seat, Some(hello.window), viewer.preferences, self.game.as_mut());
        }
        self.viewers.insert(id, viewer);
        Ok(id)
    }

    fn new_seat(&mut self, viewer: ViewerId, token: Secret) -> Result<SeatId, Refusal> {
        if self.seats.all().len() >= MAX_SEATS {
            // So that nobody can keep a class out by opening tabs.
            let is_gone = |seat: &Seat| seat.presence == Presence::Disconnected;
            let spare = self
                .seats
                .all()
                .iter()
                .filter(|seat| is_gone(seat) || !(seat.is_host || self.has_joined(seat.id)));
            let spare = spare
                .min_by_key(|seat| (!is_gone(seat), seat.vacated))
                .ok_or(Refusal::RoomFull)?
                .id;
            self.turn_away(Refusal::RoomFull, |viewer| viewer.seat == Some(spare));
            self.seats.forget(spare, self.game.as_mut());
        }
        self.outgoing.push_back((viewer, Outgoing::Message(protocol::seat_token(&token))));
        let seat = self.seats.take(token, self.now, self.game.as_mut());
        if self.policy.door != Door::Open {
            self.seats.set_standing(seat, Standing::Outside, self.game.as_mut());
        }
        Ok(seat)
    }

    fn sit(&mut self, id: SeatId, viewer: &mut Viewer) {
        let Some(seat) = self.seats.get_mut(id) else { return };
        viewer.seat = Some(id);
        viewer.preferences = Preferences { touch: viewer.preferences.touch, ..seat.preferences };
        seat.is_host = viewer.host_key.is_some();
        if seat.is_host {
            viewer.desk = self.host.desk;
            self.seats.set_standing(id, Standing::Inside, self.game.as_mut());
        }
    }

    fn origin_for_others(&self, origin: String) -> String {
        match &self.network_name {
            Some(name) => origin.replace("//localhost", &format!("//{name}")),
            None => origin,
        }
    }

    pub(super) fn has_joined(&self, seat: SeatId) -> bool {
        self.game.name(seat).is_some()
    }

    /// A tab that is only open does not count as being in.
    pub(super) fn set_door(&mut self, door: Door) {
        let was_open = std::mem::replace(&mut self.policy.door, door) == Door::Open;
        let change = |seat: &Seat| match (door, seat.standing) {
            (Door::Open, Standing::Outside) => Some((seat.id, Standing::Inside)),
            (Door::Ask | Door::Locked, Standing::Inside)
                if was_open && !seat.is_host && !self.has_joined(seat.id) =>
            {
                Some((seat.id, Standing::Outside))
            }
            _ => None,
        };
        for (seat, standing) in self.seats.all().iter().filter_map(change).collect::<Vec<_>>() {
            self.seats.set_standing(seat, standing, self.game.as_mut());
        }
    }

    pub(super) fn open_if_deserted(&mut self) {
        if self
            .seats
            .all()
            .iter()
            .any(|seat| seat.standing == Standing::Inside && !seat.presence.is_gone())
        {
            self.last_occupied = self.now;
        } else if self.policy.door != Door::Open && self.now - self.last_occupied >= DESERTED_TIME {
            self.set_door(Door::Open);
        }
    }

    pub(super) fn knock(&mut self, id: SeatId, typed: &str) -> Result<(), NameError> {
        let name = Name::parse(typed)?;
        if let Some(seat) = self.seats.get_mut(id).filter(|seat| seat.standing == Standing::Outside)
        {
            seat.own_name = Some(name);
        }
        Ok(())
    }

    /// The name that this seat will join under, if it is not theirs to choose: a generated one, or
    /// the one that the host let in.
    pub(super) fn given_name(&self, id: SeatId) -> Option<Name> {
        match self.policy.generated_names {
            true => Some(texts::generated_name(id.0)),
            false => {
                self.seats.get(id)?.own_name.clone().filter(|_| self.policy.door != Door::Open)
            }
        }
    }

    pub(super) fn set_generated_names(&mut self, generated: bool) {
        if std::mem::replace(&mut self.policy.generated_names, generated) == generated {
            return;
        }
        for id in self.seats.all().iter().map(|seat| seat.id).collect::<Vec<_>>() {
            let (Some(seat), Some(current)) = (self.seats.get_mut(id), self.game.name(id)) else {
                continue;
            };
            if generated {
                seat.own_name = Some(current.clone());
                self.game.rename(id, &texts::generated_name(id.0));
            } else if let Some(own) = &seat.own_name {
                self.game.rename(id, own);
            }
        }
    }

    pub(super) fn rename(&mut self, id: SeatId, typed: &str) -> Result<(), NameError> {
        let name = Name::parse(typed)?;
        self.game.rename(id, &name);
        self.seats.get_mut(id).into_iter().for_each(|seat| seat.own_name = Some(name.clone()));
        Ok(())
    }
}
