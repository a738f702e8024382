//! Encodes each layer of a drawing against its own last frame.

use std::collections::BTreeMap;

use glam::UVec2;

use super::encode::{Encoder, Frame};
use super::read::Drawing;
use crate::games::sketch::event::PlayerId;

/// A layer that has not changed has none.
#[derive(Debug)]
pub struct Frames {
    pub size: UVec2,
    pub shared: Option<Frame>,
    pub own: Vec<(PlayerId, Frame)>,
}

#[derive(Default)]
pub struct Encoders {
    shared: Encoder,
    own: BTreeMap<PlayerId, Encoder>,
}

impl Encoders {
    pub fn encode(&mut self, Drawing { size, shared, own }: Drawing) -> Frames {
        if !own.is_empty() {
            self.own.retain(|player, _| own.contains_key(player));
        }
        let own = own.into_iter().filter_map(|(player, layer)| {
            Some((player, self.own.entry(player).or_default().encode(layer)?))
        });
        Frames { size, shared: self.shared.encode(shared), own: own.collect() }
    }
}
