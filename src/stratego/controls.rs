//! Turns a person's keys, pointer and presses into orders.

use std::f32::consts::TAU;

use glam::Vec2;

use super::broadcast::ReplayAction;
use super::rules::{Character, Helm, Order, Phrase, Pick, Planet, PlayerId, Slot, Team};
use super::sight::{Focus, Looking};
use super::view::Postcard;
use crate::draw::ControlId;
use crate::game::{Input, Pointer, Screen};

/// In CSS pixels: how far a thumb must slide before it points anywhere.
const DEAD_ZONE: f32 = 12.0;
/// A thumb is never still, and every change of course costs bytes for all who see it.
const THUMB_DIRECTIONS: f32 = 32.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// With no team named, the smaller one.
    Join {
        team: Option<Team>,
        name: String,
    },
    Order(Order),
    Say(Phrase),
    /// Sets off the decorative star of that picture.
    Supernova(usize),
}

/// Every button and field of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Name,
    Join(Team),
    SwitchTeam,
    HowToPlay,
    Minimap,
    Cloak,
    Pick(Pick),
    Postcard(usize),
    Say(Phrase),
    Replay(ReplayAction),
}

impl Control {
    fn all() -> impl Iterator<Item = Control> {
        [Control::Name, Control::SwitchTeam, Control::HowToPlay]
            .into_iter()
            .chain(Team::BOTH.map(Control::Join))
            .chain(Character::ALL.map(Pick::Any).map(Control::Pick))
            .chain(Slot::all().map(Pick::Slot).map(Control::Pick))
            .chain((0..Postcard::COUNT).map(Control::Postcard))
            .chain([Control::Minimap, Control::Cloak])
            .chain(Phrase::SPOKEN.map(Control::Say))
            .chain(ReplayAction::all().map(Control::Replay))
    }

    pub fn of(id: ControlId) -> Option<Self> {
        Control::all().nth(id.0.into())
    }

    pub fn id(self) -> ControlId {
        ControlId(Control::all().take_while(|&control| control != self).count() as u16)
    }

    fn command(self, text: String) -> Option<Command> {
        match self {
            Control::Name => Some(Command::Join { team: None, name: text }),
            Control::Join(team) => Some(Command::Join { team: Some(team), name: text }),
            Control::SwitchTeam => Some(Command::Order(Order::SwitchTeam)),
            Control::Pick(pick) => Some(Command::Order(Order::Pick(pick))),
            Control::Postcard(index) => Some(Command::Supernova(index)),
            Control::Say(phrase) => Some(Command::Say(phrase)),
            Control::Cloak => Some(Command::Order(Order::ToggleCloak)),
            Control::HowToPlay | Control::Minimap | Control::Replay(_) => None,
        }
    }
}

/// A spectator's buttons. Each is a lasting choice, which the room remembers.
impl Focus {
    const FIRST_PLANET: u16 = Screen::FIRST_CHOICE.0 + 1;
    const FIRST_BOT: u16 = Self::FIRST_PLANET + 8;
    const FIRST_PERSON: u16 = Self::FIRST_BOT + 256;

    pub fn id(self) -> ControlId {
        ControlId(match self {
            Focus::Planet(planet) => Self::FIRST_PLANET + planet.index() as u16,
            Focus::Player(PlayerId::Bot(number @ ..256)) => Self::FIRST_BOT + number as u16,
            Focus::Player(PlayerId::Person(number @ ..30_000)) => {
                Self::FIRST_PERSON + number as u16
            }
            _ => Screen::FIRST_CHOICE.0,
        })
    }

    pub fn of(choice: Option<ControlId>) -> Self {
        match choice.map_or(0, |id| id.0) {
            id @ Self::FIRST_PERSON.. => {
                Focus::Player(PlayerId::Person((id - Self::FIRST_PERSON).into()))
            }
            id @ Self::FIRST_BOT.. => Focus::Player(PlayerId::Bot((id - Self::FIRST_BOT).into())),
            id @ Self::FIRST_PLANET.. => {
                Focus::Planet(Planet::ALL[usize::from(id - Self::FIRST_PLANET) % Planet::ALL.len()])
            }
            _ => Focus::Automatic,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hold {
    Thrust(Vec2),
    Aim(Vec2),
    Fire,
}

const HELD_KEYS: [(&str, Hold); 13] = [
    ("KeyW", Hold::Thrust(Vec2::NEG_Y)),
    ("KeyA", Hold::Thrust(Vec2::NEG_X)),
    ("KeyS", Hold::Thrust(Vec2::Y)),
    ("KeyD", Hold::Thrust(Vec2::X)),
    ("ArrowUp", Hold::Thrust(Vec2::NEG_Y)),
    ("ArrowLeft", Hold::Thrust(Vec2::NEG_X)),
    ("ArrowDown", Hold::Thrust(Vec2::Y)),
    ("ArrowRight", Hold::Thrust(Vec2::X)),
    ("KeyI", Hold::Aim(Vec2::NEG_Y)),
    ("KeyJ", Hold::Aim(Vec2::NEG_X)),
    ("KeyK", Hold::Aim(Vec2::Y)),
    ("KeyL", Hold::Aim(Vec2::X)),
    ("KeyF", Hold::Fire),
];

/// Whichever of the pointer and the aiming keys was used last has the say.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Aim {
    #[default]
    Forward,
    Pointer(Vec2),
    Keys(Vec2),
}

/// The left one steers. The right one aims and fires.
pub type Thumbs = [Option<Thumb>; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thumb {
    /// Where it came down, in CSS pixels.
    pub origin: Vec2,
    /// The way it has slid since, if far enough.
    pub way: Option<Vec2>,
}

/// What the view must know of how a person plays.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hands {
    pub aims_with_pointer: bool,
    pub thumbs: Thumbs,
}

#[derive(Debug, Default)]
pub struct Controls {
    pub looking: Looking,
    /// For each of [`HELD_KEYS`].
    held: [bool; HELD_KEYS.len()],
    pointer_down: bool,
    thumbs: Thumbs,
    /// Where a press began that has not been dealt with.
    click: Option<Vec2>,
    aim: Aim,
}

impl Controls {
    /// `own_ship` is where in the window the player's ship is drawn.
    pub fn read(&mut self, input: Input, own_ship: Vec2) -> Option<Command> {
        match input {
            Input::Key { ref code, down: true }
                if let Some(number) = code.strip_prefix("Digit") =>
            {
                Some(Command::Say(
                    *Phrase::SPOKEN.get(number.parse::<usize>().ok()?.checked_sub(1)?)?,
                ))
            }
            Input::Key { code, down } => self.key(&code, down).map(Command::Order),
            Input::Pointers(pointers) => {
                self.point(&pointers, own_ship);
                Some(Command::Order(self.steer()))
            }
            Input::Press { control, .. } if control == Control::Minimap.id() => {
                self.key("Space", true).map(Command::Order)
            }
            Input::Press { control, text } => Control::of(control)?.command(text),
        }
    }

    /// Releases everything, as a new connection starts with nothing held.
    pub fn let_go(&mut self) -> Order {
        (self.held, self.pointer_down, self.thumbs) = Default::default();
        self.steer()
    }

    pub fn hands(&self) -> Hands {
        Hands { aims_with_pointer: matches!(self.aim, Aim::Pointer(_)), thumbs: self.thumbs }
    }

    pub fn take_click_on_minimap(&mut self) -> Option<Vec2> {
        self.click.take().filter(|_| self.looking == Looking::AtMinimap)
    }

    pub fn holds_anything(&self) -> bool {
        self.held.contains(&true) || self.pointer_down || self.thumbs != [None; 2]
    }

    fn point(&mut self, pointers: &[Pointer], own_ship: Vec2) {
        let is_new = |pointer: &&Pointer| match pointer.origin {
            Some(origin) => self.thumbs.iter().flatten().all(|thumb| thumb.origin != origin),
            None => pointer.down && !self.pointer_down,
        };
        self.click = pointers.iter().find(is_new).map(|pointer| pointer.position);
        (self.pointer_down, self.thumbs) = Default::default();
        for &Pointer { position, down, origin } in pointers {
            if let Some(origin) = origin {
                let angle = ((position - origin).to_angle() * THUMB_DIRECTIONS / TAU).round() * TAU
                    / THUMB_DIRECTIONS;
                let way = (position.distance(origin) > DEAD_ZONE).then(|| Vec2::from_angle(angle));
                self.thumbs[usize::from(origin.x > own_ship.x)]
                    .get_or_insert(Thumb { origin, way });
            } else {
                self.pointer_down |= down;
                self.aim = (position - own_ship).try_normalize().map_or(self.aim, Aim::Pointer);
            }
        }
        if self.thumbs != [None; 2] {
            self.aim = self.thumbs[1].and_then(|thumb| thumb.way).map_or(Aim::Forward, Aim::Keys);
        }
    }

    fn key(&mut self, code: &str, down: bool) -> Option<Order> {
        match (code, down) {
            ("KeyC", true) => Some(Order::ToggleCloak),
            ("Space", true) => {
                self.looking = match self.looking {
                    Looking::AtGameArea => Looking::AtMinimap,
                    Looking::AtMinimap => Looking::AtGameArea,
                };
                None
            }
            _ => {
                let index = HELD_KEYS.iter().position(|(key, _)| *key == code)?;
                self.held[index] = down;
                // Two keys are never let go in the same instant, so only a press moves the aim.
                if down && let (_, Hold::Aim(pressed)) = HELD_KEYS[index] {
                    self.aim = Aim::Keys(self.direction(Hold::Aim).normalize_or(pressed));
                }
                Some(self.steer())
            }
        }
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
        let firing = self.pointer_down || self.holds(Hold::Fire) || self.thumbs[1].is_some();
        let thrust =
            self.thumbs[0].and_then(|thumb| thumb.way).unwrap_or(self.direction(Hold::Thrust));
        Order::Steer(Helm { thrust, aim, firing })
    }
}
