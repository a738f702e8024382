//! What a bot has learnt of the other team in this round: from its own eyes, its maps and its
//! team's signals.

use super::reflexes::THINKING_PERIOD;
use super::route::Place;
use crate::games::stratego::rules::{Body, Character, Gate, News, Phrase, Planet, Signal, Team};
use crate::games::stratego::sight::{Dot, Eye, MinimapSight, Sight};
use space_stratego::time::{Step, Steps};

/// A ship that has not been seen for this long may well be lost.
const MEMORY: Steps = Steps::seconds(8.0);

/// A ship this near to a Core Commander is taken for its guard.
const COMPANY: f32 = 400.0;

#[derive(Clone, Default)]
pub struct Intel {
    /// Where the enemy's Core Commander was last seen, unless it has been missed there since.
    pub quarry: Option<Place>,
    /// Where a teammate has asked others to come.
    pub errand: Option<Errand>,
    /// When each planet was last known to be without the enemy's Core Commander.
    searched: [Step; 5],
    /// The enemy's Core Commander had no guard near it when it was last seen.
    pub is_quarry_exposed: bool,
    /// The planets that were in view and had no enemy, at its last look at the maps.
    clear: Vec<Planet>,
    /// The highest rank that it has seen of late on its Core Commander's planet, and when.
    threat: Option<(Character, Step)>,
    latest_signal: Step,
}

#[derive(Clone, Copy)]
pub struct Errand {
    pub place: Place,
    pub is_an_order: bool,
}

impl Intel {
    pub fn threat(&self, now: Step) -> Option<Character> {
        self.threat.filter(|(_, seen)| now - *seen < MEMORY).map(|(character, _)| character)
    }

    pub fn is_clear(&self, planet: Planet) -> bool {
        self.clear.contains(&planet)
    }

    /// The planet that has gone unsearched for longest. A tie goes to the one that is nearer by way of `gate`.
    pub fn planet_to_search(&self, from: Planet, gate: Gate) -> Planet {
        let onward = std::iter::successors(Some(from), |planet| Some(planet.through(gate)));
        let others = onward.skip(1).take(Planet::ALL.len() - 1);
        others.min_by_key(|planet| self.searched[planet.index()]).unwrap_or(from)
    }

    pub fn heed(&mut self, sight: &Sight) {
        if let Some((age, News::EnemyEscaped)) = sight.news
            && age < THINKING_PERIOD
        {
            (self.quarry, self.errand) = (None, None);
        }
        let heard = self.latest_signal;
        for news in sight.signals.iter().filter(|news| news.sent > heard && news.from != sight.me) {
            self.latest_signal = news.sent;
            let Signal { phrase, planet, position } = news.signal;
            let place = Place { planet, position };
            match phrase {
                Phrase::CommanderSeen => self.quarry = Some(place),
                Phrase::Order(_) => self.errand = None,
                Phrase::Help | Phrase::FollowMe | Phrase::LookHere => {
                    let is_an_order = Some(news.from) == sight.core_commander();
                    self.errand = Some(Errand { place, is_an_order });
                }
            }
        }
        let shown = sight.surroundings.as_ref().and_then(|around| around.enemy_commander);
        self.quarry = shown.map(|(planet, position)| Place { planet, position }).or(self.quarry);
    }

    pub fn notice(&mut self, dots: &[Dot], planet: Planet, sight: &Sight) {
        let now = sight.overview.now;
        let is_at_home = sight.commander().is_some_and(|it| it.planet == planet);
        for dot in dots.iter().filter(|dot| dot.team != sight.team) {
            match dot.character {
                Some(Character::CoreCommander) => {
                    let is_near = |it: &&Dot| {
                        it.team == dot.team && it.position.distance(dot.position) < COMPANY
                    };
                    self.is_quarry_exposed = dots.iter().filter(is_near).count() == 1;
                    self.quarry = Some(Place { planet, position: dot.position })
                }
                Some(seen)
                    if is_at_home && self.threat(now).is_none_or(|it| seen.rank() >= it.rank()) =>
                {
                    self.threat = Some((seen, now))
                }
                _ => {}
            }
        }
    }

    /// Whether the maps show the enemy's Core Commander.
    pub fn study(&mut self, map: &MinimapSight, sight: &Sight, eye: &Eye) -> bool {
        let now = sight.overview.now;
        if sight.overview.deployment.is_some() {
            // The teams never start side by side.
            for planet in [eye.planet, eye.planet.through(Gate::Up), eye.planet.through(Gate::Down)]
            {
                self.searched[planet.index()] = now;
            }
            return false;
        }
        let elsewhere = map.bodies.iter().filter_map(|body| match body.placement.body {
            Body::Planet(planet) if planet != eye.planet => Some((planet, body.dots.as_deref()?)),
            _ => None,
        });
        let shown: Vec<(Planet, &[Dot])> =
            [(eye.planet, map.dots.as_slice())].into_iter().chain(elsewhere).collect();
        let believed = self.quarry.take();
        let is_clear =
            |(_, dots): &&(Planet, &[Dot])| dots.iter().all(|dot| dot.team == sight.team);
        self.clear = shown.iter().filter(is_clear).map(|(planet, _)| *planet).collect();
        for &(planet, dots) in &shown {
            self.searched[planet.index()] = now;
            self.notice(dots, planet, sight);
        }
        let is_found = self.quarry.is_some();
        let is_out_of_view = |place: &Place| shown.iter().all(|(it, _)| *it != place.planet);
        self.quarry = self
            .quarry
            .or(believed.filter(is_out_of_view))
            .or_else(|| suspect(&shown, believed.map(|place| place.planet), sight.team.other()));
        is_found
    }
}

/// Guesses the enemy's Core Commander while ranks are veiled. It is the unknown ship with the most others around it,
/// preferably on the planet where the Core Commander is believed to be.
fn suspect(shown: &[(Planet, &[Dot])], believed: Option<Planet>, team: Team) -> Option<Place> {
    const BELIEF: f32 = 500.0;
    let unknown = shown.iter().flat_map(|&(planet, dots)| {
        let theirs = dots.iter().filter(move |dot| dot.team == team);
        theirs.clone().filter(|dot| dot.character.is_none()).map(move |dot| {
            let nearness = |other: &Dot| (COMPANY - other.position.distance(dot.position)).max(0.0);
            let belief = if Some(planet) == believed { BELIEF } else { 0.0 };
            let score = theirs.clone().map(nearness).sum::<f32>() + belief;
            (score as u32, Place { planet, position: dot.position })
        })
    });
    unknown.max_by_key(|(score, _)| *score).map(|(_, place)| place)
}
