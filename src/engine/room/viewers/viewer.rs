//! One connection: what it has come for, its browser, and its stream of frames.

use super::held::Held;
use super::replay_viewer::ReplayViewer;
use super::stream::Stream;
use crate::draw::AnyAction;
use crate::game::{Input, Network, Preferences, Presence, SeatId, Viewport};
use crate::room::dashboard::{Dashboard, Mute};
use crate::room::protocol::Window;
use crate::room::secret::{Fingerprint, Secret};
use crate::room::site::Address;
use crate::words::Language;

/// The id of one connection to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ViewerId(pub(super) u64);

pub struct Viewer {
    pub visit: Visit,
    pub browser: Browser,
    /// The fingerprint of a spectator's browser, which may hold a seat in another tab.
    pub identity: Option<Fingerprint>,
    pub network: Network,
    pub stream: Stream,
}

pub enum Visit {
    Seated(Occupant),
    /// A spectator, with the action of the last button that they pressed.
    Watching(Option<AnyAction>),
    Replaying(ReplayViewer),
}

pub struct Occupant {
    pub seat: SeatId,
    pub token: Secret,
    pub held: Held,
    /// The host key, if the viewer has shown the right one.
    pub host_key: Option<Secret>,
    pub has_wrong_key: bool,
    pub dashboard: Dashboard,
    /// Whether the dashboard covers the game, as the game was last told.
    pub is_at_dashboard: bool,
    /// While the host watches: the action of the last button that they pressed.
    pub choice: Option<AnyAction>,
}

/// What a picture depends on, whoever it is for.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct Browser {
    pub window: Viewport,
    pub language: Language,
    pub preferences: Preferences,
    pub is_hidden: bool,
    /// The page has the editor, so the pupil's code plays.
    pub has_editor: bool,
    pub has_studio: bool,
    /// Where their page came from.
    pub site: Address,
    /// The spectators' key, if the viewer has shown it or is the host.
    pub spectator_key: Option<Secret>,
    /// The secret that all the browser's tabs share in this room. Only a seated viewer needs it.
    pub secret: Option<Secret>,
}

impl Viewer {
    pub fn occupant(&self) -> Option<&Occupant> {
        if let Visit::Seated(occupant) = &self.visit { Some(occupant) } else { None }
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.occupant().map(|occupant| occupant.seat)
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.visit, Visit::Watching(_))
    }

    /// A spectator, or a host who has the spectator's page behind the dashboard.
    pub fn follows_broadcast(&self) -> bool {
        self.is_watching() || self.occupant().is_some_and(|occupant| occupant.dashboard.is_watching)
    }

    pub fn is_steering(&self) -> bool {
        self.stream.latest().has_steering()
            && self.occupant().is_some_and(|occupant| occupant.held.holds_anything())
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.visit, Visit::Replaying(_))
    }
}

impl Browser {
    pub fn set_window(&mut self, window: Window) {
        (self.window, self.preferences.touch) = (window.viewport(), window.touch);
        self.is_hidden = window.presence() == Presence::Hidden;
    }

    /// Applies the sound button, and the M and P keys unless the game takes them. Returns whether a preference has
    /// changed.
    pub fn note(&mut self, input: &Input, game_takes_keys: bool) -> bool {
        let (before, preferences) = (self.preferences, &mut self.preferences);
        preferences.muted = input.pressed().map_or(before.muted, |&Mute(muted)| muted);
        preferences.muted ^= input.is_key_down("KeyM") && !game_takes_keys;
        preferences.plain ^= input.is_key_down("KeyP") && !game_takes_keys;
        *preferences != before
    }
}
