//! Where a hunter flies: in search of the enemy's Core Commander, and then at it together with teammates.

use rand::RngExt;

use super::chance::Rng;
use super::intel::Intel;
use super::route::{Goal, Place};
use super::situation::Situation;
use crate::games::stratego::rules::{Gate, Planet};
use space_stratego::time::Step;

/// The chance that a hunter fetches the artifacts that it passes.
const GREED: f64 = 0.4;
/// The chance that a hunter answers a teammate's call. If all did, one signal would call off the attack.
const HELPFULNESS: f64 = 0.6;
/// How far a hunter goes out of its way for a battle or an artifact.
const TEMPTATION: f32 = 450.0;
/// Hunters gather this far from the Core Commander, which is beyond its guards' guns.
const GATHERING_DISTANCE: f32 = 800.0;
const COMPANY: f32 = 400.0;
const ARRIVED: f32 = 60.0;

/// What a hunter remembers during one flight.
#[derive(Clone)]
pub struct Hunt {
    is_greedy: bool,
    is_helpful: bool,
    /// An artifact that was on the minimap when the bot last looked.
    pub artifact: Option<Place>,
    /// The planet to search next. The bot keeps to its choice until it has been there.
    searching: Option<Planet>,
    gathering_since: Option<Step>,
}

impl Hunt {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            is_greedy: rng.random_bool(GREED),
            is_helpful: rng.random_bool(HELPFULNESS),
            artifact: None,
            searching: None,
            gathering_since: None,
        }
    }

    pub fn goal(&mut self, situation: &Situation, gate: Gate, intel: &mut Intel) -> Goal {
        let &Situation { eye, position, .. } = situation;
        let is_reached = |place: &Place| {
            place.planet == eye.planet && place.position.distance(position) < ARRIVED
        };
        intel.errand.take_if(|it| is_reached(&it.place) || !(it.is_an_order || self.is_helpful));
        self.artifact.take_if(|place| place.planet != eye.planet || is_reached(place));

        let mut prey = situation.enemies.iter().filter(|enemy| situation.wants_battle(enemy));
        if let Some(enemy) = prey.find(|enemy| enemy.position.distance(position) < TEMPTATION) {
            return Goal::chase(enemy);
        }
        let lying = situation.area.iter().flat_map(|area| &area.artifacts);
        let near = lying.map(|it| it.position).find(|it| it.distance(position) < TEMPTATION);
        let artifact = near.or(self.artifact.filter(|_| self.is_greedy).map(|it| it.position));
        match (intel.errand, artifact.filter(|_| situation.sight.power.is_none())) {
            (Some(errand), _) => Goal::toward(errand.place, eye),
            (_, Some(artifact)) => Goal::at(artifact),
            _ if intel.quarry.is_some_and(|quarry| self.gathers(situation, quarry)) => {
                Goal::at(position)
            }
            _ => self.search(situation, gate, intel),
        }
    }

    /// Heads for the enemy's Core Commander if its place is known, and otherwise for where it may be.
    pub fn search(&mut self, situation: &Situation, gate: Gate, intel: &Intel) -> Goal {
        let eye = situation.eye;
        self.searching.take_if(|planet| *planet == eye.planet || intel.quarry.is_some());
        let place = intel.quarry.unwrap_or_else(|| {
            let next = || intel.planet_to_search(eye.planet, gate);
            Place::anywhere_on(*self.searching.get_or_insert_with(next))
        });
        Goal::toward(place, eye)
    }

    /// Whether the hunter waits for a teammate to catch up, as the guards would beat it alone.
    fn gathers(&mut self, situation: &Situation, quarry: Place) -> bool {
        let is_near = quarry.planet == situation.eye.planet
            && quarry.position.distance(situation.position) < GATHERING_DISTANCE;
        let is_alone =
            situation.friendly_blips().all(|it| it.position.distance(situation.position) > COMPANY);
        is_near
            && is_alone
            && situation.now - *self.gathering_since.get_or_insert(situation.now)
                < situation.skill.patience
    }
}
