//! What a host can do to the game.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::Style;
use super::arena::Arena;
use super::broadcast::DELAYS;
use super::rules::{Extras, Outcome, PerTeam, Phase, PlayerId, Score, Team};
use super::sight::Overview;
use super::texts::{self, host as words};
use super::view::team_color;
use crate::time::Steps;
use crate::tool::{Profile, Tool, ToolId, ToolRow};

const BOT_TEAM_SIZES: [usize; 7] = [0, 2, 3, 5, 8, 10, 15];
const TIME_LIMITS: [Option<Steps>; 5] = {
    const fn minutes(count: f32) -> Option<Steps> {
        Some(Steps::seconds(60.0 * count))
    }
    [None, minutes(3.0), minutes(5.0), minutes(10.0), minutes(15.0)]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostTool {
    Hold(bool),
    EndRound,
    ResetScore,
    TimeLimit(Option<Steps>),
    Bots(usize),
    Skill(Style),
    /// Switches the one with this place in [`switches`].
    Extra(usize),
    Shuffle,
    Even,
    /// Of the spectators.
    Delay(Steps),
    // These are used on one player.
    Move,
    MakeCoreCommander,
    HandToBot,
}

impl HostTool {
    fn all() -> impl Iterator<Item = HostTool> {
        use HostTool::*;
        [
            Hold(false),
            Hold(true),
            EndRound,
            ResetScore,
            Shuffle,
            Even,
            Move,
            MakeCoreCommander,
            HandToBot,
        ]
        .into_iter()
        .chain(TIME_LIMITS.map(TimeLimit))
        .chain((0..=super::TEAM_SIZE).map(Bots))
        .chain(Style::LEVELS.map(Skill))
        .chain(DELAYS.map(Delay))
        .chain((0..words::EXTRAS.len()).map(Extra))
    }

    pub fn of(id: ToolId) -> Option<Self> {
        HostTool::all().nth(id.0.into())
    }

    pub fn id(self) -> ToolId {
        ToolId(HostTool::all().take_while(|&tool| tool != self).count() as u8)
    }
}

fn switches(extras: &mut Extras) -> [&mut bool; words::EXTRAS.len()] {
    [&mut extras.artifacts, &mut extras.enemies, &mut extras.signals, &mut extras.veiled_ranks]
}

impl Arena {
    pub(super) fn tool_rows(&self, delay: Steps) -> Vec<ToolRow> {
        use HostTool::*;
        let (settings, in_game) = (self.world.settings, self.world.is_in_game());
        let mut sizes = Vec::from(BOT_TEAM_SIZES);
        if let Err(place) = sizes.binary_search(&self.bots.team_size) {
            sizes.insert(place, self.bots.team_size);
        }
        let are_on = switches(&mut { settings.extras }).map(|is_on| *is_on);
        let extras = (0..)
            .zip(words::EXTRAS)
            .map(|(index, label)| Tool::switch(Extra(index), label, are_on[index], !in_game));
        let rows = [
            ToolRow::new(
                words::START,
                [true, false].map(|held| {
                    Tool::choice(
                        Hold(held),
                        words::hold(held, settings.held),
                        held == settings.held,
                    )
                }),
            ),
            ToolRow::new(
                words::ROUND,
                [
                    Tool::action(EndRound, words::END_ROUND, in_game),
                    Tool::action(
                        ResetScore,
                        words::RESET_SCORE,
                        self.world.score != Score::default(),
                    ),
                ],
            ),
            ToolRow::new(
                words::TIME_LIMIT,
                TIME_LIMITS.map(|limit| {
                    Tool::choice(
                        TimeLimit(limit),
                        words::time_limit(limit),
                        limit == settings.time_limit,
                    )
                }),
            ),
            ToolRow::new(
                words::BOTS,
                sizes.into_iter().map(|size| {
                    Tool::choice(Bots(size), words::bots(size), size == self.bots.team_size)
                }),
            ),
            ToolRow::new(
                words::SKILL,
                Style::LEVELS.into_iter().zip(words::SKILLS).map(|(style, label)| {
                    Tool::choice(Skill(style), label, style == self.bots.styles.0[0])
                }),
            ),
            ToolRow::new(words::EXTRAS_LABEL, extras),
            ToolRow::new(
                words::DELAY,
                DELAYS.map(|each| Tool::choice(Delay(each), words::delay(each), each == delay)),
            )
            .over_people(),
            ToolRow::new(
                words::TEAMS,
                [
                    Tool::action(Shuffle, words::SHUFFLE, !in_game),
                    Tool::action(Even, words::EVEN, !in_game),
                ],
            )
            .over_people(),
        ];
        rows.into_iter().map(|row| row.map(HostTool::id)).collect()
    }

    pub(super) fn situation(&self) -> String {
        let lacking: Vec<Team> = Team::BOTH
            .into_iter()
            .filter(|&team| self.world.core_commander(team).is_none())
            .collect();
        words::situation(&Overview::of(&self.world), &lacking)
    }

    /// It does not depend on the player's character, which a host on the other team may not know.
    pub(super) fn profile(&self, id: PlayerId) -> Profile {
        let Some(player) = self.world.player(id) else { return Profile::default() };
        let other = player.team.other();
        let tools = [
            Tool::action(HostTool::Move, words::move_to(other), !self.world.is_full(other)),
            Tool::action(
                HostTool::MakeCoreCommander,
                words::MAKE_CORE_COMMANDER,
                !matches!(self.world.phase, Phase::Finished { .. }),
            ),
            Tool::action(HostTool::HandToBot, words::HAND_TO_BOT, self.world.is_in_game()),
        ];
        Profile {
            side: Some((texts::team(player.team), team_color(player.team))),
            is_idle: player.is_idle,
            tools: tools.map(|tool| tool.map(HostTool::id)).into(),
        }
    }

    pub(super) fn use_tool(&mut self, tool: HostTool, player: Option<PlayerId>) {
        match (tool, player) {
            (HostTool::Hold(held), _) => self.world.settings.held = held,
            (HostTool::TimeLimit(limit), _) => self.world.settings.time_limit = limit,
            (HostTool::EndRound, _) => self.world.finish(Outcome::Stopped),
            (HostTool::ResetScore, _) => self.world.score = Score::default(),
            (HostTool::Bots(size), _) => self.bots.team_size = size,
            (HostTool::Skill(style), _) => self.bots.styles = PerTeam([style; 2]),
            (HostTool::Extra(index), _) => {
                *switches(&mut self.world.settings.extras)[index] ^= true
            }
            (HostTool::Shuffle, _) => self.shuffle_teams(),
            (HostTool::Even, _) => self.even_teams(),
            (HostTool::Move, Some(id)) => self.move_player(id),
            (HostTool::MakeCoreCommander, Some(id)) => self.world.make_core_commander(id),
            (HostTool::HandToBot, Some(id)) => self.bots.take_over(&mut self.world, id),
            (HostTool::Delay(_), _) | (_, None) => {}
        }
    }

    /// A bot goes on with a Core Commander in flight, so that losing its player costs no round.
    pub(super) fn relieve_core_commander(&mut self, id: PlayerId) {
        if self.world.player(id).is_some_and(|player| player.is_core_commander()) {
            self.bots.take_over(&mut self.world, id);
        }
    }

    fn move_player(&mut self, id: PlayerId) {
        self.relieve_core_commander(id);
        if let Some(team) = self.world.player(id).map(|player| player.team) {
            self.world.put_on_team(id, team.other());
        }
    }

    fn shuffle_teams(&mut self) {
        let mut people: Vec<PlayerId> =
            self.world.players.keys().copied().filter(|id| !id.is_bot()).collect();
        people.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.world.now.0));
        for (id, team) in people.into_iter().zip(Team::BOTH.into_iter().cycle()) {
            self.world.put_on_team(id, team);
        }
    }

    /// Moves as few as it can, and the latest to come first.
    fn even_teams(&mut self) {
        let smaller = self.smaller_team();
        let movers =
            self.world.people(smaller.other()).filter(|player| !player.is_core_commander());
        let movers: Vec<PlayerId> = movers.map(|player| player.id).collect();
        let surplus =
            (self.world.people(smaller.other()).count() - self.world.people(smaller).count()) / 2;
        movers.into_iter().rev().take(surplus).for_each(|id| self.world.put_on_team(id, smaller));
    }
}
