//! The recent past: copies of the arena every few seconds, and the commands between them.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Vec2;

use crate::games::stratego::arena::{Arena, Command};
use crate::games::stratego::rules::{Helm, Order, Player};
use space_stratego::time::{Step, Steps};

pub const KEYFRAME_PERIOD: Steps = Steps::seconds(5.0);

/// Enough for 20 minutes. Past any of these bounds the log's oldest part is dropped, and a replay starts later.
const MAX_KEYFRAMES: usize = 240;
const MAX_ENTRIES: usize = 500_000;
const MAX_OTHER_COMMANDS: usize = 30_000;

#[derive(Clone, Default)]
pub struct CommandLog {
    /// Oldest first, as are the next two fields.
    keyframes: VecDeque<Arc<Playhead>>,
    entries: VecDeque<Entry>,
    other_commands: VecDeque<Command>,
    /// Where the part that is kept begins.
    start: Mark,
    /// The step of the latest entry.
    latest: Option<Step>,
}

/// An arena at some point of a command log.
#[derive(Clone)]
pub struct Playhead {
    pub arena: Arena,
    next: Mark,
}

/// A position in a command log, given by how many items come before it.
#[derive(Clone, Copy, Default)]
struct Mark {
    entries: usize,
    other_commands: usize,
}

/// Steering is nearly all that people do, and takes much of a room's memory, so an entry is only six bytes.
#[derive(Clone, Copy)]
enum Entry {
    /// The step of the entries that follow.
    At([u8; 4]),
    /// The player is given by their index in the world's list.
    Steer(u8, PackedHelm),
    OtherCommand,
}

/// A helm with its directions in 256ths of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedHelm {
    thrust: Option<u8>,
    aim: Option<u8>,
    /// Firing and bursting, as a bit each.
    triggers: u8,
}

impl From<Helm> for PackedHelm {
    fn from(helm: Helm) -> Self {
        let pack = |way: Vec2| (way.to_angle() / TAU * 256.0).round().rem_euclid(256.0) as u8;
        Self {
            thrust: helm.thrust.try_normalize().map(pack),
            aim: helm.aim.map(pack),
            triggers: u8::from(helm.firing) | u8::from(helm.bursting) << 1,
        }
    }
}

impl From<PackedHelm> for Helm {
    fn from(helm: PackedHelm) -> Self {
        let unpack = |turn: u8| Vec2::from_angle(f32::from(turn) / 256.0 * TAU);
        Self {
            thrust: helm.thrust.map(unpack).unwrap_or_default(),
            aim: helm.aim.map(unpack),
            firing: helm.triggers & 1 != 0,
            bursting: helm.triggers & 2 != 0,
        }
    }
}

impl CommandLog {
    /// Does the command as it will be played back, and records it unless it changes nothing.
    pub fn perform(&mut self, arena: &mut Arena, command: Command) {
        let now = arena.world.now;
        let entry = match command {
            Command::Order(id, Order::Steer(helm)) => {
                let stored = PackedHelm::from(helm);
                let helm = Helm::from(stored);
                let steers_anew = |player: &Player| player.id == id && player.helm != helm;
                let Some(place) = arena.world.players.values().position(steers_anew) else {
                    return;
                };
                arena.apply(&Command::Order(id, Order::Steer(helm)));
                Entry::Steer(place as u8, stored)
            }
            command => {
                arena.apply(&command);
                self.other_commands.push_back(command);
                Entry::OtherCommand
            }
        };
        if self.latest.replace(now) != Some(now) {
            self.entries.push_back(Entry::At(packed(now)));
        }
        self.entries.push_back(entry);
        while self.entries.len() > MAX_ENTRIES || self.other_commands.len() > MAX_OTHER_COMMANDS {
            self.forget_oldest();
        }
    }

    pub fn keep_keyframe(&mut self, arena: &Arena) {
        self.keyframes.push_back(Arc::new(Playhead { arena: arena.clone(), next: self.end() }));
        if self.keyframes.len() > MAX_KEYFRAMES {
            self.forget_oldest();
        }
    }

    /// Drops whatever is not needed to play from `step` on.
    pub fn forget_before(&mut self, step: Step) {
        while self.keyframes.get(1).is_some_and(|next| next.now() <= step) {
            self.forget_oldest();
        }
    }

    fn forget_oldest(&mut self) {
        self.keyframes.pop_front();
        let start = self.keyframes.front().map_or(self.end(), |first| first.next);
        self.entries.drain(..start.entries - self.start.entries);
        self.other_commands.drain(..start.other_commands - self.start.other_commands);
        self.start = start;
    }

    fn end(&self) -> Mark {
        Mark {
            entries: self.start.entries + self.entries.len(),
            other_commands: self.start.other_commands + self.other_commands.len(),
        }
    }

    pub fn first(&self) -> Option<&Playhead> {
        self.keyframes.front().map(Arc::as_ref)
    }

    /// The latest keyframe that is not after `step`.
    pub fn keyframe(&self, step: Step) -> Option<&Playhead> {
        self.keyframes.iter().rfind(|keyframe| keyframe.now() <= step).map(Arc::as_ref)
    }
}

fn packed(step: Step) -> [u8; 4] {
    (step.0 as u32).to_le_bytes()
}

impl Playhead {
    pub fn now(&self) -> Step {
        self.arena.world.now
    }

    /// Whether the command log still holds this playhead's next entry.
    pub fn is_on(&self, log: &CommandLog) -> bool {
        log.first().is_some_and(|first| first.next.entries <= self.next.entries)
    }

    pub fn step(&mut self, log: &CommandLog) {
        while let Some(&entry) = log.entries.get(self.next.entries - log.start.entries) {
            match entry {
                Entry::At(step) if step != packed(self.now()) => break,
                Entry::At(_) => {}
                Entry::Steer(place, helm) => {
                    if let Some(&id) = self.arena.world.players.keys().nth(place.into()) {
                        self.arena.apply(&Command::Order(id, Order::Steer(helm.into())));
                    }
                }
                Entry::OtherCommand => {
                    let index = self.next.other_commands - log.start.other_commands;
                    self.arena.apply(&log.other_commands[index]);
                    self.next.other_commands += 1;
                }
            }
            self.next.entries += 1;
        }
        self.arena.step();
    }
}
