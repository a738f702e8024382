//! In a small format: a player's lists, one at a time, and the tabs that choose among them.

use std::mem::discriminant;

use super::layout::Layout;
use super::statistics::{self, Undecided};
use super::theme::*;
use super::{character_details, character_selection, help, result, waiting};
use crate::games::stratego::controls::{Hands, PlayerAction, Sheet};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{News, Phase};
use crate::games::stratego::sight::{Activity, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Button, Group, List};
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

/// How long a lost ship stays in view before the characters cover it.
const WRECK_TIME: Steps = Steps::seconds(1.5);

const RANKS: Sheet = Sheet::Ranks { page: 0 };
const LOBBY_TABS: [Sheet; 4] = [Sheet::Characters, Sheet::Teams, RANKS, Sheet::Help { page: 0 }];
const ROUND_TABS: [Sheet; 2] = [Sheet::Characters, RANKS];

pub fn in_lobby(
    sight: &Sight,
    open: Sheet,
    (undecided, replay): (&Undecided, Option<&str>),
    layout: &Layout,
    list: &mut List,
) {
    if let Phase::Finished { outcome, honours, .. } = &sight.overview.phase {
        let mut body = list.flow(layout.page.body, NARROW_GAP);
        statistics::score_line(sight.overview.score, body.cut_top(TARGET), list);
        return result::draw(outcome, honours, body.rest, list);
    }
    match open {
        Sheet::Characters => character_selection::draw(sight, layout, list),
        Sheet::Teams => statistics::draw(sight, undecided, replay, layout, list),
        Sheet::Ranks { page } => {
            character_details::sheet((sight.team, sight.overview.rules()), page, layout, list)
        }
        Sheet::Help { page } => {
            let inputs =
                (sight.overview.settings.extras, layout.touch, page, layout.areas.statistics);
            list.remember("help", Group::new(), inputs, |(extras, touch, page, place), list| {
                help::sheet(texts::how_to_play(extras, touch), page, place, list)
            });
        }
    }
    let call = match sight.is_program {
        true => waiting::pick_any(true),
        false => (words!("warm-up-offer"), PlayerAction::WarmUp(true)),
    };
    list.remember("tabs", Group::new(), (&LOBBY_TABS[..], open, call, layout.areas.controls), tabs);
}

pub fn cover_round(sight: &Sight, hands: Hands) -> bool {
    matches!(hands.sheet, Sheet::Ranks { .. }) || (is_choosing(sight) && !hands.is_tapping)
}

fn is_choosing(sight: &Sight) -> bool {
    let is_fresh_loss = |(age, news): &(Steps, News)| {
        *age < WRECK_TIME && matches!(news, News::Battle { .. } | News::OutOfHits { .. })
    };
    sight.activity == Activity::Waiting
        && sight.free_slots().next().is_some()
        && !sight.news.as_ref().is_some_and(is_fresh_loss)
}

pub fn in_round(sight: &Sight, open: Sheet, layout: &Layout, list: &mut List) {
    let open = match open {
        Sheet::Ranks { page } => {
            character_details::sheet((sight.team, sight.overview.rules()), page, layout, list);
            open
        }
        _ => {
            character_selection::draw(sight, layout, list);
            Sheet::Characters
        }
    };
    let (choices, call) = match is_choosing(sight) {
        true => (&ROUND_TABS[..], waiting::pick_any(layout.touch)),
        false => (&[][..], (words!("stratego-close-sheet"), PlayerAction::Open(Sheet::default()))),
    };
    list.remember("tabs", Group::new(), (choices, open, call, layout.areas.controls), tabs);
}

fn tabs(
    (choices, open, (label, call), place): (&[Sheet], Sheet, (Words, PlayerAction), Area),
    list: &mut List,
) {
    let mut rest = list.flow(place, NARROW_GAP);
    let tab = |&sheet: &Sheet| {
        let button = Button::new(title(sheet), 14.0, PlayerAction::Open(sheet)).fill(INK);
        button.chosen(discriminant(&sheet) == discriminant(&open))
    };
    let (call_place, tabs): (Area, Vec<Button>) = if place.is_upright() {
        rest.cut_left(0.0);
        (
            rest.cut_bottom(56.0),
            choices.iter().map(|it| tab(it).within(rest.cut_top(TARGET))).collect(),
        )
    } else {
        rest.cut_top(0.0);
        (rest.cut_top(TARGET), rest.spread(choices.iter().map(tab).collect()).collect())
    };
    list.add_keyed("call", fit(Button::new(label, HEADING, call).fill(GOLD), call_place, list));
    for tab in tabs {
        let place = tab.area();
        list.add(fit(tab, place, list));
    }
}

fn title(sheet: Sheet) -> Words {
    match sheet {
        Sheet::Characters => words!("stratego-sheet-characters"),
        Sheet::Teams => words!("stratego-sheet-teams"),
        Sheet::Ranks { .. } => words!("stratego-sheet-ranks"),
        Sheet::Help { .. } => words!("stratego-help"),
    }
}
