//! Who gets a new picture in this step.

use std::collections::{BTreeMap, HashMap};

use super::{Outgoing, Room, ViewerId};
use crate::draw::Picture;

/// Past this many different pictures in a step, spectators take turns. Players never do.
const MAX_SPECTATOR_PICTURES: usize = 12;

impl Room {
    pub(super) fn send_frames(&mut self) {
        let mut pictures = self.due_pictures();
        for (&id, viewer) in &mut self.viewers {
            self.skipped_frames += u64::from(viewer.skip_frame_if_behind(self.now));
            if let Some(frame) = viewer.poll_frame(self.now, pictures.remove(&id)) {
                self.outgoing.push_back((id, Outgoing::Message(frame)));
            }
        }
    }

    fn due_pictures(&self) -> BTreeMap<ViewerId, Picture> {
        let watching = self.spectators();
        let due = self.viewers.iter().filter(|(_, viewer)| viewer.is_due(self.now));
        let (players, mut spectators): (Vec<_>, Vec<_>) =
            due.partition(|(_, viewer)| viewer.seat.is_some());
        let mut pictures: BTreeMap<_, _> =
            players.into_iter().map(|(&id, viewer)| (id, self.picture(viewer, watching))).collect();

        spectators.sort_by_key(|(_, viewer)| viewer.next_frame);
        let (mut shared, mut made) = (HashMap::<_, Picture>::new(), 0);
        for (&id, viewer) in spectators {
            if let Some(picture) = viewer.outlook().and_then(|outlook| shared.get(&outlook)) {
                pictures.insert(id, picture.clone());
            } else if made < MAX_SPECTATOR_PICTURES {
                made += 1;
                let picture = pictures.entry(id).or_insert(self.picture(viewer, watching));
                shared.extend(viewer.outlook().map(|outlook| (outlook, picture.clone())));
            }
        }
        pictures
    }
}
