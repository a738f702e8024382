//! Who has a place in the room, and whether they are there. The game is told of every change.

use super::Secret;
use super::protocol::Window;
use crate::game::{Game, Preferences, Presence, SeatId};
use crate::time::{Step, Steps};

/// How long a dropped connection may take to come back before it counts as a disconnect.
const GRACE: Steps = Steps::seconds(10.0);

/// Past this, a newcomer gets the place of whoever has been gone longest.
const MAX_SEATS: usize = 120;

#[derive(Default)]
pub struct Seats {
    seats: Vec<Seat>,
    taken_so_far: u32,
}

struct Seat {
    id: SeatId,
    token: Secret,
    presence: Presence,
    preferences: Preferences,
    /// When its connection last closed.
    vacated: Step,
}

impl Seats {
    /// None if every seat has somebody in it, or on their way back to it.
    pub fn take(&mut self, token: Secret, game: &mut dyn Game) -> Option<SeatId> {
        if self.seats.len() >= MAX_SEATS {
            let disconnected = self
                .seats
                .iter()
                .enumerate()
                .filter(|(_, seat)| seat.presence == Presence::Disconnected);
            let (longest_gone, _) = disconnected.min_by_key(|(_, seat)| seat.vacated)?;
            game.leave(self.seats.remove(longest_gone).id);
        }
        let id = SeatId(self.taken_so_far);
        self.taken_so_far += 1;
        self.seats.push(Seat {
            id,
            token,
            presence: Presence::Connected,
            preferences: Preferences::default(),
            vacated: Step::default(),
        });
        game.join(id);
        Some(id)
    }

    pub fn resume(&mut self, token: &Secret, game: &mut dyn Game) -> Option<SeatId> {
        let seat = self.seats.iter_mut().find(|seat| seat.token == *token)?;
        seat.set_presence(Presence::Connected, game);
        Some(seat.id)
    }

    pub fn preferences(&self, id: SeatId) -> Preferences {
        self.seats
            .iter()
            .find(|seat| seat.id == id)
            .map(|seat| seat.preferences)
            .unwrap_or_default()
    }

    /// Takes in what the seat's viewer has said.
    pub fn update(
        &mut self,
        id: SeatId,
        window: Option<Window>,
        preferences: Preferences,
        game: &mut dyn Game,
    ) {
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) else { return };
        seat.preferences = preferences;
        if let Some(presence) = window.map(Window::presence).filter(|&new| new != seat.presence) {
            seat.set_presence(presence, game);
        }
    }

    pub fn vacate(&mut self, id: SeatId, now: Step, game: &mut dyn Game) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.id == id) {
            seat.vacated = now;
            seat.set_presence(Presence::Dropped, game);
        }
    }

    pub fn disconnect_overdue(&mut self, now: Step, game: &mut dyn Game) {
        for seat in &mut self.seats {
            if seat.presence == Presence::Dropped && now - seat.vacated >= GRACE {
                seat.set_presence(Presence::Disconnected, game);
            }
        }
    }

    pub fn awaits_anyone(&self) -> bool {
        self.seats.iter().any(|seat| seat.presence == Presence::Dropped)
    }
}

impl Seat {
    fn set_presence(&mut self, presence: Presence, game: &mut dyn Game) {
        self.presence = presence;
        game.set_presence(self.id, presence);
    }
}
