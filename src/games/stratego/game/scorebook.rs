//! What each person has done in the match that is on and in the last one, and the matches won.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::stratego::rules::{PerTeam, Phase, Player, PlayerId, Team, World};
use space_stratego::game::{Roster, SeatId};

pub type Entries = BTreeMap<SeatId, Entry>;

#[derive(Default)]
pub struct Scorebook {
    pub matches_won: PerTeam<u32>,
    /// The current match's totals, over the rounds that have counted.
    pub running: Entries,
    /// The figures of players who left the current round. They are kept apart, as the round may end without counting.
    pub open_round: Option<Entries>,
    pub last_match: Option<FinishedMatch>,
}

pub struct FinishedMatch {
    pub wins: PerTeam<u32>,
    /// The entries of the people whom the room still remembers.
    pub entries: Entries,
    /// All entries, without names, so that nobody's rank improves when the room forgets someone.
    pub figures: Vec<Entry>,
}

/// One person's results in a match. The room stores this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The last team that the person was on.
    pub team: Team,
    pub rounds: u32,
    pub captures: u32,
    pub seconds_on_guard: u32,
    pub planets_scouted: u32,
}

impl Scorebook {
    /// Call it after anything that can begin or end a round.
    pub fn follow(&mut self, world: &World) {
        if world.is_in_game() {
            self.open_round.get_or_insert_default();
            return;
        }
        if matches!(&world.phase, Phase::Finished { outcome, .. } if outcome.counts()) {
            world.players.values().for_each(|player| self.note(player));
            for (seat, round) in self.open_round.iter().flatten() {
                self.running.entry(*seat).or_insert(Entry::new(round.team)).add(round);
            }
        }
        self.open_round = None;
    }

    /// Records what the player has done in the current round. Call it when the round ends, or when they leave it.
    pub fn note(&mut self, player: &Player) {
        let (PlayerId::Person(seat), Some(round)) = (player.id, &mut self.open_round) else {
            return;
        };
        let Player { team, feats, is_reserve, .. } = *player;
        let entry = round.entry(SeatId(seat)).or_insert(Entry::new(team));
        entry.add(&Entry {
            team,
            // Someone who leaves a round and comes back has still played one.
            rounds: u32::from(entry.rounds == 0 && !is_reserve),
            captures: feats.captures,
            seconds_on_guard: feats.seconds_on_guard,
            planets_scouted: feats.planets_scouted.map(u32::from).iter().sum(),
        });
    }

    /// Ends the match. Players whom the host has removed are left out of its results.
    pub fn close_match(&mut self, world: &World, roster: &Roster) {
        let mut entries = std::mem::take(&mut self.running);
        for player in world.players.values() {
            if let PlayerId::Person(seat) = player.id {
                entries.entry(SeatId(seat)).or_insert(Entry::new(player.team));
            }
        }
        entries.retain(|&seat, _| roster.name_unless_barred(seat).is_some());
        let figures = entries.values().copied().collect();
        let finished = FinishedMatch { wins: world.score.wins, entries, figures };
        finished.winner().into_iter().for_each(|team| self.matches_won[team] += 1);
        self.last_match = Some(finished);
    }

    pub fn forget(&mut self, seat: SeatId) {
        self.running.remove(&seat);
        self.open_round.iter_mut().for_each(|round| _ = round.remove(&seat));
        self.last_match.iter_mut().for_each(|last| _ = last.entries.remove(&seat));
    }
}

impl FinishedMatch {
    pub fn winner(&self) -> Option<Team> {
        match self.wins[Team::Purple].cmp(&self.wins[Team::Green]) {
            Ordering::Greater => Some(Team::Purple),
            Ordering::Less => Some(Team::Green),
            Ordering::Equal => None,
        }
    }
}

impl Entry {
    fn new(team: Team) -> Self {
        Self { team, rounds: 0, captures: 0, seconds_on_guard: 0, planets_scouted: 0 }
    }

    fn add(&mut self, later: &Entry) {
        self.team = later.team;
        self.rounds += later.rounds;
        self.captures += later.captures;
        self.seconds_on_guard += later.seconds_on_guard;
        self.planets_scouted += later.planets_scouted;
    }
}
