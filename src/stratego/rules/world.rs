//! The whole state of a match, and the ways into it.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::roster::Roster;
use super::tuning::TEAM_SIZE;
use super::*;
use crate::name::Name;
use crate::time::{Step, Steps};

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub now: Step,
    pub phase: Phase,
    pub score: Score,
    pub settings: Settings,
    pub players: BTreeMap<PlayerId, Player>,
    pub bullets: Vec<Bullet>,
    pub cannons: [Cannon; 3],
    pub artifacts: Vec<Artifact>,
    /// Only in a round that has them.
    pub enemies: Option<Enemies>,
    pub effects: Vec<Effect>,
    pub events: Vec<Event>,
    pub clashes: Vec<Clash>,
    pub rosters: PerTeam<Roster>,
    /// The characters that have fought a battle, and so have no veil.
    pub revealed: Vec<(Team, Slot)>,
    /// Gathered through a step, so that two teams that lose in one step draw.
    pub(super) defeats: PerTeam<Option<Defeat>>,
    /// Counted from 0.
    pub round: u32,
    pub(super) last_round_time: Steps,
    pub(super) seed: u64,
    pub(super) rng: Xoshiro256PlusPlus,
}

/// What the host has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Settings {
    /// No countdown runs.
    pub held: bool,
    pub time_limit: Option<Steps>,
    pub extras: Extras,
}

/// With none of them, the rules are the designer's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Extras {
    pub artifacts: bool,
    pub enemies: bool,
    pub veiled_ranks: bool,
    pub signals: bool,
}

impl Extras {
    /// What a room has unless its host says otherwise.
    pub const USUAL: Extras =
        Extras { artifacts: true, enemies: true, veiled_ranks: false, signals: true };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JoinRefusal {
    pub full_team: Team,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let now = Step::default();
        Self {
            now,
            phase: Phase::Setup,
            score: Score::default(),
            settings: Settings::default(),
            players: BTreeMap::new(),
            bullets: Vec::new(),
            cannons: Cannon::all(now),
            artifacts: Vec::new(),
            enemies: None,
            effects: Vec::new(),
            events: Vec::new(),
            clashes: Vec::new(),
            rosters: PerTeam::default(),
            revealed: Vec::new(),
            defeats: PerTeam::default(),
            round: 0,
            last_round_time: Steps::default(),
            seed,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn step(&mut self) {
        self.now.advance();
        self.events.clear();
        self.effects.retain(|effect| self.now - effect.at < effect.kind.length());
        self.advance_round();
    }

    /// Adds a player, under a name that no other has.
    pub fn join(&mut self, id: PlayerId, name: &Name, team: Team) -> Result<&Player, JoinRefusal> {
        if self.is_full(team) && !id.is_bot() {
            return Err(JoinRefusal { full_team: team });
        }
        let player = Player {
            id,
            name: name.unlike(self.players.values().map(|player| &player.name)),
            team,
            role: Role::Waiting,
            is_idle: false,
            helm: Helm::default(),
            trigger_pulled: false,
            news: None,
            signal: None,
            feats: Feats::default(),
            solar_system: SolarSystem::new(self.seed, self.round, id),
        };
        Ok(self.players.entry(id).or_insert(player))
    }

    /// Frees the player's character, with the damage it has. A Core Commander loses the round.
    pub fn leave(&mut self, id: PlayerId) {
        if let Some(player) = self.players.remove(&id)
            && player.is_core_commander()
            && matches!(self.phase, Phase::InGame { .. })
        {
            self.defeats[player.team] = Some(Defeat::Disconnected);
        }
    }

    /// An order that the rules do not allow at this moment does nothing.
    pub fn order(&mut self, id: PlayerId, order: Order) {
        let Some(player) = self.players.get_mut(&id) else { return };
        match order {
            Order::Pick(pick) => self.pick(id, pick),
            Order::SwitchTeam => self.switch_team(id),
            Order::Steer(helm) => {
                player.trigger_pulled |= helm.firing && !player.helm.firing;
                player.helm = helm;
            }
            Order::Signal(signal) => self.signal(id, signal),
            Order::ToggleCloak => {
                if let Some(ship) = player.ship_mut().filter(|ship| ship.character().cloaks()) {
                    ship.cloaked = !ship.cloaked;
                }
            }
        }
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    pub fn team(&self, team: Team) -> impl Iterator<Item = &Player> + Clone {
        self.players.values().filter(move |player| player.team == team)
    }

    pub fn people(&self, team: Team) -> impl Iterator<Item = &Player> {
        self.team(team).filter(|player| !player.id.is_bot())
    }

    pub fn is_in_game(&self) -> bool {
        self.phase.is_in_game()
    }

    pub fn ships(&self) -> impl Iterator<Item = (&Player, &Spacecraft)> + Clone {
        self.players.values().filter_map(|player| Some((player, player.ship()?)))
    }

    /// Bots do not count: they make way for people.
    pub fn is_full(&self, team: Team) -> bool {
        self.people(team).count() >= TEAM_SIZE
    }

    /// Chance for what the planets do. It depends on the time alone, and so tells nothing of any ship.
    pub(super) fn chance(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ self.now.0)
    }

    pub(super) fn tell(&mut self, id: PlayerId, news: News) {
        if let Some(player) = self.players.get_mut(&id) {
            player.news = Some((self.now, news));
        }
    }

    fn switch_team(&mut self, id: PlayerId) {
        let Some(player) = self.player(id).filter(|player| self.may_switch_team(player)) else {
            return;
        };
        let other = player.team.other();
        if self.is_full(other) {
            self.tell(id, News::TeamFull(other));
        } else {
            self.put_on_team(id, other);
        }
    }
}
