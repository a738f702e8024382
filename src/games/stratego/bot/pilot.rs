//! How a bot flies one ship: it looks, heads where its duty takes it, and shoots at what it sees.

use glam::Vec2;
use rand::RngExt;

use super::chance::Rng;
use super::duty::Duty;
use super::hiding::Hiding;
use super::hunting::Hunt;
use super::intel::Intel;
use super::reflexes::{Reflexes, THINKING_PERIOD};
use super::route::{Goal, Place, nearest_gate};
use super::situation::Situation;
use super::style::Style;
use super::{caution, guarding, speech};
use crate::games::stratego::rules::tuning::{BOSS_RANGE, SHIP_RADIUS};
use crate::games::stratego::rules::{Character, Gate, Helm, Order};
use crate::games::stratego::sight::{Dot, HazardSight, Looking, Sight, Surroundings, View};
use space_stratego::time::{Step, Steps};

const GLANCE_PERIOD: Steps = Steps::seconds(2.0);
/// A bot cloaks when it is this near to the enemy's Core Commander.
const CREEPING_DISTANCE: f32 = 1100.0;
const CAMPING_DISTANCE: f32 = 150.0;
/// How far a bot leads its shots, as a share of the full lead. Attackers seldom hold their course.
const LEAD_ON_DODGERS: f32 = 0.85;
/// A sniper weaves about one place.
const LEAD_ON_SNIPERS: f32 = 0.3;
const HAZARD_MARGIN: f32 = 200.0;
/// A burst closes about this much, together with the two ships' radii.
const STRIKING_DISTANCE: f32 = 300.0;
/// The cosine of the widest angle between a bot's keys and its target at which it bursts.
const STRAIGHT: f32 = 0.85;

#[derive(Clone)]
pub struct Pilot {
    pub character: Character,
    next_glance: Step,
    /// Something in the game area needed attention at the last look, so the bot does not glance at the minimap.
    is_busy: bool,
    hunt: Hunt,
    hiding: Hiding,
}

impl Pilot {
    pub fn new(character: Character, rng: &mut Rng) -> Self {
        Self {
            character,
            next_glance: Step::default(),
            is_busy: false,
            hunt: Hunt::new(rng),
            hiding: Hiding::default(),
        }
    }

    pub fn looking(&self, now: Step) -> Looking {
        if now >= self.next_glance && !self.is_busy {
            Looking::AtMinimap
        } else {
            Looking::AtGameArea
        }
    }

    pub fn fly(
        &mut self,
        (sight, around): (&Sight, &Surroundings),
        style: Style,
        intel: &mut Intel,
        reflexes: &mut Reflexes,
        rng: &mut Rng,
    ) {
        let flier = (self.character, style.skill(), Duty::of(sight, style));
        let situation = &Situation::new(sight, around, flier, reflexes);
        let has_found_commander = self.look(situation, intel);
        let goal = self.goal(situation, intel);
        let thrust = match situation.duty {
            Duty::Sit => Vec2::ZERO,
            _ => caution::outlook(situation, reflexes.keys()).best_keys(goal),
        };
        let aim = aim(situation, rng);
        let helm =
            Helm { thrust, aim, firing: aim.is_some(), bursting: wants_burst(situation, thrust) };
        let signal = match intel.quarry {
            _ if situation.duty == Duty::Command => speech::command(situation, intel),
            Some(quarry) if has_found_commander => speech::report(sight, quarry),
            _ => None,
        };
        let due = situation.now + situation.skill.reaction;
        let orders = [Some(Order::Steer(helm)), cloak(situation, intel, reflexes), signal];
        orders.into_iter().flatten().for_each(|order| reflexes.give(due, order));
        // A short way takes only a tap on the keys.
        let way = (goal.position - situation.position).dot(thrust.normalize_or_zero());
        if let tap @ 3.. = Steps::seconds(way / situation.speed).0
            && Steps(tap) < THINKING_PERIOD
        {
            reflexes.give(due + Steps(tap), Order::Steer(Helm { thrust: Vec2::ZERO, ..helm }));
        }
    }

    /// Whether it sees the enemy's Core Commander.
    fn look(&mut self, situation: &Situation, intel: &mut Intel) -> bool {
        let &Situation { sight, eye, position, .. } = situation;
        self.is_busy = is_busy(situation);
        let View::Minimap(map) = &situation.around.view else {
            intel.notice(&situation.enemies, eye.planet, sight);
            return situation.enemy_commander().is_some();
        };
        self.next_glance = situation.now + GLANCE_PERIOD;
        let nearest = map.artifacts.iter().min_by_key(|it| it.position.distance(position) as u32);
        self.hunt.artifact = nearest.map(|it| Place { planet: it.planet, position: it.position });
        intel.study(map, sight, eye)
    }

    fn goal(&mut self, situation: &Situation, intel: &mut Intel) -> Goal {
        let &Situation { eye, home, .. } = situation;
        match situation.duty {
            Duty::Command => self.hiding.goal(situation, intel),
            Duty::Sit => Goal::at(situation.position),
            _ if let Some(post) = sniping_post(situation, intel) => post,
            _ if let Some(commander) = situation.enemy_commander() => Goal::chase(commander),
            Duty::Guard { number, of } => guarding::goal(situation, number, of),
            Duty::Hunt(gate) => self.hunt.goal(situation, gate, intel),
            Duty::Raid(_, gate) => self.hunt.search(situation, gate, intel),
            Duty::Dash => {
                let gate = nearest_gate(eye.planet, situation.position);
                self.hunt.search(situation, gate, intel)
            }
            Duty::Camp(gate) => Goal::toward(beside(gate, home), eye),
        }
    }
}

fn is_busy(situation: &Situation) -> bool {
    let Some(area) = situation.area else { return false };
    let is_at_stake = situation.duty.is_guard() || situation.duty == Duty::Command;
    let is_near = |hazard: &HazardSight| {
        hazard.position.distance(situation.position) < hazard.kind.radius() + HAZARD_MARGIN
    };
    !situation.enemies.is_empty()
        || area.enemies.hazards.iter().any(is_near)
        || (is_at_stake && (!area.bullets.is_empty() || situation.enemy_blips().next().is_some()))
}

/// Level with the enemy's Core Commander, as the game area reaches farthest to the sides.
fn sniping_post(situation: &Situation, intel: &Intel) -> Option<Goal> {
    let &Situation { eye, position, sight, .. } = situation;
    let range = match situation.duty {
        Duty::Raid(plan, _) => plan.range,
        Duty::Hunt(_) => situation.skill.range,
        _ => 0,
    };
    if range == 0 || sight.bullet_speed().is_none() {
        return None;
    }
    let known = intel.quarry.filter(|quarry| quarry.planet == eye.planet).map(|it| it.position);
    let target = situation.enemy_commander().map(|dot| dot.position).or(known)?;
    let posts = [1.0, -1.0].map(|side| target + Vec2::X * side * f32::from(range));
    let posts = posts.into_iter().filter(|post| post.length() < eye.planet.radius() - SHIP_RADIUS);
    posts.min_by_key(|post| post.distance(position) as u32).map(Goal::at)
}

fn beside(gate: Gate, home: Place) -> Place {
    Place { position: home.planet.gate(gate).move_towards(Vec2::ZERO, CAMPING_DISTANCE), ..home }
}

fn aim(situation: &Situation, rng: &mut Rng) -> Option<Vec2> {
    let &Situation { sight, position, skill, .. } = situation;
    let speed = sight.bullet_speed()?;
    let spot = match situation.enemy_commander().or(situation.enemies.first()) {
        Some(it) => {
            let lead = match it {
                _ if it.is_core_commander() => 1.0,
                _ if situation.duty.is_guard() && situation.is_sniping(it) => LEAD_ON_SNIPERS,
                _ => LEAD_ON_DODGERS,
            };
            it.position + it.velocity * lead * it.position.distance(position) / speed
        }
        // A bot shoots the queen only in self-defence. Her artifact would make the hive the best home by far.
        None if position.length() < BOSS_RANGE + SHIP_RADIUS => {
            situation.area?.enemies.boss.map(|_| Vec2::ZERO)?
        }
        None => return None,
    };
    let error = rng.random_range(-skill.aiming_error..skill.aiming_error);
    Some(Vec2::from_angle(error).rotate((spot - position).try_normalize()?))
}

/// A bot keeps its burst for a ship that it can then catch, or get away from. Those who stand in for people also
/// travel by it.
fn wants_burst(situation: &Situation, thrust: Vec2) -> bool {
    let Some(way) = thrust.try_normalize().filter(|_| situation.skill.dodging > 0.0) else {
        return false;
    };
    let is_worth_it = |enemy: &Dot| {
        let (toward, distance) = (enemy.position - situation.position).normalize_and_length();
        let sense = if situation.wants_battle(enemy) { 1.0 } else { -1.0 };
        distance < STRIKING_DISTANCE && sense * toward.dot(way) > STRAIGHT
    };
    let is_travelling =
        matches!(situation.duty, Duty::Raid(..)) && situation.attackers().is_empty();
    is_travelling || situation.enemies.iter().any(is_worth_it)
}

/// A bot cloaks to creep up on the enemy's Core Commander, and uncloaks once it is seen anyway.
fn cloak(situation: &Situation, intel: &Intel, reflexes: &Reflexes) -> Option<Order> {
    let is_near = intel.quarry.is_some_and(|quarry| {
        quarry.planet == situation.eye.planet
            && quarry.position.distance(situation.position) < CREEPING_DISTANCE
    });
    let wants_cloak = situation.character.cloaks()
        && matches!(situation.duty, Duty::Hunt(_))
        && is_near
        && situation.enemies.is_empty();
    (wants_cloak != situation.sight.is_cloaked() && !reflexes.is_about_to(Order::ToggleCloak))
        .then_some(Order::ToggleCloak)
}
