//! A connection's later messages: each key, pointer and press goes to the desk, the door or the game.

use super::desk::{DeskAction, Knock, Tab};
use super::host::Authority;
use super::protocol::Report;
use super::state::RoomState;
use super::tools;
use super::viewers::{Sitter, Viewer, Visit};
use crate::game::{Input, Join};

pub fn take_in(room: &mut RoomState, viewer: &mut Viewer, report: Report) {
    viewer.stream.note_painted(report.painted.into(), room.now);
    if let Some(window) = report.window {
        viewer.browser.set_window(window);
        if let Some(seat) = viewer.seat() {
            room.people.set_presence(seat, window.presence());
        }
    }
    if let Some(pointers) = report.pointers() {
        let zones = viewer.stream.on_screen().clone();
        pass_on(room, viewer, Input::Pointers(pointers, zones), "");
    }
    for (code, down) in report.keys.into_iter().flatten() {
        let key = Input::Key { code, down };
        viewer.browser.note(&key);
        if let Some(seat) = viewer.seat() {
            room.people.keep_preferences(seat, viewer.browser.preferences);
            // The answer to one's own keys does not wait for its turn.
            viewer.stream.pacing.hurry();
        }
        pass_on(room, viewer, key, "");
    }
    for (control, typed) in report.presses.into_iter().flatten() {
        if let Some(action) = viewer.stream.resolve(control).cloned() {
            pass_on(room, viewer, Input::Press(action), &typed);
        }
    }
}

/// `typed` is what the screen's text field held at a press.
fn pass_on(room: &mut RoomState, viewer: &mut Viewer, input: Input, typed: &str) {
    match (&mut viewer.visit, input) {
        (Visit::Seated(sitter), input) => from_seat(room, sitter, input, typed),
        (Visit::Watching(choice), Input::Press(action)) => *choice = Some(action),
        (Visit::Watching(choice), input) if input.is_key_down("Escape") => *choice = None,
        (Visit::Replaying(Some(replay)), input) => replay.input(input),
        _ => {}
    }
}

fn from_seat(room: &mut RoomState, sitter: &mut Sitter, input: Input, typed: &str) {
    let authority = room.host.authority(sitter.seat, sitter.host_key.is_some());
    let at_desk = authority.filter(|_| sitter.desk.tab != Tab::Closed);
    if let Some(action) = input.pressed() {
        authority
            .into_iter()
            .for_each(|authority| use_desk(room, sitter, authority, action, typed));
    } else if let Some(Knock) = input.pressed() {
        room.people.knock(sitter.seat, typed);
    } else if let Some(&Join(side)) = input.pressed() {
        room.people.join(sitter.seat, typed, side);
    } else if let Some(authority) = at_desk.filter(|_| input.is_key_down("Escape")) {
        use_desk(room, sitter, authority, &DeskAction::Open(Tab::Closed), "");
    } else if at_desk.is_none() || matches!(input, Input::Key { down: false, .. }) {
        // A key that was held when the desk opened must still be let go.
        room.people.input(sitter.seat, input);
    }
}

fn use_desk(
    room: &mut RoomState,
    Sitter { desk, .. }: &mut Sitter,
    authority: Authority,
    action: &DeskAction,
    typed: &str,
) {
    desk.setback = None;
    match *action {
        DeskAction::Open(tab) => {
            desk.tab = tab;
            if authority == Authority::Host {
                room.host.note_opened(tab);
            }
        }
        DeskAction::TurnTo { page } => desk.page = page,
        DeskAction::Select(seat) => desk.selected = Some(seat),
        DeskAction::Use(ref tool) => {
            desk.setback = tools::use_tool(room, tool, authority, typed).err()
        }
    }
}
