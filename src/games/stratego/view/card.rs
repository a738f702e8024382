//! A short prompt with one button, low over the game area or beside the maps.

use glam::vec2;

use super::layout::Layout;
use super::theme::*;
use crate::games::stratego::controls::PlayerAction;
use crate::games::stratego::sight::{Surroundings, View};
use space_stratego::draw::{Area, Button, Group, List, Text};
use space_stratego::words::Words;

const WIDEST: f32 = 560.0;

/// The most that a card covers of the game area.
pub fn room(layout: &Layout) -> Area {
    let tallest = if layout.page.format == Format::Sideways { 80.0 } else { 100.0 };
    { layout.areas.prompt }.cut_bottom(tallest).at_most(vec2(WIDEST, tallest))
}

#[derive(Hash)]
pub struct Card {
    pub prompt: Words,
    pub note: Words,
    pub button: (Words, PlayerAction),
}

impl Card {
    /// While the maps are up, the card covers the bottom of `spare`.
    pub fn draw(&self, around: &Surroundings, spare: Area, layout: &Layout, list: &mut List) {
        let room = match around.view {
            View::GameArea(_) => layout.areas.prompt,
            View::Minimap(_) => spare,
        };
        let inputs = (self, room.at_most(room.size.with_x(WIDEST)), layout.page);
        list.remember("card", Group::new(), inputs, |(card, room, page), list| {
            card.fill(room, page, list)
        });
    }

    /// Draws the card at the bottom of `room`. The button goes beside the words if there is room, or else under them.
    fn fill(&self, mut room: Area, page: Page, list: &mut List) {
        let (label, action) = self.button.clone();
        let button = Button::new(label, BODY, action).fill(INK);
        let (size, note_size, margin) = page.large_or_small((20.0, BODY, 12.0), (14.0, SMALL, 6.0));
        let lines = vec![
            Text::new(&self.prompt, size, GOLD).bold(),
            Text::new(&self.note, note_size, SOFT_INK),
        ];
        let is_wide = room.size.x >= WIDEST || page.is_small();
        let button_size = vec2(list.width_of(&button), TARGET);
        let taken = if is_wide { vec2(button_size.x + GAP, 0.0) } else { vec2(0.0, TARGET + GAP) };
        let measure = list.flow(Area::of_size(room.inset(1.5 * margin, 0.0).size - taken), 0.0);
        let height: f32 = lines.iter().map(|line| measure.height_of(line)).sum();
        let plate = room.cut_bottom(height + taken.y + 2.0 * margin);
        list.add(panel(plate).fill(PANEL).stroke(GOLD, 2.0));

        let mut inside = list.flow(plate.inset(1.5 * margin, margin), GAP);
        let place = match is_wide {
            true => Area::around(inside.cut_right(button_size.x).center(), button_size),
            false => inside.cut_bottom(TARGET),
        };
        list.add_all(list.flow(inside.rest, 0.0).stack(lines));
        list.add(button.within(place));
    }
}
