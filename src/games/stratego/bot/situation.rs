//! All that goes into one of a bot's decisions.

use glam::Vec2;

use super::duty::Duty;
use super::reflexes::Reflexes;
use super::route::Place;
use super::style::Skill;
use crate::games::stratego::rules::tuning::{BOOST_FACTOR, CLOAKED_SPEED_FACTOR, SHIP_SPEED};
use crate::games::stratego::rules::{BattleResult, Character, Power, battle};
use crate::games::stratego::sight::{Blip, Dot, Eye, GameAreaSight, Sight, Surroundings, View};
use space_stratego::time::Step;

/// What a bot knows as it decides. Positions are predicted for the moment when its keys will take effect.
pub struct Situation<'a> {
    pub sight: &'a Sight,
    pub around: &'a Surroundings,
    pub eye: &'a Eye,
    /// None while the bot looks at the minimap.
    pub area: Option<&'a GameAreaSight>,
    pub now: Step,
    pub character: Character,
    pub skill: Skill,
    pub duty: Duty,
    pub position: Vec2,
    pub speed: f32,
    /// The enemy ships in the game area, nearest first.
    pub enemies: Vec<Dot>,
    /// The teammates in the game area or on the minimap.
    pub friends: Vec<Dot>,
    /// Where its own Core Commander is.
    pub home: Place,
}

impl<'a> Situation<'a> {
    pub fn new(
        sight: &'a Sight,
        around: &'a Surroundings,
        (character, skill, duty): (Character, Skill, Duty),
        reflexes: &Reflexes,
    ) -> Self {
        let (eye, now) = (&around.eye, sight.overview.now);
        let is_boosted = matches!(sight.power, Some((Power::SpeedBoost, _)));
        let speed = character.speed()
            * if is_boosted { BOOST_FACTOR } else { 1.0 }
            * if sight.is_cloaked() { CLOAKED_SPEED_FACTOR } else { 1.0 };
        let position = eye.position + reflexes.travel(now, now + skill.reaction) * speed;
        let (area, dots): (_, Vec<Dot>) = match &around.view {
            View::GameArea(area) => (Some(area), area.ships.iter().map(|ship| ship.dot).collect()),
            View::Minimap(map) => {
                (None, map.dots.iter().filter(|dot| dot.team == sight.team).copied().collect())
            }
        };
        let ahead = |dot: Dot| Dot {
            position: dot.position + dot.velocity * skill.reaction.as_seconds(),
            ..dot
        };
        let others = dots.into_iter().filter(|dot| dot.pilot != sight.me).map(ahead);
        let (friends, mut enemies): (Vec<_>, Vec<_>) =
            others.partition(|dot| dot.team == sight.team);
        enemies.sort_by_key(|enemy| enemy.position.distance(position) as u32);
        let in_view = friends.iter().find(|dot| dot.is_core_commander()).map(|dot| dot.position);
        let home = around.commander.map_or(Place::anywhere_on(eye.planet), |commander| Place {
            planet: commander.planet,
            position: in_view.or(commander.position).unwrap_or_default(),
        });
        Self {
            sight,
            around,
            eye,
            area,
            now,
            character,
            skill,
            duty,
            position,
            speed,
            enemies,
            friends,
            home,
        }
    }

    /// A bot wants the battles that it would win. A guard also accepts any draw, and a Recon Drone one with a high
    /// rank.
    pub fn wants_battle(&self, enemy: &Dot) -> bool {
        let Some(theirs) = enemy.character else {
            return self.character != Character::CoreCommander;
        };
        match battle(self.character, theirs) {
            BattleResult::Won => true,
            BattleResult::Drew => {
                self.duty.is_guard()
                    || (self.character == Character::ReconDrone && theirs.rank() > 3)
            }
            BattleResult::Lost => false,
        }
    }

    pub fn enemy_commander(&self) -> Option<&Dot> {
        self.enemies.iter().find(|enemy| enemy.is_core_commander())
    }

    pub fn me(&self) -> Dot {
        let &Situation { sight, character, position, eye, .. } = self;
        let (pilot, team) = (sight.me, sight.team);
        Dot { pilot, team, character: Some(character), position, velocity: eye.velocity }
    }

    pub fn enemy_blips(&self) -> impl Iterator<Item = &Blip> {
        self.around.radar.iter().filter(|blip| blip.team != self.sight.team)
    }

    pub fn friendly_blips(&self) -> impl Iterator<Item = &Blip> {
        self.around.radar.iter().filter(|blip| blip.team == self.sight.team)
    }

    /// Whether the enemy has a gun, and keeps its distance from the bot's Core Commander.
    pub fn is_sniping(&self, enemy: &Dot) -> bool {
        let closing = enemy.velocity.dot((self.home.position - enemy.position).normalize_or_zero());
        closing < SHIP_SPEED / 2.0
            && enemy.character.is_some_and(|it| self.sight.overview.rules().arms(it))
    }

    /// The nearest enemy in view that is too fast for this bot.
    pub fn runner(&self) -> Option<&Dot> {
        self.enemies.iter().find(|enemy| {
            let speed = enemy.character.map_or(0.0, Character::speed).max(enemy.velocity.length());
            speed > 1.1 * self.speed
        })
    }

    /// The positions of the enemies that the bot sees, or has on its radar.
    pub fn attackers(&self) -> Vec<Vec2> {
        let delay = self.skill.reaction.as_seconds();
        let on_radar = self.enemy_blips().map(|blip| blip.position + blip.velocity * delay);
        on_radar.chain(self.enemies.iter().map(|enemy| enemy.position)).collect()
    }
}

/// Whether a battle with the guard would destroy the attacker. For a veiled attacker, the bot assumes so.
pub fn stops(guard: &Dot, attacker: &Dot) -> bool {
    let fighters = guard.character.zip(attacker.character);
    fighters.is_none_or(|(mine, theirs)| battle(mine, theirs) != BattleResult::Lost)
}
