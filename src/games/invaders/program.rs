//! What a program is told and may order, in JSON. `docs/programming.md` promises every field.

use serde_json::{Value, json};

use super::rules::{Baby, Board, Body, Keys, LIZARD_SPEED};
use space_stratego::game::{BadOrder, Orders};
use space_stratego::time::STEPS_PER_SECOND;

/// What a program holds down.
#[derive(Clone, Copy, Default)]
pub struct HeldControls {
    /// In units a second, to the right.
    velocity: i32,
    is_firing: bool,
    /// A shot can be called off before the next step, and must still count.
    has_fired: bool,
}

impl HeldControls {
    /// Applies the orders. If any is invalid, none is applied.
    pub fn obey(&mut self, mut orders: Orders) -> Result<(), BadOrder> {
        let (way, fire) = (orders.take_pair("move")?, orders.take_switch("fire")?);
        orders.finish()?;
        let velocity = |x: f64| (x.clamp(-1.0, 1.0) * f64::from(Baby::SPEED)).round() as i32;
        self.velocity = way.map_or(self.velocity, |way| velocity(way.x));
        self.is_firing = fire.unwrap_or(self.is_firing);
        self.has_fired |= self.is_firing;
        Ok(())
    }

    /// The keys for one step.
    pub fn take_keys(&mut self) -> Keys {
        let fire = std::mem::take(&mut self.has_fired) || self.is_firing;
        Keys { held_controls: self.velocity, fire, ..Keys::default() }
    }
}

pub fn sight(board: &Board, stands_still: bool) -> Value {
    let thing = |Body { position, .. }: Body, [vx, vy]: [i32; 2]| {
        let pace = STEPS_PER_SECOND as i32;
        json!({ "x": position.x, "y": position.y, "vx": vx * pace, "vy": vy * pace })
    };
    let bugs = board.swarm.bugs.iter().map(|bug| thing(bug.body, [board.swarm.direction, 0]));
    let bullets = board.bullets.iter().filter(|bullet| !bullet.is_babys());
    let mut ship = thing(board.baby.body, [0, 0]);
    ship["vx"] = board.baby.velocity.into();
    json!({
        "game": "invaders",
        "phase": match (board.is_over(), stands_still) {
            (true, _) => "over",
            (_, true) => "lobby",
            _ => "playing",
        },
        "score": board.score,
        "lives": board.lives,
        "wave": board.wave,
        "ship": ship,
        "loaded": board.baby.gun.is_ready(),
        "bugs": bugs.collect::<Value>(),
        "lizard": board.lizard.map(|lizard| thing(lizard, [LIZARD_SPEED, 0])),
        "bullets": bullets.map(|it| thing(it.body, [0, it.speed])).collect::<Value>(),
        "houses": board.houses.iter().map(|house| thing(house.body, [0, 0])).collect::<Value>(),
    })
}
