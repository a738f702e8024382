//! What lies along the bottom of a player's game area.

use glam::Vec2;

use super::ground_text::{LABEL_SIZE, outlined};
use super::layout::Layout;
use super::look::Look;
use super::theme::*;
use crate::games::stratego::controls::Hands;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Power;
use crate::games::stratego::rules::tuning::{GAME_AREA, POWER_TIME};
use crate::games::stratego::sight::{Activity, Handling, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Group, List, Rect, Text};
use space_stratego::words::{Words, words};

/// In u.
const GAUGE_HEIGHT: f32 = 56.0;
const WIDEST_GAUGE: f32 = 340.0;
const WIDEST_HINT: f32 = 250.0;

/// The keys that the player has not found yet, and what is left of their power.
pub fn draw(sight: &Sight, hands: Hands, layout: &Layout, list: &mut List) {
    if let Some((power, left)) = sight.power {
        list.share("power", Group::new(), (power, left.seconds_left()), power_gauge);
    }
    if let Some(keys) = Keys::to_tell(sight, hands, layout) {
        list.share("keys", Group::new(), keys, key_line);
    }
}

/// In u: what [`draw`] covers.
pub fn room(sight: &Sight, hands: Hands, layout: &Layout) -> impl Iterator<Item = Area> {
    let gauge =
        sight.power.map(|_| game_area().cut_bottom(GAUGE_HEIGHT + 12.0).cut_left(WIDEST_GAUGE));
    let line =
        |keys: Keys| game_area().cut_bottom(38.0).cut_right(WIDEST_HINT * keys.count() as f32);
    gauge.into_iter().chain(Keys::to_tell(sight, hands, layout).map(line))
}

/// The keys to tell of.
#[derive(Clone, Copy, Hash)]
pub struct Keys {
    /// Flying, shooting, the burst, the cloak and the minimap.
    unused: [bool; 5],
    is_muted: bool,
}

impl Keys {
    /// None once the player has used every key that this ship has a use for.
    pub fn to_tell(sight: &Sight, Hands { used, .. }: Hands, layout: &Layout) -> Option<Self> {
        let Activity::Flying { character, .. } = sight.activity else { return None };
        let Handling { reload, burst, .. } = sight.handling?;
        let unused = [
            !used.flying,
            !used.gun && reload.is_some(),
            !used.burst && burst.is_some(),
            !used.cloak && character.cloaks(),
            !used.minimap,
        ];
        let has_keys = !sight.is_program && !layout.touch;
        (has_keys && unused.contains(&true)).then_some(Self { unused, is_muted: layout.muted })
    }

    pub fn count(self) -> usize {
        self.unused.into_iter().filter(|&it| it).count() + 1
    }

    pub fn in_words(self) -> Words {
        let all = [
            words!("stratego-key-fly"),
            words!("stratego-key-shoot"),
            words!("stratego-key-burst"),
            words!("stratego-key-cloak"),
            words!("stratego-key-minimap"),
        ];
        let sound =
            if self.is_muted { words!("stratego-key-unmute") } else { words!("stratego-key-mute") };
        let unused =
            all.into_iter().zip(self.unused).filter_map(|(key, is_so)| is_so.then_some(key));
        Words::joined(unused.chain([sound]), "  ·  ")
    }
}

pub fn power(power: Power, seconds: u64) -> Words {
    words!("stratego-power", power = texts::power(power), seconds = seconds)
}

fn game_area() -> Area {
    Area::around(Vec2::ZERO, GAME_AREA)
}

fn key_line(keys: Keys, list: &mut List) {
    let keys = outlined(keys.in_words(), LABEL_SIZE, INK);
    let mut page = list.flow(game_area().inset(16.0, 10.0), 0.0);
    let line = page.cut_bottom(page.height_of(&keys));
    lasting_text(list.flow(line, 0.0).right(keys.right_aligned()), list);
}

fn power_gauge((power, seconds): (Power, u64), list: &mut List) {
    const NARROWEST_BAR: f32 = 202.0;
    let caption = |seconds| Text::new(self::power(power, seconds), 20.0, INK).bold();
    // The width is that of the longest caption, so that the plate keeps its size while the time runs.
    let width = list.width_of(&caption(POWER_TIME.seconds_left())).max(NARROWEST_BAR);
    let plate = game_area()
        .inset(14.0, 12.0)
        .cut_bottom(GAUGE_HEIGHT)
        .cut_left(width + GAUGE_HEIGHT + 32.0);
    list.add(Rect::new(plate).rounded(GAUGE_HEIGHT / 2.0).fill(SPACE.alpha(0.8)));
    let mut row = list.flow(plate, 8.0);
    list.add(
        Look::Artifact(power).stamp().at(row.cut_left(GAUGE_HEIGHT + 4.0).center()).scaled(0.7),
    );
    let mut area = row.cut_left(width).inset(0.0, 8.0);
    let share = seconds as f32 / POWER_TIME.as_seconds();
    list.add(Rect::new(area.cut_bottom(7.0).cut_left(width * share)).rounded(3.5).fill(GOLD));
    list.add(caption(seconds).within(area));
}
