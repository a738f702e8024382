//! The life of a round: setup, countdown, play, result.

use super::tuning::{COUNTDOWN, RESULT_TIME};
use super::{
    Cannon, Enemies, Event, Honours, PerTeam, Planet, Role, Slot, SolarSystem, Spacecraft, Team,
    World,
};
use crate::name::Name;
use crate::time::{Step, Steps};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Setup,
    Countdown { until: Step },
    InGame { since: Step },
    Finished { outcome: Outcome, honours: Honours, until: Step },
}

impl Phase {
    pub fn is_in_game(&self) -> bool {
        matches!(self, Phase::InGame { .. })
    }
}

/// How a team lost its Core Commander.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Defeat {
    Captured { by: Name },
    ShotDown,
    Disconnected,
    CommandersMet,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win { winner: Team, defeat: Defeat },
    CommandersMet,
    BothLost,
    TimeUp,
    // These count for nothing.
    Stopped,
    Fault,
    Restart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score {
    pub wins: PerTeam<u32>,
    pub draws: u32,
}

impl World {
    /// The time since the round began; between rounds, the last one's length.
    pub fn round_time(&self) -> Steps {
        match self.phase {
            Phase::InGame { since } => self.now - since,
            _ => self.last_round_time,
        }
    }

    /// Whether the next step finishes the round.
    pub fn is_ending(&self) -> bool {
        self.defeats != PerTeam::default()
    }

    pub(super) fn advance_round(&mut self) {
        let may_start = !self.settings.held
            && Team::BOTH.iter().all(|&team| self.core_commander(team).is_some());
        match self.phase {
            Phase::Setup if may_start => {
                self.phase = Phase::Countdown { until: self.now + COUNTDOWN }
            }
            Phase::Countdown { .. } if !may_start => self.phase = Phase::Setup,
            Phase::Countdown { until } if self.now >= until => self.start_round(),
            Phase::InGame { .. } => {
                self.play();
                self.finish_if_decided();
            }
            Phase::Finished { until, .. } if self.now >= until => self.set_up_next_round(),
            _ => {}
        }
    }

    fn start_round(&mut self) {
        self.phase = Phase::InGame { since: self.now };
        self.cannons = Cannon::all(self.now);
        self.enemies = self.settings.extras.enemies.then(|| Enemies::new(self.now));
        (self.artifacts, self.revealed, self.clashes) = Default::default();
        for player in self.players.values_mut() {
            (player.news, player.signal, player.trigger_pulled) = (None, None, false);
            player.feats = Default::default();
            if player.is_core_commander() {
                let (planet, position) = Planet::start_of(player.team, self.round);
                player.role =
                    Role::Flying(Spacecraft::launch(Slot::CORE_COMMANDER, planet, position));
                self.events.push(Event::Launched(Slot::CORE_COMMANDER.character()));
            }
        }
        self.launch_ships();
    }

    fn finish_if_decided(&mut self) {
        let outcome = match std::mem::take(&mut self.defeats).0 {
            [None, None]
                if self.settings.time_limit.is_some_and(|limit| self.round_time() >= limit) =>
            {
                Outcome::TimeUp
            }
            [None, None] => return,
            [Some(Defeat::CommandersMet), _] => Outcome::CommandersMet,
            [Some(_), Some(_)] => Outcome::BothLost,
            [Some(defeat), None] => Outcome::Win { winner: Team::Green, defeat },
            [None, Some(defeat)] => Outcome::Win { winner: Team::Purple, defeat },
        };
        self.finish(outcome);
    }

    pub fn finish(&mut self, outcome: Outcome) {
        self.defeats = PerTeam::default();
        match outcome {
            Outcome::Win { winner, .. } => self.score.wins[winner] += 1,
            Outcome::CommandersMet | Outcome::BothLost | Outcome::TimeUp => self.score.draws += 1,
            Outcome::Stopped | Outcome::Fault | Outcome::Restart => {}
        }
        self.last_round_time = self.round_time();
        self.phase =
            Phase::Finished { outcome, honours: self.honours(), until: self.now + RESULT_TIME };
        self.bullets.clear();
    }

    fn set_up_next_round(&mut self) {
        self.phase = Phase::Setup;
        self.round += 1;
        self.rosters = PerTeam::default();
        for player in self.players.values_mut() {
            (player.role, player.news) = (Role::Waiting, None);
            player.solar_system = SolarSystem::new(self.seed, self.round, player.id);
        }
    }
}
