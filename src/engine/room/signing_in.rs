//! How a member gets their seat back on any device: by their name and passcode, or by the host's word.

use super::dashboard::SignInAction;
use super::guesses::Guess;
use super::people::{PASSCODE_LENGTH, SignIn};
use super::state::RoomState;
use crate::game::{Join, SeatId};
use crate::name::Name;
use crate::words::{MESSAGES, Words, words};

/// `typed` is what the screen's text field held at the press.
pub fn press(room: &mut RoomState, id: SeatId, action: SignInAction, typed: &str) {
    let is_nameless = room.people.name(id).is_none();
    let Some(seat) = room.people.seat_mut(id).filter(|_| is_nameless) else { return };
    let mut sign_in = SignIn { last_error: None, ..seat.sign_in.take().unwrap_or_default() };
    match action {
        SignInAction::Begin => {}
        SignInAction::Name => match Name::parse(typed) {
            Ok(name) => sign_in = SignIn::under(name),
            Err(error) => sign_in.last_error = Some(error.into()),
        },
        SignInAction::Pick(symbol) if !sign_in.picked.contains(&symbol) => {
            sign_in.picked.push(symbol)
        }
        SignInAction::Pick(_) => {}
        SignInAction::Clear => sign_in.picked.clear(),
        SignInAction::AskHost => sign_in.asks_host = true,
        SignInAction::Cancel => return,
        SignInAction::BeNamesake => {
            let Some((name, Join(side))) = sign_in.name.zip(sign_in.join) else { return };
            // They will play as "Ida 2", and next week type "Ida".
            seat.own_name.get_or_insert(name.clone());
            return room.people.join_as_new(id, &name, side);
        }
    }
    if sign_in.picked.len() == PASSCODE_LENGTH {
        match check(room, id, &sign_in) {
            Ok(member) => sign_in.granted = Some(member),
            Err(cause) => sign_in.last_error = Some(cause),
        }
        sign_in.picked.clear();
    }
    room.people.seat_mut(id).expect("the seat was just found").sign_in = Some(sign_in);
}

/// The member whose name and passcode these are. The answer is the same for a wrong name as for wrong pictures.
fn check(room: &mut RoomState, id: SeatId, sign_in: &SignIn) -> Result<SeatId, Words> {
    let (people, today) = (&room.people, room.today());
    let (Some(seat), Some(name)) = (people.seats().get(id), &sign_in.name) else {
        return Err(words!("sign-in-wrong"));
    };
    // Where storage is blocked, only the tab can be told apart.
    let browser = seat.browser_claim.as_ref().map_or(&seat.token, |claim| &claim.browser);
    let called = people.members_called(name);
    let mut members =
        Vec::from_iter(people.members().filter(|(seat, ..)| called.contains(&seat.id)));
    let by_name = name.folded();
    let mut guess = Guess { target: &by_name, browser, is_at_member: !members.is_empty() };
    // A member's own browser has further tries, but only at that member's passcode and not at a namesake's.
    let owner = members.iter().find(|(.., member)| member.has_used(browser)).copied();
    let by_seat = owner.map(|(seat, ..)| format!("seat {}", seat.id.0)).unwrap_or_default();
    if let Some(owner) = owner.filter(|_| room.guesses.is_crowded_out(&guess, today)) {
        (members, guess.target) = (vec![owner], &by_seat);
    }
    if let Some(wait) = room.guesses.wait(&guess, today) {
        return Err(words!("sign-in-too-many", minutes = wait.seconds_left().div_ceil(60)));
    }
    match members.into_iter().find(|(.., member)| member.passcode.0 == sign_in.picked[..]) {
        Some((member, ..)) => Ok(member.id),
        None => {
            room.guesses.note_wrong(&guess, today);
            Err(words!("sign-in-wrong"))
        }
    }
}

/// The members whom this seat may mean, while it asks the host to be taken for one.
pub fn claimed_members(room: &RoomState, id: SeatId) -> Vec<SeatId> {
    let name = room.people.seats().get(id).and_then(|seat| seat.claimed_name());
    name.map(|name| room.people.members_called(name)).unwrap_or_default()
}

/// The host has seen who asks, and lets them be that member. They are shown their pictures again.
pub fn vouch(room: &mut RoomState, id: SeatId, claimed: SeatId) {
    room.people.note_passcode_seen(claimed, false);
    if let Some(sign_in) = room.people.seat_mut(id).and_then(|seat| seat.sign_in.as_mut()) {
        sign_in.granted = Some(claimed);
    }
}

pub fn turn_down(room: &mut RoomState, id: SeatId) {
    if let Some(sign_in) = room.people.seat_mut(id).and_then(|seat| seat.sign_in.as_mut()) {
        (sign_in.asks_host, sign_in.last_error) = (false, Some(words!("sign-in-turned-down")));
    }
}
