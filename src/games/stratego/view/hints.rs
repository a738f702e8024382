//! What lies along the bottom of a player's game area.

use glam::Vec2;

use super::ground_text::{LABEL_SIZE, outlined};
use super::layout::Layout;
use super::look::Look;
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::{GAME_AREA, POWER_TIME};
use crate::games::stratego::rules::{Power, bullet_speed};
use crate::games::stratego::sight::{Activity, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Group, List, Rect, Text};
use space_stratego::words::{Words, words};

/// The keys that this ship has a use for, and what is left of its power.
pub fn draw(sight: &Sight, layout: &Layout, list: &mut List) {
    if let Some((power, left)) = sight.power {
        list.share("power", Group::new(), (power, left.seconds_left()), power_gauge);
    }
    if let Some(uses) = keys_in_use(sight, layout) {
        list.share("keys", Group::new().sent_unpainted(layout.touch), uses, key_line);
    }
}

/// Whether the ship is armed, whether it cloaks, and whether the sound is off.
type Uses = (bool, bool, bool);

pub fn keys_in_use(sight: &Sight, layout: &Layout) -> Option<Uses> {
    let (Activity::Flying { character, .. }, false) = (sight.activity, sight.is_program) else {
        return None;
    };
    let is_armed = bullet_speed(character, sight.power.map(|(power, _)| power)).is_some();
    Some((is_armed, character.cloaks(), layout.muted))
}

pub fn keys((is_armed, cloaks, muted): Uses) -> Words {
    texts::keys_in_flight(is_armed, cloaks, muted)
}

pub fn power(power: Power, seconds: u64) -> Words {
    words!("stratego-power", power = texts::power(power), seconds = seconds)
}

fn game_area() -> Area {
    Area::around(Vec2::ZERO, GAME_AREA)
}

fn key_line(uses: Uses, list: &mut List) {
    let keys = outlined(keys(uses), LABEL_SIZE, INK);
    let mut page = list.flow(game_area().inset(16.0, 10.0), 0.0);
    let line = page.cut_bottom(page.height_of(&keys));
    lasting_text(list.flow(line, 0.0).right(keys.right_aligned()), list);
}

fn power_gauge((power, seconds): (Power, u64), list: &mut List) {
    const HEIGHT: f32 = 56.0;
    const NARROWEST_BAR: f32 = 202.0;
    let caption = |seconds| Text::new(self::power(power, seconds), 20.0, INK).bold();
    // The width is that of the longest caption, so that the plate keeps its size while the time runs.
    let width = list.width_of(&caption(POWER_TIME.seconds_left())).max(NARROWEST_BAR);
    let plate = game_area().inset(14.0, 12.0).cut_bottom(HEIGHT).cut_left(width + HEIGHT + 32.0);
    list.add(Rect::new(plate).rounded(HEIGHT / 2.0).fill(SPACE.alpha(0.8)));
    let mut row = list.flow(plate, 8.0);
    list.add(Look::Artifact(power).stamp().at(row.cut_left(HEIGHT + 4.0).center()).scaled(0.7));
    let mut area = row.cut_left(width).inset(0.0, 8.0);
    let share = seconds as f32 / POWER_TIME.as_seconds();
    list.add(Rect::new(area.cut_bottom(7.0).cut_left(width * share)).rounded(3.5).fill(GOLD));
    list.add(caption(seconds).within(area));
}
