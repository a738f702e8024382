//! What the painter is told of the controls, so that it can predict their effect before the server answers.

use std::sync::LazyLock;

use super::keys::KEYS;
use crate::games::invaders::rules::{BABY_START, Baby, Body, FIELD, Gun};
use space_stratego::draw::{KeyList, Steering, Touch, Trigger};

static WALKING_KEYS: LazyLock<KeyList> = LazyLock::new(|| {
    let [left, a, right, d, _] = KEYS;
    KeyList::for_ways([vec![right, d], vec![], vec![left, a], vec![]].map(KeyList::any_of))
});
static FIRE_KEYS: LazyLock<KeyList> = LazyLock::new(|| {
    let [.., fire] = KEYS;
    KeyList::any_of([fire])
});

#[derive(Clone, Copy)]
pub struct Prediction {
    /// Two ranges of x, in CSS pixels: that of the two steering pads together, and that of the firing pad.
    pub pads: Option<[[f32; 2]; 2]>,
}

impl Prediction {
    pub fn steering(self) -> Steering {
        Steering {
            keys: &WALKING_KEYS,
            touch: self.pads.map(|[between, _]| Touch::Pads { between }),
            speed: Baby::SPEED,
            burst: None,
            center: BABY_START.as_vec2(),
            radius: (FIELD.x - Body::BABY.x) as f32 / 2.0,
        }
    }

    pub fn trigger(self) -> Trigger {
        let touch = self.pads.map(|[_, between]| Touch::Pads { between });
        Trigger { keys: &FIRE_KEYS, touch, reload: Gun::BABY.reload_time() }
    }
}
