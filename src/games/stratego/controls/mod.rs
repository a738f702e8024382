//! Turns a person's keys, pointer and presses into orders.

mod actions;
mod fingers;
mod keys;
mod prediction;

use glam::Vec2;

pub use self::actions::*;
use self::fingers::Fingers;
pub use self::fingers::{Thumb, Thumbs};
use self::keys::{HELD_KEYS, Hold};
pub use self::prediction::Prediction;
use super::rules::{Helm, Order, Planet, Team};
use super::sight::Looking;
use space_stratego::draw::Targets;
use space_stratego::game::{Input, Pointer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Order(Order),
    SwitchTo(Team),
    /// Sends a signal, given by its index among the player's three phrases.
    Say(usize),
    /// A click on a map.
    Ping(Planet, Vec2),
    /// The key for the button on the card that is up.
    Enter,
    WarmUp(bool),
    Supernova(usize),
}

/// The pointer or the aiming keys, whichever was used last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Aim {
    #[default]
    Forward,
    Pointer(Vec2),
    Keys(Vec2),
}

/// What the view must know of how a person plays.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    pub aims_with_pointer: bool,
    pub thumbs: Thumbs,
    pub sheet: Sheet,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub looking: Looking,
    pub sheet: Sheet,
    /// Whether each of [`HELD_KEYS`] is down.
    held: [bool; HELD_KEYS.len()],
    pointer_down: bool,
    fingers: Fingers,
    /// Where in the window the player's ship was last drawn.
    own_ship: Vec2,
    ping: Option<Intent>,
    aim: Aim,
}

impl Controls {
    pub fn read(&mut self, input: Input) -> Option<Intent> {
        match input {
            Input::Key { ref code, down: true }
                if let Some(number) = code.strip_prefix("Digit") =>
            {
                Some(Intent::Say(number.parse::<usize>().ok()?.checked_sub(1)?))
            }
            _ if input.is_key_down("Enter") => Some(Intent::Enter),
            _ if input.is_key_down("Escape") => Some(Intent::WarmUp(false)),
            Input::Key { code, down } => self.key(&code, down).map(Intent::Order),
            Input::KeyStillDown(code) => self.hold(&code, true).map(Intent::Order),
            Input::Pointers(pointers, zones) => {
                self.point(&pointers, &zones);
                Some(Intent::Order(self.steer()))
            }
            Input::Press(action) => self.press(*action.get()?),
            Input::LetGo => {
                (self.held, self.pointer_down, self.fingers) = Default::default();
                Some(Intent::Order(self.steer()))
            }
        }
    }

    pub fn hands(&self) -> Hands {
        let aims_with_pointer = matches!(self.aim, Aim::Pointer(_));
        Hands { aims_with_pointer, thumbs: self.fingers.thumbs, sheet: self.sheet }
    }

    /// A click both steers and pings, so the ping is returned separately.
    pub fn take_ping(&mut self) -> Option<Intent> {
        self.ping.take()
    }

    fn press(&mut self, action: PlayerAction) -> Option<Intent> {
        match action {
            PlayerAction::Pick(pick) => Some(Intent::Order(Order::Pick(pick))),
            PlayerAction::PickForMe => Some(Intent::Order(Order::PickForMe)),
            PlayerAction::WatchNext => Some(Intent::Order(Order::WatchNext)),
            PlayerAction::SwitchTo(team) => Some(Intent::SwitchTo(team)),
            PlayerAction::Say(index) => Some(Intent::Say(index)),
            PlayerAction::WarmUp(is_on) => {
                self.sheet = Sheet::default();
                Some(Intent::WarmUp(is_on))
            }
            PlayerAction::ToggleMinimap => self.key("Space", true).map(Intent::Order),
            PlayerAction::ToggleCloak => Some(Intent::Order(Order::ToggleCloak)),
            PlayerAction::Supernova(star) => Some(Intent::Supernova(star)),
            PlayerAction::Open(sheet) => {
                self.sheet = sheet;
                None
            }
            PlayerAction::ShowHelp => None,
        }
    }

    fn point(&mut self, pointers: &[Pointer], zones: &Targets) {
        self.own_ship = zones.origin_of(OwnShip).unwrap_or(self.own_ship);
        let ping_at = |point| {
            let (&MapOf(planet), at) = zones.zone_at(point)?;
            Some((planet, at * planet.radius()))
        };
        let mut pinged = self.fingers.follow(pointers, zones.origin_of(BetweenThumbs), ping_at);
        let was_down = std::mem::take(&mut self.pointer_down);
        if let Some(&Pointer { position, down, .. }) =
            pointers.iter().find(|it| it.origin.is_none())
        {
            pinged = pinged.or_else(|| ping_at(position).filter(|_| down && !was_down));
            self.pointer_down = down;
            self.aim = (position - self.own_ship).try_normalize().map_or(self.aim, Aim::Pointer);
        }
        self.ping = pinged.map(|(planet, place)| Intent::Ping(planet, place));
        if let thumbs @ ([Some(_), _] | [_, Some(_)]) = self.fingers.thumbs {
            self.aim = thumbs[1].and_then(|thumb| thumb.way).map_or(Aim::Forward, Aim::Keys);
        }
    }

    fn key(&mut self, code: &str, down: bool) -> Option<Order> {
        match (code, down) {
            ("KeyC", true) => Some(Order::ToggleCloak),
            ("Space", true) => {
                self.sheet = Sheet::default();
                self.looking = match self.looking {
                    Looking::AtMinimap => Looking::AtGameArea,
                    _ => Looking::AtMinimap,
                };
                None
            }
            _ => self.hold(code, down),
        }
    }

    fn hold(&mut self, code: &str, down: bool) -> Option<Order> {
        let index = HELD_KEYS.iter().position(|(key, _)| *key == code)?;
        self.held[index] = down;
        // Two keys are never let go in the same instant, so only a press moves the aim.
        if down && let (_, Hold::Aim(pressed)) = HELD_KEYS[index] {
            self.aim = Aim::Keys(self.direction(Hold::Aim).normalize_or(pressed));
        }
        Some(self.steer())
    }

    fn holds(&self, hold: Hold) -> bool {
        HELD_KEYS.iter().zip(self.held).any(|((_, key), held)| held && *key == hold)
    }

    fn direction(&self, hold: fn(Vec2) -> Hold) -> Vec2 {
        [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
            .into_iter()
            .filter(|&way| self.holds(hold(way)))
            .sum()
    }

    fn steer(&self) -> Order {
        let aim = match self.aim {
            Aim::Forward => None,
            Aim::Pointer(aim) | Aim::Keys(aim) => Some(aim),
        };
        let [left, right] = self.fingers.thumbs;
        let firing = self.pointer_down || self.holds(Hold::Fire) || right.is_some();
        let thrust = left.and_then(|thumb| thumb.way).unwrap_or(self.direction(Hold::Thrust));
        Order::Steer(Helm { thrust, aim, firing })
    }
}
