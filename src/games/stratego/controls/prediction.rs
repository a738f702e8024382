//! What the painter is told of the controls, so that it can predict their effect before the server answers.

use std::sync::LazyLock;

use glam::Vec2;

use super::fingers::stick;
use super::keys::Hold;
use crate::games::stratego::rules::Planet;
use crate::games::stratego::rules::tuning::{BURST_RELOAD, BURST_TIME, SHIP_RADIUS};
use crate::games::stratego::sight::Handling;
use space_stratego::draw::{KeyList, MOUSE_BUTTON, Steering, Trigger};

static THRUST_KEYS: LazyLock<KeyList> = LazyLock::new(|| {
    let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    KeyList::for_ways(ways.map(|way| KeyList::any_of(Hold::Thrust(way).keys())))
});
static FIRE_KEYS: LazyLock<KeyList> =
    LazyLock::new(|| KeyList::any_of(Hold::Fire.keys().chain([MOUSE_BUTTON])));

#[derive(Clone, Copy)]
pub struct Prediction {
    pub handling: Handling,
    /// In CSS pixels: the x that parts the two thumbs.
    pub middle: f32,
}

impl Prediction {
    /// The painter steers the planet, which moves the opposite way under a ship that stays in the middle.
    pub fn steering(self, planet: Planet) -> Steering {
        Steering {
            keys: &THRUST_KEYS,
            touch: Some(stick([0.0, self.middle], true)),
            speed: -self.handling.speed,
            burst: self.handling.burst.map(|burst| (-burst.speed, BURST_TIME)),
            center: Vec2::ZERO,
            radius: planet.radius() - SHIP_RADIUS,
        }
    }

    pub fn trigger(self) -> Option<Trigger> {
        let Handling { reload, burst, .. } = self.handling;
        Some(Trigger {
            reload: reload.or(burst.map(|_| BURST_RELOAD))?,
            keys: &FIRE_KEYS,
            touch: Some(stick([self.middle, 2.0 * self.middle], reload.is_some())),
        })
    }
}
