//! What comes of a player's orders.

use crate::stratego::rules::things::*;
use crate::stratego::rules::tuning::{HITS, LAUNCH_DELAY};
use crate::stratego::rules::world::World;

impl World {
    /// An order that the rules do not allow at this moment does nothing.
    pub fn order(&mut self, id: PlayerId, order: Order) {
        let Some(player) = self.players.get_mut(&id) else { return };
        match order {
            Order::Pick(pick) => take_character(self, id, pick),
            Order::SwitchTeam => switch_team(self, id),
            Order::Steer(helm) => {
                player.trigger_pulled |= helm.firing && !player.helm.firing;
                player.helm = helm;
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

fn take_character(world: &mut World, id: PlayerId, pick: Pick) {
    let Some(player) = world.player(id).filter(|player| world.may_pick(player)) else { return };
    let (team, character) = (player.team, pick.character());
    if character != Character::CoreCommander && world.core_commander(team).is_none() {
        return;
    }
    if player.slot().is_some_and(|slot| pick.covers(slot)) {
        return;
    }
    let roster = world.roster(team);
    let free =
        Slot::all().filter(|&slot| pick.covers(slot) && roster[slot.index()] == Availability::Free);
    let Some(slot) = free.min_by_key(|&slot| HITS - world.hits_left(team, slot)) else {
        return world.tell(id, News::PickTaken(character));
    };
    let in_game = matches!(world.phase, Phase::InGame { .. });
    let ready = if in_game { world.now + LAUNCH_DELAY } else { world.now };
    if let Some(player) = world.players.get_mut(&id) {
        player.role = Role::Picked { slot, ready };
    }
}

fn switch_team(world: &mut World, id: PlayerId) {
    let Some(player) = world.player(id).filter(|player| world.may_switch_team(player)) else {
        return;
    };
    let other = player.team.other();
    if world.is_full(other) {
        world.tell(id, News::TeamFull(other));
    } else {
        world.put_on_team(id, other);
    }
}

fn send_signal(world: &mut World, id: PlayerId, signal: Signal) {
    if world.player(id).is_some_and(|player| world.may_signal(player)) {
        world.players.entry(id).and_modify(|player| player.signal = Some((world.now, signal)));
    }
}
