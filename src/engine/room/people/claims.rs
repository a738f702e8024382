//! What gives a seat back to its owner: its token, its browser's claim, and the host's key that each seals.

use super::People;
use super::seats::{Admission, BrowserClaim, Seat};
use crate::game::{Presence, SeatId};
use crate::room::secret::{Fingerprint, Sealed, Secret};
use crate::time::Step;

impl People {
    /// Whether this is the key of a link on a host's screen. Such a link stays in the browser's history, so
    /// its key is derived from the host's seat, and ends with that.
    pub fn has_hosts_link(&self, key: &Secret, derive: fn(&Fingerprint) -> Secret) -> bool {
        let mut hosts = self.seats.all().iter().filter(|seat| seat.host_key.is_some());
        hosts.any(|seat| derive(&seat.token).fingerprint() == key.fingerprint())
    }

    /// Stores the browser claim that lets a new tab have the seat back, and the host key sealed with the seat's
    /// token.
    pub fn set_claims(
        &mut self,
        id: SeatId,
        browser_claim: Option<BrowserClaim>,
        host_key: Option<Sealed>,
    ) {
        if let Some(seat) = self.seats.get_mut(id) {
            if let Some((member, claim)) = seat.member.as_mut().zip(browser_claim.as_ref()) {
                member.note_browser(&claim.browser);
            }
            seat.is_remembered &= host_key.is_some();
            (seat.browser_claim, seat.host_key) = (browser_claim, host_key);
        }
    }

    /// Voids the seat's token and claims. Its name and results stay until they are due to be forgotten.
    pub fn revoke(&mut self, id: SeatId, now: Step) {
        self.set_claims(id, None, None);
        self.change(id, |seat| {
            if seat.has_connection() {
                seat.vacated = now;
            }
            seat.presence = Presence::Disconnected;
            (seat.token, seat.is_host) = (Fingerprint::void(), false);
        });
    }

    pub fn replace_token(&mut self, id: SeatId, old: &Secret, new: &Secret) {
        if let Some(seat) = self.seats.get_mut(id) {
            let host_key = seat.host_key.as_ref().and_then(|sealed| old.open(sealed));
            (seat.token, seat.host_key) = (new.fingerprint(), host_key.map(|key| new.seal(&key)));
        }
    }

    /// Gives up one seat, and lets its token resume another. If another browser has the host's rights by that seat,
    /// it keeps them in a seat of their own.
    pub fn pass_token(&mut self, from: SeatId, to: SeatId, now: Step) {
        let Some(own) = self.seats.get(from) else { return };
        let (token, is_remembered) = (own.token.clone(), own.is_remembered);
        let browser = own.browser_claim.as_ref().map(|claim| claim.browser.clone());
        self.forget(from);
        let spare = self.seats.next_id();
        let Some(seat) = self.seats.get_mut(to) else { return };
        let old_token = std::mem::replace(&mut seat.token, token);
        let is_others =
            seat.host_key.is_some() && !browser.is_some_and(|it| seat.is_of_browser(&it));
        let rights = is_others.then(|| Seat {
            is_host: true,
            host_key: seat.host_key.take(),
            browser_claim: seat.browser_claim.take(),
            is_remembered: std::mem::take(&mut seat.is_remembered),
            vacated: if seat.has_connection() { now } else { seat.vacated },
            ..Seat::new(spare, old_token, Admission::Inside, now)
        });
        seat.is_remembered |= is_remembered;
        rights.into_iter().for_each(|rights| self.seats.add(rights));
    }
}
