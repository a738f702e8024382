//! A battle that has just been fought: both ranks, over the place where it was.

use glam::{Vec2, vec2};

use super::look::Look;
use crate::games::stratego::rules::{BattleResult, Character, Team};
use crate::games::stratego::sight::ClashSight;
use space_stratego::draw::{Group, List};

/// In u: high enough to keep clear of the winner's name.
const ABOVE: Vec2 = vec2(0.0, -125.0);
const APART: f32 = 40.0;

pub fn draw(clash: &ClashSight, list: &mut List) {
    let place = Group::new().at(clash.position + ABOVE);
    list.share(("clash", clash.identity), place, (clash.fighters, clash.is_draw), ranks);
}

/// The winner's badge is large, and the badge of a ship that was lost has a cross.
fn ranks((fighters, is_draw): ([(Character, Team); 2], bool), list: &mut List) {
    list.add(Look::Clash.stamp());
    for ((character, team), x) in fighters.into_iter().zip([-APART, APART]) {
        let (place, has_won) = (Vec2::X * x, x < 0.0 && !is_draw);
        let badge = Look::Badge(Some(character), team).stamp().at(place);
        list.add(badge.scaled(if has_won { 1.45 } else { 1.1 }));
        if !has_won {
            list.add(Look::Odds(BattleResult::Lost).stamp().at(place + vec2(22.0, 24.0)));
        }
    }
}
