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
        let homes = areas.thumbs.inset(STICK_RADIUS + NARROW_GAP, STICK_RADIUS + NARROW_GAP);
        let sticks = [(words!("stratego-fly"), 0.0), (words!("stratego-aim-by-touch"), 1.0)];
        let in_use = if character.bullet_speed().is_some() { 2 } else { 1 };
        for (thumb, (label, side)) in thumbs.into_iter().zip(sticks).take(in_use) {
            let home = homes.corner + homes.size * vec2(side, 1.0);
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
