//! Between rounds: the score, who is on which team, and how to play.

use glam::vec2;

use super::theme::*;
use super::{Layout, status};
use crate::draw::{Area, Button, Group, Link, List, Text};
use crate::stratego::controls::Control;
use crate::stratego::rules::tuning::TEAM_SIZE;
use crate::stratego::rules::{Extras, Phase, PlayerId, Team};
use crate::stratego::sight::{Overview, Sight};
use crate::stratego::texts;

pub fn draw(
    sight: &Sight,
    undecided: usize,
    replay: Option<&str>,
    layout: &Layout,
    list: &mut List,
) {
    let overview = &sight.overview;
    let outcome = match &overview.phase {
        Phase::Finished { outcome, honours, .. } => Some((outcome, honours)),
        _ => None,
    };
    let inputs = (
        layout.screen,
        (overview.score, overview.settings),
        &overview.members,
        (undecided, replay, awaits_bot(sight)),
        sight.may_switch_team,
        outcome,
    );
    list.remember("statistics", Group::new(), inputs, |list| {
        list.add(panel(layout.statistics));
        let mut area = layout.statistics.inset(16.0, 12.0);
        footer(sight, undecided, replay, area.cut_bottom(36.0), list);
        area.cut_bottom(GAP);
        let help = area.inset(-8.0, -4.0);
        if let Some((outcome, honours)) = outcome {
            status::draw_result(outcome, honours, area.cut_bottom(area.size.y - 80.0), list);
        }
        let side_width = (area.size.x - 90.0) / 2.0;
        for (team, column) in
            [(Team::Purple, area.cut_left(side_width)), (Team::Green, area.cut_left(side_width))]
        {
            team_column(overview, team, sight.me, column, list);
        }
        draws(overview, area, list);
        list.group("help", Group::new().while_hovered(Control::HowToPlay.id()), |list| {
            list.add(panel(help).fill(RAISED));
            how_to_play_lines(overview.settings.extras, help.inset(18.0, 12.0), list);
        });
    });
}

fn footer(sight: &Sight, undecided: usize, replay: Option<&str>, mut area: Area, list: &mut List) {
    list.add(
        Button::new(area.cut_left(130.0), Control::HowToPlay.id(), texts::HOW_TO_PLAY, BODY)
            .fill(GOLD),
    );
    let other = sight.team.other();
    let switch =
        Button::new(area.cut_right(160.0), Control::SwitchTeam.id(), texts::switch_to(other), BODY);
    list.add(switch.fill(team_color(other)).enabled(sight.may_switch_team));
    if let Some(address) = replay {
        list.add_keyed(
            "replay",
            Link::new(area.cut_left(80.0), address.into(), texts::watch::REPLAY, BODY)
                .fill(SOFT_INK),
        );
    }
    if awaits_bot(sight) {
        list.add_keyed("bot", Text::new(area, texts::BOT_WILL_COMMAND, 14.0, GOLD).centered());
    } else if undecided > 0 {
        list.add_keyed(
            "undecided",
            Text::new(area, texts::undecided(undecided), BODY, SOFT_INK).centered(),
        );
    }
}

fn awaits_bot(sight: &Sight) -> bool {
    let has_bot = sight.overview.team(sight.team).any(|member| member.id.is_bot());
    has_bot
        && sight.overview.phase == Phase::Setup
        && !sight.overview.settings.held
        && sight.core_commander().is_none()
}

fn draws(overview: &Overview, mut area: Area, list: &mut List) {
    list.add(Text::new(area.cut_top(28.0), texts::DRAWS, BODY, SOFT_INK).centered());
    list.add(
        Text::new(area.cut_top(40.0), overview.score.draws.to_string(), 30.0, SOFT_INK)
            .bold()
            .centered(),
    );
}

/// A team's name and wins, and under them as many of its players as there is room for.
fn team_column(overview: &Overview, team: Team, me: PlayerId, mut area: Area, list: &mut List) {
    const LINE: f32 = 22.0;
    list.group(team, Group::new(), |list| {
        let color = team_color(team);
        let mut heading = area.cut_top(28.0);
        list.add(team_mark(team, heading.cut_left(16.0).center(), 8.0).fill(color));
        list.add(
            Text::new(heading.inset(8.0, 0.0), texts::team_heading(team), HEADING, color).bold(),
        );
        list.add(
            Text::new(area.cut_top(40.0), texts::wins(overview.score.wins[team]), 30.0, INK).bold(),
        );
        area.cut_top(8.0);

        let lines = (area.size.y / LINE) as usize;
        if lines < TEAM_SIZE.div_ceil(2) {
            return;
        }
        let count = overview.team(team).count();
        if count == 0 {
            list.add(Text::new(area.cut_top(LINE), texts::NOBODY_YET, BODY, SOFT_INK));
        }
        let width = area.size.x / count.div_ceil(lines).max(1) as f32;
        for (index, member) in overview.team(team).enumerate() {
            let corner =
                area.corner + vec2((index / lines) as f32 * width, (index % lines) as f32 * LINE);
            let ink = match member.id {
                id if id == me => GOLD,
                PlayerId::Person(_) => INK,
                PlayerId::Bot(_) => SOFT_INK,
            };
            let line = Area { corner, size: vec2(width - 6.0, LINE) };
            list.add_keyed(
                member.id,
                Text::new(line, texts::player(&member.name, member.is_idle), BODY, ink),
            );
        }
    });
}

pub fn how_to_play_lines(extras: Extras, mut area: Area, list: &mut List) {
    const HEADINGS: f32 = 78.0;
    let lines = texts::how_to_play(extras);
    // A guess at how many lines each text takes, on the safe side.
    let height = |text: &str| {
        (7.6 * text.len() as f32 / (area.size.x - HEADINGS)).ceil() * 1.25 * BODY + 1.0
    };
    let heights: Vec<f32> = lines.iter().map(|(_, text)| height(text)).collect();
    let spare = (area.size.y - heights.iter().sum::<f32>()) / lines.len() as f32;
    for ((heading, text), height) in lines.into_iter().zip(heights) {
        let mut row = Area::around(area.cut_top(height + spare).center(), area.size.with_y(height));
        list.add(Text::new(row.cut_left(HEADINGS), heading, 16.0, GOLD).bold());
        list.add(Text::new(row, text, BODY, INK));
    }
}
