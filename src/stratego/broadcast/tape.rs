//! The recent past: copies of the arena every few seconds, and the deeds between them.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec2;

use crate::stratego::arena::{Arena, Deed};
use crate::stratego::rules::{Helm, Order, PlayerId};
use crate::time::{Step, Steps};

pub const KEYFRAME_PERIOD: Steps = Steps::seconds(5.0);

/// 20 minutes of them. Past either bound the oldest part goes, and a replay starts later.
const MAX_KEYFRAMES: usize = 240;
const MAX_ENTRIES: usize = 250_000;

#[derive(Clone, Default)]
pub struct Tape {
    /// Oldest first, as are the entries.
    keyframes: VecDeque<Arc<Playhead>>,
    entries: VecDeque<Entry>,
    /// How many entries have come before the first that is kept.
    forgotten: usize,
}

/// An arena at some point of a tape.
#[derive(Clone)]
pub struct Playhead {
    pub arena: Arena,
    next_entry: usize,
}

/// Steering is nearly all that people do, so it has a small form of its own.
#[derive(Clone)]
enum Entry {
    Steer { at: u32, person: u32, helm: PackedHelm },
    Other(Box<(Step, Deed)>),
}

/// A helm with its directions in 256ths of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedHelm {
    thrust: Option<u8>,
    aim: Option<u8>,
    firing: bool,
}

impl From<Helm> for PackedHelm {
    fn from(helm: Helm) -> Self {
        let pack = |way: Vec2| (way.to_angle() / TAU * 256.0).round().rem_euclid(256.0) as u8;
        Self {
            thrust: helm.thrust.try_normalize().map(pack),
            aim: helm.aim.map(pack),
            firing: helm.firing,
        }
    }
}

impl From<PackedHelm> for Helm {
    fn from(helm: PackedHelm) -> Self {
        let unpack = |turn: u8| Vec2::from_angle(f32::from(turn) / 256.0 * TAU);
        Self {
            thrust: helm.thrust.map(unpack).unwrap_or_default(),
            aim: helm.aim.map(unpack),
            firing: helm.firing,
        }
    }
}

impl Tape {
    /// Does the deed as it will be played back, and records it unless it changes nothing.
    pub fn perform(&mut self, arena: &mut Arena, deed: Deed) {
        let now = arena.world.now;
        let entry = match deed {
            Deed::Order(id @ PlayerId::Person(person), Order::Steer(helm)) => {
                let helm = PackedHelm::from(helm);
                if arena.world.player(id).is_none_or(|player| player.helm == helm.into()) {
                    return;
                }
                Entry::Steer { at: now.0 as u32, person, helm }
            }
            deed => Entry::Other(Box::new((now, deed))),
        };
        entry.apply(arena);
        self.entries.push_back(entry);
        while self.entries.len() > MAX_ENTRIES {
            self.forget_oldest();
        }
    }

    pub fn keep_keyframe(&mut self, arena: &Arena) {
        self.keyframes.push_back(Arc::new(Playhead {
            arena: arena.clone(),
            next_entry: self.forgotten + self.entries.len(),
        }));
        if self.keyframes.len() > MAX_KEYFRAMES {
            self.forget_oldest();
        }
    }

    /// Keeps what it takes to play from `step` on.
    pub fn forget_before(&mut self, step: Step) {
        while self.keyframes.get(1).is_some_and(|next| next.now() <= step) {
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        self.keyframes.pop_front();
        let count = self
            .keyframes
            .front()
            .map_or(self.entries.len(), |first| first.next_entry - self.forgotten);
        self.entries.drain(..count);
        self.forgotten += count;
    }

    pub fn first(&self) -> Option<&Playhead> {
        self.keyframes.front().map(Arc::as_ref)
    }

    /// The latest that is not after `step`.
    pub fn keyframe(&self, step: Step) -> Option<&Playhead> {
        self.keyframes.iter().rfind(|keyframe| keyframe.now() <= step).map(Arc::as_ref)
    }
}

impl Entry {
    fn apply(&self, arena: &mut Arena) {
        match self {
            &Entry::Steer { person, helm, .. } => {
                arena.apply(&Deed::Order(PlayerId::Person(person), Order::Steer(helm.into())))
            }
            Entry::Other(dated) => arena.apply(&dated.1),
        }
    }

    fn is_at(&self, now: Step) -> bool {
        match self {
            Entry::Steer { at, .. } => *at == now.0 as u32,
            Entry::Other(dated) => dated.0 == now,
        }
    }
}

impl Playhead {
    pub fn now(&self) -> Step {
        self.arena.world.now
    }

    /// Whether the tape still has what comes next.
    pub fn is_on(&self, tape: &Tape) -> bool {
        tape.first().is_some_and(|first| first.next_entry <= self.next_entry)
    }

    pub fn step(&mut self, tape: &Tape) {
        while let Some(entry) = tape
            .entries
            .get(self.next_entry - tape.forgotten)
            .filter(|entry| entry.is_at(self.now()))
        {
            entry.apply(&mut self.arena);
            self.next_entry += 1;
        }
        self.arena.step();
    }
}
