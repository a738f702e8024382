//! All of a room but its connections: what is drawn, what the tools change, and what is saved.

use serde::{Deserialize, Serialize};

use super::audience::{Audience, Pass};
use super::code::Code;
use super::dashboard::Tab;
use super::host::Host;
use super::people::{People, Stage};
use super::refusal::Refusal;
use super::secret::{Fingerprint, Secret};
use super::unknown::Unknown;
use crate::game::{GRACE, Input, Presence, SeatId};
use crate::time::{Date, Step, Steps};
use crate::words::{MESSAGES, Words, words};

const RESUMPTION_COUNTDOWN: Steps = Steps::seconds(3.0);

pub struct RoomState {
    pub code: Code,
    /// The date of step 0.
    pub epoch: Date,
    pub now: Step,
    pub host: Host,
    pub people: People,
    pub policy: Policy,
    /// Set while the round stands still after being resumed from a snapshot.
    pub resumption: Option<Resumption>,
    /// A change to the room's record has waited too long to be stored.
    pub is_unsaved: bool,
    pub unknown: Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resumption {
    /// Waiting until every player is back, or counts as disconnected.
    Gathering,
    Countdown(Steps),
}

/// Who is looking at the room.
#[derive(Clone, Copy)]
pub struct Attendance {
    pub is_watched: bool,
    /// The room has players, but every tab is hidden. The game pauses, so that bots do not play on by themselves.
    pub is_unattended: bool,
}

/// What the host has decided for the room, whatever its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Policy {
    pub audience: Audience,
    pub programs: Programs,
    pub paused: bool,
    pub muted: bool,
    pub is_deleted: bool,
}

/// Whether code may play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Programs {
    /// Only people may play.
    #[default]
    Off,
    /// Programs may play beside people.
    Allowed,
    /// Only programs may play.
    Only,
}

impl RoomState {
    pub fn has_spectator_key(&self, key: &Secret) -> bool {
        self.host.has_spectator_key(key)
            || self.people.has_hosts_link(key, Fingerprint::for_watching)
    }

    pub fn admits_spectator(&self, pass: Pass) -> Result<(), Refusal> {
        self.policy.audience.admits(pass, self.people.entry())
    }

    /// Whether this player would play by hand in a room where only programs may.
    pub fn needs_editor(&self, seat: SeatId) -> bool {
        self.policy.programs == Programs::Only
            && self.people.has_joined(seat)
            && !self.people.is_program(seat)
    }

    /// A game that is only for programs leaves no choice.
    pub fn set_programs(&mut self, wanted: Programs) {
        let is_forced = self.people.runner.game().kind.is_only_for_programs;
        self.policy.programs = if is_forced { Programs::Only } else { wanted };
        for seat in self.people.seats().select(|seat| self.needs_editor(seat.id)) {
            self.people.input(seat, Input::LetGo);
        }
    }

    /// Takes one step, and returns whether a match has just ended.
    pub fn step(&mut self, Attendance { is_watched, is_unattended }: Attendance) -> bool {
        self.now.advance();
        self.pass_time();
        let is_abandoned = self.host.step(&self.people, self.now);
        self.resumption = self.resumption.and_then(|resumption| self.after_step(resumption));
        let stage = self.people.runner.stage;
        self.policy.paused &= !is_abandoned && stage != Stage::Podium;
        let (stands_still, runner) = (self.stands_still(), &mut self.people.runner);
        if stands_still || is_unattended {
            runner.step_in_pause(is_watched)
        } else {
            runner.step(is_watched)
        }
        let has_ended = runner.stage == Stage::Podium && stage != Stage::Podium;
        if has_ended {
            self.host.tab = Tab::Closed;
        }
        has_ended
    }

    pub fn stands_still(&self) -> bool {
        self.policy.paused || self.resumption.is_some()
    }

    /// Why the game stands still.
    pub fn halt(&self) -> Option<Words> {
        self.policy.paused.then(|| words!("room-paused")).or_else(|| self.resumption_news())
    }

    pub fn resumption_news(&self) -> Option<Words> {
        if let Resumption::Countdown(left) = self.resumption? {
            return Some(words!("room-going-on", seconds = left.seconds_left()));
        }
        let missing =
            self.people.seats().all().iter().filter(|it| it.presence == Presence::Dropped);
        let last = missing.clone().map(|seat| seat.vacated + GRACE).max()?;
        Some(words!(
            "room-gathering",
            count = missing.count(),
            seconds = (last - self.now).seconds_left()
        ))
    }

    fn after_step(&self, resumption: Resumption) -> Option<Resumption> {
        let mut players = self.people.runner.roster().players();
        match resumption {
            Resumption::Gathering if players.any(|(_, it)| it.presence == Presence::Dropped) => {
                Some(resumption)
            }
            Resumption::Gathering => Some(Resumption::Countdown(RESUMPTION_COUNTDOWN)),
            Resumption::Countdown(Steps(left)) => {
                (left > 1).then(|| Resumption::Countdown(Steps(left - 1)))
            }
        }
    }

    pub fn pass_time(&mut self) {
        if self.people.has_host() {
            self.host.last_seen = self.now;
        }
        self.people.await_host(self.host.is_awaited(self.now));
        self.people.pass_time(self.now);
        // The next lesson begins at the host's first screen, and not in the last one's match.
        if self.people.runner.stage != Stage::Open && self.people.is_deserted(self.now) {
            self.people.runner.go_to_lobby();
            (self.host.tab, self.host.is_watching) = (Tab::Invitation, false);
        }
    }
}
