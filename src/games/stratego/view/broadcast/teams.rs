//! One team's column: its wins, how many characters it has left, and its players.

use crate::games::stratego::controls::TeamSheet;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::TEAM_SIZE;
use crate::games::stratego::rules::{Character, Slot, Team};
use crate::games::stratego::sight::{Focus, Member, SpectatorSight};
use crate::games::stratego::texts;
use crate::games::stratego::view::theme::*;
use space_stratego::draw::{AnyAction, Area, Button, Group, List, Rect, Text};
use space_stratego::words::words;

const TALLEST_ROW: f32 = 40.0;
/// The least width of a column on a team's sheet.
const NARROWEST_COLUMN: f32 = 160.0;

/// All that the column shows.
#[derive(Hash)]
struct Column<'a> {
    place: Area,
    team: Team,
    wins: u32,
    characters_left: usize,
    rows: Vec<PlayerRow<'a>>,
}

#[derive(Hash)]
struct PlayerRow<'a> {
    member: &'a Member,
    /// Some if the player's ship is in sight. The inner value is its character, unless that is veiled.
    ship: Option<Option<Character>>,
    is_followed: bool,
}

pub fn draw(sight: &SpectatorSight, team: Team, place: Area, list: &mut List) {
    let (wins, characters_left) = (sight.overview.score.wins[team], sight.characters_left[team]);
    let inputs = Column { place, team, wins, characters_left, rows: rows(sight, team) };
    list.remember(team, Group::new(), inputs, column);
}

/// In a small format: how the team stands, on the button that opens its sheet, or closes it.
pub fn tab(sight: &SpectatorSight, team: Team, is_open: bool, place: Area, list: &mut List) {
    let action: AnyAction =
        if is_open { sight.focus.into() } else { TeamSheet { team, page: 0 }.into() };
    let standing = (sight.overview.score.wins[team], sight.characters_left[team]);
    let inputs = (team, standing, (action, is_open), place);
    list.remember(
        team,
        Group::new(),
        inputs,
        |(team, (wins, left), (action, is_open), place), list| {
            let color = team_color(team);
            list.add(
                panel(place)
                    .fill(PANEL.mix(color, if is_open { 0.3 } else { 0.0 }))
                    .stroke(color, 2.0),
            );
            let mut row = list.flow(place.inset(GAP, 3.0), NARROW_GAP);
            list.add(row.right(Text::new(wins, 28.0, INK).bold()));
            let name = row.rest.cut_top(0.55 * row.rest.size.y);
            list.add(fit(Text::new(texts::team(team), HEADING, color).bold(), name, list));
            list.add(
                Text::new(words!("watch-characters-left", count = left), SMALL, INK)
                    .within(row.rest),
            );
            list.add(Button::bare(place, texts::team_heading(team), action));
        },
    );
}

pub fn sheet(sight: &SpectatorSight, sheet: TeamSheet, place: Area, list: &mut List) {
    let inputs = (rows(sight, sheet.team), sheet, place);
    list.remember(
        "sheet",
        Group::new(),
        inputs,
        |(rows, TeamSheet { team, page }, place), list| {
            list.add(panel(place).stroke(team_color(team), 2.0));
            let pager = Pager { open: page, go_to: |page| TeamSheet { team, page } };
            let room = (place.inset(6.0, 6.0), NARROWEST_COLUMN);
            for (row, line) in paged(&rows, room, |_, _, _| TARGET, pager, list) {
                place_player(row, line, list);
            }
        },
    );
}

fn rows(sight: &SpectatorSight, team: Team) -> Vec<PlayerRow<'_>> {
    let dots = || sight.planets.iter().flat_map(|planet| &planet.dots);
    let rows = sight.overview.team(team).map(|member| PlayerRow {
        member,
        ship: dots().find(|dot| dot.pilot == member.id).map(|dot| dot.character),
        is_followed: sight.focus == Focus::Player(member.id),
    });
    rows.collect()
}

fn column(Column { place, team, wins, characters_left, rows }: Column, list: &mut List) {
    let color = team_color(team);
    list.add(panel(place).stroke(color, 2.0));
    let mut area = place.inset(12.0, 6.0);
    let mut heading = list.flow(area.cut_top(52.0), 6.0);
    list.add(heading.right(Text::new(wins, 42.0, INK).bold().right_aligned()));
    list.add(team_mark(team, heading.cut_left(20.0).center(), 10.0).fill(color));
    list.add(fit(Text::new(texts::team(team), 24.0, color).bold(), heading.rest, list));

    let left = |count: usize| {
        Text::new(words!("watch-characters-left", count = count), HEADING, INK)
            .bold()
            .right_aligned()
    };
    let mut gauge = list.flow(area.cut_top(28.0), 6.0);
    list.add(gauge.right(left(characters_left).at_least_wide(list.width_of(&left(Slot::COUNT)))));
    let mut bar = gauge.rest.inset(0.0, 9.0);
    list.add(Rect::new(bar).rounded(5.0).fill(RAISED));
    let full = bar.cut_left(bar.size.x * characters_left as f32 / Slot::COUNT as f32);
    list.add(Rect::new(full).rounded(5.0).fill(color));

    let height = (area.size.y / rows.len().max(TEAM_SIZE * 2 / 3) as f32).min(TALLEST_ROW);
    rows.iter().for_each(|row| place_player(row, area.cut_top(height), list));
}

fn place_player(row: &PlayerRow, line: Area, list: &mut List) {
    let group = Group::new().at(line.center());
    list.remember(row.member.id, group, (row, line.around_origin()), player);
}

fn player((row, mut area): (&PlayerRow, Area), list: &mut List) {
    let (Member { id, name, is_program, .. }, height) = (row.member, area.size.y);
    list.add(Button::bare(area, words!("watch-follow", name = name), Focus::Player(*id)));
    list.add_group(Group::new().cached(area.size), |list| {
        let mark = area.cut_left(height).center();
        area.cut_left(4.0);
        let ink = match row.ship {
            _ if row.is_followed => GOLD,
            Some(_) => INK,
            None => SOFT_INK,
        };
        let size = (0.72 * height).min(22.0);
        let name = Text::new(name.marked(*is_program), size, ink).bold();
        // The column is read from afar, so a very long name is cut and not made tiny.
        list.add(list.shrink(name, area.size.x, (0.7 * size).max(SMALL)).within(area));
        if let Some(character) = row.ship {
            badge(character, mark, 0.43 * height, 0.56 * height, list);
        }
    });
}
