//! Marks that tell a player how things stand: the odds of a battle, its clash, and the arrows.

use glam::{Vec2, vec2};

use super::star_points;
use crate::games::stratego::rules::{BattleResult, Team};
use crate::games::stratego::view::theme::{DANGER, GOLD, INK, SPACE, team_color, team_mark};
use space_stratego::draw::{Animation, Area, Channel, Circle, Color, List, Path, Rect};

/// A tick, a cross or an equals sign, so that no colour is needed to tell them apart.
pub fn odds(result: BattleResult, list: &mut List) {
    let (ground, ink, strokes): (Color, Color, &[&[(f32, f32)]]) = match result {
        BattleResult::Won => (GOLD, SPACE, &[&[(-8.0, 0.0), (-2.5, 6.0), (8.0, -6.5)]]),
        BattleResult::Lost => {
            (DANGER, INK, &[&[(-6.5, -6.5), (6.5, 6.5)], &[(-6.5, 6.5), (6.5, -6.5)]])
        }
        BattleResult::Drew => {
            (SPACE, INK, &[&[(-7.5, -4.0), (7.5, -4.0)], &[(-7.5, 4.0), (7.5, 4.0)]])
        }
    };
    list.add(Circle::new(Vec2::ZERO, 15.0).fill(ground).stroke(ink, 1.5));
    for stroke in strokes {
        list.add(Path::line(stroke.iter().copied().map(Vec2::from)).stroke(ink, 4.0));
    }
}

/// The plate that two ranks meet on. Only its burst moves, and is left out for less motion.
pub fn clash(list: &mut List) {
    let burst = Path::polygon(star_points(12, 125.0, 70.0)).fill(GOLD).ambient();
    let burst = burst.animated(Animation::once(Channel::Scale, 0.4, 1.0, 0.3));
    list.add(burst.animated(Animation::once(Channel::Opacity, 2.0, 0.0, 0.7)));
    let plate = Rect::new(Area::around(Vec2::ZERO, vec2(164.0, 78.0))).rounded(24.0);
    list.add(plate.fill(SPACE.alpha(0.85)).stroke(GOLD, 3.0));
}

/// It points right, from beside whatever is at the origin.
pub fn arrow(list: &mut List) {
    let corners = [vec2(38.0, 0.0), vec2(21.0, -13.0), vec2(21.0, 13.0)];
    list.add(Path::polygon(corners).fill(INK).stroke(SPACE, 2.0));
}

pub fn blip(team: Team, list: &mut List) {
    list.add(team_mark(team, Vec2::ZERO, 4.5).fill(team_color(team)).stroke(SPACE, 1.0));
}
