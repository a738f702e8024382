//! What a host is offered.

use std::collections::BTreeSet;

use super::scorebook::Scorebook;
use super::seat_state::player_id;
use crate::games::stratego::arena::{Arena, Extra, HostTool, Preset};
use crate::games::stratego::bot::Style;
use crate::games::stratego::broadcast::DELAYS;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Phase, Player, Score, Team, World};
use crate::games::stratego::texts;
use crate::games::stratego::view::team_color;
use space_stratego::draw::Action;
use space_stratego::game::{HostTools, Profile, Roster, Squad, Tool, ToolRow, Topic};
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

const BOT_TEAM_SIZES: [usize; 7] = [0, 2, 3, 5, 8, 10, 15];
const USUAL_TEAM_SIZE: usize = 5;
const TIME_LIMITS_IN_MINUTES: [u64; 4] = [3, 5, 10, 15];

const WINS_TO_REACH: [u8; 5] = [0, 1, 2, 3, 5];
const FINISHING_MINUTES: u64 = 10;

/// These tools do not affect the arena, so they are not commands and stay out of the command log.
#[derive(Clone, Copy, Debug, Hash)]
pub enum GameTool {
    /// Sets the spectators' delay.
    SetDelay(Steps),
    ClearMatchesWon,
}

impl Action for GameTool {}
impl Action for HostTool {}

pub fn tools(arena: &Arena, delay: Steps, book: &Scorebook, roster: &Roster) -> HostTools {
    let world = &arena.world;
    // The label of the option in force describes the state. The other label says what pressing it does.
    let start_labels = match roster.start_is_held {
        true => [words!("stratego-tool-is-held"), words!("stratego-tool-release")],
        false => [words!("tool-hold"), words!("stratego-tool-is-released")],
    };
    let rows = vec![
        finish(world).kept_from_stand_in().under(Topic::Lesson),
        fill_with_bots(arena).under(Topic::Lesson),
        teams(world).kept_from_stand_in().under(Topic::Teams),
        bots(arena.bots.team_size).under(Topic::Teams),
        skill(arena.bots.styles[Team::Purple]).under(Topic::Teams),
        dropout(world).under(Topic::Teams),
        kept_in_match(round(world), world),
        first_to(world.goal.first_to).kept_from_stand_in(),
        score(world, book).kept_from_stand_in(),
        kept_in_match(time_limit(world), world),
        extras(world),
        watching_delay(delay).kept_from_stand_in().under(Topic::Room),
    ];
    let profile = |&seat| Some((seat, profile(world.player(player_id(seat))?, world)));
    let profiles = roster.people.keys().filter_map(profile).collect();
    HostTools {
        start_labels: Some(start_labels),
        presets: Preset::ALL.iter().map(|&it| preset(it, world)).chain(duel(arena)).collect(),
        plan: texts::plan(world.goal, world.settings),
        squads: Team::BOTH.map(|team| squad(team, world, book)).into(),
        rows,
        situation: situation(world),
        profiles,
        is_in_play: world.is_in_play(),
    }
}

/// Keeps a tool from a stand-in host during a match's round. Use it for tools that can void or decide a round.
fn kept_in_match(row: ToolRow, world: &World) -> ToolRow {
    if world.goal.is_match() && world.is_in_game() { row.kept_from_stand_in() } else { row }
}

fn preset(preset: Preset, world: &World) -> Tool {
    let label = match preset {
        Preset::FirstTime => words!("stratego-preset-first-time"),
        Preset::Classic => words!("stratego-preset-classic"),
        Preset::EverythingOn => words!("stratego-preset-everything-on"),
        Preset::Surprise => words!("stratego-preset-surprise"),
    };
    let is_lit = preset.applied_to(world.settings) == world.settings;
    Tool::switch(HostTool::Preset(preset), label, is_lit, !world.is_in_game())
}

/// The "code against hands" tool, which is offered only when both programs and people by hand are playing.
fn duel(arena: &Arena) -> Option<Tool> {
    let people = || arena.world.players.values().filter(|player| !player.id.is_bot());
    let has_both = people().any(|it| it.is_program) && people().any(|it| !it.is_program);
    let (label, is_lit) =
        (words!("stratego-preset-code-against-hands"), arena.is_code_against_hands());
    let tool = Tool::switch(HostTool::CodeAgainstHands, label, is_lit, !arena.world.is_in_game());
    has_both.then(|| tool.kept_from_stand_in())
}

fn squad(team: Team, world: &World, book: &Scorebook) -> Squad {
    let bots = world.team(team).filter(|player| player.id.is_bot());
    let members = world.people(team).chain(world.reserves(team)).chain(bots);
    let has_history = book.matches_won.0 != [0; 2];
    let note = has_history.then(|| words!("match-won-by-team", count = book.matches_won[team]));
    Squad {
        title: texts::team_heading(team),
        note: note.unwrap_or_default(),
        color: team_color(team),
        members: members
            .map(|it| texts::player(it.name.marked(it.is_program), it.is_idle, it.is_reserve))
            .collect(),
    }
}

fn first_to(current: u8) -> ToolRow {
    let label = |wins| match wins {
        0 => words!("stratego-tool-no-end"),
        _ => words!("stratego-wins", count = wins),
    };
    let goals = with_current(&WINS_TO_REACH, current).into_iter().map(|wins| (wins, label(wins)));
    ToolRow::setting(words!("stratego-tool-first-to"), HostTool::FirstTo, current, goals)
}

fn finish(world: &World) -> ToolRow {
    let has_time = world.goal.time_left > Some(Steps(0));
    let time = (!has_time).then_some(Steps::whole_seconds(60 * FINISHING_MINUTES));
    let later = words!("stratego-tool-finish-later", minutes = FINISHING_MINUTES);
    let has_begun = world.is_in_game() || world.settings.is_led || world.score != Score::default();
    let can_finish = has_begun && !world.goal.is_closed;
    let tools = [
        Tool::switch(HostTool::FinishIn(time), later, has_time, true),
        Tool::button(
            HostTool::FinishIn(Some(Steps(0))),
            words!("stratego-tool-finish-now"),
            can_finish,
        ),
    ];
    ToolRow::new(words!("stratego-tool-finish"), tools)
}

fn round(world: &World) -> ToolRow {
    let end =
        Tool::button(HostTool::EndRound, words!("stratego-tool-end-round"), world.is_in_game());
    ToolRow::new(words!("stratego-tool-round"), [end])
}

/// One switch in place of the choice of sizes. It takes the least size that gives both teams at least five.
fn fill_with_bots(arena: &Arena) -> ToolRow {
    let is_on = arena.bots.team_size > 0;
    let people = Team::BOTH.map(|team| arena.world.people(team).count()).into_iter().sum::<usize>();
    let size =
        BOT_TEAM_SIZES.into_iter().find(|&size| size >= USUAL_TEAM_SIZE.max(people.div_ceil(2)));
    let size = size.filter(|_| !is_on).unwrap_or_default();
    let fill = Tool::switch(HostTool::Bots(size), words!("stratego-tool-fill"), is_on, true);
    ToolRow::new(words!("stratego-tool-with-bots"), [fill])
}

fn score(world: &World, book: &Scorebook) -> ToolRow {
    let (has_score, has_history) = (world.score != Score::default(), book.matches_won.0 != [0; 2]);
    let tools = [
        Tool::button(HostTool::ResetScore, words!("stratego-tool-reset-score"), has_score),
        Tool::button(GameTool::ClearMatchesWon, words!("stratego-tool-clear-matches"), has_history),
    ];
    ToolRow::new(words!("stratego-tool-score"), tools.map(Tool::asking_first))
}

fn time_limit(world: &World) -> ToolRow {
    let limits = TIME_LIMITS_IN_MINUTES.map(|minutes| {
        (
            Some(Steps::whole_seconds(60 * minutes)),
            words!("stratego-tool-minutes", minutes = minutes),
        )
    });
    let limits = [(None, words!("stratego-tool-no-limit"))].into_iter().chain(limits);
    let label = words!("stratego-tool-time-limit");
    ToolRow::setting(label, HostTool::TimeLimit, world.settings.time_limit, limits)
}

fn bots(team_size: usize) -> ToolRow {
    let sizes = with_current(&BOT_TEAM_SIZES, team_size);
    let label = |size| if size == 0 { words!("stratego-tool-no-bots") } else { Words::from(size) };
    let sizes = sizes.into_iter().map(|size| (size, label(size)));
    ToolRow::setting(words!("stratego-tool-bots"), HostTool::Bots, team_size, sizes)
}

/// Adds the current value to the usual choices, as a room can be made with a value that has no button.
fn with_current<T: Copy + Ord>(usual: &[T], current: T) -> BTreeSet<T> {
    usual.iter().copied().chain([current]).collect()
}

fn skill(style: Style) -> ToolRow {
    let labels = [
        words!("stratego-tool-easy"),
        words!("stratego-tool-normal"),
        words!("stratego-tool-hard"),
    ];
    let levels = Style::LEVELS.into_iter().zip(labels);
    ToolRow::setting(words!("stratego-tool-skill"), HostTool::Skill, style, levels)
}

fn dropout(world: &World) -> ToolRow {
    let choices =
        [(false, words!("stratego-tool-team-loses")), (true, words!("stratego-tool-bot-flies-on"))];
    let label = words!("stratego-tool-dropout");
    ToolRow::setting(label, HostTool::BotFliesOn, world.settings.bot_flies_on, choices)
}

fn extras(world: &World) -> ToolRow {
    let extras = [
        (Extra::Artifacts, words!("stratego-tool-artifacts")),
        (Extra::Enemies, words!("stratego-tool-enemies")),
        (Extra::Signals, words!("stratego-tool-signals")),
        (Extra::VeiledRanks, words!("stratego-tool-veiled-ranks")),
        (Extra::Escape, words!("stratego-tool-escape")),
        (Extra::Burst, words!("stratego-tool-burst")),
    ];
    let switches = extras.map(|(extra, label)| {
        let is_on = *extra.switch_in(&mut { world.settings.extras });
        Tool::switch(HostTool::Extra(extra, !is_on), label, is_on, !world.is_in_game())
    });
    ToolRow::new(words!("stratego-tool-extras"), switches)
}

fn watching_delay(delay: Steps) -> ToolRow {
    let delays = DELAYS.map(|delay| match delay.seconds_passed() {
        0 => (delay, words!("stratego-tool-no-delay")),
        seconds => (delay, words!("stratego-tool-seconds", seconds = seconds)),
    });
    ToolRow::setting(words!("stratego-tool-delay"), GameTool::SetDelay, delay, delays)
}

fn teams(world: &World) -> ToolRow {
    let is_anyone_placed = world.players.values().any(|player| player.is_placed);
    let tools = [
        Tool::button(HostTool::Shuffle, words!("stratego-tool-shuffle"), !world.is_in_game()),
        Tool::button(HostTool::Even, words!("stratego-tool-even"), !world.is_in_game()),
        Tool::button(
            HostTool::AllowSwitching,
            words!("stratego-tool-allow-switching"),
            is_anyone_placed,
        ),
    ];
    ToolRow::new(words!("stratego-tool-teams"), tools)
}

/// The profile does not depend on the player's character, which a host on the other team must not learn.
fn profile(&Player { id, team, is_reserve, gives_way, .. }: &Player, world: &World) -> Profile {
    let (other, is_over) = (team.other(), matches!(world.phase, Phase::Finished { .. }));
    let move_over = words!("stratego-tool-move", team = texts::team(other));
    let tools = vec![
        Tool::button(HostTool::MoveTo(id, other), move_over, world.takes(other, gives_way)),
        Tool::button(
            HostTool::MakeCoreCommander(id),
            words!("stratego-tool-make-commander"),
            !is_over && !is_reserve,
        ),
        Tool::button(
            HostTool::HandToBot(id),
            words!("stratego-tool-hand-to-bot"),
            world.is_in_game(),
        ),
    ];
    let side = if is_reserve { words!("stratego-reserve") } else { texts::team(team) };
    let remark = is_reserve.then(|| words!("stratego-has-waiting-place", team = texts::team(team)));
    Profile { side: Some((side, team_color(team))), remark, tools, ..Profile::default() }
}

fn situation(world: &World) -> Words {
    let lacking: Vec<Team> =
        Team::BOTH.into_iter().filter(|&team| world.core_commander(team).is_none()).collect();
    let state = match (&world.phase, &lacking[..]) {
        (Phase::Setup, _) if world.goal.is_closed => words!("stratego-situation-match-over"),
        (Phase::Setup, _) if world.settings.held => words!("stratego-tool-is-held"),
        (Phase::Setup, []) => words!("stratego-situation-ready"),
        (Phase::Setup, &[team]) => words!("stratego-situation-one-lacks", team = texts::team(team)),
        (Phase::Setup, _) => words!("stratego-situation-both-lack"),
        (Phase::Countdown { until }, _) => texts::countdown((*until - world.now).seconds_left()),
        (Phase::InGame { .. }, _) => {
            words!("stratego-situation-round", time = texts::clock(world.round_time(), None))
        }
        (Phase::Finished { outcome, .. }, _) => texts::outcome(outcome).0,
    };
    let [purple, green] = world.score.wins.0;
    let score = words!("stratego-situation", state = state, purple = purple, green = green);
    Words::joined([score].into_iter().chain(world.goal.time_left.map(texts::time_left)), "  ·  ")
}
