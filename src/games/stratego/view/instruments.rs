//! Where a player's instruments and controls lie over the game area, so that ranks and arrows can keep clear of them.

use super::clearing::Clearing;
use super::layout::Layout;
use super::{card, deployment, hints, notes, signals, tally, touch};
use crate::games::stratego::controls::Hands;
use crate::games::stratego::sight::{Activity, Sight};

/// Where a game area is shown, which settles what lies over it.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Round,
    Lesson,
}

/// What they leave free. The radar and the planet's name belong to the game area itself, and are not counted here.
pub fn clearing(sight: &Sight, hands: Hands, occasion: Occasion, layout: &Layout) -> Clearing {
    let mut clearing = Clearing::within(layout.letterbox.clear);
    if !layout.page.is_small() {
        hints::room(sight, hands, layout).for_each(|area| clearing.claim(area));
    }
    let mut claim = |area| clearing.claim(layout.letterbox.in_u(area));
    touch::room(sight, layout).for_each(&mut claim);
    if occasion == Occasion::Lesson
        || matches!(sight.activity, Activity::Waiting | Activity::Scouting)
    {
        claim(card::room(layout));
    }
    if occasion == Occasion::Round {
        signals::room(sight, layout)
            .into_iter()
            .chain(deployment::room(sight, layout))
            .for_each(&mut claim);
        match layout.page.is_small() {
            true => claim(notes::room(sight, hands, layout)),
            false => tally::room(sight, layout).for_each(claim),
        }
    }
    clearing
}
