//! The team's characters: a row for each of the 40, or else for each of the twelve.

use glam::Vec2;

use super::layout::Layout;
use super::look::Look;
use super::theme::*;
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::TEAM_SIZE;
use crate::games::stratego::rules::{Availability, Character, Pick, RoundRules, Slot, Team};
use crate::games::stratego::sight::{Activity, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Animation, Area, Button, Channel, Color, Group, List, Rect, Text};
use space_stratego::name::Name;
use space_stratego::words::{Words, words};

const TALLEST_ROW: f32 = 60.0;
const SLIM_WIDTH: f32 = 104.0;
const GUN_WIDTH: f32 = 20.0;
const LOST_OPACITY: f32 = 0.35;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Form {
    EverySlot,
    EachCharacter,
    /// In flight: a badge and a count for each character.
    Slim,
    /// One cell for each character, in this many columns.
    Sheet(usize),
}

/// All that the list shows.
#[derive(Hash)]
struct Selection<'a> {
    whole: Area,
    form: Form,
    /// The area at the bottom that is left free for buttons.
    buttons: Area,
    team: Team,
    rules: RoundRules,
    /// A bit for each slot, as these are hashed for every picture.
    free: u64,
    can_pick: u64,
    /// With the holder's name, and whether that is the viewer.
    held: Vec<(Slot, &'a Name, bool)>,
    is_waiting: bool,
}

/// What is left of one slot, or of all the slots of one character.
#[derive(Hash)]
struct Row<'a> {
    character: Character,
    shoots: bool,
    free: usize,
    holders: Vec<&'a Name>,
    is_mine: bool,
    can_pick: bool,
}

pub fn draw(sight: &Sight, layout: &Layout, list: &mut List) {
    let mut held = Vec::with_capacity(TEAM_SIZE);
    for slot in Slot::all() {
        if let Availability::Held(holder) = sight.fleet[slot.index()] {
            held.extend(sight.overview.name(holder).map(|name| (slot, name, holder == sight.me)));
        }
    }
    let place = layout.areas.character_selection;
    let selection = Selection {
        whole: place.around_origin(),
        form: match layout.page.format {
            Format::Upright => Form::Sheet(2),
            Format::Sideways => Form::Sheet(3),
            Format::Large if layout.lists_every_character => Form::EverySlot,
            Format::Large => Form::EachCharacter,
        },
        buttons: layout.areas.under_characters,
        team: sight.team,
        rules: sight.overview.rules(),
        free: sight.free_slots().map(bit).sum(),
        can_pick: Slot::all().filter(|&slot| sight.can_pick(slot)).map(bit).sum(),
        held,
        is_waiting: sight.activity == Activity::Waiting,
    };
    let is_large = !layout.page.is_small();
    let is_slim = matches!(sight.activity, Activity::Flying { .. }) && is_large;
    let inputs = (selection, place, sight.surroundings.is_some() && is_large, is_slim);
    list.remember("characters", Group::new(), inputs, both_lists);
}

/// The painter keeps the list that is not up, as the two take turns with every ship.
fn both_lists(
    (selection, mut place, has_slim, is_slim): (Selection, Area, bool, bool),
    list: &mut List,
) {
    let middle = Group::new().at(place.center()).sent_unpainted(is_slim);
    list.remember("character selection", middle, &selection, panel_and_buttons);
    if has_slim {
        place.cut_bottom(selection.buttons.size.y + GAP);
        let place = place.cut_right(SLIM_WIDTH);
        let (whole, buttons) = (place.around_origin(), Area::default());
        let slim = Selection {
            whole,
            buttons,
            form: Form::Slim,
            can_pick: 0,
            is_waiting: false,
            ..selection
        };
        let middle = Group::new().at(place.center()).sent_unpainted(!is_slim);
        list.remember("slim list", middle, &slim, panel_and_buttons);
    }
}

fn bit(slot: Slot) -> u64 {
    1 << slot.index()
}

fn panel_and_buttons(selection: &Selection, list: &mut List) {
    let &Selection { whole, form, .. } = selection;
    let picks: Vec<Pick> = match form {
        Form::EverySlot => Slot::all().map(Pick::Slot).collect(),
        _ => Character::ALL.map(Pick::Any).into(),
    };
    let (heading, places) = places(selection, picks.len(), list);
    // A row whose characters are all lost keeps its place, so that no row moves under the pointer.
    let row = |(pick, place)| (pick, Row::of(pick, selection), place);
    let rows: Vec<_> = picks.into_iter().zip(places).map(row).collect();

    // Cached twice: a frame copies it in one piece, and a change repaints one row.
    list.add_group(Group::new().cached(whole.size), |list| {
        list.add(panel(whole));
        match form {
            Form::Slim => list.add(
                team_mark(selection.team, heading.center(), 8.0).fill(team_color(selection.team)),
            ),
            _ => team_heading(selection.team, 34.0, 0.0, heading, list),
        }
        for (pick, row, place) in &rows {
            let group = Group::new().at(place.center()).cached(place.size + 4.0);
            let group = if row.is_lost() { group.opacity(LOST_OPACITY) } else { group };
            list.share(pick, group, (row, place.around_origin(), form), Row::draw);
        }
    });
    if selection.is_waiting && selection.can_pick != 0 {
        let glow = |ink| Rect::new(whole.inset(1.0, 1.0)).rounded(12.0).stroke(ink, 2.0);
        let pulse = Animation::wave(Channel::Opacity, 0.0, 1.0, 1.6);
        list.add_keyed("call", glow(GOLD.alpha(0.5)));
        // The pulse is ambient because it is costly: while it runs, everything outside the pane is painted in every
        // frame.
        list.add_keyed("pulse", glow(GOLD).animated(pulse).ambient());
    }
    for (pick, row, place) in rows.into_iter().filter(|_| form != Form::Slim) {
        let inputs = (pick, row.can_pick, Area::of_size(place.size));
        list.share(("button", pick), Group::new().at(place.corner), inputs, button);
    }
}

/// The areas of the heading and of each row.
fn places(selection: &Selection, count: usize, list: &List) -> (Area, Vec<Area>) {
    if let Form::Sheet(columns) = selection.form {
        let mut area = selection.whole.inset(NARROW_GAP, NARROW_GAP);
        let (heading, rows) = (area.cut_top(26.0), count.div_ceil(columns));
        let grid =
            list.flow(area.cut_top(area.size.y.min(1.3 * TALLEST_ROW * rows as f32)), NARROW_GAP);
        let cells = grid.rows(rows).flat_map(|row| list.flow(row, NARROW_GAP).columns(columns));
        return (heading, cells.collect());
    }
    let mut area = selection.whole.inset(8.0, 5.0);
    area.cut_bottom(selection.buttons.size.y);
    let heading = area.cut_top(30.0);
    let height = (area.size.y / count as f32).min(TALLEST_ROW);
    (heading, (0..count).map(|_| area.cut_top(height).inset(0.0, height * 0.04)).collect())
}

fn button((pick, can_pick, area): (Pick, bool, Area), list: &mut List) {
    let name = texts::name_and_rank(pick.character());
    list.add(Button::bare(area, name, PlayerAction::Pick(pick)).enabled(can_pick));
}

impl<'a> Row<'a> {
    fn of(pick: Pick, selection: &Selection<'a>) -> Self {
        let covered: u64 = Slot::all().filter(|&slot| pick.covers(slot)).map(bit).sum();
        let mut held: Vec<_> =
            selection.held.iter().filter(|(slot, ..)| pick.covers(*slot)).collect();
        // One's own name first, as a long list is cut short.
        held.sort_by_key(|(.., is_mine)| !is_mine);
        Row {
            character: pick.character(),
            shoots: selection.rules.arms(pick.character()),
            free: (selection.free & covered).count_ones() as usize,
            holders: held.iter().map(|(_, name, _)| *name).collect(),
            is_mine: held.iter().any(|(.., is_mine)| *is_mine),
            can_pick: selection.can_pick & covered != 0,
        }
    }

    fn is_lost(&self) -> bool {
        self.free == 0 && self.holders.is_empty()
    }

    fn draw((row, mut area, form): (&Row, Area, Form), list: &mut List) {
        let color = if row.can_pick { EDGE } else { PANEL.mix(RAISED, 0.25) };
        let plate = Rect::new(area).rounded((area.size.y / 5.0).min(GAP)).fill(color);
        list.add(if row.is_mine { plate.stroke(GOLD, 1.5) } else { plate });
        area.cut_right(if let Form::Sheet(_) = form { 2.0 } else { 8.0 });
        // A cell's name needs all of its width, so there the mark lies beside the second line.
        let gun = match form {
            Form::Sheet(_) => area.far_corner() - GUN_WIDTH / 2.0,
            _ => area.cut_right(GUN_WIDTH).center() + Vec2::X * 3.0,
        };
        if row.shoots {
            list.add(Look::GunMark.stamp().at(gun));
        }
        match form {
            Form::Slim => row.slim(area, list),
            Form::EverySlot => row.on_one_line(area, list),
            Form::EachCharacter => row.on_two_lines(area, list),
            Form::Sheet(_) => row.in_cell(area, list),
        }
    }

    fn slim(&self, mut area: Area, list: &mut List) {
        badge(Some(self.character), area.cut_left(38.0).center(), 13.0, 17.0, list);
        list.add(Text::new(self.free, BODY, SOFT_INK).centered().within(area));
    }

    fn on_one_line(&self, area: Area, list: &mut List) {
        let (size, mut line) = ((area.size.y * 0.78).min(SMALL), list.flow(area, 0.0));
        badge(Some(self.character), line.cut_left(28.0).center(), size * 0.64, size * 0.92, list);
        list.add(line.left(self.name(size)));
        list.add(self.holders(size).right_aligned().within(line.rest));
    }

    fn on_two_lines(&self, area: Area, list: &mut List) {
        let mut row = list.flow(area, 0.0);
        badge(Some(self.character), row.cut_left(42.0).center(), 15.0, 19.0, list);
        let (name, holders) = (self.name(BODY).bold(), self.holders(SMALL));
        let [first, second] = if self.holders.is_empty() {
            [row.rest; 2]
        } else {
            row.block([row.line_of(&name), row.line_of(&holders)])
        };
        let (mut first, mut second) = (list.flow(first, 0.0), list.flow(second, 0.0));
        let with_count = if self.holders.is_empty() { &mut first } else { &mut second };
        list.add(with_count.right(self.free_count().right_aligned()));
        list.add(fit(list.shrink(name, first.rest.size.x, SMALL), first.rest, list));
        list.add(holders.within(second.rest));
    }

    /// The badge shows the rank, so the name leaves it out.
    fn in_cell(&self, mut area: Area, list: &mut List) {
        badge(Some(self.character), area.cut_left(36.0).center(), 13.0, 17.0, list);
        let name = Text::new(texts::character(self.character), BODY, self.ink()).bold();
        let name = list.shrink(name, area.size.x, SMALL);
        let note = if self.holders.is_empty() { self.free_count() } else { self.holders(SMALL) };
        let column = list.flow(area, 0.0);
        let [first, mut second] = column.block([column.height_of(&name), column.line_of(&note)]);
        second.cut_right(if self.shoots { GUN_WIDTH } else { 0.0 });
        list.add_all([name.within(first), note.within(second)]);
    }

    fn free_count(&self) -> Text {
        Text::new(words!("stratego-free", count = self.free), SMALL, SOFT_INK)
    }

    fn ink(&self) -> Color {
        if self.can_pick || self.is_mine { INK } else { SOFT_INK }
    }

    fn name(&self, size: f32) -> Text {
        Text::new(texts::name_and_rank(self.character), size, self.ink())
    }

    fn holders(&self, size: f32) -> Text {
        let names = Words::joined(self.holders.iter().copied(), ", ");
        Text::new(names, size, if self.is_mine { GOLD } else { INK })
    }
}
