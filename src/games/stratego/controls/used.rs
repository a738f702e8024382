//! Which keys a player has found, and so needs no more hints of.

use crate::games::stratego::rules::Spacecraft;
use crate::games::stratego::sight::Looking;
use space_stratego::time::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Used {
    pub flying: bool,
    pub gun: bool,
    pub burst: bool,
    pub cloak: bool,
    pub minimap: bool,
}

impl Used {
    pub fn note(&mut self, ship: &Spacecraft, looking: Looking, now: Step) {
        self.flying |= ship.velocity != glam::Vec2::ZERO;
        self.gun |= ship.gun_ready > now;
        self.burst |= ship.burst_ready > now;
        self.cloak |= ship.cloaked;
        self.minimap |= looking == Looking::AtMinimap;
    }
}
