//! Turns a person's keys, pointer and presses into orders.

mod actions;
mod fingers;
mod keys;
mod prediction;
mod trigger;
mod used;

use glam::Vec2;

pub use self::actions::*;
use self::fingers::Fingers;
pub use self::fingers::{Thumb, Thumbs};
use self::keys::{HELD_KEYS, Hold};
pub use self::prediction::Prediction;
use self::trigger::ThumbTrigger;
pub use self::used::Used;
use super::rules::{Helm, Order, Planet, Team};
use super::sight::Looking;
use space_stratego::draw::Targets;
use space_stratego::game::{Input, Pointer};
use space_stratego::time::Steps;

/// Someone who has not tapped or clicked for this long has stopped firing. It is well over a reload.
const PAUSE: Steps = Steps::seconds(1.0);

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
    pub used: Used,
    /// They have kept on tapping since their ship was lost, and would hit any button that came up.
    pub is_tapping: bool,
    /// Their last shot came of a thumb that did not slide, and the painter predicts no such shot.
    pub fires_unaimed: bool,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub looking: Looking,
    pub sheet: Sheet,
    pub used: Used,
    /// Whether each of [`HELD_KEYS`] is down.
    held: [bool; HELD_KEYS.len()],
    mouse: Mouse,
    fingers: Fingers,
    trigger: ThumbTrigger,
    fires_unaimed: bool,
    /// How much longer the latest tap or click keeps buttons away.
    tapping: Steps,
    is_in_ship: bool,
    /// Where in the window the player's ship was last drawn.
    own_ship: Vec2,
    /// What a pointer meant beside its steering.
    aside: Option<Intent>,
    aim: Aim,
}

/// What the mouse's button does. That is settled when it goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mouse {
    #[default]
    Up,
    Firing,
    Pinging,
}

impl Controls {
    pub fn read(&mut self, input: Input) -> Option<Intent> {
        match input {
            Input::Key { ref code, down: true }
                if let Some(number) =
                    code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))
                    && let Ok(number) = number.parse::<usize>() =>
            {
                Some(Intent::Say(number.checked_sub(1)?))
            }
            _ if input.is_key_down("Enter") || input.is_key_down("NumpadEnter") => {
                Some(Intent::Enter)
            }
            _ if input.is_key_down("Escape") => Some(Intent::WarmUp(false)),
            Input::Key { code, down } => self.key(&code, down).map(Intent::Order),
            Input::KeyStillDown(code) => self.hold(&code, true).map(Intent::Order),
            Input::Pointers(pointers, zones) => {
                self.point(&pointers, &zones);
                Some(Intent::Order(Order::Steer(self.helm())))
            }
            Input::Press(action) => self.press(*action.get()?),
            Input::Typed(_) => None,
            Input::LetGo => {
                (self.held, self.mouse, self.fingers, self.trigger) = Default::default();
                Some(Intent::Order(Order::Steer(self.helm())))
            }
        }
    }

    pub fn hands(&self) -> Hands {
        let aims_with_pointer = matches!(self.aim, Aim::Pointer(_));
        let &Self { sheet, used, fires_unaimed, .. } = self;
        let (thumbs, is_tapping) = (self.fingers.thumbs, self.tapping > Steps(0));
        Hands { aims_with_pointer, thumbs, sheet, used, is_tapping, fires_unaimed }
    }

    /// A ping or a tap's shot. It comes before the steering that the same input gave.
    pub fn take_aside(&mut self) -> Option<Intent> {
        self.aside.take()
    }

    /// Gives the steering of a thumb that has waited long enough to fire. `is_in_ship` also counts a fresh wreck.
    pub fn step(&mut self, is_in_ship: bool) -> Option<Intent> {
        self.is_in_ship = is_in_ship;
        self.tapping.0 = self.tapping.0.saturating_sub(1);
        let fires = self.trigger.step();
        self.fires_unaimed |= fires;
        fires.then(|| Intent::Order(Order::Steer(self.helm())))
    }

    pub fn holds_flying_key(&self) -> bool {
        self.direction(Hold::Thrust) != Vec2::ZERO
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
        let earlier = self.fingers.thumbs;
        let mut pinged = self.fingers.follow(pointers, zones.origin_of(BetweenThumbs), ping_at);
        let was_up = self.mouse == Mouse::Up;
        let mouse = pointers.iter().find(|it| it.origin.is_none());
        if let Some(&Pointer { position, down, .. }) = mouse {
            if down && was_up {
                pinged = pinged.or_else(|| ping_at(position));
                self.mouse = if pinged.is_some() { Mouse::Pinging } else { Mouse::Firing };
            }
            self.aim = (position - self.own_ship).try_normalize().map_or(self.aim, Aim::Pointer);
        }
        if mouse.is_none_or(|it| !it.down) {
            self.mouse = Mouse::Up;
        }
        self.aside = pinged.map(|(planet, place)| Intent::Ping(planet, place));
        let mut thumbs = self.fingers.thumbs.into_iter().zip(earlier);
        let has_come_down = thumbs.any(|(now, before)| now.is_some() && before.is_none());
        // Once the buttons are up, a tap beside them does not take them away again.
        if (has_come_down || (was_up && self.mouse == Mouse::Firing))
            && (self.is_in_ship || self.tapping > Steps(0))
        {
            self.tapping = PAUSE;
        }
        self.follow_thumbs(earlier);
    }

    /// Over a sheet with pages, thumbs turn those and do nothing else.
    fn follow_thumbs(&mut self, earlier: Thumbs) {
        let thumbs = self.fingers.thumbs;
        if let Some(page) = self.sheet.page_mut() {
            let is_new = |(_, before): &(_, Option<Thumb>)| before.is_none_or(|it| !it.has_swiped);
            let mut swipes = thumbs.into_iter().zip(earlier).filter(is_new);
            if let Some(way) = swipes.find_map(|(now, _)| now.filter(|it| it.has_swiped)?.way) {
                *page = if way.element_sum() < 0.0 { *page + 1 } else { page.saturating_sub(1) };
            }
            self.trigger = ThumbTrigger::Released;
            return;
        }
        let aim = thumbs[1].and_then(|thumb| thumb.way);
        if thumbs != [None; 2] {
            self.aim = aim.map_or(Aim::Forward, Aim::Keys);
        }
        self.fires_unaimed &= aim.is_none() && self.mouse == Mouse::Up;
        if self.trigger.follow(thumbs[1]) {
            self.fires_unaimed = true;
            self.aside = Some(Intent::Order(Order::Steer(Helm { firing: true, ..self.helm() })));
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
        Some(Order::Steer(self.helm()))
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

    /// One trigger both fires and bursts, as a ship can do only one of the two.
    fn helm(&self) -> Helm {
        let aim = match self.aim {
            Aim::Forward => None,
            Aim::Pointer(aim) | Aim::Keys(aim) => Some(aim),
        };
        let is_paging = { self.sheet }.page_mut().is_some();
        let stick = self.fingers.thumbs[0].and_then(|thumb| thumb.way).filter(|_| !is_paging);
        let is_held = self.mouse == Mouse::Firing || self.holds(Hold::Fire);
        Helm {
            thrust: stick.unwrap_or(self.direction(Hold::Thrust)),
            aim,
            firing: is_held || self.trigger == ThumbTrigger::Pulled,
            bursting: is_held || self.trigger != ThumbTrigger::Released,
        }
    }
}
