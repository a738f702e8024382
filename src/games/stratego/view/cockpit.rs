//! What a player flies by: the game area or the maps, and on a touch screen the sticks.

use super::instruments::Occasion;
use super::layout::Layout;
use super::memory::Viewer;
use super::theme::SPACE;
use super::{game_area, minimap, solar_system, touch};
use crate::games::stratego::sight::{Sight, Surroundings, View};
use space_stratego::draw::{Group, List, Rect};

pub fn draw(
    sight: &Sight,
    around: &Surroundings,
    (viewer, occasion): (Viewer, Occasion),
    layout: &Layout,
    list: &mut List,
) {
    let Surroundings { eye, view, .. } = around;
    list.add_keyed("minimap key", Group::new().taking_space(true));
    game_area::draw(sight, around, (viewer, occasion), layout, list);
    if let View::Minimap(map) = view {
        // The maps need fewer frames, as a ship moves only a pixel or two between them.
        list.mark_leisurely();
        minimap::draw_own_planet(eye, map, &sight.signals, layout, list);
        solar_system::draw(&map.bodies, eye, &sight.signals, layout.areas.solar_system, list);
    }
    if layout.page.is_small() {
        let bar = { layout.page.whole }.cut_top(layout.page.body.corner.y);
        list.add_keyed("bar", Rect::new(bar).fill(SPACE.alpha(0.85)));
    }
    if touch::is_drawn(sight, layout) {
        list.group("touch", Group::new(), |list| {
            touch::draw(sight, view, viewer.hands.thumbs, layout, list)
        });
    }
}
