//! Shapes that answer keys and thumbs with no round trip. `static/painter/steering.js` plays them.
//!
//! This is only a prediction: the input still goes to the game, and the game's word is what counts.

use glam::Vec2;

use super::{Field, Flag, Group, Shape, ShapeKind, Stamp, SteeredGroup};
use crate::draw::units::quarters;
use crate::draw::{Animation, Channel};
use crate::time::Steps;

/// Stands for the mouse's button among the codes of keys.
pub const MOUSE_BUTTON: &str = "Mouse";

const FLASH_SECONDS: f32 = 0.2;

/// The codes of keys, as the painter reads them. Make each once, and not for every picture.
#[derive(Debug)]
pub struct KeyList(String);

/// How a shape moves while it is pushed.
#[derive(Clone, Debug)]
pub struct Steering {
    pub keys: &'static KeyList,
    pub touch: Option<Touch>,
    /// In units a second. A camera's is negative.
    pub speed: f32,
    /// It stays within this circle, and slides along its edge.
    pub center: Vec2,
    pub radius: f32,
}

/// What sets a shape off.
#[derive(Clone, Debug)]
pub struct Trigger {
    pub keys: &'static KeyList,
    pub touch: Option<Touch>,
    /// While it is held, it goes off this often.
    pub reload: Steps,
}

/// How fingers count between two x's of the window. Lengths are in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    /// One that has come down there pushes the way that it has slid, to the nearest of so many.
    /// With no dead zone it counts at once.
    Stick { between: [f32; 2], dead_zone: Option<f32>, directions: u8 },
    /// One that is there pushes left or right, away from the middle.
    Pads { between: [f32; 2] },
}

impl KeyList {
    pub fn any_of(codes: impl IntoIterator<Item = &'static str>) -> Self {
        Self(Vec::from_iter(codes).join(" "))
    }

    /// Those for right, down, left and up.
    pub fn for_ways(ways: [Self; 4]) -> Self {
        Self(ways.map(|Self(codes)| codes).join(","))
    }
}

impl Touch {
    fn numbers(self) -> Vec<i32> {
        const NO_DEAD_ZONE: f32 = -1.0;
        let numbers = match self {
            Touch::Stick { between: [from, to], dead_zone, directions } => {
                vec![from, to, dead_zone.unwrap_or(NO_DEAD_ZONE), directions.into()]
            }
            Touch::Pads { between: [from, to] } => {
                vec![from, to, NO_DEAD_ZONE, 2.0, from.midpoint(to)]
            }
        };
        numbers.into_iter().map(|number| number.floor() as i32).collect()
    }
}

impl Group {
    /// The one group that the viewer steers. It is [moving](Shape::moving), and with no `steering` it
    /// answers no keys for now.
    pub fn steered(
        position: Vec2,
        velocity: Vec2,
        tolerance: f32,
        steering: Option<Steering>,
    ) -> SteeredGroup {
        let group: SteeredGroup = Self::new().moving(position, velocity, tolerance).into_kind();
        let Some(Steering { keys, touch, speed, center, radius }) = steering else { return group };
        group
            .answering(Flag::Steered, keys, touch)
            .rare_number(Field::Speed, quarters(speed))
            .numbers(Field::Bounds, [center.x, center.y, radius].map(quarters).into())
    }

    /// What moves within it is shown as far into the future as the steered group is, up to a limit.
    /// So what touches on the screen touches in the game.
    pub fn ahead(self, is_ahead: bool) -> Self {
        if is_ahead { self.flag(Flag::Ahead) } else { self }
    }
}

impl Stamp {
    /// It flashes and sounds with each shot, for as long as a group is steered. With no trigger it
    /// stays hidden.
    pub fn triggered(self, trigger: Option<Trigger>) -> Self {
        let flash = self.animated(Animation::once(Channel::Opacity, 1.5, 0.0, FLASH_SECONDS));
        let Some(Trigger { keys, touch, reload }) = trigger else {
            return flash.sent_unpainted(true);
        };
        flash.answering(Flag::Triggered, keys, touch).rare_number(Field::Reload, reload.0 as i32)
    }
}

impl<K: ShapeKind> Shape<K> {
    fn answering(self, flag: Flag, keys: &KeyList, touch: Option<Touch>) -> Self {
        self.flag(flag)
            .text(Field::Keys, keys.0.clone())
            .numbers(Field::Touch, touch.map(Touch::numbers).unwrap_or_default())
    }
}
