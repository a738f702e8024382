//! The rooms of this server, by code.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::games::RoomChoice;
use super::live_room::LiveRoom;
use crate::room::{Code, Room, Secret};

/// Past this, a new room takes the place of the one that has been empty longest.
const MAX_ROOMS: usize = 5000;

pub struct Registry {
    network_name: Option<String>,
    rooms: Mutex<HashMap<Code, Arc<LiveRoom>>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum CreateError {
    CodeTaken,
    ServerFull,
}

impl Registry {
    pub fn new(network_name: Option<String>) -> Self {
        Self { network_name, rooms: Mutex::default() }
    }

    pub fn get(&self, code: Code) -> Option<Arc<LiveRoom>> {
        self.rooms.lock().get(&code).cloned()
    }

    pub fn all(&self) -> Vec<Arc<LiveRoom>> {
        self.rooms.lock().values().cloned().collect()
    }

    /// Gives the new room's host key.
    pub fn create(&self, code: Code, game: RoomChoice) -> Result<Secret, CreateError> {
        let mut rooms = self.rooms.lock();
        if rooms.contains_key(&code) {
            return Err(CreateError::CodeTaken);
        }
        if rooms.len() >= MAX_ROOMS {
            let idle = rooms.iter().filter_map(|(&code, room)| Some((room.idle_since()?, code)));
            let (_, oldest) =
                idle.min_by_key(|&(since, _)| since).ok_or(CreateError::ServerFull)?;
            rooms.remove(&oldest);
        }
        let host_key = Secret::random(&mut rand::rng());
        let mut room = Room::new(code, host_key.clone(), game.start(rand::random()), game.is_class);
        room.network_name.clone_from(&self.network_name);
        rooms.insert(code, Arc::new(LiveRoom::new(room, game.title())));
        Ok(host_key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_room_past_the_limit_replaces_the_one_that_has_been_empty_longest() {
        let (registry, game) =
            (Registry::new(None), crate::web::games::RoomForm::default().choice().unwrap());
        let codes = std::iter::repeat_with(|| Code::random(&mut rand::rng()));
        let codes: Vec<Code> =
            codes.filter(|&code| registry.create(code, game).is_ok()).take(MAX_ROOMS + 1).collect();
        assert!(registry.get(codes[0]).is_none());
        assert!(codes[1..].iter().all(|&code| registry.get(code).is_some()));
        assert_eq!(registry.create(codes[1], game), Err(CreateError::CodeTaken));
    }
}
