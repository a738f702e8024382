//! One team's column: its wins, how many characters it has left, and its players.

use glam::vec2;

use crate::draw::{Area, Button, Group, List, Rect, Text};
use crate::stratego::rules::tuning::TEAM_SIZE;
use crate::stratego::rules::{Slot, Team};
use crate::stratego::sight::{Focus, SpectatorSight};
use crate::stratego::texts;
use crate::stratego::view::theme::*;

pub fn draw(sight: &SpectatorSight, team: Team, place: Area, list: &mut List) {
    let dots = || sight.planets.iter().flat_map(|planet| &planet.dots);
    let rows = sight
        .overview
        .team(team)
        .map(|member| (member, dots().find(|dot| dot.pilot == member.id).map(|dot| dot.character)));
    let rows: Vec<_> = rows.collect();
    let (wins, left, color) =
        (sight.overview.score.wins[team], sight.characters_left[team], team_color(team));
    list.remember(team, Group::new(), (place, wins, left, &rows, sight.focus), |list| {
        list.add(panel(place).stroke(color, 2.0));
        let mut area = place.inset(12.0, 6.0);
        let mut heading = area.cut_top(52.0);
        list.add(
            Text::new(heading.cut_right(54.0), wins.to_string(), 42.0, INK).bold().right_aligned(),
        );
        list.add(team_mark(team, heading.cut_left(20.0).center(), 10.0).fill(color));
        heading.cut_left(6.0);
        list.add(Text::new(heading, texts::team(team), 24.0, color).bold());

        let mut gauge = area.cut_top(28.0);
        list.add(
            Text::new(gauge.cut_right(68.0), texts::watch::characters_left(left), HEADING, INK)
                .bold()
                .right_aligned(),
        );
        let mut bar = gauge.inset(0.0, 9.0);
        list.add(Rect::new(bar).rounded(5.0).fill(RAISED));
        list.add(
            Rect::new(bar.cut_left(bar.size.x * left as f32 / Slot::COUNT as f32))
                .rounded(5.0)
                .fill(color),
        );

        let height = (area.size.y / rows.len().max(TEAM_SIZE * 2 / 3) as f32).min(40.0);
        for (member, ship) in &rows {
            let (line, is_followed) =
                (area.cut_top(height), sight.focus == Focus::Player(member.id));
            list.group(member.id, Group::new().at(line.center()), |list| {
                let mut row = Area::around(vec2(0.0, 0.0), line.size);
                list.add(Button::bare(
                    row,
                    Focus::Player(member.id).id(),
                    texts::watch::follow(&member.name),
                ));
                list.add_group(Group::new().cached(row.size), |list| {
                    let mark = row.cut_left(height + 4.0).center() - vec2(2.0, 0.0);
                    let ink = if is_followed {
                        GOLD
                    } else if ship.is_some() {
                        INK
                    } else {
                        SOFT_INK
                    };
                    let name = member.name.as_str();
                    let fitting = (1.75 * row.size.x / name.chars().count() as f32).max(SMALL);
                    let size = (0.72 * height).min(22.0).min(fitting);
                    list.add(Text::new(row, name, size, ink).bold());
                    ship.iter().for_each(|&character| {
                        badge(character, mark, 0.43 * height, 0.56 * height, list)
                    });
                });
            });
        }
    });
}
