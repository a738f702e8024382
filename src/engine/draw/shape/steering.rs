//! Shapes that answer keys and thumbs with no round trip. `static/painter/steering.js` plays them.
//!
//! This is only a prediction: the input still goes to the game, which decides what really happens.

use std::hash::{Hash, Hasher};

use glam::Vec2;

use super::{Field, Flag, Group, Long, Stamp, SteeredGroup};
use crate::draw::units::quarters;
use crate::draw::{Animation, Channel};
use crate::time::Steps;

/// Stands for the mouse's button among the codes of keys.
pub const MOUSE_BUTTON: &str = "Mouse";

const FLASH_SECONDS: f32 = 0.2;

/// The codes of keys, as the painter reads them. Make each once, and not for every picture.
#[derive(Debug, Hash)]
pub struct KeyList(String);

/// How the painter predicts a shape's movement while the viewer steers it.
#[derive(Clone, Debug)]
pub struct Steering {
    /// The keys for the four directions, from [`KeyList::for_ways`].
    pub keys: &'static KeyList,
    /// How fingers steer the shape, if they do.
    pub touch: Option<Touch>,
    /// The speed in units a second. A camera's is negative, as it moves the scene the other way.
    pub speed: f32,
    /// Another speed, which the shape has for this long each time that the [`Trigger`] fires.
    pub burst: Option<(f32, Steps)>,
    /// The centre of the circle that the shape stays within. The shape slides along the edge.
    pub center: Vec2,
    /// The radius of that circle.
    pub radius: f32,
}

/// The input that makes a triggered stamp fire.
#[derive(Clone, Debug, Hash)]
pub struct Trigger {
    /// The keys that fire.
    pub keys: &'static KeyList,
    /// How fingers fire, if they do.
    pub touch: Option<Touch>,
    /// The time between shots while the trigger is held.
    pub reload: Steps,
}

/// How fingers steer or fire in a vertical strip of the window. Lengths are in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    /// A virtual joystick: a finger that comes down in the strip pushes in the direction that it slides.
    Stick {
        /// The x of the strip's left and right edges.
        between: [f32; 2],
        /// How far a finger must slide before it counts. With none it counts at once.
        dead_zone: Option<f32>,
        /// The slide is rounded to the nearest of this many directions.
        directions: u8,
    },
    /// Two pads: a finger in the strip's left half pushes left, and one in its right half pushes right.
    Pads {
        /// The x of the strip's left and right edges.
        between: [f32; 2],
    },
}

impl KeyList {
    /// A list in which any of these keys counts. Codes are as in the browser's `KeyboardEvent.code`.
    pub fn any_of(codes: impl IntoIterator<Item = &'static str>) -> Self {
        Self(Vec::from_iter(codes).join(" "))
    }

    /// Joins the lists for right, down, left and up, in that order.
    pub fn for_ways(ways: [Self; 4]) -> Self {
        Self(ways.map(|Self(codes)| codes).join(","))
    }
}

impl Touch {
    fn numbers(self) -> Box<[i32]> {
        const NO_DEAD_ZONE: f32 = -1.0;
        let numbers: &[f32] = match self {
            Touch::Stick { between: [from, to], dead_zone, directions } => {
                &[from, to, dead_zone.unwrap_or(NO_DEAD_ZONE), directions.into()]
            }
            Touch::Pads { between: [from, to] } => {
                &[from, to, NO_DEAD_ZONE, 2.0, from.midpoint(to)]
            }
        };
        numbers.iter().map(|number| number.floor() as i32).collect()
    }
}

impl Hash for Touch {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match *self {
            Touch::Stick { between, dead_zone, directions } => {
                (between.map(f32::to_bits), dead_zone.map(f32::to_bits), directions).hash(state)
            }
            Touch::Pads { between } => between.map(f32::to_bits).hash(state),
        }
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
        let Some(Steering { keys, touch, speed, burst, center, radius }) = steering else {
            return group;
        };
        let burst = burst.map(|(speed, length)| [quarters(speed), length.0 as i32].into());
        let [keys, touch] = controls(keys, touch);
        group.flag(Flag::Steered).longs([
            keys,
            touch,
            (Field::Speed, Long::Number(quarters(speed))),
            (Field::Bounds, Long::Numbers([center.x, center.y, radius].map(quarters).into())),
            (Field::Burst, Long::Numbers(burst.unwrap_or_default())),
        ])
    }

    /// If true, what moves within the group is predicted as far ahead as the steered group is, up to a limit. So
    /// what touches on the screen touches in the game.
    #[inline]
    pub fn ahead(self, is_ahead: bool) -> Self {
        if is_ahead { self.flag(Flag::Ahead) } else { self }
    }
}

impl Stamp {
    /// Makes the stamp flash and sound with each shot, for as long as a group is steered. With no trigger it stays
    /// hidden.
    pub fn triggered(self, trigger: Option<Trigger>) -> Self {
        let flash = self.animated(Animation::once(Channel::Opacity, 1.5, 0.0, FLASH_SECONDS));
        let Some(Trigger { keys, touch, reload }) = trigger else {
            return flash.sent_unpainted(true);
        };
        let [keys, touch] = controls(keys, touch);
        let reload = (Field::Reload, Long::Number(reload.0 as i32));
        flash.flag(Flag::Triggered).longs([keys, touch, reload])
    }
}

fn controls(KeyList(keys): &KeyList, touch: Option<Touch>) -> [(Field, Long); 2] {
    let touch = touch.map(Touch::numbers).unwrap_or_default();
    [(Field::Keys, Long::Text(keys.as_str().into())), (Field::Touch, Long::Numbers(touch))]
}
