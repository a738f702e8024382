//! The team's characters: a row for each of the 40, or for each of the twelve in a small window.

use glam::Vec2;

use super::theme::*;
use super::{Layout, signals};
use crate::draw::{Animation, Area, Button, Channel, Group, List, Rect, Text};
use crate::name::Name;
use crate::stratego::controls::Control;
use crate::stratego::rules::{Availability, Character, Pick, Slot, Team};
use crate::stratego::sight::{Activity, Sight};
use crate::stratego::texts;

/// What is left of one slot, or of all the slots of one character.
#[derive(Hash)]
struct Row<'a> {
    character: Character,
    free: usize,
    holders: Vec<&'a Name>,
    is_mine: bool,
    can_pick: bool,
}

pub fn draw(sight: &Sight, layout: &Layout, list: &mut List) {
    let must_pick = sight.may_pick && sight.activity == Activity::Waiting;
    let inputs = (
        layout.screen,
        layout.lists_every_character,
        sight.team,
        sight.roster,
        &sight.overview.members,
        sight.may_pick,
        must_pick,
        signals::have_buttons(sight),
    );
    let middle = Group::new().at(layout.character_selection.center());
    list.remember("character selection", middle, inputs, |list| {
        let whole = Area::around(Vec2::ZERO, layout.character_selection.size);
        let mut area = whole.inset(8.0, 5.0);
        if signals::have_buttons(sight) {
            area.cut_bottom(signals::BUTTONS_HEIGHT);
        }
        let heading = area.cut_top(30.0);
        let is_one_line = layout.lists_every_character;
        let picks: Vec<Pick> = match is_one_line {
            true => Slot::all().map(Pick::Slot).collect(),
            false => Character::ALL.map(Pick::Any).into(),
        };
        let height = (area.size.y / picks.len() as f32).min(60.0);
        let rows: Vec<_> = picks
            .into_iter()
            .filter_map(|pick| Some((Control::Pick(pick).id(), Row::of(pick, sight)?)))
            .map(|(id, row)| (id, row, area.cut_top(height).inset(0.0, height * 0.04)))
            .collect();

        // Cached twice: a frame copies it in one piece, and a change repaints one row.
        list.add_group(Group::new().cached(whole.size), |list| {
            list.add(panel(whole));
            team_heading(sight.team, heading, list);
            for (id, row, place) in &rows {
                let area = Area::around(Vec2::ZERO, place.size);
                let group = Group::new().at(place.center()).cached(place.size + 4.0);
                list.share(id, group, (id, row, area, is_one_line), |list| {
                    row.draw(area, is_one_line, list)
                });
            }
        });
        if must_pick && Slot::all().any(|slot| sight.can_pick(slot)) {
            let glow = Rect::new(whole.inset(1.0, 1.0)).rounded(12.0).stroke(GOLD, 2.0);
            list.add_keyed("call", glow.animated(Animation::wave(Channel::Opacity, 0.3, 1.0, 1.6)));
        }
        for (id, row, place) in rows {
            let inputs = (id, row.can_pick, Area::of_size(place.size));
            list.share(("button", id), Group::new().at(place.corner), inputs, |list| {
                let name = texts::name_and_rank(row.character);
                list.add(Button::bare(Area::of_size(place.size), id, name).enabled(row.can_pick));
            });
        }
    });
}

fn team_heading(team: Team, mut area: Area, list: &mut List) {
    list.add(team_mark(team, area.cut_left(34.0).center(), 8.0).fill(team_color(team)));
    list.add(Text::new(area, texts::team_heading(team), HEADING, team_color(team)).bold());
}

impl<'a> Row<'a> {
    /// None once all of it is lost.
    fn of(pick: Pick, sight: &'a Sight) -> Option<Self> {
        let mut row = Row {
            character: pick.character(),
            free: 0,
            holders: Vec::new(),
            is_mine: false,
            can_pick: false,
        };
        for slot in Slot::all().filter(|&slot| pick.covers(slot)) {
            row.can_pick |= sight.can_pick(slot);
            match sight.roster[slot.index()] {
                Availability::Free => row.free += 1,
                // First, as a long list is cut short.
                Availability::Held(holder) if holder == sight.me => {
                    row.is_mine = true;
                    row.holders.splice(..0, sight.overview.name(holder));
                }
                Availability::Held(holder) => row.holders.extend(sight.overview.name(holder)),
                Availability::Lost => {}
            }
        }
        (row.free + row.holders.len() > 0).then_some(row)
    }

    fn draw(&self, mut area: Area, is_one_line: bool, list: &mut List) {
        let plate = Rect::new(area).rounded(area.size.y / 5.0).fill(if self.can_pick {
            EDGE
        } else {
            PANEL.mix(RAISED, 0.25)
        });
        list.add(if self.is_mine { plate.stroke(GOLD, 1.5) } else { plate });
        let ink = if self.can_pick || self.is_mine { INK } else { SOFT_INK };
        let name = texts::name_and_rank(self.character);
        let holders = self.holders.iter().map(|name| name.as_str()).collect::<Vec<_>>().join(", ");
        let holders_ink = if self.is_mine { GOLD } else { INK };
        area.cut_right(8.0);
        if is_one_line {
            let size = (area.size.y * 0.78).min(SMALL);
            badge(
                Some(self.character),
                area.cut_left(28.0).center(),
                size * 0.64,
                size * 0.92,
                list,
            );
            list.add(Text::new(area.cut_left(size * 11.0), name, size, ink));
            list.add(Text::new(area, holders, size, holders_ink).right_aligned());
            return;
        }
        badge(Some(self.character), area.cut_left(42.0).center(), 13.0, BODY, list);
        let mut first_line = Area::around(
            area.center(),
            area.size.with_y(if holders.is_empty() { 20.0 } else { 36.0 }),
        );
        let second_line = first_line.cut_bottom(first_line.size.y - 20.0);
        list.add(
            Text::new(first_line.cut_right(42.0), texts::free(self.free), SMALL, SOFT_INK)
                .right_aligned(),
        );
        list.add(Text::new(first_line, name, BODY, ink).bold());
        list.add(Text::new(second_line, holders, SMALL, holders_ink));
    }
}
