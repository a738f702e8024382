//! All of a room but its connections: what is drawn, what the tools change, and what is saved.

use std::sync::Arc;

use super::audience::Pass;
use super::code::Code;
use super::dashboard::Tab;
use super::guesses::Guesses;
use super::host::Host;
use super::people::{People, Stage};
use super::policy::{Policy, Programs};
use super::refusal::Refusal;
use super::secret::{Fingerprint, Secret};
use super::unknown::Unknown;
use crate::game::{GRACE, GameId, Input, Presence, RunningGame, SeatId, editor_in, studio_in};
use crate::time::{Date, Step, Steps};
use crate::words::{MESSAGES, Words, words};
use crate::work::LinkKey;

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
    /// The link that the room was made from, to play one game.
    pub link: Option<LinkKey>,
    /// A change to the room's record has waited too long to be stored.
    pub is_unsaved: bool,
    pub guesses: Guesses,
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

impl RoomState {
    pub fn date_of(&self, step: Step) -> Date {
        self.epoch + (step - Step::default())
    }

    pub fn today(&self) -> Date {
        self.date_of(self.now)
    }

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

    /// A game that is only for programs leaves no choice, and nor does one that no program can play.
    pub fn set_programs(&mut self, wanted: Programs) {
        let kind = self.people.runner.game().kind;
        self.policy.programs = match wanted {
            _ if kind.is_only_for_programs => Programs::Only,
            Programs::Only if kind.studio.is_some() => Programs::Allowed,
            _ => wanted,
        };
        for seat in self.people.seats().select(|seat| self.needs_editor(seat.id)) {
            self.people.input(seat, Input::LetGo);
        }
    }

    pub fn change_game(&mut self, next: RunningGame) {
        // A host who only looked at a game for programs must not be left with a room in which nobody can play by hand.
        let was_only_look = self.people.runner.game().kind.is_only_for_programs
            && !self.people.seats().all().iter().any(|it| it.agent.is_program() && it.is_inside());
        self.policy.paused = false;
        self.people.change_game(next);
        self.set_programs(if was_only_look { Programs::Off } else { self.policy.programs });
    }

    /// Changes to the game that has the editor's tasks.
    pub fn go_to_tasks(&mut self) {
        self.go_to(editor_in(self.people.runner.games().catalog).map(|(id, _)| id));
    }

    /// Changes to the game that runs pupils' own.
    pub fn go_to_studio(&mut self) {
        self.go_to(studio_in(self.people.runner.games().catalog).map(|(kind, _)| kind.id));
    }

    fn go_to(&mut self, id: Option<GameId>) {
        let games = self.people.runner.games();
        if let Some(next) = id.filter(|&id| id != games.on.kind.id).and_then(|id| games.build(id)) {
            self.change_game(next);
        }
    }

    /// A lesson may end in a match, which nobody can start without the host. So a pupil who signs in to the empty
    /// room between lessons gets the tasks, unless the class is making games.
    pub fn lead_back_to_tasks(&mut self, pupil: SeatId) {
        let is_between_lessons = self.host.is_awaited(self.now)
            && self.people.runner.roster().players().next().is_none()
            && self.people.runner.game().kind.studio.is_none();
        if is_between_lessons && self.people.seats().get(pupil).is_some_and(|it| it.work.is_some())
        {
            self.go_to_tasks();
        }
    }

    /// Adds the match that has ended last to the season.
    pub fn count_last_match(&mut self) {
        let (runner, today) = (&self.people.runner, self.today());
        let Some((id, results)) = runner.results() else { return };
        for kind in runner.games().catalog.iter().filter(|kind| kind.id == id) {
            Arc::make_mut(&mut self.people.season).add(&kind.title, &results, today);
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
            self.count_last_match();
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
        let seats = self.people.seats();
        self.host.owner.take_if(|&mut owner| seats.get(owner).is_none());
        self.policy.projected.take_if(|&mut pupil| {
            !seats.get(pupil).is_some_and(|seat| seat.is_inside() && seat.pupil.is_some())
                || !seats.all().iter().any(|seat| seat.is_host && seat.is_inside())
        });
        // The next lesson begins at the host's first screen, and not in the last one's match.
        if self.people.runner.stage != Stage::Open && self.people.is_deserted(self.now) {
            self.people.runner.go_to_lobby();
            (self.host.tab, self.host.is_watching) = (Tab::Invitation, false);
        }
    }
}
