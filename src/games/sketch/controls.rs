//! One person's keys, mouse and fingers, as events for their player and for the test player beside it.

use glam::{IVec2, Vec2};
use space_stratego::draw::{Action, Targets};
use space_stratego::game::{Input, Pointer};

use super::event::{Event, EventKind, PlayerId};

/// Longer than any key's.
const MAX_CODE_BYTES: usize = 24;
/// In CSS pixels from the middle of the arrows, where a thumb presses none.
const DEAD_ZONE: f32 = 12.0;
/// The sine of 22.5 degrees, so that there are eight even directions.
const LEAST_SHARE: f32 = 0.38;

/// The keys that a touch screen has, each with the key that stands for it for the other player at one keyboard.
const PAD_KEYS: [(&str, &str); 5] = [
    ("ArrowLeft", "KeyA"),
    ("ArrowRight", "KeyD"),
    ("ArrowUp", "KeyW"),
    ("ArrowDown", "KeyS"),
    ("Space", "KeyQ"),
];

/// The zone of one player's canvas, with that canvas's size.
#[derive(Clone, Copy, Debug, Hash)]
pub struct CanvasZone(pub PlayerId, pub IVec2);

/// The zones of the keys on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Pad {
    Arrows,
    Space,
}

impl Action for CanvasZone {}
impl Action for Pad {}

pub struct Controls {
    /// The player whose canvas was pressed last, and who has the keyboard.
    pub focus: PlayerId,
    /// The other one, while there is a test player.
    other: Option<PlayerId>,
    own: PlayerId,
    typed: Option<char>,
    pad: [bool; PAD_KEYS.len()],
    /// Where the mouse was last seen on a canvas, and whether it was pressed.
    mouse: (IVec2, bool),
}

impl Controls {
    pub fn new(own: PlayerId) -> Self {
        let (other, typed, pad, mouse) = Default::default();
        Self { focus: own, other, own, typed, pad, mouse }
    }

    pub fn set_test_player(&mut self, has_one: bool) {
        if has_one != self.other.is_some() {
            (self.focus, self.other) = (self.own, has_one.then_some(PlayerId::TEST));
        }
    }

    /// `lends_letters` gives W, A, S, D and Q to the other player as arrows and Space.
    pub fn read(&mut self, input: Input, lends_letters: bool) -> Vec<Event> {
        match input {
            Input::Typed(character) => self.typed = Some(character),
            Input::Key { code, down } => {
                return Vec::from_iter(self.key(code, down, lends_letters));
            }
            Input::KeyStillDown(code) => {
                return Vec::from_iter(self.key(code, true, lends_letters));
            }
            Input::Pointers(pointers, zones) => {
                return [self.point(&pointers, &zones), self.touch_pad(&pointers, &zones)].concat();
            }
            Input::LetGo => return self.let_go(),
            Input::Press(_) => {}
        }
        Vec::new()
    }

    fn key(&mut self, code: String, down: bool, lends_letters: bool) -> Option<Event> {
        let typed = self.typed.take().map(String::from);
        let lent = PAD_KEYS.iter().find(|(_, letter)| lends_letters && *letter == code);
        match lent.zip(self.other) {
            Some((&(code, _), other)) => Some(plain_key(other, code, down)),
            None if code.len() > MAX_CODE_BYTES => None,
            None => Some(Event { player: self.focus, kind: EventKind::Key { code, typed, down } }),
        }
    }

    /// The mouse, or else the first finger that is not on a key.
    fn point(&mut self, pointers: &[Pointer], zones: &Targets) -> Vec<Event> {
        let is_free =
            |finger: &&Pointer| finger.origin.is_some_and(|at| zones.zone_at::<Pad>(at).is_none());
        let mouse = || pointers.iter().find(|pointer| pointer.origin.is_none());
        let pointer = pointers.iter().find(is_free).or_else(mouse);
        let (down, button) = pointer.map_or((false, 0), |pointer| (pointer.down, pointer.button));
        let (mut events, mut place) = (Vec::new(), self.mouse.0);
        if let Some((&CanvasZone(player, size), share)) =
            pointer.and_then(|it| zones.zone_at(it.position))
        {
            if Some(player) == self.other && down && !self.mouse.1 {
                events = self.let_go();
                self.other = Some(std::mem::replace(&mut self.focus, player));
            }
            if player == self.focus {
                place = ((share + 1.0) / 2.0 * size.as_vec2()).as_ivec2();
            }
        }
        if std::mem::replace(&mut self.mouse, (place, down)) != (place, down) {
            events.push(Event {
                player: self.focus,
                kind: EventKind::Mouse { x: place.x, y: place.y, down, button },
            });
        }
        events
    }

    /// A thumb keeps the key that it came down on, wherever it slides.
    fn touch_pad(&mut self, pointers: &[Pointer], zones: &Targets) -> Vec<Event> {
        let finger_on = |pad: Pad| {
            let is_on = |at| zones.zone_at(at).is_some_and(|(zone, _): (&Pad, _)| *zone == pad);
            pointers.iter().find(|finger| finger.origin.is_some_and(is_on))
        };
        let thumb = finger_on(Pad::Arrows).zip(zones.origin_of(Pad::Arrows));
        let offset = thumb
            .map(|(thumb, middle)| thumb.position - middle)
            .filter(|it| it.length() > DEAD_ZONE);
        let Vec2 { x, y } = offset.unwrap_or_default().normalize_or_zero();
        let [left, right, up, down] = [-x, x, -y, y].map(|share| share > LEAST_SHARE);
        let pad = [left, right, up, down, finger_on(Pad::Space).is_some()];
        let before = std::mem::replace(&mut self.pad, pad);
        let changed = (0..pad.len()).filter(|&key| pad[key] != before[key]);
        changed.map(|key| plain_key(self.focus, PAD_KEYS[key].0, pad[key])).collect()
    }

    fn let_go(&mut self) -> Vec<Event> {
        (self.pad, self.mouse.1) = Default::default();
        let players = [self.focus].into_iter().chain(self.other);
        players.map(|player| Event { player, kind: EventKind::LetGo }).collect()
    }
}

fn plain_key(player: PlayerId, code: &str, down: bool) -> Event {
    Event { player, kind: EventKind::Key { code: code.into(), typed: None, down } }
}
