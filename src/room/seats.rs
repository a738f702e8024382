//! Who has a place in the room, and whether they are there. The game is told of every change.

use serde::{Deserialize, Serialize};

use super::Secret;
use super::protocol::Window;
use super::secret::Fingerprint;
use crate::game::{Game, Preferences, Presence, SeatId};
use crate::name::Name;
use crate::time::{Step, Steps};

/// How long a dropped connection may take to come back before it counts as a disconnect.
pub const GRACE: Steps = Steps::seconds(10.0);

/// How long a seat, with its name, is kept for someone who has gone.
pub const SEAT_MEMORY: Steps = Steps::whole_seconds(12 * 60 * 60);

#[derive(Default)]
pub struct Seats {
    seats: Vec<Seat>,
    taken_so_far: u32,
}

pub struct Seat {
    pub id: SeatId,
    pub token: Fingerprint,
    pub presence: Presence,
    pub standing: Standing,
    /// Whether its last connection had the host key.
    pub is_host: bool,
    pub preferences: Preferences,
    /// The name that they gave themselves, while the game has another for them or none.
    pub own_name: Option<Name>,
    /// When they came, or came back from a disconnect.
    pub arrived: Step,
    /// When its connection last closed.
    pub vacated: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// At a door that is locked, or that the host opens for each.
    Outside,
    Inside,
    Removed,
}

impl Seats {
    pub fn all(&self) -> &[Seat] {
        &self.seats
    }

    pub fn get(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub fn get_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }

    pub fn take(&mut self, token: Secret, now: Step, game: &mut dyn Game) -> SeatId {
        let id = SeatId(self.taken_so_far);
        self.taken_so_far += 1;
        self.seats.push(Seat {
            id,
            token: token.fingerprint(),
            presence: Presence::Connected,
            standing: Standing::Inside,
            is_host: false,
            preferences: Preferences::default(),
            own_name: None,
            arrived: now,
            vacated: now,
        });
        game.join(id);
        id
    }

    /// Takes back a seat from a record. The game is not told.
    pub fn restore(&mut self, seat: Seat) {
        self.taken_so_far = self.taken_so_far.max(seat.id.0.saturating_add(1));
        self.seats.push(seat);
    }

    pub fn resume(&mut self, token: &Secret, now: Step, game: &mut dyn Game) -> Option<SeatId> {
        let token = token.fingerprint();
        let seat = self.seats.iter_mut().find(|seat| seat.token == token)?;
        if seat.presence == Presence::Disconnected {
            seat.arrived = now;
        }
        seat.set_presence(Presence::Connected, game);
        Some(seat.id)
    }

    /// Takes in what the seat's viewer has said.
    pub fn update(
        &mut self,
        id: SeatId,
        window: Option<Window>,
        preferences: Preferences,
        game: &mut dyn Game,
    ) {
        let Some(seat) = self.get_mut(id) else { return };
        seat.preferences = preferences;
        if let Some(presence) = window.map(Window::presence).filter(|&new| new != seat.presence) {
            seat.set_presence(presence, game);
        }
    }

    pub fn set_standing(&mut self, id: SeatId, standing: Standing, game: &mut dyn Game) {
        if let Some(seat) = self.get_mut(id).filter(|seat| seat.standing != standing) {
            seat.standing = standing;
            seat.set_presence(seat.presence, game);
        }
    }

    pub fn vacate(&mut self, id: SeatId, now: Step, game: &mut dyn Game) {
        if let Some(seat) = self.get_mut(id) {
            seat.vacated = now;
            seat.set_presence(Presence::Dropped, game);
        }
    }

    pub fn forget(&mut self, id: SeatId, game: &mut dyn Game) {
        if let Some(mut seat) = self.seats.extract_if(.., |seat| seat.id == id).next() {
            seat.set_presence(Presence::Disconnected, game);
            game.leave(id);
        }
    }

    /// A seat with no name is forgotten at once, as there is nothing to come back to.
    pub fn disconnect_overdue(&mut self, now: Step, game: &mut dyn Game) {
        self.seats.retain_mut(|seat| {
            let is_kept = match seat.presence {
                Presence::Dropped if now - seat.vacated >= GRACE => {
                    seat.set_presence(Presence::Disconnected, game);
                    seat.own_name.is_some() || game.name(seat.id).is_some()
                }
                Presence::Disconnected => now - seat.vacated < SEAT_MEMORY,
                _ => true,
            };
            if !is_kept {
                game.leave(seat.id);
            }
            is_kept
        });
    }

    /// Counts everyone as gone, without a word to a game that can no longer be trusted.
    pub fn abandon(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.presence = Presence::Disconnected);
    }

    pub fn awaits_anyone(&self) -> bool {
        self.seats.iter().any(|seat| seat.presence == Presence::Dropped)
    }
}

impl Seat {
    fn set_presence(&mut self, presence: Presence, game: &mut dyn Game) {
        self.presence = presence;
        game.set_presence(
            self.id,
            if self.standing == Standing::Inside { presence } else { Presence::Barred },
        );
    }
}
