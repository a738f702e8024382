//! What the host's tools do.

use super::dashboard::RoomTool;
use super::host::Authority;
use super::people::Admission;
use super::signing_in;
use super::state::RoomState;
use super::tools::{Toolbox, from_bot_socket};
use crate::draw::AnyAction;
use crate::name::{Name, NameError};
use crate::words::{MESSAGES, Words, words};

/// Does nothing unless the tool is on offer to that authority now. `typed` is for a new name.
pub fn use_tool(
    room: &mut RoomState,
    action: &AnyAction,
    authority: Authority,
    typed: &str,
) -> Result<(), Words> {
    if !Toolbox::of(room, authority).tools().any(|tool| tool.action == *action && tool.is_available)
    {
        return Ok(());
    }
    let people = &mut room.people;
    match action.get().copied() {
        None => people.runner.use_tool(action.clone()),
        Some(RoomTool::Start) => {
            room.policy.paused = false;
            people.runner.start();
        }
        Some(RoomTool::GoToLobby) => people.runner.go_to_lobby(),
        Some(RoomTool::ChangeGame(game)) => {
            let next = people.runner.games().build(game);
            room.change_game(next.ok_or(words!("dashboard-game-unreadable"))?);
        }
        Some(RoomTool::Delete) => room.policy.is_deleted = true,
        Some(RoomTool::HoldStart(is_held)) => people.runner.hold_start(is_held),
        Some(RoomTool::Pause(paused)) => room.policy.paused = paused,
        Some(RoomTool::Mute(muted)) => room.policy.muted = muted,
        Some(RoomTool::SetAudience(audience)) => room.policy.audience = audience,
        Some(RoomTool::SetPrograms(programs)) => room.set_programs(programs),
        Some(RoomTool::SetDoor(door)) => people.set_door(door),
        Some(RoomTool::GenerateNames(are_generated)) => people.generate_names(are_generated),
        Some(RoomTool::LetAllIn) => {
            for seat in people.knocking() {
                people.set_admission(seat, Admission::Inside);
            }
        }
        Some(RoomTool::ClearPrograms) => {
            for seat in from_bot_socket(room) {
                // Removed first, so that the game does not count this as a lost connection.
                room.people.set_admission(seat, Admission::Removed);
                room.people.revoke(seat, room.now);
            }
        }
        Some(RoomTool::Admit(seat)) => people.set_admission(seat, Admission::Inside),
        Some(RoomTool::Remove(seat)) => people.set_admission(seat, Admission::Removed),
        Some(RoomTool::Rename(seat)) => people.rename(seat, new_name(typed)?),
        Some(RoomTool::Vouch { claimant, member }) => signing_in::vouch(room, claimant, member),
        Some(RoomTool::TurnDown(seat)) => signing_in::turn_down(room, seat),
        Some(RoomTool::NewPasscode(seat)) => people.reset_passcode(seat, room.now),
        Some(RoomTool::DeletePerson(seat)) => people.delete(seat),
        Some(RoomTool::LowerHand(seat)) => {
            let status = people.seat_mut(seat).and_then(|seat| seat.pupil.as_mut());
            status.into_iter().for_each(|status| status.has_hand_up = false);
        }
        Some(RoomTool::Project(seat)) => room.policy.projected = seat,
        Some(RoomTool::KeepGroup) => people.keep_group(),
        Some(RoomTool::Open(_)) => {}
    }
    Ok(())
}

fn new_name(typed: &str) -> Result<Name, Words> {
    Name::parse(typed).map_err(|error| match error {
        NameError::Empty => words!("dashboard-new-name-empty"),
        _ => error.into(),
    })
}
