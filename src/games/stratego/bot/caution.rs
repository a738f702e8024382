//! What a bot keeps away from, and how much it minds.

use glam::Vec2;

use super::duty::Duty;
use super::route::LOOK_AHEAD;
use super::situation::Situation;
use super::steering::{Danger, Mover, Outlook};
use crate::games::stratego::rules::Power;
use crate::games::stratego::rules::tuning::{BOSS_RANGE, SHIP_RADIUS};

struct Fears {
    /// In u: how far it keeps from a ship that it does not want to touch.
    berth: f32,
    /// The length of detour that the bot accepts to avoid going one unit into that berth.
    of_ships: f32,
    /// How much it fears bullets and hazards, as multiples of its skill at dodging.
    of_bullets: f32,
    of_hazards: f32,
}

impl Fears {
    fn of(situation: &Situation) -> Self {
        let (berth, of_ships, of_bullets, of_hazards) = match situation.duty {
            Duty::Command if situation.enemies.is_empty() => (0.0, 0.0, 3.0, 4.0),
            // A wild dodge would take a Core Commander out from behind its guards.
            Duty::Command => (300.0, 7.0, 0.75, 4.0),
            // A guard would rather take a bullet than let it through.
            Duty::Guard { .. } => (95.0, 2.5, 0.07, 1.0),
            Duty::Dash => (100.0, 4.0, 0.2, 1.0),
            Duty::Hunt(_) | Duty::Camp(_) => (320.0, 2.5, 1.0, 1.0),
            Duty::Raid(plan, _) => (plan.berth.into(), 4.0, 1.0, 1.0),
            Duty::Sit => (0.0, 0.0, 0.0, 0.0),
        };
        Self { berth, of_ships, of_bullets, of_hazards }
    }
}

pub fn outlook(situation: &Situation, keys: Vec2) -> Outlook {
    let &Situation { skill, sight, area, .. } = situation;
    let fears = Fears::of(situation);
    let threats = situation.enemies.iter().filter(|enemy| !situation.wants_battle(enemy));
    let threats = threats.map(|enemy| Danger {
        center: enemy.position + enemy.velocity * LOOK_AHEAD / 2.0,
        radius: fears.berth,
        weight: fears.of_ships,
    });
    let hazards = area.iter().flat_map(|area| &area.enemies.hazards).map(|hazard| Danger {
        center: hazard.position,
        radius: hazard.kind.radius() + SHIP_RADIUS * (1.25 + fears.of_hazards / 4.0),
        weight: fears.of_hazards * skill.dodging / 100.0,
    });
    // The fear of the queen is light, so that a bot skirts her and is not held up for good.
    let queen = area.and_then(|area| area.enemies.boss).filter(|_| skill.dodging > 0.0);
    let queen = queen.map(|_| Danger { center: Vec2::ZERO, radius: BOSS_RANGE, weight: 0.9 });
    let is_shielded = matches!(sight.power, Some((Power::Shield, _)));
    let bullets = area.iter().flat_map(|area| &area.bullets);
    let bullets = bullets.filter(|bullet| !is_shielded && bullet.kind.team() != Some(sight.team));
    let bullets = bullets.map(|bullet| {
        Mover { position: bullet.position, velocity: bullet.velocity }
            .after(skill.reaction.as_seconds())
    });
    Outlook {
        planet: situation.eye.planet,
        position: situation.position,
        speed: situation.speed,
        keys,
        dangers: threats.chain(hazards).chain(queen).collect(),
        bullets: bullets.collect(),
        dodging: skill.dodging * fears.of_bullets,
    }
}
