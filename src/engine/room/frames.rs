//! Who gets a new picture in this step.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};

use super::state::RoomState;
use super::view;
use super::viewers::{Browser, Viewer, ViewerId, Viewers, Visit};
use crate::draw::{AnyAction, Picture};

/// Past this many different pictures in a step, the other spectators wait for a later step. Players never wait.
const MAX_SPECTATOR_PICTURES: usize = 12;

/// Spectators with equal keys are shown the same picture.
#[derive(PartialEq, Eq, Hash)]
struct SharedPictureKey<'a> {
    browser: &'a Browser,
    choice: &'a Option<AnyAction>,
    has_poor_connection: bool,
    canvas_places: Vec<(u32, i32)>,
}

pub fn send_frames(room: &RoomState, viewers: &mut Viewers) {
    let spectators = viewers.count(Viewer::is_watching);
    let for_all = LazyCell::new(|| view::ForAll::of(room, spectators));
    let picture = |viewer: &Viewer| view::picture(room, viewer, &for_all);
    let mut for_spectators = spectators_pictures(room, viewers, picture);
    // A player's picture is compared as soon as it is made, while it and the last one are in the processor's cache.
    viewers.send_frames(room.now, |id, viewer| match viewer.seat() {
        Some(_) => viewer.stream.is_due(room.now).then(|| picture(viewer)),
        None => for_spectators.remove(&id),
    });
}

fn spectators_pictures(
    room: &RoomState,
    viewers: &Viewers,
    picture: impl Fn(&Viewer) -> Picture,
) -> BTreeMap<ViewerId, Picture> {
    let is_due = |viewer: &Viewer| viewer.seat().is_none() && viewer.stream.is_due(room.now);
    let mut spectators = Vec::from_iter(viewers.iter().filter(|(_, viewer)| is_due(viewer)));
    spectators.sort_by_key(|(_, viewer)| viewer.stream.pacing.next_frame());
    let (mut pictures, mut shared, mut made) = (BTreeMap::new(), HashMap::<_, Picture>::new(), 0);
    for (id, viewer) in spectators {
        let key = SharedPictureKey::of(viewer);
        if let Some(picture) = key.as_ref().and_then(|key| shared.get(key)) {
            pictures.insert(id, picture.clone());
        } else if made < MAX_SPECTATOR_PICTURES {
            made += 1;
            let picture = pictures.entry(id).or_insert(picture(viewer));
            shared.extend(key.map(|key| (key, picture.clone())));
        }
    }
    pictures
}

impl<'a> SharedPictureKey<'a> {
    fn of(Viewer { visit, browser, stream, .. }: &'a Viewer) -> Option<Self> {
        let Visit::Watching(choice) = visit else { return None };
        let (has_poor_connection, canvas_places) =
            (stream.round_trip.is_poor(), stream.latest().canvas_places());
        Some(Self { browser, choice, has_poor_connection, canvas_places })
    }
}
