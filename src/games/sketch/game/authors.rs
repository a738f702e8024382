//! What a pupil's studio can ask of the room's sketches, and what it is told.

use serde_json::{Value, json};
use space_stratego::game::{Origin, Roster, Script, SeatId};
use space_stratego::words::{Language, Words, words};

use super::hall::{Hall, Visitor, Whereabouts};
use crate::games::sketch::fault::Cause;
use crate::games::sketch::files::MESSAGES;
use crate::games::sketch::session::State;
use crate::games::sketch::worker;

pub fn run(hall: &mut Hall, script: Script, roster: &Roster) -> Result<(), Words> {
    let (origin, author) = (script.origin, script.author.as_ref().map(|&(seat, _)| seat));
    let session = hall.new_session(script);
    match author.filter(|_| origin == Origin::Pupil) {
        Some(_) if hall.main.is_some() => return Err(words!("sketch-one-for-all")),
        Some(author) => {
            // A page runs its game by itself after a restart, which must not take its author out of a classmate's.
            let is_first = hall.own.insert(author, session).is_none();
            if let Some(Visitor { whereabouts, .. }) = hall.visitor_mut(author)
                && !(is_first && matches!(whereabouts, Whereabouts::Visiting(_)))
            {
                *whereabouts = Whereabouts::Own;
            }
        }
        None => {
            hall.own.clear();
            hall.main = Some(session);
            // Its author may be away, and the record keeps the code with them.
            hall.absent.extend(
                author.filter(|&it| hall.visitor(it).is_none()).map(|it| (it, Whereabouts::Own)),
            );
        }
    }
    hall.reseat(roster);
    Ok(())
}

pub fn stop(hall: &mut Hall, author: SeatId, is_by_host: bool) {
    if hall.by(author).is_some_and(|it| it.script.origin == Origin::Host) {
        // That is the host's to stop, and everyone then has their own game back.
        hall.main.take_if(|_| is_by_host);
    } else if let Some(session) = hall.by_mut(author) {
        session.state = State::Stopped { is_by_host };
    }
}

pub fn game_of(hall: &Hall, author: SeatId) -> Option<&str> {
    Some(&hall.by(author)?.script.author.as_ref()?.1)
}

pub fn poll_news(hall: &mut Hall, author: SeatId, language: Language) -> Value {
    worker::warm_up();
    let is_busy = hall.main.as_ref().is_some_and(|main| main.script.origin != Origin::Owner);
    let game = game_of(hall, author).map(String::from);
    let Some(session) = hall.by_mut(author) else { return json!({ "is_busy": is_busy }) };
    let log = Vec::from_iter(session.log.drain(..).map(|line| language.say(&line.words())));
    let (state, fault) = match &session.state {
        State::Ready => ("ready", None),
        State::Running(run) if run.has_lasted() => ("working", None),
        State::Running(_) => ("running", None),
        State::Finished(_) => ("working", None),
        State::Stopped { is_by_host: true } => ("stopped_by_host", None),
        State::Stopped { .. } => ("stopped", None),
        State::Failed(fault) => {
            let unknown = if let Cause::Unknown(name) = &fault.cause { Some(name) } else { None };
            (
                "failed",
                Some(
                    json!({ "text": language.say(&fault.words()), "line": fault.line, "unknown": unknown }),
                ),
            )
        }
    };
    let verdict = session.check.as_mut().and_then(|(step, judging)| {
        let seen = judging.poll()?.as_ref().err().map(|words| language.say(words));
        Some(json!({ "step": step.id(), "seen": seen }))
    });
    json!({
        "is_busy": is_busy, "game": game, "session": session.number, "state": state, "fault": fault, "log": log,
        "verdict": verdict,
    })
}
