//! Players join a team, wait for a place on it, are moved to the other, and leave.

use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::tuning::{TEAM_SIZE, TIME_TO_PICK};
use crate::games::stratego::rules::world::World;
use space_stratego::name::Name;
use space_stratego::time::Steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JoinRefusal {
    pub full_team: Team,
}

impl World {
    /// Adds a player, under a name that no other has. On a full team a person is a reserve.
    pub fn join(&mut self, id: PlayerId, name: &Name, team: Team) -> Result<&Player, JoinRefusal> {
        self.join_as(id, name, team, false)
    }

    pub fn join_as(
        &mut self,
        id: PlayerId,
        name: &Name,
        team: Team,
        gives_way: bool,
    ) -> Result<&Player, JoinRefusal> {
        if !id.is_bot() && !self.takes(team, gives_way) {
            return Err(JoinRefusal { full_team: team });
        }
        let player = Player {
            id,
            name: name.unlike(self.players.values().map(|player| &player.name)),
            team,
            role: Role::Waiting,
            is_reserve: !id.is_bot() && is_full(self, team),
            since: self.now,
            is_placed: false,
            commanded: None,
            is_idle: false,
            is_program: gives_way,
            gives_way,
            is_warming_up: false,
            lag: Steps(0),
            leaves: None,
            pick_by: self.is_in_game().then_some(self.now + TIME_TO_PICK),
            watches: None,
            helm: Helm::default(),
            trigger_pulled: false,
            news: None,
            signal: None,
            feats: Feats::default(),
            solar_system: SolarSystem::new(self.seed, self.round, id),
        };
        self.players.entry(id).or_insert(player);
        if !id.is_bot() {
            allot_places(self, team);
        }
        Ok(&self.players[&id])
    }

    /// A seat can pass between a person and a program.
    pub fn set_gives_way(&mut self, id: PlayerId, gives_way: bool) {
        let Some(player) = self.players.get_mut(&id) else { return };
        player.gives_way = gives_way;
        let team = player.team;
        allot_places(self, team);
    }

    /// Frees the player's character, which keeps its damage. If it is the Core Commander, the team loses the round.
    pub fn leave(&mut self, id: PlayerId) {
        let Some(player) = self.players.remove(&id) else { return };
        if player.is_core_commander() && self.is_in_game() {
            self.defeats[player.team] = Some(Defeat::Disconnected);
        }
        if !id.is_bot() {
            allot_places(self, player.team);
        }
    }

    /// Moving to the other team frees the player's character.
    pub fn put_on_team(&mut self, id: PlayerId, team: Team) {
        let is_reserve = is_full(self, team);
        if let Some(player) = self.players.get_mut(&id).filter(|player| player.team != team) {
            (player.team, player.role, player.news, player.signal) =
                (team, Role::Waiting, None, None);
            player.is_reserve = is_reserve;
            Team::BOTH.into_iter().for_each(|team| allot_places(self, team));
        }
    }
}

/// Between rounds, each reserve takes the place of a player who is idle, or has had a place for longest.
/// People take turns with people, and programs that give way with each other.
pub fn rotate_reserves(world: &mut World) {
    for (team, gives_way) in Team::BOTH.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let is_of_kind = |player: &&Player| player.gives_way == gives_way;
        let mut coming: Vec<&Player> = world.reserves(team).filter(is_of_kind).collect();
        coming.sort_by_key(|player| player.since);
        let mut leaving: Vec<&Player> = world.people(team).filter(is_of_kind).collect();
        leaving.sort_by_key(|player| (!player.is_idle, player.since));
        let pairs = coming.into_iter().zip(leaving);
        for id in Vec::from_iter(pairs.flat_map(|(coming, leaving)| [coming.id, leaving.id])) {
            let now = world.now;
            world
                .players
                .entry(id)
                .and_modify(|it| (it.is_reserve, it.since) = (!it.is_reserve, now));
        }
    }
}

fn is_full(world: &World, team: Team) -> bool {
    world.people(team).count() >= TEAM_SIZE
}

/// Call it after any change to the team. Places go to the reserves who have waited longest, people first.
fn allot_places(world: &mut World, team: Team) {
    while let Some(next) = world.reserves(team).min_by_key(|it| (it.gives_way, it.since))
        && world.has_place(team, next.gives_way)
    {
        let (id, now) = (next.id, world.now);
        if is_full(world, team) {
            give_way_to(world, team, id);
        }
        let pick_by = world.is_in_game().then_some(now + TIME_TO_PICK);
        world
            .players
            .entry(id)
            .and_modify(|it| (it.is_reserve, it.since, it.pick_by) = (false, now, pick_by));
    }
    let commander = world.core_commander(team).filter(|it| world.is_kept_from_command(it));
    if let Some(id) = commander.map(|it| it.id).filter(|_| world.phase == Phase::Setup) {
        world.players.entry(id).and_modify(|program| program.role = Role::Waiting);
    }
}

/// The program that the team will miss least becomes a reserve.
fn give_way_to(world: &mut World, team: Team, person: PlayerId) {
    let programs = world.people(team).filter(|player| player.gives_way);
    let program = programs.min_by_key(|it| (it.is_core_commander(), it.slot().is_some(), it.since));
    let Some((id, commands)) = program.map(|it| (it.id, it.is_core_commander())) else { return };
    // Without its Core Commander the team would lose the round, or the countdown would stop.
    if commands && world.phase != Phase::Setup {
        world.swap_roles(id, person);
    }
    let now = world.now;
    world
        .players
        .entry(id)
        .and_modify(|it| (it.is_reserve, it.since, it.role) = (true, now, Role::Waiting));
}
