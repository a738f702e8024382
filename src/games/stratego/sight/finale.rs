//! A moment of a round's last seconds. The round is over by then, so nothing is hidden.

use super::{Eye, GameAreaSight, Onlooker};
use crate::games::stratego::rules::{Player, World};

#[derive(Clone, Debug, PartialEq)]
pub struct FinaleSight {
    pub eye: Eye,
    pub area: GameAreaSight,
    /// As a share of the real speed.
    pub pace: f32,
}

impl FinaleSight {
    /// Around the Core Commander that is about to fall, or its wreck.
    pub fn of(world: &World, commander: &Player, pace: f32) -> Option<Self> {
        let Eye { planet, position, velocity, .. } = Eye::of(world, commander)?;
        let eye = Eye::of_camera(planet, position, velocity);
        let area = GameAreaSight::of(world, Onlooker::AllSeeing, &eye);
        Some(Self { eye, area, pace: if world.is_in_game() { pace } else { 0.0 } })
    }
}
