//! Programs on seats: how they get in, what they are told, and where their orders go.
//!
//! `docs/programming.md` promises every message here.

use serde::Deserialize;
use serde_json::{Value, json};

use super::arrivals::new_seat;
use super::editing;
use super::people::{Admission, Agent, Door, Seat, Stage};
use super::policy::Programs;
use super::refusal::Refusal;
use super::secret::Secret;
use super::state::RoomState;
use super::studio;
use super::viewers::{Program, SILENCE_TIMEOUT, ViewerId, Viewers};
use crate::game::{BadOrder, Input, Orders, Presence, SeatId};
use crate::name::Name;
use crate::time::Steps;
use crate::words::{Language, MESSAGES, words};

/// Raise it only for a change that breaks a program.
const VERSION: u32 = 1;
const SIGHT_PERIOD: Steps = Steps::seconds(0.1);

/// The query of a program's address, or the first message of one in the editor.
#[derive(Debug, Default, Deserialize)]
pub struct ProgramHello {
    pub name: Option<String>,
    pub token: Option<Secret>,
    /// See [`Program::is_in_editor`].
    #[serde(skip)]
    pub is_in_editor: bool,
}

impl ProgramHello {
    pub(super) fn resumes(&self, room: &RoomState) -> Option<SeatId> {
        room.people.seats().with_token(self.token.as_ref()?)
    }
}

/// Seats a program. `fresh_token` is used if the seat needs a new token.
pub fn admit(
    room: &mut RoomState,
    viewers: &mut Viewers,
    hello: ProgramHello,
    fresh_token: Secret,
) -> Result<ViewerId, Refusal> {
    let (resumed, is_in_editor) = (hello.resumes(room), hello.is_in_editor);
    let name = Name::parse(hello.name.as_deref().unwrap_or_default()).map_err(Refusal::BadName);
    let seat = if is_in_editor {
        let has_editor = |&seat: &SeatId| {
            viewers
                .on_seat(seat)
                .is_some_and(|(_, it)| it.browser.has_editor || it.browser.has_studio)
        };
        let seat = resumed.filter(has_editor).ok_or(Refusal::SeatMoved)?;
        viewers.turn_programs_away(Refusal::SeatMoved, |other| other.seat == seat);
        seat
    } else {
        let seat = match resumed {
            Some(seat) => seat,
            None => name
                .clone()
                .and_then(|_| new_seat(room, viewers, &fresh_token, Agent::BotSocket))?,
        };
        viewers.unseat(seat, Refusal::SeatMoved);
        room.people.set_agent(seat, Agent::BotSocket);
        room.people.connect(seat, Presence::Connected, false, room.now);
        seat
    };
    // The editor brings a name for someone alone. The next person at that browser must give their own.
    let is_taken = room.people.is_for_one && !room.people.runner.roster().people.is_empty();
    if let Some(name) = name.ok().filter(|_| !(is_in_editor && is_taken)) {
        room.people.suggest_name(seat, name);
    }
    join_if_named(room, seat);

    let id = viewers.add_program(Program { seat, is_in_editor, unread: 0, last_heard: room.now });
    let token = hello.token.filter(|_| resumed.is_some()).unwrap_or(fresh_token);
    viewers.send(id, encode(json!({ "type": "welcome", "version": VERSION, "token": token })));
    Ok(id)
}

/// Sends away the programs whose seats the host has cleared, and whoever plays by code if the host
/// has forbidden that.
pub fn enforce_policy(room: &mut RoomState, viewers: &mut Viewers) {
    let is_cleared =
        |program: &Program| room.people.seats().get(program.seat).is_none_or(Seat::is_revoked);
    viewers.turn_programs_away(Refusal::ProgramsCleared, is_cleared);
    if room.policy.programs == Programs::Off {
        for seat in
            room.people.seats().select(|seat| seat.agent.is_program() && seat.has_connection())
        {
            viewers.unseat(seat, Refusal::NoPrograms);
            room.people.vacate(seat, room.now);
        }
    }
}

/// Releases the controls of a pupil whose editor has fallen silent. The pupil's code gives all its orders anew at
/// the next sight. The bot socket is exempt, as its programs are promised that what they hold stays held.
pub fn let_go_for_the_silent(room: &mut RoomState, viewers: &Viewers) {
    let is_due = |it: &&Program| it.is_in_editor && room.now - it.last_heard == SILENCE_TIMEOUT;
    for seat in Vec::from_iter(viewers.programs.values().filter(is_due).map(|it| it.seat)) {
        if room.people.is_program(seat)
            && room.people.runner.game().expects_input(room.people.runner.roster())
        {
            room.people.input(seat, Input::LetGo);
        }
    }
}

pub fn send_sights(room: &mut RoomState, viewers: &mut Viewers) {
    // The seat number offsets each program's step, so that a class's sights are spread over the period.
    let is_due = |program: &Program| {
        (room.now + Steps(program.seat.0.into())).is_every(SIGHT_PERIOD) && !program.is_behind()
    };
    let due = viewers.programs.iter().filter(|(_, program)| is_due(program));
    for (id, seat, is_in_editor) in
        Vec::from_iter(due.map(|(&id, program)| (id, program.seat, program.is_in_editor)))
    {
        if !is_in_editor {
            join_if_named(room, seat);
        }
        let page = viewers.on_seat(seat).filter(|_| is_in_editor && room.people.is_playing(seat));
        let sight = match page.map(|(_, viewer)| &viewer.browser) {
            Some(browser) if browser.has_studio => studio::sight(room, seat, browser),
            Some(_) => sight_for_editor(room, seat),
            None => sight(room, seat),
        };
        viewers.send(id, encode(sight));
    }
}

/// Obeys a program's message, and returns the error to send if it is bad. Orders are ignored unless a program is
/// playing on the seat.
pub fn obey(room: &mut RoomState, seat: SeatId, message: &[u8]) -> Option<Vec<u8>> {
    let counts = room.people.is_playing(seat)
        && room.people.is_program(seat)
        && room.people.runner.stage != Stage::Podium;
    let obey = |orders| if counts { room.people.runner.order(seat, orders) } else { Ok(()) };
    let BadOrder { field, message } = Orders::parse(message).and_then(obey).err()?;
    Some(encode(json!({ "type": "error", "field": field, "message": message })))
}

pub fn goodbye(refusal: Refusal) -> Vec<u8> {
    let reason = Language::ENGLISH.say(&refusal.into());
    encode(json!({ "type": "goodbye", "reason": reason, "reconnect": refusal.is_temporary() }))
}

/// A program has no start screen to press Join on.
fn join_if_named(room: &mut RoomState, seat: SeatId) {
    if room.people.seats().get(seat).is_some_and(|seat| room.people.known_name(seat).is_some()) {
        room.people.join(seat, "", None);
    }
}

fn sight_for_editor(room: &mut RoomState, seat: SeatId) -> Value {
    room.people.open_work(seat);
    let mut sight = sight(room, seat);
    sight["allows_hands"] = (room.policy.programs != Programs::Only).into();
    sight["is_making"] = room.people.runner.game().kind.studio.is_some().into();
    sight["pupil"] = editing::about_pupil(room, seat);
    sight
}

fn sight(room: &RoomState, id: SeatId) -> Value {
    let (people, runner) = (&room.people, &room.people.runner);
    if people.is_playing(id) {
        let mut sight = runner.game().sight_for_program(id, runner.roster());
        (sight["type"], sight["paused"]) = ("sight".into(), room.stands_still().into());
        return sight;
    }
    let seat = people.seats().get(id).expect("a program has a seat");
    let reason = match (seat.admission, people.entry().door) {
        (Admission::Removed, _) => words!("door-removed"),
        (Admission::Outside, _) if people.entry().awaits_host => words!("door-host-away"),
        (Admission::Outside, Door::Locked) => words!("door-locked"),
        (Admission::Outside, _) => words!("door-waiting"),
        (Admission::Inside, _) => seat.last_error.clone().unwrap_or(words!("name-empty")),
    };
    json!({ "type": "waiting", "reason": Language::ENGLISH.say(&reason) })
}

fn encode(message: Value) -> Vec<u8> {
    serde_json::to_vec(&message).expect("writing to memory cannot fail")
}
