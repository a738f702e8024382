//! A player's screen: their team's characters, and beside them the round or what comes between rounds.

use super::instruments::Occasion;
use super::layout::Layout;
use super::letterbox::Letterbox;
use super::memory::Viewer;
use super::statistics::Undecided;
use super::{character_details, character_selection, cockpit, controls_strip, finale, lesson};
use super::{deployment, notes, sheets, signals, sounds, statistics, status, tally, waiting};
use crate::games::stratego::controls::{BetweenThumbs, OwnShip, Sheet};
use crate::games::stratego::rules::Phase;
use crate::games::stratego::sight::{FinaleSight, Sight, Surroundings, View};
use crate::games::stratego::warm_up::{Lesson, Progress};
use space_stratego::draw::{Group, List, Reach};
use space_stratego::game::Screen;
use space_stratego::time::Steps;

/// What is shown while no round is on.
#[derive(Clone, Copy)]
pub enum Interlude<'a> {
    Lobby { undecided: &'a Undecided },
    WarmUp { sight: &'a Sight, lesson: Lesson, progress: Progress },
    Finale(&'a FinaleSight),
}

pub fn draw(
    sight: &Sight,
    viewer: Viewer,
    interlude: Interlude,
    screen: Screen,
    layout: &Layout,
    list: &mut List,
) {
    let hands = viewer.hands;
    // A player can also aim and steer while the minimap is up, and before the round begins.
    let places = (layout.areas.game_area, layout.page.whole);
    list.share("aim", Group::new(), places, |(game_area, whole), list| {
        list.add(Group::new().at(game_area.center()).zone(OwnShip, Reach::Point));
        list.add(Group::new().at(whole.center()).zone(BetweenThumbs, Reach::Point));
    });
    let is_small = layout.page.is_small();
    if !is_small {
        character_selection::draw(sight, layout, list);
        // Kept with the painter while the game area covers it, as players switch back and forth a lot.
        let shows_details = !is_game_area_up(sight, interlude);
        character_details::draw(
            (sight.team, sight.overview.rules()),
            shows_details,
            layout.areas.character_details,
            list,
        );
    }
    let replay = screen.replay_address.filter(|_| sight.overview.round_time > Steps(0));
    match (&sight.surroundings, interlude) {
        (Some(_), _) if is_small && sheets::cover_round(sight, hands) => {
            sheets::in_round(sight, hands.sheet, layout, list)
        }
        (Some(around), _) => round(sight, around, viewer, layout, list),
        (_, Interlude::Finale(moment)) => {
            let place = layout.page.large_or_small(layout.areas.game_area, layout.page.body);
            finale::draw(moment, Letterbox::within(place, layout.page), list)
        }
        (_, Interlude::WarmUp { sight, .. })
            if is_small && matches!(hands.sheet, Sheet::Ranks { .. }) =>
        {
            sheets::in_round(sight, hands.sheet, layout, list)
        }
        (_, Interlude::WarmUp { sight, lesson, progress }) => {
            lesson::draw(sight, (lesson, progress), viewer, layout, list)
        }
        (_, Interlude::Lobby { undecided }) if is_small => {
            sheets::in_lobby(sight, hands.sheet, (undecided, replay), layout, list)
        }
        (_, Interlude::Lobby { undecided }) => {
            controls_strip::draw(layout.areas.controls, list);
            statistics::draw(sight, undecided, replay, layout, list);
            if !matches!(sight.overview.phase, Phase::Finished { .. }) && !sight.is_program {
                lesson::offer(layout.areas.under_characters.inset(2.0, 4.0), list);
            }
        }
    }
    sounds::play(sight, list);
    if !screen.has_start_button {
        status::draw_for_player(sight, &mut viewer.memory.status.borrow_mut(), layout.page, list);
    }
}

fn round(sight: &Sight, around: &Surroundings, viewer: Viewer, layout: &Layout, list: &mut List) {
    cockpit::draw(sight, around, (viewer, Occasion::Round), layout, list);
    if layout.page.is_small() {
        notes::draw(sight, around, viewer.hands, layout, list);
    } else {
        tally::draw(sight, around, layout, list);
    }
    signals::draw(sight, layout, list);
    deployment::draw(sight, around, layout, list);
    if !viewer.hands.is_tapping {
        waiting::draw(sight, around, layout, list);
    }
}

fn is_game_area_up(sight: &Sight, interlude: Interlude) -> bool {
    let flown = match interlude {
        Interlude::Finale(_) => return true,
        Interlude::WarmUp { sight: rehearsed, .. } => rehearsed,
        Interlude::Lobby { .. } => sight,
    };
    matches!(flown.surroundings, Some(Surroundings { view: View::GameArea(_), .. }))
}
