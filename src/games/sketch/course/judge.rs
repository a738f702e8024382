//! Runs a step's checks on a pupil's code, on a thread of its own.

use std::thread;

use futures_channel::oneshot;
use space_stratego::game::Network;
use space_stratego::words::{Words, words};

use super::tester::{Finding, Miss, Tester};
use crate::games::sketch::capacity::SERVER;
use crate::games::sketch::fault::{Cause, Fault};
use crate::games::sketch::files::MESSAGES;
use crate::games::sketch::interpreter::{Interpreter, Luck};
use crate::games::sketch::limits::CHECK_FUEL;
use crate::games::sketch::priority::Priority;
use crate::games::sketch::sandbox;

const TRIES: u64 = 8;

#[derive(Clone, Copy)]
pub enum Check {
    /// Chance is kept from its extremes, so that the bugs mostly hold their fire. One game is enough, unless it ends.
    Calm(fn(&mut Tester) -> Finding),
    /// It needs the game's own chance, and passes if any of several games does.
    Chancy(fn(&mut Tester) -> Finding),
    /// It waits for something that may come by the clock or by chance: first in a calm game, and then in others.
    Patient(fn(&mut Tester) -> Finding),
}

/// An error says what was seen.
pub type Verdict = Result<(), Words>;

/// The thread gives up when this is dropped.
pub struct Judging {
    awaited: oneshot::Receiver<Verdict>,
    verdict: Option<Verdict>,
}

impl Judging {
    pub fn start(checks: &'static [Check], source: String, network: Network) -> Self {
        let (answer, awaited) = oneshot::channel();
        let work = move || {
            // Games that people are playing go first.
            Priority::Lower.give_to_this_thread();
            let verdict = judge(checks, &source, network, || !answer.is_canceled());
            _ = answer.send(verdict);
        };
        // Without a thread the answer is dropped, which `poll` finds out.
        _ = thread::Builder::new()
            .name("check".into())
            .stack_size(sandbox::THREAD_STACK_BYTES)
            .spawn(work);
        Self { awaited, verdict: None }
    }

    pub fn poll(&mut self) -> Option<&Verdict> {
        let lost = |_| Some(Err(Fault::from(Cause::ServerFull).words()));
        self.verdict = self.verdict.take().or_else(|| self.awaited.try_recv().unwrap_or_else(lost));
        self.verdict.as_ref()
    }
}

pub fn judge(
    checks: &[Check],
    source: &str,
    network: Network,
    is_wanted: impl Fn() -> bool,
) -> Verdict {
    let mut fuel = 0;
    let mut may_go_on = |used| {
        fuel += used;
        fuel < CHECK_FUEL && is_wanted()
    };
    let mut play = |check: fn(&mut Tester) -> Finding, luck, seed| {
        let (_permit, allotment) = SERVER.admit(network).map_err(|it| Miss::Fault(it.into()))?;
        let interpreter =
            Interpreter::new(source.into(), allotment, seed, luck).map_err(Miss::Fault)?;
        check(&mut Tester::begin(interpreter, &mut may_go_on)?)
    };
    checks.iter().try_for_each(|&check| {
        let mut first_seen = None;
        for seed in 1..=TRIES {
            let finding = match check {
                Check::Calm(check) => play(check, Luck::Mild, seed),
                Check::Patient(check) if seed == 1 => play(check, Luck::Mild, seed),
                // Bugs that seldom fire may land before they have hit anything.
                Check::Chancy(check) if seed > TRIES / 2 => play(check, Luck::Wild, seed),
                Check::Chancy(check) | Check::Patient(check) => play(check, Luck::Fair, seed),
            };
            match finding {
                Ok(()) => return Ok(()),
                Err(Miss::Ended) => {}
                Err(Miss::Proved(words)) => return Err(words),
                Err(Miss::Saw(words)) if matches!(check, Check::Calm(_)) => return Err(words),
                Err(Miss::Saw(words)) => _ = first_seen.get_or_insert(words),
                Err(Miss::Fault(fault)) => {
                    return Err(words!("check-fault", fault = fault.words()));
                }
                Err(Miss::OutOfTime) => return Err(first_seen.unwrap_or(words!("check-too-slow"))),
            }
        }
        Err(first_seen.unwrap_or(words!("check-ended")))
    })
}
