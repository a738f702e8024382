//! What a player sees of the enemies in their game area.

use glam::Vec2;

use super::{Eye, Identity};
use crate::games::stratego::rules::tuning::{BOSS_RADIUS, SPIDER_RADIUS};
use crate::games::stratego::rules::{Boss, Hazard, HazardKind, Spider, World};
use space_stratego::time::Steps;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct EnemiesSight {
    pub hazards: Vec<HazardSight>,
    pub spiders: Vec<SpiderSight>,
    pub boss: Option<BossSight>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HazardSight {
    pub identity: Identity,
    pub kind: HazardKind,
    pub source: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    /// None once the hazard has struck.
    pub strikes_in: Option<Steps>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpiderSight {
    pub identity: Identity,
    pub position: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BossSight {
    pub hits_left: u8,
    pub heading: Vec2,
    pub is_rearing: bool,
}

impl EnemiesSight {
    pub(super) fn of(world: &World, eye: &Eye) -> Self {
        let Some(enemies) = &world.enemies else { return Self::default() };
        let hazards = enemies
            .hazards
            .iter()
            .filter(|hazard| eye.sees(hazard.kind.planet(), hazard.position, hazard.kind.radius()));
        let hazards =
            hazards.map(|&Hazard { kind, source, position, velocity, strikes, .. }| {
                // Hazards that strike in the same step do not move, so their places tell them apart.
                let place = (velocity == Vec2::ZERO).then(|| position.as_ivec2());
                let strikes_in = (world.now < strikes).then(|| strikes - world.now);
                HazardSight {
                    identity: Identity::of((strikes, place)),
                    kind,
                    source,
                    position,
                    velocity,
                    strikes_in,
                }
            });
        let spiders = enemies
            .spiders
            .iter()
            .enumerate()
            .filter(|(_, spider)| eye.sees(Spider::PLANET, spider.position, SPIDER_RADIUS));
        let spiders = spiders.map(|(index, &Spider { position, velocity, .. })| SpiderSight {
            identity: Identity::of(index),
            position,
            velocity,
        });
        let boss = Some(&enemies.boss)
            .filter(|boss| boss.lives() && eye.sees(Boss::PLANET, Vec2::ZERO, 1.5 * BOSS_RADIUS));
        let boss = boss.map(|boss| BossSight {
            hits_left: boss.hits_left,
            heading: boss.heading,
            is_rearing: boss.spits.is_some(),
        });
        Self { hazards: hazards.collect(), spiders: spiders.collect(), boss }
    }
}
