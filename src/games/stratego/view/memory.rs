//! What a player's earlier pictures mean for their next one. All of it comes from their own sights.

use std::cell::{Cell, RefCell};

use super::status::HeldTopic;
use super::tags::Places;
use crate::games::stratego::controls::Hands;
use crate::games::stratego::sight::Looking;
use space_stratego::time::{Step, Steps};

/// About as long as it takes to turn a phone and find one's grip again.
const TURNING_TIME: Steps = Steps::seconds(1.5);

/// It changes as pictures are drawn, since only a picture knows the window and what the player has been shown.
#[derive(Default)]
pub struct Memory {
    pub(super) status: RefCell<Option<HeldTopic>>,
    pub(super) tags: RefCell<Places>,
    /// Whether the screen is upright, and from when it may show all of its game area.
    screen: Cell<Option<(bool, Step)>>,
}

/// The person in front of a player's screen.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub hands: Hands,
    pub memory: &'a Memory,
}

impl Memory {
    /// A screen that has just been turned shows less, so that turning it to and fro shows no more than holding it still.
    pub fn looking(&self, wanted: Looking, is_upright: bool, now: Step) -> Looking {
        let settled = match self.screen.get() {
            Some((was_upright, settled)) if was_upright == is_upright => settled,
            Some(_) => now + TURNING_TIME,
            None => now,
        };
        self.screen.set(Some((is_upright, settled)));
        match wanted {
            Looking::AtGameArea if now < settled => Looking::Turning,
            Looking::AtGameArea if is_upright => Looking::Upright,
            _ => wanted,
        }
    }
}
