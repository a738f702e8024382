//! All the boards of a room, with their scores and the contest between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::contest::{Contest, FinishedContest, LENGTHS_IN_MINUTES};
use super::contestant::Contestant;
use crate::games::invaders::scores::{Best, Placing, Scores};
use crate::games::invaders::sight::{BoardSight, Mishap};
use space_stratego::game::{Presence, Roster, SeatId};
use space_stratego::time::{Step, Steps};

/// Every change to the ranking goes to everyone, so a class's changes are sent together.
const RANKING_PERIOD: Steps = Steps::seconds(0.5);

#[derive(Serialize, Deserialize)]
pub struct Hall {
    /// The same for every board, so that scores compare fairly.
    pub seed: u64,
    pub now: Step,
    pub contestants: BTreeMap<SeatId, Contestant>,
    pub scores: Scores,
    pub contest_minutes: u32,
    pub contest: Option<Contest>,
    pub last_contest: FinishedContest,
}

impl Hall {
    pub fn new(seed: u64) -> Self {
        let (now, contestants, scores, contest, last_contest) = Default::default();
        Self {
            seed,
            now,
            contestants,
            scores,
            contest_minutes: LENGTHS_IN_MINUTES[0],
            contest,
            last_contest,
        }
    }

    pub fn player<'a>(&'a self, seat: SeatId, roster: &'a Roster) -> Option<BoardSight<'a>> {
        self.contestants.get(&seat)?.as_player(seat, roster, self.is_held(roster))
    }

    pub fn players<'a>(&'a self, roster: &'a Roster) -> impl Iterator<Item = BoardSight<'a>> {
        self.contestants.keys().filter_map(|&seat| self.player(seat, roster))
    }

    pub fn step(&mut self, roster: &Roster) {
        self.now.advance();
        let is_held = self.is_held(roster);
        for (seat, _) in roster.players().filter(|(_, it)| it.presence == Presence::Connected) {
            let Some(contestant) = self.contestants.get_mut(&seat) else { continue };
            let keys = contestant.controls.take_keys();
            if !contestant.board.is_over() && !contestant.waits(is_held) {
                contestant.board.step(keys);
                contestant.is_struck = false;
                if contestant.board.is_over() {
                    self.count_finished(seat, roster);
                }
            }
        }
        self.contest.iter_mut().for_each(|it| it.step(roster.players().map(|(seat, _)| seat)));
        if self.now.is_every(RANKING_PERIOD) {
            self.rank(roster);
        }
    }

    pub fn rank(&mut self, roster: &Roster) {
        let placing = |BoardSight { seat, name, is_program, board, .. }| Placing {
            seat,
            name: name.clone(),
            is_program,
            score: board.score,
        };
        let placings = self.players(roster).map(placing).collect();
        self.scores.rank(placings);
    }

    /// Records a game's current score among the best, unless the host has cleared that score or removed its player.
    pub fn note_score(&mut self, seat: SeatId, roster: &Roster) {
        let contestant = self.contestants.get(&seat).filter(|contestant| !contestant.is_struck);
        if let Some((contestant, name)) = contestant.zip(roster.name_unless_barred(seat).cloned()) {
            let (score, game) = (contestant.board.score, Some(contestant.began));
            self.scores.record(Best { name, score, seat: Some(seat), game });
        }
    }

    /// Games that are under way count as they stand.
    pub fn end_all_games(&mut self, roster: &Roster) {
        let under_way = self.contestants.iter().filter(|(_, contestant)| contestant.is_under_way());
        for seat in Vec::from_iter(under_way.map(|(&seat, _)| seat)) {
            self.count_finished(seat, roster);
        }
        self.start_all_over(None);
    }

    pub fn start_all_over(&mut self, mishap: Option<Mishap>) {
        self.contestants.values_mut().for_each(|it| it.start_over(self.seed, self.now, mishap));
    }

    /// Starts all boards over. The games that were under way count toward neither the old contest nor the new one.
    pub fn set_contest(&mut self, contest: Option<Contest>, roster: &Roster) {
        self.contest = None;
        self.end_all_games(roster);
        self.contest = contest;
    }

    /// Ends the contest. Players whom the host has removed are left out of its results and of the best scores.
    pub fn close_contest(&mut self, roster: &Roster) {
        self.end_all_games(roster);
        let mut entries = self.contest.take().map(|contest| contest.entries).unwrap_or_default();
        for (seat, _) in
            entries.extract_if(.., |&seat, _| roster.name_unless_barred(seat).is_none())
        {
            self.scores.strike(seat);
        }
        roster.players().for_each(|(seat, _)| _ = entries.entry(seat).or_default());
        // A contest with no players must not replace the last real results.
        if !entries.is_empty() {
            self.last_contest = FinishedContest::new(entries);
        }
    }

    /// A contest or a game is under way.
    pub fn is_in_play(&self) -> bool {
        self.contest.is_some() || self.contestants.values().any(Contestant::is_under_way)
    }

    pub fn clear_scores(&mut self) {
        self.scores.clear_best();
        self.contestants.values_mut().for_each(|contestant| contestant.is_struck = true);
    }

    pub fn forget(&mut self, seat: SeatId) {
        self.contestants.remove(&seat);
        self.scores.forget(seat);
        self.contest.iter_mut().for_each(|contest| _ = contest.entries.remove(&seat));
        self.last_contest.entries.remove(&seat);
    }

    fn count_finished(&mut self, seat: SeatId, roster: &Roster) {
        self.note_score(seat, roster);
        if let Some(contest) = &mut self.contest {
            contest.enter(seat, &self.contestants[&seat].board);
        }
    }

    fn is_held(&self, roster: &Roster) -> bool {
        roster.start_is_held || self.contest.as_ref().is_some_and(|contest| !contest.has_begun())
    }
}
