//! The host decides who is on which team.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::games::stratego::rules::tuning::{RESERVES, TEAM_SIZE};
use crate::games::stratego::rules::{PerTeam, Player, PlayerId, Team, World};

/// The team for a newcomer. Reserves count, and bots do not. A person goes where there are fewer people.
pub fn smaller_team(world: &World, gives_way: bool) -> Team {
    let [purple, green] = Team::BOTH.map(|it| (size(world, it, gives_way), size(world, it, true)));
    if green < purple { Team::Green } else { Team::Purple }
}

/// Sets whether everyone must stay on their current team.
pub fn hold_everyone(world: &mut World, is_placed: bool) {
    world
        .players
        .values_mut()
        .for_each(|player| player.is_placed = is_placed && !player.id.is_bot());
}

pub fn shuffle(world: &mut World) {
    let mut people: Vec<PlayerId> =
        world.players.keys().copied().filter(|id| !id.is_bot()).collect();
    people.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(world.now.0));
    people.sort_by_key(|id| world.players[id].gives_way);
    for (id, team) in people.into_iter().zip(Team::BOTH.into_iter().cycle()) {
        world.put_on_team(id, team);
    }
}

/// Evens the teams with few moves. Players whom the host placed move last; otherwise reserves and latecomers go first.
/// The people are evened first, and then the programs that give way make up the numbers.
pub fn even(world: &mut World) {
    for gives_way in [false, true] {
        let smaller = smaller_team(world, gives_way);
        let larger = smaller.other();
        let surplus = (size(world, larger, gives_way) - size(world, smaller, gives_way)) / 2;
        let may_move = |it: &&Player| it.gives_way == gives_way && !it.is_core_commander();
        let mut movers: Vec<&Player> = everyone(world, larger).filter(may_move).collect();
        movers.sort_by_key(|player| (!player.is_placed, player.is_reserve));
        for id in Vec::from_iter(movers.iter().rev().take(surplus).map(|player| player.id)) {
            world.put_on_team(id, smaller);
        }
    }
}

/// Puts programs on one team and people who fly by hand on the other. Anyone whose side is full changes sides.
pub fn code_against_hands(world: &mut World) {
    let mut people = PerTeam([0; 2]);
    let mut assignment = |player: &Player| {
        let side = side_of(player);
        people[side] += usize::from(player.is_person());
        let has_room = player.gives_way || people[side] <= TEAM_SIZE + RESERVES;
        (player.id, if has_room { side } else { side.other() })
    };
    let players = world.players.values().filter(|player| !player.id.is_bot());
    for (id, team) in Vec::from_iter(players.map(&mut assignment)) {
        world.put_on_team(id, team);
    }
}

/// Whether the host has set programs against hands. Teams that split that way by chance do not count.
pub fn is_code_against_hands(world: &World) -> bool {
    Team::BOTH.into_iter().all(|team| {
        everyone(world, team).any(|player| player.is_placed)
            && everyone(world, team).all(|player| side_of(player) == team)
    })
}

fn side_of(player: &Player) -> Team {
    if player.is_program { Team::Purple } else { Team::Green }
}

fn everyone(world: &World, team: Team) -> impl Iterator<Item = &Player> {
    world.team(team).filter(|player| !player.id.is_bot())
}

fn size(world: &World, team: Team, with_programs: bool) -> usize {
    everyone(world, team).filter(|player| with_programs || player.is_person()).count()
}
