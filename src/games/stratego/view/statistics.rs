//! Between rounds: the score, who is on which team, and how to play.

use std::collections::BTreeMap;

use super::layout::Layout;
use super::theme::*;
use super::{help, result, team_list};
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::COURTESY;
use crate::games::stratego::rules::{Extras, Honours, Outcome, Phase, PlayerId, Score, Team};
use crate::games::stratego::sight::{Member, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Button, Group, Link, List, Text};
use space_stratego::game::SeatId;
use space_stratego::name::Name;
use space_stratego::words::{Words, words};

/// The teams' names and their wins, which a result leaves in view.
const SCORE_HEIGHT: f32 = 80.0;
const NARROWEST_DRAWS: f32 = 90.0;

/// The people who are still on the start screen, by name where that is known.
pub type Undecided = BTreeMap<SeatId, Option<Name>>;

/// All that the panel shows.
#[derive(Hash)]
struct Statistics<'a> {
    place: Area,
    is_touch: bool,
    me: PlayerId,
    team: Team,
    score: Score,
    goal: Words,
    extras: Extras,
    members: &'a [Member],
    result: Option<(&'a Outcome, &'a Honours)>,
    undecided: &'a Undecided,
    replay: Option<&'a str>,
    /// In seconds: until a bot takes the Core Commander.
    bot_waits: Option<u64>,
    may_switch_team: bool,
}

pub fn draw(
    sight: &Sight,
    undecided: &Undecided,
    replay: Option<&str>,
    layout: &Layout,
    list: &mut List,
) {
    let overview = &sight.overview;
    let statistics = Statistics {
        place: layout.areas.statistics,
        is_touch: layout.touch,
        me: sight.me,
        team: sight.team,
        score: overview.score,
        goal: texts::goal(overview.goal),
        extras: overview.settings.extras,
        members: &overview.members,
        result: match &overview.phase {
            Phase::Finished { outcome, honours, .. } => Some((outcome, honours)),
            _ => None,
        },
        undecided,
        replay,
        bot_waits: awaits_bot(sight).then(|| sight.courtesy.seconds_left().max(1)),
        may_switch_team: sight.may_switch_team,
    };
    list.remember(
        "statistics",
        Group::new(),
        &statistics,
        if layout.page.is_small() { sheet } else { whole_panel },
    );
}

/// Each team's wins, side by side.
pub fn score_line(score: Score, place: Area, list: &mut List) {
    list.remember("score", Group::new(), (score, place), |(score, place), list| {
        for (team, half) in Team::BOTH.into_iter().zip(list.flow(place, GAP).columns(2)) {
            let wins = words!("stratego-wins", count = score.wins[team]);
            let line = Words::joined([texts::team(team), wins], ": ");
            headline(line, HEADING, team_color(team), half, list);
        }
    });
}

/// For a small format.
fn sheet(statistics: &Statistics, list: &mut List) {
    list.add(panel(statistics.place));
    let mut column = list.flow(statistics.place.inset(8.0, 6.0), NARROW_GAP);
    let mut footer = list.flow(column.cut_bottom(TARGET), NARROW_GAP);
    let place = footer.cut_right(footer.rest.size.x / 2.0);
    list.add(fit(switch_button(statistics), place, list));
    if let Some(link) = replay_link(statistics) {
        list.add_keyed("replay", fit(link, footer.rest, list));
    }
    let draws = words!("watch-draws", count = statistics.score.draws);
    let standing = [statistics.goal.clone(), draws].into_iter().filter(|it| !it.is_empty());
    let note = statistics.bot_waits.map_or_else(|| Words::joined(standing, "  ·  "), bot_note);
    list.add(column.bottom(Text::new(note, SMALL, GOLD).centered()));
    score_line(statistics.score, column.cut_top(28.0), list);
    for (team, half) in Team::BOTH.into_iter().zip(list.flow(column.rest, GAP).columns(2)) {
        list.group(team, Group::new(), |list| {
            team_names(statistics, team, half.inset(GAP, 0.0), list)
        });
    }
}

fn team_names(statistics: &Statistics, team: Team, area: Area, list: &mut List) {
    let members = statistics.members.iter().filter(|member| member.team == team);
    team_list::draw(members.collect(), statistics.me, area, list);
}

fn switch_button(statistics: &Statistics) -> Button {
    let other = statistics.team.other();
    let label = words!("stratego-switch-to", team = texts::team(other));
    let button = Button::new(label, BODY, PlayerAction::SwitchTo(other));
    button.fill(team_color(other)).enabled(statistics.may_switch_team)
}

fn replay_link(statistics: &Statistics) -> Option<Link> {
    statistics.replay.map(|address| Link::new(words!("replay"), BODY, address).fill(SOFT_INK))
}

fn bot_note(seconds: u64) -> Words {
    words!("stratego-bot-will-command", seconds = seconds)
}

fn awaits_bot(sight: &Sight) -> bool {
    !sight.must_pick_commander
        && sight.overview.phase == Phase::Setup
        && !sight.overview.settings.waits_for_host()
        && sight.core_commander().is_none()
        // While the bots wait with no end, the time stays at its longest.
        && sight.courtesy < COURTESY
}

fn whole_panel(statistics: &Statistics, list: &mut List) {
    list.add(panel(statistics.place));
    let mut column = list.flow(statistics.place.inset(16.0, 12.0), GAP);
    footer(statistics, column.cut_bottom(36.0), list);
    let whole = column.rest;
    if let Some(seconds) = statistics.bot_waits {
        list.add_keyed("note", column.bottom(Text::new(bot_note(seconds), BODY, GOLD)));
    }
    if !statistics.undecided.is_empty() && statistics.result.is_none() {
        let note = texts::undecided(statistics.undecided.values().map(Option::as_ref));
        list.add_keyed("undecided", column.bottom(Text::new(note, BODY, SOFT_INK)));
    }
    let mut area = column.rest;
    if let Some((outcome, honours)) = statistics.result {
        result::draw(outcome, honours, area.cut_bottom(area.size.y - SCORE_HEIGHT), list);
    }
    let heading = Text::new(words!("stratego-draws"), BODY, SOFT_INK).centered();
    let draws = area.cut_right(list.width_of(&heading).max(NARROWEST_DRAWS));
    for (team, place) in Team::BOTH.into_iter().zip(area.columns(2)) {
        list.group(team, Group::new(), |list| team_column(statistics, team, place, list));
    }
    let mut draws = list.flow(draws.inset(0.0, 4.5), 5.5);
    list.add(draws.top(heading));
    list.add(draws.top(Text::new(statistics.score.draws, 30.0, SOFT_INK).bold().centered()));
    if statistics.result.is_none() {
        list.add_keyed(
            "goal",
            draws.top(Text::new(&statistics.goal, BODY, GOLD).bold().centered()),
        );
    }

    let help = Group::new().while_hovered(PlayerAction::ShowHelp);
    list.remember(
        "help",
        help,
        (statistics.extras, statistics.is_touch, whole.inset(-8.0, -4.0)),
        |(extras, is_touch, area), list| {
            list.add(panel(area).fill(RAISED));
            help::draw(texts::how_to_play(extras, is_touch), BODY, area.inset(18.0, 12.0), list);
        },
    );
}

fn footer(statistics: &Statistics, area: Area, list: &mut List) {
    let mut row = list.flow(area, 0.0);
    let help = Button::new(words!("stratego-help"), BODY, PlayerAction::ShowHelp);
    list.add(row.left(help.at_least_wide(130.0).fill(INK)));
    list.add(row.right(switch_button(statistics).at_least_wide(160.0)));
    if let Some(link) = replay_link(statistics) {
        list.add_keyed("replay", row.left(link));
    }
}

/// A team's name and wins, and under them its players.
fn team_column(statistics: &Statistics, team: Team, area: Area, list: &mut List) {
    let mut column = list.flow(area, 1.0);
    team_heading(team, 16.0, 8.0, column.cut_top(28.0), list);
    let wins = words!("stratego-wins", count = statistics.score.wins[team]);
    list.add(column.top(Text::new(wins, 30.0, INK).bold()));
    column.cut_top(7.0);
    if statistics.result.is_none() {
        team_names(statistics, team, column.rest, list);
    }
}
