//! The keys that count for as long as they are held.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Thrust(Vec2),
    Aim(Vec2),
    Fire,
}

pub const HELD_KEYS: [(&str, Hold); 13] = [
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

impl Hold {
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        HELD_KEYS.into_iter().filter(move |&(_, hold)| hold == self).map(|(key, _)| key)
    }
}
