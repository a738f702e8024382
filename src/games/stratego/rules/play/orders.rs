//! What comes of a player's orders.

use super::picks::{give_character, take_character};
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::world::World;

impl World {
    /// An order that the rules do not allow at this moment does nothing.
    pub fn order(&mut self, id: PlayerId, order: Order) {
        let (rules, now) = (self.rules(), self.now);
        let Some(player) = self.players.get_mut(&id) else { return };
        match order {
            Order::Pick(pick) => take_character(self, id, pick),
            Order::PickForMe => give_character(self, id),
            Order::WatchNext => watch_next(self, id),
            Order::SwitchTeam => switch_team(self, id),
            Order::Steer(helm) => {
                player.trigger_pulled |= helm.firing && !player.helm.firing;
                player.helm = helm;
                // A tap can be over before the next step.
                if let Some(ship) = player.ship_mut() {
                    ship.burst(helm, rules, now);
                }
            }
            Order::Signal(signal) => send_signal(self, id, signal),
            Order::ToggleCloak => {
                if let Some(ship) = player.ship_mut().filter(|ship| ship.character().cloaks()) {
                    ship.cloaked = !ship.cloaked;
                }
            }
        }
    }
}

fn switch_team(world: &mut World, id: PlayerId) {
    let Some(player) = world.player(id).filter(|player| world.may_switch_team(player)) else {
        return;
    };
    let other = player.team.other();
    if !world.has_place(other, player.gives_way) {
        world.tell(id, News::TeamFull(other));
    } else {
        world.put_on_team(id, other);
    }
}

fn send_signal(world: &mut World, id: PlayerId, signal: Signal) {
    let Some(player) = world.player(id).filter(|player| world.may_signal(player)) else { return };
    let is_scout = world.is_scout(player);
    if let Phrase::Order(tactic) = signal.phrase {
        if !player.is_core_commander() {
            return;
        }
        let team = player.team;
        world.tactics[team] = tactic;
    }
    world.players.entry(id).and_modify(|player| {
        player.signal = Some((world.now, signal));
        player.feats.planets_scouted[signal.planet.index()] |= is_scout;
    });
}

fn watch_next(world: &mut World, id: PlayerId) {
    let Some(scout) = world.player(id).filter(|player| world.is_scout(player)) else { return };
    let current = world.watched_by(scout).map(|teammate| teammate.id);
    let flying = || world.team(scout.team).filter(|it| it.ship().is_some()).map(|it| it.id);
    let next = flying().find(|&other| Some(other) > current).or(flying().next());
    world.players.entry(id).and_modify(|scout| scout.watches = next);
}
