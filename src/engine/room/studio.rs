//! Pupils' own games in a room: who may make one, and how one is run, put on for everyone, or stopped.

use serde::Deserialize;
use serde_json::{Value, json};

use super::dashboard::Tab;
use super::editing::{self, EditorRefusal};
use super::secret::Secret;
use super::state::RoomState;
use super::viewers::{Browser, Viewers};
use crate::game::{Origin, Script, SeatId};
use crate::words::{MESSAGES, Words, words};
use crate::work::{Excess, MAX_TEXT_BYTES, WorkId, is_game};

/// A press of Run or Stop in the studio.
#[derive(Debug, Deserialize)]
pub struct RunRequest {
    pub token: Secret,
    work: WorkId,
    game: String,
    /// None to stop.
    source: Option<String>,
    /// The step of the course that it is to be checked for.
    #[serde(default)]
    step: Option<String>,
}

/// What a host can do with a pupil's game.
pub enum HostOrder {
    PutOn { source: String },
    Stop,
    Discard,
}

/// A room for one is its owner's, and a room from a link is for playing only.
pub fn may_make(room: &RoomState, seat: SeatId) -> bool {
    room.link.is_none() && (!room.people.is_for_one || room.host.owner == Some(seat))
}

/// What the studio of someone who has joined is told, ten times a second.
pub fn sight(room: &mut RoomState, seat: SeatId, browser: &Browser) -> Value {
    if room.people.is_for_one && room.people.seats().all().iter().all(|it| it.work.is_none()) {
        room.host.owner = Some(seat);
        room.people.make_host(seat);
    }
    if !may_make(room, seat) {
        return json!({ "type": "sight", "is_guest": true });
    }
    room.people.open_work(seat);
    let game = room.people.runner.game_mut().authoring_mut();
    let news = game.map(|game| game.poll_news(seat, browser.language));
    json!({
        "type": "sight",
        "pupil": editing::about_pupil(room, seat),
        "origin": browser.site.origin,
        "news": news,
    })
}

pub fn run(room: &mut RoomState, viewers: &mut Viewers, request: RunRequest) -> Result<(), Words> {
    let seat = editing::seat_of(room, &request.token, request.work)?;
    if !(is_game(&request.game) && may_make(room, seat)) {
        return Err(EditorRefusal::UnknownTask.into());
    }
    let Some(source) = request.source else {
        room.people.runner.with_authoring(|game, roster| game.stop(seat, false, roster));
        return Ok(());
    };
    let is_owner = room.host.owner == Some(seat);
    // Between lessons there is no host to choose the activity.
    let has_programs = room.people.runner.roster().players().any(|(_, it)| it.is_program);
    if is_owner || room.host.is_awaited(room.now) && !has_programs {
        room.go_to_studio();
    }
    let origin = if is_owner { Origin::Owner } else { Origin::Pupil };
    start(room, Script { source, origin, author: Some((seat, request.game)) })?;
    if let Some(step) = request.step {
        room.people.runner.with_authoring(|game, roster| game.check(seat, &step, roster));
    }
    if is_owner {
        show_to_hosts(room, viewers);
        room.policy.paused = false;
        room.people.runner.hold_start(false);
    }
    Ok(())
}

pub fn start(room: &mut RoomState, script: Script) -> Result<(), Words> {
    if script.source.len() > MAX_TEXT_BYTES {
        return Err(Excess::Text.into());
    }
    let started = room.people.runner.with_authoring(|game, roster| game.run(script, roster));
    started.unwrap_or_else(|| Err(words!("games-other-activity")))
}

pub fn obey_host(
    room: &mut RoomState,
    viewers: &mut Viewers,
    (work, game): (WorkId, &str),
    order: HostOrder,
) {
    let Some(&author) = room.people.seats().select(|seat| seat.work == Some(work)).first() else {
        return;
    };
    match order {
        HostOrder::Stop => {
            _ = room.people.runner.with_authoring(|it, roster| it.stop(author, true, roster))
        }
        HostOrder::Discard => {
            _ = room.people.runner.with_authoring(|it, roster| it.discard(author, game, roster))
        }
        HostOrder::PutOn { source } => {
            room.go_to_studio();
            room.people.runner.go_to_lobby();
            if start(
                room,
                Script { source, origin: Origin::Host, author: Some((author, game.into())) },
            )
            .is_ok()
            {
                (room.policy.paused, room.policy.projected) = (false, None);
                room.people.runner.start();
                show_to_hosts(room, viewers);
            }
        }
    }
}

/// Their tools would hide the game, and a teacher's screen is most often on the projector.
fn show_to_hosts(room: &mut RoomState, viewers: &mut Viewers) {
    for occupant in viewers.occupants_mut().filter(|it| it.host_key.is_some()) {
        occupant.dashboard.tab = Tab::Closed;
        occupant.dashboard.is_watching = !room.people.has_joined(occupant.seat);
        room.host.note_dashboard(&occupant.dashboard);
    }
}
