//! What is near the eye on its planet, without ranks or names.

use glam::Vec2;

use super::{Dot, Eye, Identity, Onlooker};
use crate::games::stratego::rules::tuning::RADAR_RANGE;
use crate::games::stratego::rules::{Player, Team, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blip {
    pub identity: Identity,
    pub team: Team,
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Blip {
    /// The blips come from the ships that the minimap would show, except the eye's own ship. In fog they come
    /// from those in the game area alone.
    pub(super) fn around(world: &World, player: &Player, eye: &Eye) -> Vec<Self> {
        let has_fog = world.rules().has_fog;
        let is_near = |dot: &Dot| {
            Some(dot.pilot) != eye.pilot
                && dot.position.distance(eye.position) <= RADAR_RANGE
                && (!has_fog || eye.sees(eye.planet, dot.position, 0.0))
        };
        let blip = |Dot { pilot, team, position, velocity, .. }| Self {
            identity: Identity::of(pilot),
            team,
            position,
            velocity,
        };
        let dots = Dot::all_on(world, eye.planet, Onlooker::Player(player));
        dots.filter(is_near).map(blip).collect()
    }
}
