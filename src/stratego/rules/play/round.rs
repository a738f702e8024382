//! How a round starts and ends.

use super::flight::launch_ships;
use crate::name::Name;
use crate::stratego::rules::things::*;
use crate::stratego::rules::tuning::RESULT_TIME;
use crate::stratego::rules::world::World;

pub fn start_round(world: &mut World) {
    world.phase = Phase::InGame { since: world.now };
    world.cannons = Cannon::all(world.now);
    world.enemies = world.settings.extras.enemies.then(|| Enemies::new(world.now));
    (world.artifacts, world.revealed, world.clashes) = Default::default();
    for player in world.players.values_mut() {
        (player.news, player.signal, player.trigger_pulled) = (None, None, false);
        player.feats = Default::default();
        if player.is_core_commander() {
            let (planet, position) = Planet::start_of(player.team, world.round);
            player.role = Role::Flying(Spacecraft::launch(Slot::CORE_COMMANDER, planet, position));
            world.incidents.push(Incident::Launched(Slot::CORE_COMMANDER.character()));
        }
    }
    launch_ships(world);
}

pub fn finish_if_decided(world: &mut World) {
    let outcome = match std::mem::take(&mut world.defeats).0 {
        [None, None]
            if world.settings.time_limit.is_some_and(|limit| world.round_time() >= limit) =>
        {
            Outcome::TimeUp
        }
        [None, None] => return,
        [Some(Defeat::CommandersMet), _] => Outcome::CommandersMet,
        [Some(_), Some(_)] => Outcome::BothLost,
        [Some(defeat), None] => Outcome::Win { winner: Team::Green, defeat },
        [None, Some(defeat)] => Outcome::Win { winner: Team::Purple, defeat },
    };
    world.finish(outcome);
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
        self.phase =
            Phase::Finished { outcome, honours: honours(self), until: self.now + RESULT_TIME };
        self.bullets.clear();
    }
}

pub fn set_up_next_round(world: &mut World) {
    world.phase = Phase::Setup;
    world.round += 1;
    world.rosters = PerTeam::default();
    for player in world.players.values_mut() {
        (player.role, player.news) = (Role::Waiting, None);
        player.solar_system = SolarSystem::new(world.seed, world.round, player.id);
    }
}

fn honours(world: &World) -> Honours {
    fn best<T: Ord + Default>(world: &World, feat: fn(&Player) -> T) -> Option<(Name, T)> {
        let best = world.players.values().max_by_key(|player| feat(player))?;
        (feat(best) > T::default()).then(|| (best.name.clone(), feat(best)))
    }
    Honours {
        most_battles: best(world, |player| player.feats.battles_won),
        longest_survivor: best(world, |player| player.feats.longest_flight),
    }
}
