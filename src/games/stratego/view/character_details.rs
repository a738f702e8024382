//! What each character looks like, whom it beats, and what it can do.

use glam::Vec2;

use super::layout::Layout;
use super::look::Look;
use super::theme::*;
use crate::games::stratego::controls::{PlayerAction, Sheet};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{Character, RoundRules, Team};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Group, List, Text};
use space_stratego::words::words;

const HULL_WIDTH: f32 = 44.0;
const BADGE_WIDTH: f32 = 28.0;
const NAME_LINE: f32 = 18.0;
const ABILITY_LINE: f32 = 15.0;
const NARROWEST_COLUMN: f32 = 280.0;

pub fn draw((team, rules): (Team, RoundRules), shown: bool, place: Area, list: &mut List) {
    let group = Group::new().at(place.center()).cached(place.size).sent_unpainted(!shown);
    list.share(
        "character details",
        group,
        (place.around_origin(), team, rules),
        |(whole, team, rules), list| {
            list.add(panel(whole));
            let mut column = list.flow(whole.inset(9.0, 7.0), 1.0);
            list.add(column.top(Text::new(words!("stratego-who-beats-whom"), HEADING, INK).bold()));
            let mut rows = column.rest;
            let heights =
                Character::ALL.map(|character| height(character, rules, rows.size.x, list));
            let spare = (rows.size.y - heights.iter().sum::<f32>()) / heights.len() as f32;
            for (character, height) in Character::ALL.into_iter().zip(heights) {
                details(
                    character,
                    (team, rules),
                    rows.cut_top(height + spare).inset(0.0, spare / 2.0),
                    list,
                );
            }
        },
    );
}

/// For a small format, a page at a time.
pub fn sheet((team, rules): (Team, RoundRules), open: usize, layout: &Layout, list: &mut List) {
    let inputs = (team, rules, open, layout.areas.character_details);
    list.share("ranks", Group::new(), inputs, |(team, rules, open, place), list| {
        list.add(panel(place));
        let pager = Pager { open, go_to: |page| PlayerAction::Open(Sheet::Ranks { page }) };
        let room = (place.inset(6.0, 6.0), NARROWEST_COLUMN);
        let spaced =
            |character: &_, width, list: &List| height(*character, rules, width, list) + 6.0;
        for (&character, row) in paged(&Character::ALL, room, spaced, pager, list) {
            details(character, (team, rules), row.inset(0.0, 3.0), list);
        }
    });
}

fn name(character: Character) -> Text {
    Text::new(texts::name_and_rank(character), BODY, INK).bold()
}

fn ability(character: Character, rules: RoundRules) -> Text {
    Text::new(texts::ability(character, rules), SMALL, GOLD).right_aligned()
}

fn whom_it_beats(character: Character) -> Text {
    Text::new(texts::whom_it_beats(character), SMALL, SOFT_INK)
}

/// Whether the name leaves the ability room on its line.
fn is_one_line(character: Character, rules: RoundRules, width: f32, list: &List) -> bool {
    let smallest = list.shrink(name(character), 0.0, SMALL);
    list.width_of(&smallest) + list.width_of(&ability(character, rules)) <= width
}

fn height(character: Character, rules: RoundRules, width: f32, list: &List) -> f32 {
    let width = width - HULL_WIDTH - BADGE_WIDTH;
    let own_line = if is_one_line(character, rules, width, list) { 0.0 } else { ABILITY_LINE };
    NAME_LINE + own_line + list.height_of(&whom_it_beats(character), width)
}

fn details(
    character: Character,
    (team, rules): (Team, RoundRules),
    mut row: Area,
    list: &mut List,
) {
    let picture = Look::Hull(Some(character), team).stamp().at(row.cut_left(HULL_WIDTH).center());
    list.add(picture.scaled(0.46).turned(-std::f32::consts::FRAC_PI_2));
    badge(Some(character), row.cut_left(BADGE_WIDTH).center() - Vec2::X * 2.0, 11.5, BODY, list);
    let mut first = list.flow(row.cut_top(NAME_LINE), 0.0);
    if is_one_line(character, rules, row.size.x, list) {
        list.add(first.right(ability(character, rules)));
    } else {
        list.add(list.flow(row.cut_top(ABILITY_LINE), 0.0).left(ability(character, rules)));
    }
    list.add(list.shrink(name(character), first.rest.size.x, SMALL).within(first.rest));
    list.add(whom_it_beats(character).within(row.inset(0.0, -0.5)));
}
