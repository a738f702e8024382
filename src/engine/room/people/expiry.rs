//! How long each part of a seat outlasts its connection.

use super::seats::Seat;
use crate::room::secret::Fingerprint;
use crate::time::{LONG_MEMORY, Steps};

/// How long a seat, with its name, is kept for someone who has gone.
pub const SEAT_MEMORY: Steps = Steps::whole_seconds(12 * 60 * 60);

/// After this long a pupil's old tab no longer opens their work, as the next class may have the computer.
pub const BREAK_TIME: Steps = Steps::whole_seconds(30 * 60);

/// `is_lasting` for a member, and for a host who has asked to be remembered.
pub fn memory(is_lasting: bool) -> Steps {
    if is_lasting { LONG_MEMORY } else { SEAT_MEMORY }
}

/// Takes from a seat the rights that do not last as long as the seat itself.
pub fn end_rights(seat: &mut Seat, away: Steps, is_for_one: bool) {
    let is_next_day = away >= SEAT_MEMORY;
    if is_next_day && !seat.is_remembered {
        (seat.is_host, seat.host_key, seat.has_met_host) = (false, None, false);
        seat.browser_claim.iter_mut().for_each(|claim| claim.host_key = None);
    }
    if seat.needs_passcode(is_for_one) && away >= BREAK_TIME {
        seat.token = Fingerprint::void();
        seat.browser_claim.take_if(|_| is_next_day);
    }
}
