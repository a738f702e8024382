//! One script with those who play it. It runs while anyone does, and begins anew for the next to come.

use std::collections::VecDeque;
use std::task::{Context, Poll, ready};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use space_stratego::game::{Network, Origin, Script, SeatId};
use space_stratego::name::Name;

use super::course::{Judging, Step};
use super::event::{Event, EventKind, PlayerId};
use super::fault::{Fault, LogLine};
use super::run::Run;
use super::worker::{Outcome, Worker};

/// What the author's page has not fetched by then is dropped, oldest first.
const MAX_WAITING_LINES: usize = 200;
/// So that nobody can keep the server starting sandboxes by coming and going.
const STEPS_BETWEEN_STARTS: u32 = 20;

/// They show on both black and white, and are dealt in this order.
const COLORS: [&str; 12] = [
    "#ff5a5a", "#35c4ff", "#ffc61a", "#4fd66a", "#c77dff", "#ff8fcf", "#ff9440", "#2ee6c5",
    "#7f8cff", "#b5d93c", "#c98f63", "#a9b2c6",
];

pub struct Session {
    pub script: Script,
    /// Tells the author's page one press of Run from the next.
    pub number: u32,
    pub state: State,
    /// In order of joining.
    pub players: Vec<Player>,
    pub has_test_player: bool,
    /// The test player can have W, A, S and D.
    pub ignores_letters: bool,
    /// Touch screens need keys to be drawn.
    pub reads_keys: bool,
    pub log: VecDeque<LogLine>,
    pub check: Option<(&'static Step, Judging)>,
    rng: Xoshiro256PlusPlus,
    steps_until_start: u32,
}

pub enum State {
    /// It starts in the next step in which anyone is there.
    Ready,
    Running(Box<Run>),
    Failed(Fault),
    Stopped {
        is_by_host: bool,
    },
    /// It has called `showPodium`, with these players.
    Finished(Vec<Player>),
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub score: f64,
    color: usize,
}

impl Session {
    pub fn new(script: Script, seed: u64) -> Self {
        let has_any = |parts: &[&str]| parts.iter().any(|part| script.source.contains(part));
        let ignores_letters = !has_any(&["\"w\"", "'w'", "\"W\"", "'W'", "KeyW", "(87)", "= 87"]);
        let reads_keys = has_any(&[
            "keyIsDown",
            "keyIsPressed",
            "keyPressed",
            "keyReleased",
            "keyTyped",
            "keyCode",
        ]);
        let (players, has_test_player, log, check, steps_until_start) = Default::default();
        let (state, rng) = (State::Ready, Xoshiro256PlusPlus::seed_from_u64(seed));
        Self {
            script,
            number: seed as u32,
            state,
            players,
            has_test_player,
            ignores_letters,
            reads_keys,
            log,
            check,
            rng,
            steps_until_start,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        if let State::Running(run) = &self.state { Some(run) } else { None }
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.state, State::Failed(_) | State::Stopped { .. })
    }

    /// It has failed where its author will never know, so it can only be played again.
    pub fn is_beyond_mending(&self) -> bool {
        self.script.origin == Origin::Link && matches!(self.state, State::Failed(_))
    }

    pub fn is_by(&self, seat: SeatId) -> bool {
        self.script.author.as_ref().is_some_and(|(author, _)| *author == seat)
    }

    pub fn tell(&mut self, event: Event) {
        if let State::Running(run) = &mut self.state {
            run.tell(event);
        }
    }

    /// Has those join, leave and change their names who must for these to be the players.
    pub fn seat(&mut self, wanted: &[(PlayerId, &Name)]) {
        // The first player is not to find a game that spectators have let run out, or that others have broken.
        if self.players.is_empty() != wanted.is_empty() {
            match self.state {
                State::Running(_) => self.state = State::Ready,
                State::Failed(_) if self.players.is_empty() => self.state = State::Ready,
                _ => {}
            }
        }
        let is_gone = |player: &mut Player| wanted.iter().all(|(id, _)| *id != player.id);
        for gone in Vec::from_iter(self.players.extract_if(.., is_gone)) {
            self.tell(Event { player: gone.id, kind: EventKind::Left });
        }
        for &(id, name) in wanted {
            let event = match self.players.iter_mut().find(|player| player.id == id) {
                Some(player) if player.name == *name => continue,
                Some(player) => {
                    player.name = name.clone();
                    Event { player: id, kind: EventKind::Renamed { name: name.to_string() } }
                }
                None => self.add(id, name).joining(),
            };
            self.tell(event);
        }
    }

    /// `network` is the one that the sketch counts toward if it starts now.
    pub fn step(&mut self, network: Network) {
        self.steps_until_start = self.steps_until_start.saturating_sub(1);
        if matches!(self.state, State::Ready) && self.steps_until_start == 0 {
            self.start(network);
        }
        if let State::Running(run) = &mut self.state {
            run.step();
        }
    }

    /// Frees the sandbox.
    pub fn rest(&mut self) {
        if self.run().is_some() {
            self.state = State::Ready;
        }
    }

    pub fn poll_step(&mut self, context: &mut Context) -> Poll<()> {
        let State::Running(run) = &mut self.state else { return Poll::Ready(()) };
        if let Some(outcome) = ready!(run.poll_step(context)) {
            self.take_in(outcome);
        }
        Poll::Ready(())
    }

    fn add(&mut self, id: PlayerId, name: &Name) -> &Player {
        let wearers =
            |&color: &usize| self.players.iter().filter(|player| player.color == color).count();
        let color = (0..COLORS.len()).min_by_key(wearers).unwrap_or_default();
        self.players.push_mut(Player { id, name: name.clone(), score: 0.0, color })
    }

    fn start(&mut self, network: Network) {
        self.steps_until_start = STEPS_BETWEEN_STARTS;
        self.state =
            match Worker::start(self.script.source.clone(), network, self.rng.next_u64() >> 2) {
                Ok(worker) => State::Running(Box::new(Run::new(worker, self.rng.next_u64()))),
                Err(cause) => State::Failed(cause.into()),
            };
        self.players.iter_mut().for_each(|player| player.score = 0.0);
        Vec::from_iter(self.players.iter().map(Player::joining))
            .into_iter()
            .for_each(|event| self.tell(event));
    }

    fn take_in(&mut self, Outcome { log, progress }: Outcome) {
        self.log.extend(log);
        self.log.drain(..self.log.len().saturating_sub(MAX_WAITING_LINES));
        let progress = match progress {
            Ok(progress) => progress,
            Err(fault) => return self.state = State::Failed(fault),
        };
        for (id, score) in progress.scores {
            self.players
                .iter_mut()
                .filter(|it| it.id == id)
                .for_each(|player| player.score = score);
        }
        if progress.shows_podium && !self.players.is_empty() {
            self.state = State::Finished(self.players.clone());
        }
    }
}

impl Player {
    fn joining(&self) -> Event {
        let kind =
            EventKind::Joined { name: self.name.to_string(), color: COLORS[self.color].into() };
        Event { player: self.id, kind }
    }
}
