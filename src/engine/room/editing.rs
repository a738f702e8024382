//! What a pupil's editor tells the room beside its orders, and what it is told back.

use serde::Deserialize;
use serde_json::{Value, json};

use super::people::{Admission, MAX_MEMBERS, Seat};
use super::policy::Programs;
use super::returning;
use super::secret::Secret;
use super::state::RoomState;
use super::viewers::Viewers;
use crate::game::{Editor, Form, RunningGame, SeatId, Task, editor_in, tasks_in};
use crate::name::{Name, NameError};
use crate::words::{MESSAGES, Words, words};
use crate::work::{GameChange, Update, WorkId, is_game, is_step, title_of};

/// More than the host's screen can show in a few pages.
const MAX_SHOWN_BYTES: usize = 20_000;
const MAX_ERROR_BYTES: usize = 300;

/// One request from the editor.
#[derive(Debug, Deserialize)]
pub struct EditorReport {
    pub token: Secret,
    /// Whose work the page has open. A token can pass to another seat, and then must not save into that one's.
    pub work: WorkId,
    #[serde(flatten)]
    pub update: Update,
    /// The text on screen, which may be a starter that has never been saved.
    #[serde(default)]
    pub text: Option<String>,
    #[serde(default)]
    pub error: Option<String>,
    /// The pupil has pressed Run since they opened the task.
    #[serde(default)]
    pub has_run: bool,
    #[serde(default)]
    pub press: Option<EditorPress>,
    /// A new name for the room's owner, who has not been asked for one.
    #[serde(default)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditorPress {
    RaiseHand,
    LowerHand,
    SignOut,
    // The rest are for someone alone, who has no host to do such things.
    ShowPasscode,
    Practise,
    GoToTasks,
    DeleteMe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorRefusal {
    /// The token no longer opens that work.
    SignedOut,
    UnknownTask,
    TooManyPupils,
    BadName(NameError),
}

/// Takes in a report. If it is accepted, its update is to be stored.
pub fn take_in(
    room: &mut RoomState,
    viewers: &mut Viewers,
    report: &EditorReport,
) -> Result<(), EditorRefusal> {
    let id = seat_of(room, &report.token, report.work)?;
    let (_, editor) =
        editor_in(room.people.runner.games().catalog).ok_or(EditorRefusal::UnknownTask)?;
    let Update { changes, passed, task, game_change } = &report.update;
    let is_task = |id: &String| is_step(id) || editor.tasks.iter().any(|task| task.id == *id);
    let mut tasks = changes.iter().map(|change| &change.task).chain(task);
    let are_known = tasks.all(|task| is_task(task) || is_game(task)) && passed.iter().all(is_task);
    if !are_known || game_change.as_ref().is_some_and(|change| !is_game(change.game())) {
        return Err(EditorRefusal::UnknownTask);
    }

    if let Some(typed) = report.name.as_ref().filter(|_| room.host.owner == Some(id)) {
        room.people.rename(id, Name::parse(typed).map_err(EditorRefusal::BadName)?);
    }
    note_status(room, id, report);
    if let Some(game) = room.people.runner.game_mut().programmable_mut() {
        game.credit(id, passed);
    }
    room.people.runner.with_authoring(|game, _| game.credit(id, passed));
    if let Some(GameChange::Delete { game }) = game_change {
        room.people.runner.with_authoring(|it, roster| it.discard(id, game, roster));
    }
    let has_place = changes.is_empty() && passed.is_empty() || room.people.enrol(id);
    report.press.into_iter().for_each(|press| obey(room, viewers, id, editor, press));
    if has_place { Ok(()) } else { Err(EditorRefusal::TooManyPupils) }
}

/// The seat that this token opens, if it has been let in and this is its work.
pub fn seat_of(room: &RoomState, token: &Secret, work: WorkId) -> Result<SeatId, EditorRefusal> {
    let seat = room.people.seats().with_token(token).and_then(|id| room.people.seats().get(id));
    let is_theirs = |it: &&Seat| it.work == Some(work) && it.admission == Admission::Inside;
    seat.filter(is_theirs).map(|seat| seat.id).ok_or(EditorRefusal::SignedOut)
}

fn note_status(room: &mut RoomState, id: SeatId, report: &EditorReport) {
    let task = report.update.task.as_ref().map(|id| {
        let title = || title_of(report.text.as_deref().unwrap_or_default());
        tasks_in(room.people.runner.games().catalog)
            .find(|task| task.id == *id)
            .cloned()
            .unwrap_or_else(|| Task { id: id.clone(), title: title(), can_be_passed: false })
    });
    let (Some(task), Some(seat)) = (task, room.people.seat_mut(id)) else { return };
    let status = seat.pupil.get_or_insert_default();
    if status.task.replace(task.clone()).is_some_and(|earlier| earlier.id != task.id) {
        status.stuck_since = None;
    }
    status.is_trying = (task.can_be_passed || is_game(&task.id)) && report.has_run;
    let cut = |text: &String, most| text[..text.floor_char_boundary(most)].into();
    report.text.iter().for_each(|text| status.text = cut(text, MAX_SHOWN_BYTES));
    status.error = report.error.as_ref().map(|error| cut(error, MAX_ERROR_BYTES));
    let is_unsolved = task.can_be_passed && !report.update.passed.contains(&task.id);
    let is_stuck = is_unsolved || status.error.is_some();
    status.stuck_since = is_stuck.then(|| status.stuck_since.unwrap_or(room.now));
}

fn obey(
    room: &mut RoomState,
    viewers: &mut Viewers,
    id: SeatId,
    editor: &Editor,
    press: EditorPress,
) {
    let is_alone = room.people.is_for_one;
    let Some(seat) = room.people.seat_mut(id) else { return };
    match press {
        EditorPress::RaiseHand | EditorPress::LowerHand => {
            seat.pupil.get_or_insert_default().has_hand_up = press == EditorPress::RaiseHand;
        }
        EditorPress::SignOut => returning::sign_out(room, viewers, id),
        _ if !is_alone => {}
        EditorPress::ShowPasscode => {
            room.people.enrol(id);
            room.people.note_passcode_seen(id, false);
        }
        EditorPress::Practise => practise(room, editor),
        EditorPress::GoToTasks => room.go_to_tasks(),
        EditorPress::DeleteMe => {
            returning::sign_out(room, viewers, id);
            room.people.delete(id);
        }
    }
}

fn practise(room: &mut RoomState, editor: &Editor) {
    let (catalog, seed) = (room.people.runner.games().catalog, room.now.0);
    let game = Form::parse(editor.practice.as_bytes())
        .and_then(|form| RunningGame::from_form(catalog, form, false, seed));
    if let Some(game) = game.ok().filter(|it| it.kind.id != room.people.runner.game().kind.id) {
        room.change_game(game);
        room.set_programs(Programs::Allowed);
        room.people.runner.hold_start(false);
    }
}

/// What each sight tells the editor about its pupil.
pub fn about_pupil(room: &RoomState, id: SeatId) -> Value {
    let seat = room.people.seats().get(id);
    let status = seat.and_then(|seat| seat.pupil.as_ref());
    json!({
        "work": seat.and_then(|seat| seat.work),
        "name": room.people.name(id),
        "task": status.and_then(|status| Some(&status.task.as_ref()?.id)),
        "has_hand_up": status.is_some_and(|status| status.has_hand_up),
        "is_projected": room.policy.projected == Some(id),
        "is_alone": room.people.is_for_one,
    })
}

impl From<EditorRefusal> for Words {
    fn from(refusal: EditorRefusal) -> Self {
        match refusal {
            EditorRefusal::SignedOut => words!("work-signed-out"),
            EditorRefusal::BadName(error) => error.into(),
            EditorRefusal::UnknownTask => words!("work-unknown-task"),
            EditorRefusal::TooManyPupils => words!("work-too-many-pupils", most = MAX_MEMBERS),
        }
    }
}
