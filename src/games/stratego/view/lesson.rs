//! The warm-up: the offer of it, and each lesson's prompt.

use super::card::Card;
use super::cockpit;
use super::instruments::Occasion;
use super::layout::Layout;
use super::memory::Viewer;
use super::theme::*;
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::HITS;
use crate::games::stratego::sight::{Sight, View};
use crate::games::stratego::warm_up::{Lesson, Progress, Slip};
use space_stratego::draw::{Area, Button, Group, List};
use space_stratego::words::{Words, words};

pub fn offer(place: Area, list: &mut List) {
    list.remember("warm-up", Group::new(), place, |place, list| {
        let button = Button::new(words!("warm-up-offer"), HEADING, PlayerAction::WarmUp(true));
        list.add(fit(button.fill(GOLD), place, list));
    });
}

pub fn draw(
    sight: &Sight,
    (lesson, progress): (Lesson, Progress),
    viewer: Viewer,
    layout: &Layout,
    list: &mut List,
) {
    let Some(around) = &sight.surroundings else { return };
    let is_on_map = matches!(around.view, View::Minimap(_));
    cockpit::draw(sight, around, (viewer, Occasion::Lesson), layout, list);
    let card = Card {
        prompt: prompt(lesson, progress, layout.touch, is_on_map),
        note: words!("warm-up-step", number = lesson as usize + 1, count = Lesson::ALL.len()),
        button: (words!("warm-up-skip"), PlayerAction::WarmUp(false)),
    };
    card.draw(around, layout.areas.solar_system, layout, list);
}

fn prompt(lesson: Lesson, progress: Progress, is_touch: bool, is_on_map: bool) -> Words {
    match (progress, lesson, is_touch) {
        (Progress::Failed(Slip::Beaten), ..) => words!("warm-up-lost"),
        (Progress::Failed(Slip::Shot), ..) => words!("warm-up-shot"),
        (Progress::Failed(Slip::Strayed), ..) => words!("warm-up-strayed"),
        (Progress::Passed, Lesson::Minimap, _) => words!("warm-up-found"),
        (Progress::Passed, Lesson::Capture, _) => words!("warm-up-done"),
        (Progress::Passed, ..) => words!("warm-up-passed"),
        (_, Lesson::Fly, false) => words!("warm-up-fly"),
        (_, Lesson::Fly, true) => words!("warm-up-fly-by-touch"),
        (_, Lesson::Shoot, false) => words!("warm-up-shoot", hits = HITS),
        (_, Lesson::Shoot, true) => words!("warm-up-shoot-by-touch", hits = HITS),
        (_, Lesson::Battle, _) => words!("warm-up-battle"),
        (_, Lesson::Gate, _) => words!("warm-up-gate"),
        (_, Lesson::Minimap, false) => words!("warm-up-minimap"),
        (_, Lesson::Minimap, true) => words!("warm-up-minimap-by-touch"),
        (_, Lesson::Capture, _) if !is_on_map => words!("warm-up-capture"),
        (_, Lesson::Capture, false) => words!("warm-up-back"),
        (_, Lesson::Capture, true) => words!("warm-up-back-by-touch"),
    }
}
