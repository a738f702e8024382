//! What outlasts a room's time in memory. `web::store::document` says how its format may change.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::admission::Door;
use super::audience::Audience;
use super::desk::Desk;
use super::host::Host;
use super::seats::{SEAT_MEMORY, Seat, Standing};
use super::secret::Fingerprint;
use super::{Code, Policy, Room};
use crate::game::{Game, Preferences, Presence, SeatId};
use crate::name::Name;
use crate::time::{Date, Step, Steps};

/// Longer than a summer holiday.
const ROOM_MEMORY: Steps = Steps::whole_seconds(180 * 24 * 60 * 60);

/// Dates are to the minute, so that a room in use changes its record no more often than that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    used: Date,
    /// When someone was last inside.
    occupied: Date,
    host_key: Fingerprint,
    spectator_key: Fingerprint,
    desk: Desk,
    host_has_seen_link: bool,
    door: Door,
    audience: Audience,
    muted: bool,
    generated_names: bool,
    seats: Vec<SeatRecord>,
    pub game: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatRecord {
    number: u32,
    token: Fingerprint,
    seen: Date,
    standing: Standing,
    is_host: bool,
    muted: bool,
    plain: bool,
    name: Option<Name>,
    own_name: Option<Name>,
    game: Value,
}

impl Record {
    /// Without the seats that are to be forgotten by now, and none if the room is.
    pub fn aged(mut self, today: Date) -> Option<Self> {
        self.seats.retain(|seat| today - seat.seen < SEAT_MEMORY);
        (today - self.used < ROOM_MEMORY).then_some(self)
    }
}

impl Room {
    pub fn record(&self) -> Record {
        let Policy { door, audience, muted, generated_names, paused: _ } = self.policy;
        Record {
            used: self.date(self.now),
            occupied: self.date(self.last_occupied),
            host_key: self.host.key.clone(),
            spectator_key: self.host.spectator_key.clone(),
            desk: self.host.desk,
            host_has_seen_link: self.host.has_seen_link,
            door,
            audience,
            muted,
            generated_names,
            seats: self.seats.all().iter().filter_map(|seat| self.seat_record(seat)).collect(),
            game: self.game.record(),
        }
    }

    pub fn holds_more_than_its_record(&self) -> bool {
        self.game.holds_more_than_its_record()
    }

    /// `game` has been restored from the record already. Everyone counts as disconnected.
    pub fn restore(
        code: Code,
        record: Record,
        mut game: Box<dyn Game>,
        today: Date,
    ) -> serde_json::Result<Self> {
        // The clock starts so far back that every date which still matters has its step.
        let epoch = Date(today.0.saturating_sub(SEAT_MEMORY.seconds_passed()));
        let step = |date: Date| Step::default() + (date.min(today) - epoch);
        for seat in &record.seats {
            if let Some(name) = &seat.name {
                game.reseat(SeatId(seat.number), name.clone(), &seat.game)?;
            } else {
                game.join(SeatId(seat.number));
                game.set_presence(SeatId(seat.number), Presence::Disconnected);
            }
        }
        let Record { door, audience, muted, generated_names, .. } = record;
        let host = Host::new(record.host_key, record.spectator_key, record.desk, step(today));
        let mut room = Room::with_host(code, host, game, epoch);
        room.host.has_seen_link = record.host_has_seen_link;
        room.policy = Policy { door, audience, muted, generated_names, paused: false };
        (room.now, room.last_occupied) = (step(today), step(record.occupied));
        for seat in record.seats {
            room.seats.restore(Seat {
                id: SeatId(seat.number),
                token: seat.token,
                presence: Presence::Disconnected,
                standing: seat.standing,
                is_host: seat.is_host,
                preferences: Preferences { muted: seat.muted, plain: seat.plain, touch: false },
                own_name: seat.own_name,
                arrived: room.now,
                vacated: step(seat.seen),
            });
        }
        Ok(room)
    }

    /// A tab that is only open leaves no trace.
    fn seat_record(&self, seat: &Seat) -> Option<SeatRecord> {
        let name = self.game.name(seat.id);
        let is_away = matches!(seat.presence, Presence::Dropped | Presence::Disconnected);
        name.or(seat.own_name.as_ref()).map(|_| SeatRecord {
            number: seat.id.0,
            token: seat.token.clone(),
            seen: self.date(if is_away { seat.vacated } else { self.now }),
            standing: seat.standing,
            is_host: seat.is_host,
            muted: seat.preferences.muted,
            plain: seat.preferences.plain,
            name: name.cloned(),
            own_name: seat.own_name.clone(),
            game: name.map_or(Value::Null, |_| self.game.seat_record(seat.id)),
        })
    }

    fn date(&self, step: Step) -> Date {
        Date((self.epoch.0 + (step - Step::default()).seconds_passed()) / 60 * 60)
    }
}
