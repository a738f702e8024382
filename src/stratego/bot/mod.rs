//! Bots. Each gets the [`Sight`] that a person would, and gives the orders that a person could.

mod chooser;
mod navigator;
mod pilot;

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use self::chooser::Chooser;
use self::pilot::Pilot;
use super::rules::tuning::TEAM_SIZE;
use super::rules::{Order, Phase, Player, PlayerId, Team, World};
use super::sight::{Activity, Looking, Sight};
use super::texts;
use crate::time::{Step, Steps};

/// About a person's reaction time.
const THINKING_PERIOD: Steps = Steps::seconds(0.2);

type Rng = Xoshiro256PlusPlus;

/// The bots of one room.
pub struct Bots {
    team_size: usize,
    bots: BTreeMap<PlayerId, Bot>,
    rng: Rng,
}

struct Bot {
    next_thought: Step,
    chooser: Chooser,
    /// One for each flight.
    pilot: Option<Pilot>,
    rng: Rng,
}

impl Bots {
    pub fn new(seed: u64, team_size: usize) -> Self {
        Self { team_size, bots: BTreeMap::new(), rng: Rng::seed_from_u64(!seed) }
    }

    /// Adds and removes bots until each team has its size, people included.
    pub fn fill_teams(&mut self, world: &mut World) {
        for team in Team::BOTH {
            while world.team(team).count() < self.team_size {
                self.add(world, team);
            }
            while world.team(team).count() > self.team_size && self.make_way(world, team) {}
        }
    }

    pub fn play(&mut self, world: &mut World) {
        if world.phase == Phase::Setup {
            // A Core Commander that had to stay for its round can go now.
            self.fill_teams(world);
        }
        for (&id, bot) in &mut self.bots {
            if world.now >= bot.next_thought
                && let Some(player) = world.player(id)
            {
                bot.next_thought = world.now + THINKING_PERIOD;
                let looking = bot
                    .pilot
                    .as_ref()
                    .map_or(Looking::AtGameArea, |pilot| pilot.looking(world.now));
                if let Some(order) = bot.think(&Sight::of(world, player, looking)) {
                    world.order(id, order);
                }
            }
        }
    }

    fn add(&mut self, world: &mut World, team: Team) {
        let number = (0..)
            .find(|&number| !self.bots.contains_key(&PlayerId::Bot(number)))
            .unwrap_or_default();
        let id = PlayerId::Bot(number);
        world.join(id, &texts::bot_name(number), team).expect("a team below its size has room");
        let bot = Bot {
            // Spread over the steps, so that no team thinks first.
            next_thought: world.now + Steps(self.rng.random_range(0..THINKING_PERIOD.0)),
            chooser: Chooser::default(),
            pilot: None,
            rng: Rng::from_rng(&mut self.rng),
        };
        self.bots.insert(id, bot);
    }

    /// Removes the bot that the team will miss least, if any can go.
    fn make_way(&mut self, world: &mut World, team: Team) -> bool {
        let bots = world.team(team).filter(|player| player.id.is_bot());
        let Some(bot) = bots.min_by_key(|bot| (bot.is_core_commander(), bot.slot().is_some()))
        else {
            return false;
        };
        let id = bot.id;
        if !bot.is_core_commander() || world.phase == Phase::Setup {
            world.leave(id);
        } else if world.team(team).count() > TEAM_SIZE
            && let Some(&Player { id: heir, .. }) =
                world.team(team).filter(|player| player.slot().is_none()).last()
        {
            world.hand_over(id, heir);
        } else {
            // Leaving would lose its team the round.
            return false;
        }
        self.bots.remove(&id);
        true
    }
}

impl Bot {
    fn think(&mut self, sight: &Sight) -> Option<Order> {
        match (sight.activity, &sight.surroundings) {
            (Activity::Flying { character, .. }, Some(surroundings)) => {
                self.chooser = Chooser::default();
                let pilot = self.pilot.get_or_insert_with(|| {
                    Pilot::new(character, &surroundings.eye, sight.overview.now, &mut self.rng)
                });
                Some(Order::Steer(pilot.steer(sight, surroundings, &mut self.rng)))
            }
            _ => {
                self.pilot = None;
                self.chooser.choose(sight, &mut self.rng).map(Order::Pick)
            }
        }
    }
}
