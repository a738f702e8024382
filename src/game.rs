//! All that a room needs of a game.

use std::any::Any;

use glam::Vec2;
use serde_json::Value;

use crate::draw::{ControlId, List};
use crate::name::Name;
use crate::tool::{Profile, ToolId, ToolRow};

/// One person's place in a room. It outlasts their connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SeatId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Presence {
    #[default]
    Connected,
    /// Connected, in a tab that is not on show.
    Hidden,
    /// The connection is gone, but a reload or a Wi-Fi blip may be all that happened.
    Dropped,
    /// Gone for long enough that the game should go on without them.
    Disconnected,
    /// Kept out by the host, connected or not.
    Barred,
}

impl Presence {
    pub fn is_gone(self) -> bool {
        matches!(self, Presence::Disconnected | Presence::Barred)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// `code` names the key's position, as the browser's `KeyboardEvent.code` does.
    Key { code: String, down: bool },
    /// The mouse, or every finger on the screen.
    Pointers(Vec<Pointer>),
    /// `text` is what the screen's text field held at that moment.
    Press { control: ControlId, text: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// In CSS pixels from the window's top left corner.
    pub position: Vec2,
    pub down: bool,
    /// Where a finger first touched. A mouse has none.
    pub origin: Option<Vec2>,
}

#[cfg(test)]
impl Pointer {
    pub fn mouse(position: Vec2, down: bool) -> Self {
        Self { position, down, origin: None }
    }
}

/// How a viewer wants any game: what M and P have switched off, and whether they play by touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Preferences {
    pub muted: bool,
    /// Plain shapes, and no images.
    pub plain: bool,
    pub touch: bool,
}

/// Whom a picture is for, and what their room wants said in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen<'a> {
    /// A spectator has none.
    pub seat: Option<SeatId>,
    /// In CSS pixels.
    pub window: Vec2,
    pub preferences: Preferences,
    pub room_code: &'a str,
    pub host: Option<&'a Name>,
    /// The name that a newcomer will get, whatever they type.
    pub given_name: Option<&'a Name>,
    /// The last lasting choice that a spectator has pressed. Escape clears it.
    pub choice: Option<ControlId>,
    /// For a spectator to show to others. None if the room is locked.
    pub join_link: Option<&'a str>,
    /// None if this viewer may not open it.
    pub replay_address: Option<&'a str>,
}

impl Screen<'_> {
    /// A spectator's controls with this id or a higher one are lasting choices.
    pub const FIRST_CHOICE: ControlId = ControlId(1000);
}

/// A finished round, as one viewer plays it back.
pub trait Replay: Send {
    fn input(&mut self, input: Input, window: Vec2);
    fn step(&mut self);
    fn draw(&self, screen: Screen, list: &mut List);
}

pub trait Game: Any + Send {
    /// Someone took a new seat, and is connected.
    fn join(&mut self, seat: SeatId);

    fn set_presence(&mut self, seat: SeatId, presence: Presence);

    /// A disconnected seat is forgotten for good.
    fn leave(&mut self, seat: SeatId);

    fn input(&mut self, seat: SeatId, input: Input, window: Vec2);

    /// Moves on by one step. `watched` says whether the room has a spectator.
    fn step(&mut self, watched: bool);

    fn draw(&self, screen: Screen, list: &mut List);

    /// What a spectator may know, for scripts: `game`, `state`, `score`, `players` and `events`.
    fn summary(&self) -> Value;

    /// What is to outlast a restart: settings and scores, but no round. It is stored, so every
    /// later release must read it.
    fn record(&self) -> Value;

    /// The same for a seat that has a name.
    fn seat_record(&self, seat: SeatId) -> Value;

    /// Gives a restored game one of its seats back, as disconnected.
    fn reseat(&mut self, seat: SeatId, name: Name, record: &Value) -> serde_json::Result<()>;

    /// Whether it holds something of worth that its record does not, such as a paused game.
    fn holds_more_than_its_record(&self) -> bool;

    /// The last round, if the game keeps it.
    fn replay(&self) -> Option<Box<dyn Replay>> {
        None
    }

    /// The name that the person in this seat has given, if any.
    fn name(&self, seat: SeatId) -> Option<&Name>;

    fn rename(&mut self, seat: SeatId, name: &Name);

    /// What the host can set or do. The first row is also shown with the invitation.
    fn tools(&self) -> Vec<ToolRow>;

    /// One line that tells the host how things stand.
    fn situation(&self) -> String;

    fn profile(&self, seat: SeatId) -> Profile;

    /// Only ever a tool that is on offer, and with the seat whose profile offered it.
    fn use_tool(&mut self, tool: ToolId, seat: Option<SeatId>);

    /// Whoever was in charge has gone, so nothing is to wait for them.
    fn release_hold(&mut self);

    /// Something has panicked. End the round, tell the players, and trust nothing that was in it.
    fn recover(&mut self);
}
