//! The world with its bots: all that a round's course depends on, and the only ways to change it.
//!
//! A copy that is given the same commands in the same steps goes the same way. Delayed spectating and
//! replays are built on that.

mod command;
mod placing;
mod preset;

use serde::{Deserialize, Serialize};

pub use self::command::{Command, Extra, HostTool};
pub use self::preset::Preset;
use super::bot::Bots;
use super::rules::tuning::TEAM_SIZE;
use super::rules::{Order, Outcome, PerTeam, Player, PlayerId, Score, Team, World};

/// For one person who starts a match with nobody to play against.
const TEAM_SIZE_FOR_ONE: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Arena {
    pub world: World,
    pub bots: Bots,
}

impl Arena {
    /// Bots fill each team to `bot_team_size`.
    pub fn new(seed: u64, bot_team_size: usize) -> Self {
        let mut arena = Self { world: World::new(seed), bots: Bots::new(seed, bot_team_size) };
        arena.bots.fill_teams(&mut arena.world);
        arena
    }

    pub fn step(&mut self) {
        self.bots.play(&mut self.world);
        self.world.step();
    }

    pub fn apply(&mut self, command: &Command) {
        match *command {
            Command::Order(id, order @ Order::Steer(_)) => return self.world.order(id, order),
            Command::Order(id, order) => self.world.order(id, order),
            Command::Join { id, ref name, team, gives_way } => {
                _ = self.world.join_as(id, name, team, gives_way)
            }
            Command::Disconnect(id) if !self.world.settings.bot_flies_on => self.world.leave(id),
            Command::Disconnect(id) | Command::Bar(id) => {
                self.relieve_core_commander(id);
                self.world.leave(id);
            }
            #[cfg(test)]
            Command::Put(id, planet, position) => self.world.put(id, planet, position),
            Command::Rename(id, ref name) => self.world.rename(id, name),
            Command::SetIdle(id, is_idle) => self.change(id, |player| player.is_idle = is_idle),
            Command::SetProgram(id, is_so) => self.change(id, |player| player.is_program = is_so),
            Command::SetGivesWay(id, is_so) => self.world.set_gives_way(id, is_so),
            Command::SetWarmingUp(id, is_on) => {
                self.change(id, |player| player.is_warming_up = is_on)
            }
            Command::SetLag(id, lag) => self.change(id, |player| player.lag = lag),
            Command::SetDropped(id, grace) => {
                let leaves = grace.map(|grace| self.world.now + grace);
                self.change(id, |player| player.leaves = leaves)
            }
            Command::HoldStart(is_held) => self.world.hold_start(is_held),
            Command::Pause(paused) => self.world.settings.paused = paused,
            Command::StartMatch => self.start_match(),
            Command::CloseMatch => self.world.close_match(),
            Command::DropMatch => self.world.drop_match(),
            Command::Host(tool) => self.use_tool(tool),
        }
        self.bots.fill_teams(&mut self.world);
    }

    pub fn smaller_team(&self, gives_way: bool) -> Team {
        placing::smaller_team(&self.world, gives_way)
    }

    pub fn is_code_against_hands(&self) -> bool {
        placing::is_code_against_hands(&self.world)
    }

    pub fn has_people(&self) -> bool {
        self.world.players.keys().any(|id| !id.is_bot())
    }

    fn change(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        self.world.players.entry(id).and_modify(change);
    }

    /// The host has placed someone, or has set bots against people who are all on one team.
    fn are_teams_as_meant(&self) -> bool {
        let [purple, green] = Team::BOTH.map(|team| self.world.team(team).any(Player::is_person));
        self.world.players.values().any(|player| player.is_placed)
            || (self.bots.team_size > 0 && purple != green)
    }

    fn start_match(&mut self) {
        if !self.world.is_in_game() && !self.are_teams_as_meant() {
            placing::even(&mut self.world);
            self.bots.fill_teams(&mut self.world);
        }
        if Team::BOTH.into_iter().any(|team| self.world.team(team).next().is_none()) {
            self.bots.team_size = TEAM_SIZE_FOR_ONE;
        }
        for team in Team::BOTH {
            // A small team, or one of programs alone, gets room for one bot, to be its Core Commander.
            let world = &self.world;
            let lacks_commander = world.is_small(team) && world.core_commander(team).is_none();
            if world.team(team).next().is_some()
                && (lacks_commander || world.team(team).all(|it| it.is_program))
            {
                let size = (self.world.people(team).count() + 1).min(TEAM_SIZE);
                self.bots.team_size = self.bots.team_size.max(size);
            }
        }
        self.world.start_match();
    }

    fn use_tool(&mut self, tool: HostTool) {
        let world = &mut self.world;
        match tool {
            HostTool::TimeLimit(limit) => world.settings.time_limit = limit,
            HostTool::BotFliesOn(is_on) => world.settings.bot_flies_on = is_on,
            HostTool::EndRound => world.finish(Outcome::Stopped),
            HostTool::ResetScore => world.score = Score::default(),
            HostTool::FirstTo(wins) => world.play_to(wins),
            HostTool::FinishIn(time) => world.finish_match_in(time),
            HostTool::Preset(preset) => world.settings = preset.applied_to(world.settings),
            HostTool::Bots(size) => self.bots.team_size = size,
            HostTool::Skill(style) => self.bots.styles = PerTeam([style; 2]),
            HostTool::Extra(extra, is_on) => *extra.switch_in(&mut world.settings.extras) = is_on,
            HostTool::Shuffle => {
                placing::shuffle(world);
                placing::hold_everyone(world, true);
            }
            HostTool::Even => {
                placing::even(world);
                placing::hold_everyone(world, true);
            }
            HostTool::CodeAgainstHands => {
                placing::code_against_hands(world);
                placing::hold_everyone(world, true);
            }
            HostTool::AllowSwitching => placing::hold_everyone(world, false),
            HostTool::MoveTo(id, team) => {
                self.relieve_core_commander(id);
                self.world.put_on_team(id, team);
                self.change(id, |player| player.is_placed = true);
            }
            HostTool::MakeCoreCommander(id) => world.make_core_commander(id),
            HostTool::HandToBot(id) => self.bots.take_over(world, id),
        }
    }

    /// A bot takes over a Core Commander in flight, so that the team does not lose the round with its player.
    fn relieve_core_commander(&mut self, id: PlayerId) {
        if self.world.player(id).is_some_and(|player| player.is_core_commander()) {
            self.bots.take_over(&mut self.world, id);
        }
    }
}
