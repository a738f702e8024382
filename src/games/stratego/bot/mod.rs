//! Bots. Each gets the [`Sight`] that a person would, and gives the orders that a person could.

mod caution;
mod chance;
mod chooser;
mod duty;
mod guarding;
mod hiding;
mod hunting;
mod intel;
mod names;
mod pilot;
mod plan;
mod reflexes;
mod route;
mod situation;
mod speech;
mod steering;
mod style;

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use self::chance::Rng;
use self::chooser::Chooser;
use self::intel::Intel;
pub use self::names::bot_name;
use self::pilot::Pilot;
pub use self::plan::Plan;
use self::reflexes::{Reflexes, THINKING_PERIOD};
pub use self::style::Style;
use super::rules::tuning::TEAM_SIZE;
use super::rules::{Order, PerTeam, Phase, Player, PlayerId, Team, World};
use super::sight::{Activity, Dot, Looking, Sight, Surroundings, View};
use space_stratego::name::Name;
use space_stratego::time::{Step, Steps};

/// The bots of one room.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bots {
    pub team_size: usize,
    pub styles: PerTeam<Style>,
    bots: BTreeMap<PlayerId, Bot>,
    rng: Rng,
}

/// One bot. Its plans are lost when the server restarts.
#[derive(Clone, Serialize, Deserialize)]
struct Bot {
    next_thought: Step,
    #[serde(skip)]
    chooser: Chooser,
    #[serde(skip)]
    reflexes: Reflexes,
    #[serde(skip)]
    intel: Intel,
    /// Each flight gets a new pilot.
    #[serde(skip)]
    pilot: Option<Pilot>,
    /// The bot flies a person's ship for them. It takes no place on the team, and is removed with the ship.
    is_substitute: bool,
    rng: Rng,
}

impl Bots {
    pub fn new(seed: u64, team_size: usize) -> Self {
        Self {
            team_size,
            styles: PerTeam::default(),
            bots: BTreeMap::new(),
            rng: Rng::seed_from_u64(!seed),
        }
    }

    /// Adds and removes bots until each team has its size, people included.
    pub fn fill_teams(&mut self, world: &mut World) {
        for team in Team::BOTH {
            while self.members(world, team).count() < self.team_size {
                self.add(world, team);
            }
            while self.members(world, team).count() > self.team_size && self.make_way(world, team) {
            }
        }
    }

    /// For a simulation: seats the players who stand in for people. Call it once, after the styles are set.
    pub fn seat_people(&mut self, world: &mut World) {
        let people = |team| std::iter::repeat_n(team, self.styles[team].people(self.team_size));
        for (number, team) in (0..).zip(Vec::from_iter(Team::BOTH.into_iter().flat_map(people))) {
            self.seat(world, PlayerId::Person(number), &bot_name(number), team);
        }
    }

    /// A new bot goes on with the person's ship, if they have one in flight.
    pub fn take_over(&mut self, world: &mut World, person: PlayerId) {
        let flying =
            world.player(person).filter(|player| world.is_in_game() && player.ship().is_some());
        if let Some(team) = flying.map(|player| player.team) {
            let id = self.add(world, team);
            self.bots.entry(id).and_modify(|bot| bot.is_substitute = true);
            world.swap_roles(person, id);
        }
    }

    pub fn play(&mut self, world: &mut World) {
        self.bots.retain(|&id, bot| {
            let is_done =
                bot.is_substitute && world.player(id).is_none_or(|player| player.ship().is_none());
            if is_done {
                world.leave(id);
            }
            !is_done
        });
        if world.phase == Phase::Setup {
            // A bot that was kept only because it was the round's Core Commander can be removed at this point.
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
                let sight = Sight::of(world, player, looking);
                bot.think(&sight, self.styles[player.team].for_bot(&sight));
            }
        }
        // Orders are given after all bots have thought, so that none sees another's order of this step.
        for (&id, bot) in &mut self.bots {
            while let Some(order) = bot.reflexes.take_due(world.now) {
                world.order(id, order);
            }
        }
    }

    fn members<'a>(&self, world: &'a World, team: Team) -> impl Iterator<Item = &'a Player> {
        let is_substitute = |id| self.bots.get(&id).is_some_and(|bot| bot.is_substitute);
        world.team(team).filter(move |player| !player.is_reserve && !is_substitute(player.id))
    }

    fn add(&mut self, world: &mut World, team: Team) -> PlayerId {
        let number = (0..)
            .find(|&number| !self.bots.contains_key(&PlayerId::Bot(number)))
            .unwrap_or_default();
        let id = PlayerId::Bot(number);
        self.seat(world, id, &bot_name(number), team);
        id
    }

    fn seat(&mut self, world: &mut World, id: PlayerId, name: &Name, team: Team) {
        world.join(id, name, team).expect("a bot is never refused");
        let bot = Bot {
            // Spread over the steps, so that no team thinks first.
            next_thought: world.now + Steps(self.rng.random_range(0..THINKING_PERIOD.0)),
            chooser: Chooser::default(),
            reflexes: Reflexes::default(),
            intel: Intel::default(),
            pilot: None,
            is_substitute: false,
            rng: Rng::from_rng(&mut self.rng),
        };
        self.bots.insert(id, bot);
    }

    /// Removes the bot that the team will miss least, if any can go.
    fn make_way(&mut self, world: &mut World, team: Team) -> bool {
        let bots = self.members(world, team).filter(|player| player.id.is_bot());
        let Some(bot) = bots.min_by_key(|bot| (bot.is_core_commander(), bot.slot().is_some()))
        else {
            return false;
        };
        let id = bot.id;
        if !bot.is_core_commander() || world.phase == Phase::Setup {
            world.leave(id);
        } else if self.members(world, team).count() > TEAM_SIZE
            && let Some(&Player { id: heir, .. }) =
                self.members(world, team).filter(|player| player.slot().is_none()).last()
        {
            world.swap_roles(id, heir);
            world.leave(id);
        } else {
            // A Core Commander stays, as leaving would lose its team the round.
            return false;
        }
        self.bots.remove(&id);
        true
    }
}

impl Bot {
    fn think(&mut self, sight: &Sight, style: Style) {
        self.intel.heed(sight);
        let (Activity::Flying { character, .. }, Some(around)) =
            (sight.activity, &sight.surroundings)
        else {
            return self.wait(sight, style);
        };
        self.chooser = Chooser::default();
        // The host can give a bot another ship in mid-flight, which needs a new pilot.
        self.pilot.take_if(|pilot| pilot.character != character);
        let pilot = self.pilot.get_or_insert_with(|| Pilot::new(character, &mut self.rng));
        pilot.fly((sight, around), style, &mut self.intel, &mut self.reflexes, &mut self.rng);
    }

    fn wait(&mut self, sight: &Sight, style: Style) {
        match &sight.surroundings {
            Some(Surroundings { eye, view: View::GameArea(area), .. }) => {
                let dots: Vec<Dot> = area.ships.iter().map(|ship| ship.dot).collect();
                self.intel.notice(&dots, eye.planet, sight);
            }
            Some(_) => {}
            None => self.intel = Intel::default(),
        }
        (self.pilot, self.reflexes) = Default::default();
        self.reflexes.give(sight.overview.now, Order::Steer(Default::default()));
        if let Some(pick) = self.chooser.choose(sight, style, &self.intel, &mut self.rng) {
            self.reflexes.give(sight.overview.now, Order::Pick(pick));
        }
    }
}
