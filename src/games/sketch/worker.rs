//! A thread of its own for each running sketch, so that none holds up a room or another sketch.

use std::pin::Pin;
use std::sync::{Once, mpsc};
use std::task::{Context, Poll, ready};
use std::thread;

use futures_channel::oneshot;
use space_stratego::game::Network;

use super::capacity::{Allotment, Permit, SERVER};
use super::drawing::{Encoders, Frames};
use super::event::Event;
use super::fault::{Cause, Fault};
use super::interpreter::{self, Interpreter, Luck};
use super::sandbox;

pub type Outcome = interpreter::Outcome<Frames>;

/// The thread ends when this is dropped, once its frame is done.
pub struct Worker {
    requests: mpsc::Sender<Request>,
    awaited: Option<oneshot::Receiver<Outcome>>,
    _permit: Permit,
}

struct Request {
    milliseconds: f64,
    events: Vec<Event>,
    answer: oneshot::Sender<Outcome>,
}

/// Has the sandbox compiled while the first pupil is still reading the page.
pub fn warm_up() {
    static ONCE: Once = Once::new();
    // Should that fail, the first sketch does it.
    ONCE.call_once(|| _ = thread::Builder::new().name("sketch".into()).spawn(sandbox::warm_up));
}

impl Worker {
    pub fn start(source: String, network: Network, seed: u64) -> Result<Self, Cause> {
        let (_permit, allotment) = SERVER.admit(network)?;
        let (requests, received) = mpsc::channel();
        let thread =
            thread::Builder::new().name("sketch".into()).stack_size(sandbox::THREAD_STACK_BYTES);
        thread
            .spawn(move || serve(source, allotment, seed, &received))
            .map_err(|_| Cause::ServerFull)?;
        Ok(Self { requests, awaited: None, _permit })
    }

    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn begin_step(&mut self, milliseconds: f64, events: Vec<Event>) {
        let (answer, awaited) = oneshot::channel();
        // If the thread is gone, `poll_step` finds that out.
        _ = self.requests.send(Request { milliseconds, events, answer });
        self.awaited = Some(awaited);
    }

    /// Gives none if no step was under way.
    pub fn poll_step(&mut self, context: &mut Context) -> Poll<Option<Outcome>> {
        let Some(awaited) = &mut self.awaited else { return Poll::Ready(None) };
        let outcome = ready!(Pin::new(awaited).poll(context));
        self.awaited = None;
        Poll::Ready(Some(
            outcome.unwrap_or_else(|gone| failure(Cause::Other(gone.to_string()).into())),
        ))
    }
}

fn serve(source: String, allotment: Allotment, seed: u64, requests: &mpsc::Receiver<Request>) {
    let mut interpreter = Interpreter::new(source, allotment, seed, Luck::Fair);
    let mut encoders = Encoders::default();
    for Request { milliseconds, events, answer } in requests {
        let outcome = match &mut interpreter {
            Ok(interpreter) => {
                interpreter.step(milliseconds, &events).map(|it| encoders.encode(it))
            }
            Err(fault) => failure(fault.clone()),
        };
        _ = answer.send(outcome);
    }
}

fn failure(fault: Fault) -> Outcome {
    Outcome { log: Vec::new(), progress: Err(fault) }
}
