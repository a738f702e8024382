//! Players take characters, or are given them.

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{HITS, LAUNCH_DELAY};
use crate::games::stratego::rules::world::World;

pub fn take_character(world: &mut World, id: PlayerId, pick: Pick) {
    let Some(player) = world.player(id).filter(|player| world.may_pick(player)) else { return };
    let (team, character) = (player.team, pick.character());
    if character != Character::CoreCommander && world.must_pick_commander(team) {
        return;
    }
    if character == Character::CoreCommander && world.is_kept_from_command(player) {
        return;
    }
    if player.slot().is_some_and(|slot| pick.covers(slot)) {
        return;
    }
    if character == Character::CoreCommander
        && world.may_relieve_commander(player)
        && let Some(bot) = world.core_commander(team).map(|it| it.id)
    {
        world.players.entry(bot).and_modify(|bot| bot.role = Role::Waiting);
    }
    let free = world.free_slots(team).filter(|&slot| pick.covers(slot));
    let Some(slot) = free.min_by_key(|&slot| HITS - world.hits_left(team, slot)) else {
        return world.tell(id, News::PickTaken(character));
    };
    let ready = if world.is_in_game() { world.now + LAUNCH_DELAY } else { world.now };
    if let Some(player) = world.players.get_mut(&id) {
        (player.role, player.pick_by) = (Role::Picked { slot, ready }, None);
    }
}

/// Picks for a player with no character. It prefers one that has a gun, and a kind that the team has plenty of.
pub fn give_character(world: &mut World, id: PlayerId) {
    let Some(player) = world.player(id).filter(|player| player.slot().is_none()) else { return };
    let free: Vec<Character> = world.free_slots(player.team).map(Slot::character).collect();
    let best = free.iter().filter(|&&kind| kind != Character::CoreCommander).max_by_key(|&kind| {
        let is_spare_gunner = kind.bullet_speed().is_some() && kind.count() > 1;
        (is_spare_gunner, free.iter().filter(|&other| other == kind).count(), kind.rank())
    });
    if let Some(&character) = best {
        take_character(world, id, Pick::Any(character));
    }
}

pub fn give_latecomers_characters(world: &mut World) {
    let now = world.now;
    let is_due = |player: &&Player| player.pick_by == Some(now);
    let due: Vec<PlayerId> = world.players.values().filter(is_due).map(|it| it.id).collect();
    due.into_iter().for_each(|id| give_character(world, id));
}
