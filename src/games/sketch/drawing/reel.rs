//! A layer's latest frames, from which each browser gets what it lacks.
//!
//! ```text
//! bytes = for each frame: its flags, and then its instructions
//! ```

use std::collections::VecDeque;

use super::encode::Frame;
use crate::games::sketch::limits::{MAX_KEPT_COMMANDS, MEGABYTE};

// A frame's flags.
/// It is the layer of the browser's own player.
const OWN: u8 = 1;
const COVERS: u8 = 2;
/// It is shown together with the frame before it.
const JOINS: u8 = 4;

/// A browser that has missed no more than this gets every frame. Any other gets only those that still show.
const MAX_MISSED_FRAMES: usize = 20;
const MAX_MISSED_BYTES: usize = 20_000;
const MAX_KEPT_BYTES: usize = MEGABYTE / 2;

#[derive(Default)]
pub struct Reel {
    /// Oldest first, each with its number.
    frames: VecDeque<(u32, Frame)>,
    /// The number of the last frame that was dropped.
    dropped: Option<u32>,
    /// The last frame that covered the picture, once it has been dropped from the others.
    ground: Option<(u32, Frame)>,
    commands: usize,
    bytes: usize,
}

/// A frame's number, its flags and its instructions.
type Chunk<'a> = (u32, u8, &'a [u8]);

impl Reel {
    pub fn push(&mut self, number: u32, frame: Frame) {
        if frame.covers {
            self.ground = None;
            while self.frames.len() >= MAX_MISSED_FRAMES || self.bytes > 4 * MAX_MISSED_BYTES {
                self.drop_oldest();
            }
        }
        self.commands += frame.commands;
        self.bytes += frame.whole.len() + frame.changes.len();
        self.frames.push_back((number, frame));
        while self.frames.len() > 1
            && (self.commands > MAX_KEPT_COMMANDS || self.bytes > MAX_KEPT_BYTES)
        {
            self.ground = self.drop_oldest().filter(|(_, it)| it.covers).or(self.ground.take());
        }
    }

    /// The bytes for a browser that has all frames up to the one with this number.
    pub fn since(&self, own: Option<&Reel>, had: Option<u32>) -> Vec<u8> {
        let mut chunks = self.chunks(had, 0);
        chunks.extend(own.into_iter().flat_map(|own| own.chunks(had, OWN)));
        chunks.sort_by_key(|&(number, ..)| number);
        let (mut bytes, mut last) = (Vec::new(), None);
        for (number, flags, instructions) in chunks {
            bytes.push(if last.replace(number) == Some(number) { flags | JOINS } else { flags });
            bytes.extend(instructions);
        }
        bytes
    }

    fn chunks(&self, had: Option<u32>, layer: u8) -> Vec<Chunk<'_>> {
        let first_missed = self.frames.partition_point(|&(number, _)| Some(number) <= had);
        let missed = self.frames.range(first_missed..);
        let last_cover = missed.clone().rposition(|(_, it)| it.covers).map(|it| first_missed + it);
        let is_much = missed.map(|(_, it)| it.changes.len()).sum::<usize>() > MAX_MISSED_BYTES;
        let is_unbroken = had.is_some() && had >= self.dropped;
        let (ground, first) = match last_cover {
            Some(cover) if !is_unbroken || is_much => (None, cover),
            _ => (self.ground.as_ref().filter(|&&(number, _)| Some(number) > had), first_missed),
        };
        let follows_on = is_unbroken && first == first_missed;
        let frames =
            self.frames.range(first..).enumerate().map(|(place, it)| (it, place > 0 || follows_on));
        let chunks = ground.map(|it| (it, false)).into_iter().chain(frames);
        chunks
            .map(|((number, frame), follows)| {
                let flags = if frame.covers { layer | COVERS } else { layer };
                (*number, flags, if follows { &frame.changes[..] } else { &frame.whole[..] })
            })
            .collect()
    }

    fn drop_oldest(&mut self) -> Option<(u32, Frame)> {
        let (number, frame) = self.frames.pop_front()?;
        self.commands -= frame.commands;
        self.bytes -= frame.whole.len() + frame.changes.len();
        self.dropped = Some(number);
        Some((number, frame))
    }
}
