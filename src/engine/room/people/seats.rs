//! Who has a place in the room, and whether they are there.

use serde::{Deserialize, Serialize};

use super::member::{Member, SignIn};
use super::pupil::PupilStatus;
use crate::game::{Preferences, Presence, SeatId};
use crate::name::Name;
use crate::room::secret::{Fingerprint, Sealed, Secret};
use crate::time::Step;
use crate::words::Words;
use crate::work::WorkId;

/// The room's seats, in the order in which they were taken.
#[derive(Default)]
pub struct Seats {
    seats: Vec<Seat>,
    taken_so_far: u32,
}

pub struct Seat {
    pub id: SeatId,
    pub token: Fingerprint,
    /// The state of the connection alone, so never `Barred`.
    pub presence: Presence,
    pub admission: Admission,
    /// Whether the seat's last connection had the host key.
    pub is_host: bool,
    /// What played on the seat's last connection.
    pub agent: Agent,
    /// The dashboard covers the game.
    pub is_at_dashboard: bool,
    /// The host key, sealed with the seat's token. So a tab need keep no key, and loses its rights with its token.
    pub host_key: Option<Sealed>,
    /// The person has been inside while the host was here, and so may stand in.
    pub has_met_host: bool,
    /// None if the seat's browser can store nothing.
    pub browser_claim: Option<BrowserClaim>,
    pub preferences: Preferences,
    /// The name that they gave themselves, while they play under another or not at all.
    pub own_name: Option<Name>,
    /// The host has replaced `own_name`, and the host's choice wins over a generated name.
    pub is_named_by_host: bool,
    /// A host has asked that their browser keep the host's rights for as long as the room lasts.
    pub is_remembered: bool,
    pub member: Option<Member>,
    /// Given when they first open the editor.
    pub work: Option<WorkId>,
    pub sign_in: Option<SignIn>,
    pub pupil: Option<PupilStatus>,
    /// Why their last try to knock or to join failed.
    pub last_error: Option<Words>,
    /// When they came, or came back from a disconnect.
    pub arrived: Step,
    /// When the seat's connection last closed.
    pub vacated: Step,
}

/// What plays from a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agent {
    Hands,
    /// A pupil's code, in the page beside their game.
    Editor,
    /// A program on the bot socket. Anyone with the room's code can connect any number of these.
    BotSocket,
}

impl Agent {
    pub fn is_program(self) -> bool {
        self != Agent::Hands
    }

    pub fn gives_way(self) -> bool {
        self == Agent::BotSocket
    }
}

/// What lets the browser that held a seat have it back in a new tab.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BrowserClaim {
    pub browser: Fingerprint,
    /// The host key, sealed with that browser's own secret.
    pub host_key: Option<Sealed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Admission {
    /// Waiting at a door that is locked, or at which the host lets each newcomer in.
    Outside,
    Inside,
    Removed,
}

impl Seats {
    pub fn all(&self) -> &[Seat] {
        &self.seats
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut()
    }

    /// The ids of the seats for which `is_meant` is true.
    pub fn select(&self, is_meant: impl Fn(&Seat) -> bool) -> Vec<SeatId> {
        self.seats.iter().filter(|seat| is_meant(seat)).map(|seat| seat.id).collect()
    }

    pub fn get(&self, id: SeatId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    pub fn get_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }

    pub fn with_token(&self, token: &Secret) -> Option<SeatId> {
        let token = token.fingerprint();
        self.seats.iter().find(|seat| seat.token == token).map(|seat| seat.id)
    }

    pub fn next_id(&self) -> SeatId {
        SeatId(self.taken_so_far)
    }

    pub fn add(&mut self, seat: Seat) {
        self.taken_so_far = self.taken_so_far.max(seat.id.0.saturating_add(1));
        self.seats.push(seat);
    }

    pub fn remove(&mut self, id: SeatId) {
        self.seats.retain(|seat| seat.id != id);
    }

    pub fn disconnect_all(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.presence = Presence::Disconnected);
    }
}

impl Seat {
    /// A seat with no connection yet.
    pub fn new(id: SeatId, token: Fingerprint, admission: Admission, now: Step) -> Self {
        Self {
            id,
            token,
            presence: Presence::Disconnected,
            admission,
            is_host: false,
            agent: Agent::Hands,
            is_at_dashboard: false,
            host_key: None,
            has_met_host: false,
            browser_claim: None,
            preferences: Preferences::default(),
            own_name: None,
            is_named_by_host: false,
            is_remembered: false,
            member: None,
            work: None,
            sign_in: None,
            pupil: None,
            last_error: None,
            arrived: now,
            vacated: now,
        }
    }

    /// Whether the person has been let in, and is here or reconnecting.
    pub fn is_inside(&self) -> bool {
        !self.presence_in_game().is_gone()
    }

    pub fn is_revoked(&self) -> bool {
        self.token == Fingerprint::void()
    }

    pub fn is_knocking(&self) -> bool {
        self.admission == Admission::Outside && self.own_name.is_some() && !self.presence.is_gone()
    }

    /// The name that they say is theirs, while they wait for the host to vouch for them.
    pub fn claimed_name(&self) -> Option<&Name> {
        let sign_in = self.sign_in.as_ref().filter(|it| it.asks_host && self.has_connection());
        sign_in?.name.as_ref()
    }

    /// Whether a browser's claim is too little to open the seat, as it holds a pupil's work. Someone alone has no
    /// host to turn to if they forget their pictures, so their browser's claim is enough.
    pub fn needs_passcode(&self, is_for_one: bool) -> bool {
        self.member.is_some() && self.work.is_some() && self.host_key.is_none() && !is_for_one
    }

    pub fn has_connection(&self) -> bool {
        matches!(self.presence, Presence::Connected | Presence::Hidden)
    }

    pub fn is_of_browser(&self, browser: &Fingerprint) -> bool {
        self.browser_claim.as_ref().is_some_and(|browser_claim| browser_claim.browser == *browser)
    }

    /// Whether the seat's browser can have the host's rights back in a new tab.
    pub fn keeps_host_key(&self) -> bool {
        self.browser_claim.as_ref().is_some_and(|browser_claim| browser_claim.host_key.is_some())
    }

    pub fn presence_in_game(&self) -> Presence {
        match self.presence {
            _ if self.admission != Admission::Inside => Presence::Barred,
            Presence::Connected if self.is_at_dashboard => Presence::Hidden,
            presence => presence,
        }
    }
}
