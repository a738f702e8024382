//! How a round starts and ends.

use std::cmp::Ordering;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::flight::launch_ships;
use super::picks::give_character;
use super::teams::rotate_reserves;
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::*;
use crate::games::stratego::rules::world::World;
use space_stratego::name::Name;

/// Bots keep leaving the Core Commander to people while the teams wait for the host, while everyone is warming up,
/// and for as long as someone who is alone needs.
pub fn extend_courtesy(world: &mut World) {
    let mut people = world.players.values().filter(|player| !player.id.is_bot());
    let nobody_waits = world.settings.waits_for_host()
        || world.lone_person().is_some()
        || people.all(|person| person.is_warming_up);
    for team in Team::BOTH {
        if nobody_waits || world.people(team).next().is_none() {
            world.courtesy_ends[team] = world.now + COURTESY;
        }
    }
}

pub fn start_countdown(world: &mut World) {
    let people = world.players.keys().filter(|id| !id.is_bot()).count();
    let length = if people == 1 { COUNTDOWN_ALONE } else { COUNTDOWN };
    world.phase = Phase::Countdown { until: world.now + length };
}

/// Every twist comes once before any comes again. The draw depends on the round alone, so stopping a countdown
/// does not get another.
pub fn draw_twist(world: &mut World) {
    let (count, mut twists) = (Twist::ALL.len(), Twist::ALL);
    let round = world.round as usize;
    twists.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!world.seed ^ (round / count) as u64));
    world.twist = world.settings.extras.twists.then_some(twists[round % count]);
}

pub fn start_round(world: &mut World) {
    for id in Vec::from_iter(world.players.keys().copied()) {
        give_character(world, id);
    }
    world.phase = Phase::InGame { since: world.now };
    world.gates_open = world.now + DEPLOYMENT;
    world.cannons = Cannon::all(world.now);
    world.enemies = world.settings.extras.enemies.then(|| Enemies::new(world.now));
    (world.artifacts, world.revealed, world.clashes, world.downings, world.tactics) =
        Default::default();
    world.hits_on_commander = PerTeam::default();
    let starts = Start::draw(&mut world.chance());
    for player in world.players.values_mut() {
        (player.news, player.signal, player.trigger_pulled) = (None, None, false);
        (player.feats, player.watches) = Default::default();
        if player.is_core_commander() {
            player.commanded = Some(world.now);
            let start = starts[player.team];
            let ship = Spacecraft::launch(Slot::CORE_COMMANDER, start.planet, start.position());
            player.role = Role::Flying(Spacecraft { gates_ready: world.gates_open, ..ship });
            world.incidents.push(Incident::Launched(Slot::CORE_COMMANDER.character()));
            world.incidents.push(Incident::Started(player.team, start.planet));
        }
    }
    launch_ships(world);
}

pub fn finish_if_decided(world: &mut World) {
    let outcome = match std::mem::take(&mut world.defeats).0 {
        [None, None] if world.round_limit().is_some_and(|limit| world.round_time() >= limit) => {
            tiebreak(world).filter(|_| world.goal.is_match()).unwrap_or(Outcome::TimeUp)
        }
        [None, None] => return,
        [Some(Defeat::CommandersMet), _] => Outcome::CommandersMet,
        [Some(_), Some(_)] => Outcome::BothLost,
        [Some(defeat), None] => Outcome::Win { winner: Team::Green, defeat },
        [None, Some(defeat)] => Outcome::Win { winner: Team::Purple, defeat },
    };
    world.finish(outcome);
}

/// A team that has never hit the other's Core Commander cannot win on time, so nobody gains by staying at home.
fn tiebreak(world: &World) -> Option<Outcome> {
    let hits = Some(world.hits_on_commander.0).filter(|&hits| hits != [0; 2])?;
    let left = world.characters_left().0.map(|left| left as u32);
    let tests = [(Tiebreak::HitsOnCommander, hits), (Tiebreak::CharactersLeft, left)];
    tests.into_iter().find_map(|(test, [purple, green])| {
        let winner = match purple.cmp(&green) {
            Ordering::Greater => Team::Purple,
            Ordering::Less => Team::Green,
            Ordering::Equal => return None,
        };
        Some(Outcome::Win { winner, defeat: Defeat::Behind(test) })
    })
}

impl World {
    pub fn finish(&mut self, outcome: Outcome) {
        self.defeats = PerTeam::default();
        match outcome {
            Outcome::Win { winner, .. } => self.score.wins[winner] += 1,
            Outcome::CommandersMet | Outcome::BothLost | Outcome::TimeUp => self.score.draws += 1,
            Outcome::Stopped | Outcome::Fault | Outcome::Restart => {}
        }
        self.last_round_time = self.round_time();
        let verdict = if outcome.fallen().is_some() { self.now + FINALE } else { self.now };
        let (honours, until) = (honours(self), verdict + RESULT_TIME);
        self.phase = Phase::Finished { outcome, honours, verdict, until };
        self.bullets.clear();
    }
}

pub fn set_up_next_round(world: &mut World) {
    world.phase = Phase::Setup;
    world.round += 1;
    world.courtesy_ends = PerTeam([world.now + COURTESY; 2]);
    world.fleets = PerTeam::default();
    for player in world.players.values_mut() {
        (player.role, player.news) = (Role::Waiting, None);
        player.solar_system = SolarSystem::new(world.seed, world.round, player.id);
    }
    rotate_reserves(world);
    if world.settings.is_led {
        world.breather_ends = world.now + BREATHER;
    }
}

fn honours(world: &World) -> Honours {
    fn best<T: Ord + Default>(world: &World, feat: fn(&Player) -> T) -> Option<(Vec<Name>, T)> {
        let record = world.players.values().map(feat).max().filter(|it| *it > T::default())?;
        let holders = world.players.values().filter(|player| feat(player) == record);
        Some((holders.map(|player| player.name.clone()).collect(), record))
    }
    Honours {
        most_battles: best(world, |player| player.feats.battles_won),
        longest_survivor: best(world, |player| player.feats.longest_flight),
    }
}
