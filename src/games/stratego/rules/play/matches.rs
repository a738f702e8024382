//! A match: its start, its clock, whose turn it is to command, and its end.

use super::round::finish_if_decided;
use crate::games::stratego::rules::things::*;
use crate::games::stratego::rules::world::World;
use space_stratego::time::Steps;

impl World {
    /// Resets the score, unless the room plays with no number of wins to reach.
    pub fn start_match(&mut self) {
        if self.goal.first_to > 0 {
            self.score = Score::default();
        }
        (self.settings.is_led, self.breather_ends) = (true, self.now);
    }

    pub fn hold_start(&mut self, is_held: bool) {
        self.settings.held = is_held;
        if !is_held && std::mem::take(&mut self.goal.is_closed) {
            self.score = Score::default();
        }
    }

    /// Sets the wins to reach. A score from endless play is reset if it would win the new match at once.
    pub fn play_to(&mut self, wins: u8) {
        let was_match = self.goal.is_match();
        self.goal.first_to = wins;
        if !was_match && self.goal.is_met(self.score) {
            self.score = Score::default();
        }
    }

    /// Sets the match's clock. A time of zero decides the current round at once, even in a pause.
    pub fn finish_match_in(&mut self, time: Option<Steps>) {
        self.goal.time_left = time;
        if self.is_in_game() {
            finish_if_decided(self);
        }
    }

    pub fn close_match(&mut self) {
        self.goal = Goal { time_left: None, is_closed: true, ..self.goal };
    }

    /// Abandons the match: the current round does not count, and the clock is cleared. Endless play keeps its score.
    pub fn drop_match(&mut self) {
        if self.is_in_game() {
            self.finish(Outcome::Stopped);
        }
        if self.goal.first_to > 0 || self.goal.is_closed {
            self.score = Score::default();
        }
        self.goal = Goal { first_to: self.goal.first_to, ..Goal::default() };
        self.settings.is_led = false;
    }
}

/// The match's clock stands still while the teams wait for the host.
pub fn run_match_clock(world: &mut World) {
    if world.is_in_game() || !world.settings.waits_for_host() {
        world.goal.time_left = world.goal.time_left.map(|left| Steps(left.0.saturating_sub(1)));
    }
}

/// Gives a team with no Core Commander the active player who has waited longest for a turn. A player who then picks
/// another character passes the turn on. Programs come last, as most are written to hunt. In a small team a bot comes
/// first.
pub fn appoint_commanders(world: &mut World) {
    for team in Team::BOTH {
        let is_small = world.is_small(team);
        let turn = |it: &&Player| {
            let is_away = it.is_idle || it.leaves.is_some();
            (
                is_small && !it.id.is_bot(),
                it.is_program,
                is_away,
                it.commanded,
                it.id.is_bot(),
                it.slot().is_some(),
            )
        };
        let next = world.team(team).filter(|player| !player.is_reserve).min_by_key(turn);
        if let Some(id) = next.map(|it| it.id).filter(|_| world.core_commander(team).is_none()) {
            let now = world.now;
            world.make_core_commander(id);
            world.players.entry(id).and_modify(|player| player.commanded = Some(now));
            world.tell(id, News::GoToCommand);
        }
        world.courtesy_ends[team] = world.now;
    }
}
