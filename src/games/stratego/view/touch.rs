//! For a touch screen: the two thumbs' sticks, and buttons for what has no thumb.

use glam::{Vec2, vec2};

use super::layout::Layout;
use super::theme::*;
use crate::games::stratego::controls::{PlayerAction, Sheet, Thumb, Thumbs};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::{Activity, Sight, View};
use space_stratego::draw::{Area, Button, Circle, Group, List, Text};
use space_stratego::words::{Words, words};

const STICK_RADIUS: f32 = 46.0;

pub fn draw(sight: &Sight, view: &View, thumbs: Thumbs, layout: &Layout, list: &mut List) {
    let (areas, is_on_map) = (&layout.areas, matches!(view, View::Minimap(_)));
    let mut cloak = None;
    if let Activity::Flying { character, cloaked } = sight.activity {
        for (thumb, (label, home)) in thumbs.into_iter().zip(sticks(sight, layout)) {
            let place = thumb.map_or(home, |thumb| thumb.origin / layout.page.scale());
            let is_shown = thumb.is_some() || (layout.touch && !is_on_map);
            list.group(&label, Group::new().at(place).sent_unpainted(!is_shown), |list| {
                stick(thumb, &label, list)
            });
        }
        cloak = (character.cloaks() && !is_on_map).then_some((areas.cloak_button, cloaked));
    }
    let ranks = (is_on_map && layout.page.is_small()).then_some(areas.ranks_button);
    list.remember("buttons", Group::new(), (areas.minimap_button, cloak, ranks), buttons);
}

/// What [`draw`] covers of the game area, with the thumbs at rest.
pub fn room(sight: &Sight, layout: &Layout) -> impl Iterator<Item = Area> {
    let (areas, is_drawn) = (&layout.areas, is_drawn(sight, layout));
    let cloaks = matches!(sight.activity, Activity::Flying { character, .. } if character.cloaks());
    let buttons = [areas.minimap_button].into_iter().chain(cloaks.then_some(areas.cloak_button));
    let sticks = homes(layout).map(|home| Area::around(home, Vec2::splat(2.0 * STICK_RADIUS)));
    buttons.chain(sticks.into_iter().filter(|_| layout.touch)).filter(move |_| is_drawn)
}

pub fn is_drawn(sight: &Sight, layout: &Layout) -> bool {
    (layout.touch || layout.page.is_small()) && !sight.is_program
}

fn homes(layout: &Layout) -> [Vec2; 2] {
    let corners = layout.areas.thumbs.inset(STICK_RADIUS + NARROW_GAP, STICK_RADIUS + NARROW_GAP);
    [0.0, 1.0].map(|side| corners.corner + corners.size * vec2(side, 1.0))
}

/// The sticks that the ship has a use for at this moment, each with its label and its place of rest.
fn sticks(sight: &Sight, layout: &Layout) -> impl Iterator<Item = (Words, Vec2)> {
    let right = match sight.handling.and_then(|handling| handling.burst) {
        Some(_) => Some(words!("stratego-tool-burst")),
        None => sight.bullet_speed().map(|_| words!("stratego-aim-by-touch")),
    };
    [words!("stratego-fly")].into_iter().chain(right).zip(homes(layout))
}

fn stick(thumb: Option<Thumb>, label: &Words, list: &mut List) {
    let base = Circle::new(Vec2::ZERO, STICK_RADIUS);
    list.add(base.fill(SPACE.alpha(0.4)).stroke(INK.alpha(0.6), 2.0));
    let pushed = thumb.and_then(|thumb| thumb.way).unwrap_or_default() * 0.7 * STICK_RADIUS;
    list.add(
        Circle::new(pushed.round(), 22.0).fill(INK.alpha(0.5)).sent_unpainted(thumb.is_none()),
    );
    list.remember("label", Group::new().sent_unpainted(thumb.is_some()), label, |label, list| {
        let inside = Area::around(Vec2::ZERO, Vec2::splat(1.55 * STICK_RADIUS));
        list.add(fit(Text::new(label, BODY, INK).bold().centered(), inside, list));
    });
}

fn buttons((minimap, cloak, ranks): (Area, Option<(Area, bool)>, Option<Area>), list: &mut List) {
    let button = |label, action| Button::new(label, TYPED, action).fill(INK);
    list.add(fit(button(words!("stratego-minimap"), PlayerAction::ToggleMinimap), minimap, list));
    if let Some((place, is_cloaked)) = cloak {
        let cloak = button(words!("stratego-cloak"), PlayerAction::ToggleCloak).chosen(is_cloaked);
        list.add_keyed("cloak", fit(cloak, place, list));
    }
    if let Some(place) = ranks {
        let open = PlayerAction::Open(Sheet::Ranks { page: 0 });
        list.add_keyed("ranks", fit(button(words!("stratego-sheet-ranks"), open), place, list));
    }
}
