//! The whole state of a match, and what can be asked of it.

use std::collections::BTreeMap;

use glam::Vec2;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use super::things::*;
use super::tuning::{COURTESY, ESCAPE_TIME, RESERVES, SIGNAL_COOLDOWN, SMALL_TEAM, TEAM_SIZE};
use space_stratego::time::{Step, Steps};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub now: Step,
    pub phase: Phase,
    pub score: Score,
    pub settings: Settings,
    pub goal: Goal,
    pub players: BTreeMap<PlayerId, Player>,
    pub bullets: Vec<Bullet>,
    pub cannons: [Cannon; 3],
    pub artifacts: Vec<Artifact>,
    /// None in a round that is played without enemies.
    pub enemies: Option<Enemies>,
    pub effects: Vec<Effect>,
    #[serde(skip)]
    pub incidents: Vec<Incident>,
    pub clashes: Vec<Clash>,
    pub downings: Vec<Downing>,
    pub fleets: PerTeam<Fleet>,
    /// The characters that have fought a battle, and so have no veil.
    pub revealed: Vec<(Team, Slot)>,
    pub tactics: PerTeam<Tactic>,
    /// The hits that each team has landed on the other's Core Commander in this round.
    #[serde(default)]
    pub hits_on_commander: PerTeam<u32>,
    /// The round's twist, from its countdown on.
    #[serde(default)]
    pub twist: Option<Twist>,
    /// The teams deploy until this step.
    pub gates_open: Step,
    /// Between rounds, bots leave the Core Commander to people until this step.
    pub courtesy_ends: PerTeam<Step>,
    /// No countdown begins before this step.
    pub(super) breather_ends: Step,
    /// Gathered through a step, so that two teams that lose in one step draw.
    pub(super) defeats: PerTeam<Option<Defeat>>,
    /// Counted from 0.
    pub round: u32,
    pub(super) last_round_time: Steps,
    pub seed: u64,
    pub(super) rng: Xoshiro256PlusPlus,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let now = Step::default();
        Self {
            now,
            phase: Phase::Setup,
            score: Score::default(),
            settings: Settings::default(),
            goal: Goal::default(),
            players: BTreeMap::new(),
            bullets: Vec::new(),
            cannons: Cannon::all(now),
            artifacts: Vec::new(),
            enemies: None,
            effects: Vec::new(),
            incidents: Vec::new(),
            clashes: Vec::new(),
            downings: Vec::new(),
            fleets: PerTeam::default(),
            revealed: Vec::new(),
            tactics: PerTeam::default(),
            hits_on_commander: PerTeam::default(),
            twist: None,
            gates_open: now,
            courtesy_ends: PerTeam([now + COURTESY; 2]),
            breather_ends: now,
            defeats: PerTeam::default(),
            round: 0,
            last_round_time: Steps::default(),
            seed,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn rules(&self) -> RoundRules {
        RoundRules::of(self.settings.extras, self.twist)
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    pub fn team(&self, team: Team) -> impl Iterator<Item = &Player> + Clone {
        self.players.values().filter(move |player| player.team == team)
    }

    /// The team's players who have a place, and are not bots.
    pub fn people(&self, team: Team) -> impl Iterator<Item = &Player> {
        self.team(team).filter(|player| !player.id.is_bot() && !player.is_reserve)
    }

    /// Whether the team has too few people to spare one for the Core Commander.
    pub fn is_small(&self, team: Team) -> bool {
        self.people(team).filter(|player| player.is_person()).count() < SMALL_TEAM
    }

    /// Someone who plays by hand, with only bots for company.
    pub fn lone_person(&self) -> Option<&Player> {
        let mut people = self.players.values().filter(|player| !player.id.is_bot());
        people.next().filter(|first| !first.is_program && people.next().is_none())
    }

    pub fn reserves(&self, team: Team) -> impl Iterator<Item = &Player> {
        self.team(team).filter(|player| player.is_reserve)
    }

    pub fn ships(&self) -> impl Iterator<Item = (&Player, &Spacecraft)> + Clone {
        self.players.values().filter_map(|player| Some((player, player.ship()?)))
    }

    /// Whether a newcomer would play at once. Bots make way for anyone, and a program that gives way does so for a
    /// person.
    pub fn has_place(&self, team: Team, gives_way: bool) -> bool {
        self.people(team).filter(|player| gives_way || player.is_person()).count() < TEAM_SIZE
    }

    /// Whether a newcomer could join the team, if only as a reserve. Programs that give way are limited by the room.
    pub fn takes(&self, team: Team, gives_way: bool) -> bool {
        gives_way || self.team(team).filter(|it| it.is_person()).count() < TEAM_SIZE + RESERVES
    }

    /// Where a host runs the game, a program that gives way leaves the Core Commander to people.
    pub fn is_kept_from_command(&self, player: &Player) -> bool {
        player.gives_way
            && (self.settings.held || self.settings.is_led)
            && self.people(player.team).any(Player::is_person)
    }

    /// A program that gives way leaves a spare character for each person on its team.
    fn is_kept_from_characters(&self, player: &Player) -> bool {
        let people = self.people(player.team).filter(|it| it.is_person());
        player.gives_way && (1..=people.count()).contains(&self.free_slots(player.team).count())
    }

    /// The match has its result, which is still to be shown.
    pub fn is_match_decided(&self) -> bool {
        !self.goal.is_closed && self.goal.is_met(self.score)
    }

    /// A round, a countdown or a match is on.
    pub fn is_in_play(&self) -> bool {
        let Goal { first_to, time_left, is_closed } = self.goal;
        let has_begun = self.settings.is_led
            || time_left.is_some()
            || (first_to > 0 && self.score != Score::default());
        matches!(self.phase, Phase::Countdown { .. } | Phase::InGame { .. })
            || (has_begun && !is_closed)
    }

    /// The last round has been shown to its end, and the podium is due.
    pub fn is_match_over(&self) -> bool {
        self.phase == Phase::Setup && self.is_match_decided()
    }

    /// How long the round may last: the host's limit, unless the match ends before that.
    pub fn round_limit(&self) -> Option<Steps> {
        let left = self.goal.time_left.filter(|_| self.is_in_game());
        let end_of_match = left.map(|left| Steps(self.round_time().0 + left.0));
        self.settings.time_limit.into_iter().chain(end_of_match).min()
    }

    pub fn is_in_game(&self) -> bool {
        self.phase.is_in_game()
    }

    pub fn is_deploying(&self) -> bool {
        self.is_in_game() && self.now < self.gates_open
    }

    /// For how much longer a Core Commander escapes when it would be lost.
    pub fn escape_left(&self) -> Option<Steps> {
        let left = self.gates_open + ESCAPE_TIME - self.now;
        (self.rules().has_escape && self.is_in_game() && left > Steps(0)).then_some(left)
    }

    /// The time since the round began; between rounds, the last one's length.
    pub fn round_time(&self) -> Steps {
        match self.phase {
            Phase::InGame { since } => self.now - since,
            _ => self.last_round_time,
        }
    }

    /// This round's clashes that are younger than `age`, newest first.
    pub fn recent_clashes(&self, age: Steps) -> impl Iterator<Item = &Clash> {
        let time = self.round_time();
        self.clashes.iter().rev().take_while(move |clash| clash.time.0 + age.0 > time.0)
    }

    /// Whether the next step finishes the round.
    pub fn is_ending(&self) -> bool {
        self.defeats != PerTeam::default()
    }

    pub fn hits_left(&self, team: Team, slot: Slot) -> u8 {
        self.fleets[team].0[slot.index()]
    }

    pub fn fleet(&self, team: Team) -> [Availability; Slot::COUNT] {
        let unheld = |hits| if hits == 0 { Availability::Lost } else { Availability::Free };
        let mut fleet = self.fleets[team].0.map(unheld);
        for player in self.team(team) {
            if let Some(slot) = player.slot() {
                fleet[slot.index()] = Availability::Held(player.id);
            }
        }
        fleet
    }

    pub fn free_slots(&self, team: Team) -> impl Iterator<Item = Slot> + use<> {
        let fleet = self.fleet(team);
        Slot::all().filter(move |slot| fleet[slot.index()] == Availability::Free)
    }

    pub fn characters_left(&self) -> PerTeam<usize> {
        let left = |fleet: &Fleet| fleet.0.iter().filter(|&&hits| hits > 0).count();
        PerTeam(self.fleets.0.each_ref().map(left))
    }

    pub fn core_commander(&self, team: Team) -> Option<&Player> {
        self.team(team).find(|player| player.is_core_commander())
    }

    /// Whether the player may pick now, provided that the character is free.
    pub fn may_pick(&self, player: &Player) -> bool {
        match self.phase {
            _ if player.is_reserve || self.is_kept_from_characters(player) => false,
            Phase::Setup => true,
            Phase::Countdown { .. } => !player.is_core_commander(),
            Phase::InGame { .. } => player.ship().is_none(),
            Phase::Finished { .. } => false,
        }
    }

    /// Until the round starts, a bot gives up the Core Commander to someone who asks for it by hand.
    pub fn may_relieve_commander(&self, player: &Player) -> bool {
        !self.is_in_game()
            && !player.id.is_bot()
            && !player.is_program
            && self.core_commander(player.team).is_some_and(|holder| holder.id.is_bot())
    }

    /// Whether only the Core Commander can be picked. That is so while the team has none and no bot to take it, unless
    /// the host is holding the start.
    pub fn must_pick_commander(&self, team: Team) -> bool {
        !self.settings.held
            && self.core_commander(team).is_none()
            && self.team(team).all(|player| !player.id.is_bot())
    }

    /// Switching is not allowed in the countdown, as it would show a player both teams' final picks. Nor is it in a
    /// match that the host has started, as players could move to the team that leads.
    pub fn may_switch_team(&self, player: &Player) -> bool {
        self.phase == Phase::Setup
            && !player.is_placed
            && (self.settings.held || !self.settings.is_led)
    }

    /// A scout has no character, because the team has none to spare or has no place for them.
    pub fn is_scout(&self, player: &Player) -> bool {
        self.is_in_game()
            && player.role == Role::Waiting
            && (player.is_reserve || self.free_slots(player.team).next().is_none())
    }

    /// Through whose eyes a player without a ship sees. Only a scout has a choice.
    pub fn watched_by(&self, player: &Player) -> Option<&Player> {
        let chosen = player.watches.and_then(|id| self.player(id));
        chosen
            .filter(|it| it.team == player.team && it.ship().is_some() && self.is_scout(player))
            .or_else(|| self.core_commander(player.team))
    }

    pub fn may_signal(&self, player: &Player) -> bool {
        self.settings.extras.signals
            && self.is_in_game()
            && player.signal.is_none_or(|(sent, _)| self.now - sent >= SIGNAL_COOLDOWN)
    }

    pub fn is_webbed(&self, ship: &Spacecraft) -> bool {
        let mut hazards = self.enemies.iter().flat_map(|enemies| &enemies.hazards);
        ship.planet == Spider::PLANET
            && hazards.any(|hazard| hazard.kind == HazardKind::Web && hazard.holds(ship, self.now))
    }

    /// Where the nearest ship within `range` is.
    pub(super) fn nearest_target(&self, planet: Planet, from: Vec2, range: f32) -> Option<Vec2> {
        self.ships()
            .filter(|(_, ship)| ship.planet == planet)
            .map(|(_, ship)| ship.position)
            .filter(|position| position.distance(from) <= range)
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))
    }

    /// Random numbers for what the planets do. They depend only on the seed and the time, and so give no ship away.
    pub(super) fn chance(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed.rotate_left(32) ^ self.now.0)
    }

    pub(super) fn tell(&mut self, id: PlayerId, news: News) {
        if let Some(player) = self.players.get_mut(&id) {
            player.news = Some((self.now, news));
        }
    }

    /// Lays an artifact, replacing any that lay in the same place.
    pub(super) fn lay(&mut self, artifact: Artifact) {
        self.artifacts
            .retain(|old| (old.planet, old.position) != (artifact.planet, artifact.position));
        self.artifacts.push(artifact);
    }
}
