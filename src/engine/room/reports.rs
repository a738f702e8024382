//! A connection's later messages: each key, pointer and press goes to the dashboard, the door or the game.

use super::dashboard::{Answer, Claim, Dashboard, DashboardAction, Mute, RoomTool, Tab};
use super::host::Authority;
use super::people::Stage;
use super::protocol::{KeyReport, Report};
use super::signing_in;
use super::state::RoomState;
use super::tool_use::use_tool;
use super::viewers::{Held, Occupant, Viewer, Visit};
use crate::draw::AnyAction;
use crate::game::{Input, Join, Presence, SeatId};

/// Handles a report. Returns any claim on the browser's seats, which the caller handles as it affects other
/// viewers.
pub fn take_in(room: &mut RoomState, viewer: &mut Viewer, report: Report) -> Option<Claim> {
    if let Visit::Seated(occupant) = &mut viewer.visit {
        // A hidden tab is not told when a key is released.
        if report.window.is_some_and(|window| window.presence() == Presence::Hidden) {
            occupant.held = Held::new(room.now);
        }
        for input in occupant.held.hear(room.now) {
            from_seat(room, occupant, input, "");
        }
    }
    viewer.stream.note_painted(report.painted.into(), room.now);
    if let Some(seat) = viewer.seat() {
        room.people.runner.note_round_trip(seat, viewer.stream.round_trip.steps);
    }
    if let Some(window) = report.window {
        if window.viewport() != viewer.browser.window {
            viewer.stream.pacing.note_resize();
        }
        viewer.browser.set_window(window);
        if let Some(seat) = viewer.seat() {
            room.people.set_presence(seat, window.presence());
        }
    }
    if let (Some(sequence), Some(_)) = (report.sequence, viewer.seat()) {
        viewer.stream.note_sequence(sequence);
    }
    if let Some(pointers) = report.pointers() {
        let zones = viewer.stream.on_screen().clone();
        pass_on(room, viewer, Input::Pointers(pointers, zones), "");
    }
    for KeyReport(code, down, typed) in report.keys.into_iter().flatten() {
        if viewer.seat().is_some() {
            // A viewer's own keys are answered at once, without waiting for their next frame.
            viewer.stream.pacing.hurry();
        }
        if let Some(typed) = typed.filter(|_| room.people.runner.game().kind.takes_all_keys) {
            pass_on(room, viewer, Input::Typed(typed), "");
        }
        pass_on(room, viewer, Input::Key { code, down }, "");
    }
    for (control, typed) in report.presses.into_iter().flatten() {
        let Some(action) = viewer.stream.resolve(control).cloned() else { continue };
        if let Some(&claim) = action.get() {
            return Some(claim);
        }
        pass_on(room, viewer, Input::Press(action), &typed);
    }
    None
}

/// `typed` is what the screen's text field held at a press.
fn pass_on(room: &mut RoomState, viewer: &mut Viewer, input: Input, typed: &str) {
    let takes_keys = room.people.runner.game().kind.takes_all_keys;
    if let (true, Some(seat)) = (viewer.browser.note(&input, takes_keys), viewer.seat()) {
        room.people.keep_preferences(seat, viewer.browser.preferences);
    }
    match &mut viewer.visit {
        _ if input.pressed::<Mute>().is_some() => {}
        Visit::Seated(occupant) => from_seat(room, occupant, input, typed),
        Visit::Watching(choice) => choose(choice, input),
        Visit::Replaying(replay_viewer) if input.pressed() == Some(&Answer::NewerReplay) => {
            replay_viewer.play_latest(room.people.runner.game())
        }
        Visit::Replaying(replay_viewer) => {
            if let Some(replay) = &mut replay_viewer.replay {
                replay.input(input);
            }
        }
    }
}

fn choose(choice: &mut Option<AnyAction>, input: Input) {
    match input {
        Input::Press(action) => *choice = Some(action),
        _ if input.is_key_down("Escape") => *choice = None,
        _ => {}
    }
}

fn from_seat(room: &mut RoomState, occupant: &mut Occupant, input: Input, typed: &str) {
    let seat = occupant.seat;
    let authority = room.host.authority(seat, occupant.host_key.is_some());
    let at_dashboard = authority.filter(|_| occupant.dashboard.tab != Tab::Closed);
    let is_covered = at_dashboard.is_some()
        || room.people.runner.stage == Stage::Podium
        || room.needs_editor(seat);
    // Beside the editor only buttons work. The pupil's code does the rest.
    let is_for_code = room.people.is_program(seat) && !matches!(input, Input::Press(_));
    if let Some(action) = input.pressed() {
        authority.into_iter().for_each(|it| use_dashboard(room, occupant, it, action, typed));
    } else if let Some(answer) = input.pressed() {
        match answer {
            Answer::Knock => room.people.knock(seat, typed),
            Answer::OwnName => room.people.give_own_name(seat, typed),
            Answer::PasscodeNoted => room.people.note_passcode_seen(seat, true),
            Answer::NewerReplay => {}
        }
    } else if let Some(&action) = input.pressed() {
        signing_in::press(room, seat, action, typed);
    } else if let Some(&Join(side)) = input.pressed() {
        room.people.join(seat, typed, side);
    } else if let Some(authority) = at_dashboard.filter(|_| input.is_key_down("Escape")) {
        use_dashboard(room, occupant, authority, &DashboardAction::Open(Tab::Closed), "");
    } else if occupant.dashboard.is_watching {
        choose(&mut occupant.choice, input);
    } else if !is_for_code && (!is_covered || matches!(input, Input::Key { down: false, .. })) {
        // A key that was held when the game was covered must still be let go.
        occupant.held.note(&input);
        let input = if room.policy.paused { in_pause(input) } else { Some(input) };
        input.into_iter().for_each(|input| room.people.input(seat, input));
    }
}

/// Nothing is pressed in the host's pause, but a key that goes down then is held when the game goes on.
fn in_pause(input: Input) -> Option<Input> {
    match input {
        Input::Press(_) => None,
        Input::Key { code, down: true } => Some(Input::KeyStillDown(code)),
        input => Some(input),
    }
}

fn use_dashboard(
    room: &mut RoomState,
    Occupant { dashboard, seat, .. }: &mut Occupant,
    authority: Authority,
    action: &DashboardAction,
    typed: &str,
) {
    (dashboard.last_error, dashboard.copied) = (None, None);
    match *action {
        DashboardAction::Open(tab) => (dashboard.tab, dashboard.page) = (tab, 0),
        DashboardAction::PlayAlong => (dashboard.tab, dashboard.is_watching) = (Tab::Closed, false),
        DashboardAction::GoTo { page } => dashboard.page = page,
        DashboardAction::Select(seat) => dashboard.selected = seat,
        DashboardAction::Copy(link) => dashboard.copied = Some(link),
        DashboardAction::Use(ref tool) => {
            dashboard.last_error = use_tool(room, tool, authority, typed).err();
            move_on(dashboard, tool, room, *seat);
        }
    }
    if authority == Authority::Host {
        room.host.note_dashboard(dashboard);
    }
}

/// Moves the dashboard on to the screen that follows from the tool.
fn move_on(dashboard: &mut Dashboard, tool: &AnyAction, room: &RoomState, seat: SeatId) {
    let (game, roster) = (room.people.runner.game(), room.people.runner.roster());
    let has_tasks = game.kind.editor.is_some()
        || game.kind.studio.is_some() && !game.host_tools(roster).is_in_play;
    let next = match tool.get() {
        Some(RoomTool::Start) => {
            dashboard.is_watching = !room.people.has_joined(seat);
            if has_tasks && dashboard.is_watching { Tab::Board } else { Tab::Closed }
        }
        Some(RoomTool::GoToLobby | RoomTool::ChangeGame(_)) => Tab::Invitation,
        Some(&RoomTool::Open(tab)) => tab,
        Some(RoomTool::DeletePerson(_)) => Tab::People,
        _ if matches!(dashboard.tab, Tab::Confirmation(_)) => Tab::Tools,
        _ => return,
    };
    (dashboard.tab, dashboard.page) = (next, 0);
}
