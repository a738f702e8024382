//! A round's last seconds in slow motion.

use super::game_area;
use super::porthole::Porthole;
use super::theme::*;
use crate::draw::{Group, List, Text};
use crate::stratego::sight::FinaleSight;
use crate::words::words;

pub fn draw(moment: &FinaleSight, porthole: Porthole, list: &mut List) {
    list.group("finale", porthole.group(), |list| {
        list.set_pace(moment.pace);
        game_area::scene((&moment.eye, &moment.area), None, None, porthole, list);
        list.remember("slow motion", Group::new(), porthole.seen, |mut seen, list| {
            let text = Text::new(words!("stratego-slow-motion"), 30.0, GOLD).bold().centered();
            let widest = seen.size.x - 2.0 * GAP;
            seen.cut_bottom(2.0 * GAP);
            plaque(text, widest, list, |size| seen.cut_bottom(size.y).at_most(size));
        });
    });
}
