//! The events that wait for a sketch's next frame.

use std::collections::BTreeSet;

use super::event::{Event, EventKind};

/// Far more than a room's players do during the slowest frame.
const MAX_INPUTS: usize = 2000;

#[derive(Default)]
pub struct Inbox(Vec<Event>);

impl Inbox {
    pub fn push(&mut self, event: Event) {
        let is_input = matches!(
            event.kind,
            EventKind::Key { .. } | EventKind::Mouse { .. } | EventKind::LetGo
        );
        if !is_input || self.0.len() < MAX_INPUTS {
            self.0.push(event);
        }
    }

    /// The events for one frame. A release waits if its press is among them, so that `draw` sees even the quickest
    /// tap.
    pub fn take(&mut self) -> Vec<Event> {
        let (mut pressed, mut waiting) = (BTreeSet::new(), BTreeSet::new());
        let is_due = |Event { player, kind }: &mut Event| {
            let change = match kind {
                EventKind::Key { code, down, .. } => Some((code.clone(), *down)),
                EventKind::Mouse { down, .. } => Some((String::new(), *down)),
                _ => None,
            };
            match change {
                Some((button, true)) => _ = pressed.insert((*player, button)),
                Some((button, false)) if pressed.contains(&(*player, button.clone())) => {
                    _ = waiting.insert(*player)
                }
                _ => {}
            }
            !waiting.contains(player)
        };
        self.0.extract_if(.., is_due).collect()
    }
}
