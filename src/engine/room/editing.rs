//! What a pupil's editor tells the room beside its orders, and what it is told back.

use serde::Deserialize;
use serde_json::{Value, json};

use super::people::{Admission, MAX_MEMBERS, Seat};
use super::policy::Programs;
use super::returning;
use super::secret::Secret;
use super::state::RoomState;
use super::viewers::Viewers;
use crate::game::{Editor, Form, RunningGame, SeatId, editor_in};
use crate::words::{MESSAGES, Words, words};
use crate::work::{Update, WorkId};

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
}

/// Takes in a report. If it is accepted, its update is to be stored.
pub fn take_in(
    room: &mut RoomState,
    viewers: &mut Viewers,
    report: &EditorReport,
) -> Result<(), EditorRefusal> {
    let seat = room.people.seats().with_token(&report.token);
    let seat = seat.and_then(|id| room.people.seats().get(id));
    let is_theirs = |it: &&Seat| it.work == Some(report.work) && it.admission == Admission::Inside;
    let id = seat.filter(is_theirs).ok_or(EditorRefusal::SignedOut)?.id;
    let (_, editor) =
        editor_in(room.people.runner.games().catalog).ok_or(EditorRefusal::UnknownTask)?;
    let Update { changes, passed, task } = &report.update;
    let mut tasks = changes.iter().map(|change| &change.task).chain(passed).chain(task);
    if !tasks.all(|task| editor.task(task).is_some()) {
        return Err(EditorRefusal::UnknownTask);
    }

    note_status(room, id, editor, report);
    if let Some(game) = room.people.runner.game_mut().programmable_mut() {
        game.credit(id, passed);
    }
    let has_place = changes.is_empty() && passed.is_empty() || room.people.enrol(id);
    report.press.into_iter().for_each(|press| obey(room, viewers, id, editor, press));
    if has_place { Ok(()) } else { Err(EditorRefusal::TooManyPupils) }
}

fn note_status(room: &mut RoomState, id: SeatId, editor: &'static Editor, report: &EditorReport) {
    let task = report.update.task.as_ref().and_then(|task| editor.task(task));
    let (Some(task), Some(seat)) = (task, room.people.seat_mut(id)) else { return };
    let status = seat.pupil.get_or_insert_default();
    if status.task.replace(task).is_some_and(|earlier| earlier.id != task.id) {
        status.stuck_since = None;
    }
    status.is_trying = task.can_be_passed && report.has_run;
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
        "task": status.and_then(|status| Some(&status.task?.id)),
        "has_hand_up": status.is_some_and(|status| status.has_hand_up),
        "is_projected": room.policy.projected == Some(id),
        "is_alone": room.people.is_for_one,
    })
}

impl From<EditorRefusal> for Words {
    fn from(refusal: EditorRefusal) -> Self {
        match refusal {
            EditorRefusal::SignedOut => words!("work-signed-out"),
            EditorRefusal::UnknownTask => words!("work-unknown-task"),
            EditorRefusal::TooManyPupils => words!("work-too-many-pupils", most = MAX_MEMBERS),
        }
    }
}
