//! Where a player's instruments and controls lie over the game area, so that ranks and arrows can keep clear of them.

use super::clearing::Clearing;
use super::layout::Layout;
use super::{card, deployment, hints, notes, signals, tally, touch};
use crate::games::stratego::controls::Hands;
use crate::games::stratego::sight::Sight;

/// What they leave free. The radar and the planet's name belong to the game area itself, and are not counted here.
pub fn clearing(sight: &Sight, hands: Hands, has_card: bool, layout: &Layout) -> Clearing {
    let mut clearing = Clearing::within(layout.letterbox.clear);
    let on_page = [
        layout.page.is_small().then(|| notes::room(sight, hands, layout)),
        signals::room(sight, layout),
        deployment::room(sight, layout),
        has_card.then(|| card::room(layout)),
    ];
    let on_page = on_page.into_iter().flatten().chain(touch::room(sight, layout));
    on_page.for_each(|area| clearing.claim(layout.letterbox.in_u(area)));
    if !layout.page.is_small() {
        tally::room(sight, layout).for_each(|area| clearing.claim(layout.letterbox.in_u(area)));
        hints::room(sight, hands, layout).for_each(|area| clearing.claim(area));
    }
    clearing
}
