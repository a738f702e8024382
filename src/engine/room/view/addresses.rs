//! The addresses of the room's other pages, with the keys that this viewer may have.

use crate::room::audience::Pass;
use crate::room::state::RoomState;
use crate::room::viewers::{Browser, Occupant};

/// The address of `watch` or `replay` that lets this viewer in, if there is one. It has the viewer's key
/// even while none is needed, so that it still works after the room is locked.
pub fn for_spectators(
    room: &RoomState,
    page: &str,
    browser: &Browser,
    has_seat: bool,
) -> Option<String> {
    let key = browser.spectator_key.as_ref();
    room.admits_spectator(Pass { has_key: key.is_some(), has_seat }).ok()?;
    let (query, key) = key.map_or(("", ""), |key| ("?key=", key.reveal()));
    Some([&browser.site.path_of(room.code), "/", page, query, key].concat())
}

/// The link to download the results, which only the host gets.
pub fn of_results(room: &RoomState, occupant: &Occupant, browser: &Browser) -> Option<String> {
    let key = occupant.host_key.as_ref().map(|_| occupant.token.fingerprint().for_results())?;
    let (path, language) = (browser.site.path_of(room.code), browser.language.tag());
    Some(format!("{path}/results.csv?key={}&lang={language}", key.reveal()))
}
