//! What a bot tells its team.

use super::duty::is_overtime;
use super::intel::Intel;
use super::route::Place;
use super::situation::Situation;
use crate::games::stratego::rules::{Order, Phrase, Signal, Tactic};
use crate::games::stratego::sight::Sight;

/// Fewer attackers than this are left to the guards. Else one sniper could keep a whole team at home.
const RAID: usize = 3;

/// A bot does not repeat what a teammate has just said.
pub fn report(sight: &Sight, Place { planet, position }: Place) -> Option<Order> {
    let phrase = Phrase::CommanderSeen;
    let mut said = sight.signals.iter().map(|news| (news.signal.phrase, news.signal.planet));
    let is_news = said.all(|said| said != (phrase, planet));
    (is_news && sight.may_signal).then_some(Order::Signal(Signal { phrase, planet, position }))
}

/// A Core Commander calls its hunters home while it is raided and has no guards to spare, unless
/// they can win the race. It sends everyone out once the enemy has nobody to attack with.
pub fn command(situation: &Situation, intel: &Intel) -> Option<Order> {
    let &Situation { sight, eye, area, .. } = situation;
    let (enemies, friends) = (situation.enemy_blips().count(), situation.friendly_blips().count());
    let tactic = match sight.tactic {
        _ if sight.characters_left[sight.team.other()] == 1 => Tactic::Attack,
        _ if enemies == 0 || intel.is_quarry_exposed || is_overtime(sight) => Tactic::Split,
        _ if enemies >= RAID && friends <= 2 * enemies + 1 => Tactic::Defend,
        standing => standing,
    };
    let signal =
        Signal { phrase: Phrase::Order(tactic), planet: eye.planet, position: eye.position };
    // The radar is hidden while the bot looks at the minimap, so it gives no order then.
    (area.is_some() && tactic != sight.tactic && sight.may_signal).then_some(Order::Signal(signal))
}
