//! A round's last seconds in slow motion.

use super::game_area;
use super::letterbox::Letterbox;
use super::theme::*;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::sight::FinaleSight;
use space_stratego::draw::{Group, List, Text};
use space_stratego::words::words;

pub fn draw(moment: &FinaleSight, letterbox: Letterbox, list: &mut List) {
    list.group("finale", letterbox.group(), |list| {
        list.set_pace(moment.pace);
        game_area::for_camera((&moment.eye, &moment.area), None, letterbox, list);
        list.remember("slow motion", Group::new(), letterbox.seen, |mut seen, list| {
            let text = Text::new(words!("stratego-slow-motion"), 30.0, GOLD).bold().centered();
            let widest = seen.size.x - 2.0 * GAP;
            seen.cut_bottom(2.0 * GAP);
            plaque(text, widest, list, |size| seen.cut_bottom(size.y).at_most(size));
        });
    });
}
