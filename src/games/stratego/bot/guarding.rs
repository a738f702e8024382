//! Where a guard flies: round its Core Commander, and into the way of whatever comes for it.

use std::f32::consts::TAU;

use glam::Vec2;

use super::route::{Goal, LOOK_AHEAD};
use super::situation::{Situation, stops};
use crate::games::stratego::rules::tuning::SHIP_RADIUS;
use crate::games::stratego::sight::Dot;
use space_stratego::time::Steps;

/// Any more guards than this form a second, wider ring, which goes out to meet attackers.
const INNER_GUARDS: usize = 3;
const INNER_RING: f32 = 115.0;
const OUTER_RING: f32 = 330.0;
/// The outer ring goes round once in this time.
const PATROL_TIME: Steps = Steps::seconds(7.0);
/// How near to the Core Commander an enemy must be for an outer guard to go for it.
const REACH: f32 = 690.0;
/// An inner guard leaves its place only for an enemy this near, as a chase would leave it behind.
const LUNGE: f32 = 170.0;
/// In seconds: how far ahead of its Core Commander a guard heads, as it is no faster and cannot catch up.
const ESCORT_LEAD: f32 = 1.5 * LOOK_AHEAD;
/// In seconds: how far ahead of an attacker a guard heads. With any more, a feint would draw it aside.
const BLOCKING_LEAD: f32 = 0.3 * LOOK_AHEAD;
/// How strongly a dot on the radar draws a guard away from its own post on the ring.
const WATCHFULNESS: f32 = 2.4;
/// A guard that would lose its battle counts as this much farther off.
const OUTRANKED: f32 = 500.0;

pub fn goal(situation: &Situation, number: usize, guards: usize) -> Goal {
    let &Situation { eye, home, skill, position, .. } = situation;
    if home.planet != eye.planet {
        return Goal::toward(home, eye);
    }
    let commander = situation.friends.iter().find(|dot| dot.is_core_commander());
    let center = home.position + commander.map_or(Vec2::ZERO, |dot| dot.velocity * ESCORT_LEAD);
    let ahead_of = |enemy: &Dot| enemy.position + enemy.velocity * BLOCKING_LEAD;
    let prey = situation.enemies.iter().filter(|enemy| situation.wants_battle(enemy));
    let intruder = prey.map(ahead_of).find(|place| place.distance(center) < REACH);

    if let Some(sniper) = sniper_to_chase(situation) {
        return Goal::chase(sniper);
    }
    let inner = guards.min(INNER_GUARDS);
    if number >= inner {
        let patrol = (situation.now.0 % PATROL_TIME.0) as f32 / PATROL_TIME.0 as f32;
        let turns = patrol + (number - inner) as f32 / (guards - inner) as f32;
        return Goal::at(intruder.unwrap_or(center + Vec2::from_angle(turns * TAU) * OUTER_RING));
    }
    let post = Vec2::from_angle(number as f32 / inner as f32 * TAU);
    let toward = |place: Vec2| (place - center).normalize_or(post);
    let blip = situation.enemy_blips().min_by_key(|blip| blip.position.distance(center) as u32);
    Goal::at(match (intruder, opponent(situation), blip) {
        (Some(place), ..) if place.distance(position) < LUNGE => place,
        (_, Some(enemy), _) => center + toward(ahead_of(enemy)) * skill.guard_ring,
        (.., Some(blip)) => {
            let way = (WATCHFULNESS * toward(blip.position) + post).normalize_or(post);
            center + way * (skill.guard_ring + SHIP_RADIUS)
        }
        _ => center + post * INNER_RING,
    })
}

/// The attacker that this guard is to stop. Attackers, nearest first, each get the best placed guard that can stop
/// them. Every guard works out the same pairs, so they need not confer.
fn opponent<'a>(situation: &'a Situation) -> Option<&'a Dot> {
    let (center, me) = (situation.home.position, situation.me());
    let is_guard =
        |dot: &&Dot| !dot.is_core_commander() && dot.position.distance(center) < OUTER_RING;
    let mut guards: Vec<&Dot> = situation.friends.iter().filter(is_guard).chain([&me]).collect();
    let mut attackers: Vec<&Dot> = situation.enemies.iter().collect();
    attackers.sort_by_key(|enemy| enemy.position.distance(center) as u32);
    for enemy in attackers {
        let block = center.move_towards(enemy.position, INNER_RING);
        let unfitness = |guard: &Dot| {
            guard.position.distance(block) + if stops(guard, enemy) { 0.0 } else { OUTRANKED }
        };
        let best = (0..guards.len()).min_by_key(|&index| unfitness(guards[index]) as u32)?;
        if guards.swap_remove(best).pilot == me.pilot {
            return Some(enemy);
        }
    }
    None
}

/// A sniper is chased off by the nearest guard that can stop it. The others keep their posts.
fn sniper_to_chase<'a>(situation: &'a Situation) -> Option<&'a Dot> {
    let is_in_reach = |enemy: &&Dot| enemy.position.distance(situation.home.position) < REACH;
    let sniper =
        situation.enemies.iter().filter(is_in_reach).find(|it| situation.is_sniping(it))?;
    let me = situation.me();
    let guards = situation.friends.iter().chain([&me]);
    let able = guards.filter(|guard| !guard.is_core_commander() && stops(guard, sniper));
    let nearest = able.min_by_key(|guard| guard.position.distance(sniper.position) as u32)?;
    (nearest.pilot == me.pilot).then_some(sniper)
}
