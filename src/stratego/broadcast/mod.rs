//! What spectators get: the arena as it was a while ago, so that watching is of little use for cheating.
//!
//! The past is played again from the tape, and only while somebody watches.

mod director;
mod replay;
mod summary;
mod tape;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::director::Director;
use self::replay::Recording;
pub use self::replay::{ReplayAction, Timeline};
pub use self::summary::summary;
use self::tape::{KEYFRAME_PERIOD, Playhead, Tape};
use super::arena::{Arena, Deed};
use super::rules::{Phase, World};
use super::sight::{Focus, Onlooker, PlanetSight, SpectatorSight};
use crate::game::Replay;
use crate::time::{Step, Steps};

pub const DELAYS: [Steps; 3] = [Steps(0), Steps::seconds(10.0), Steps::seconds(30.0)];

pub struct Broadcast {
    /// As the host has set it.
    pub delay: Steps,
    tape: Tape,
    /// Only while somebody watches with a delay.
    playhead: Option<Playhead>,
    director: Director,
    /// Of the round that is on.
    round_began: Option<Step>,
    last_round: Option<Arc<Recording>>,
}

impl Broadcast {
    pub fn new(arena: &Arena) -> Self {
        let mut tape = Tape::default();
        tape.keep_keyframe(arena);
        Self {
            delay: DELAYS[1],
            tape,
            playhead: None,
            director: Director::default(),
            round_began: None,
            last_round: None,
        }
    }

    pub fn perform(&mut self, arena: &mut Arena, deed: Deed) {
        self.tape.perform(arena, deed);
    }

    /// Bots alone have nothing to hide.
    pub fn delay_in_force(&self, live: &Arena) -> Steps {
        if live.has_people() { self.delay } else { Steps(0) }
    }

    /// Call it after each of the arena's steps.
    pub fn follow(&mut self, live: &Arena, watched: bool) {
        self.record(live);
        let (target, is_delayed) = (self.target(live), self.delay_in_force(live) > Steps(0));
        let is_usable = |playhead: &Playhead| {
            playhead.is_on(&self.tape)
                && playhead.now() <= target
                && target - playhead.now() <= KEYFRAME_PERIOD
        };
        let playhead = self.playhead.take().filter(is_usable);
        if !watched {
            return;
        }
        if is_delayed
            && let Some(mut playhead) = playhead.or_else(|| self.tape.keyframe(target).cloned())
        {
            while playhead.now() < target {
                playhead.step(&self.tape);
            }
            self.playhead = Some(playhead);
        }
        if let Some(planets) =
            self.shown(live).map(|world| PlanetSight::all(world, Onlooker::Spectator))
        {
            self.director.step(&planets, live.world.now);
        }
    }

    /// With nobody watching it is a keyframe, and so up to 5 s older still.
    pub fn shown<'a>(&'a self, live: &'a Arena) -> Option<&'a World> {
        if self.delay_in_force(live) == Steps(0) {
            return Some(&live.world);
        }
        let target = self.target(live);
        let playhead = self.playhead.as_ref().filter(|playhead| playhead.now() <= target);
        playhead.or_else(|| self.tape.keyframe(target)).map(|playhead| &playhead.arena.world)
    }

    pub fn sight(&self, live: &Arena, focus: Focus) -> SpectatorSight {
        let sight =
            |world| SpectatorSight::of(world, Onlooker::Spectator, focus, self.director.eye());
        match self.shown(live) {
            Some(world) => sight(world),
            None => sight(&World::new(0)),
        }
    }

    pub fn has_replay(&self) -> bool {
        self.last_round.is_some()
    }

    /// Not before spectators have seen the round end.
    pub fn replay(&self, live: &Arena) -> Option<Box<dyn Replay>> {
        let recording =
            self.last_round.as_ref().filter(|recording| recording.end <= self.target(live))?;
        Some(Box::new(recording.play()?))
    }

    fn target(&self, live: &Arena) -> Step {
        Step(live.world.now.0.saturating_sub(self.delay_in_force(live).0))
    }

    fn record(&mut self, live: &Arena) {
        let world = &live.world;
        let round_began =
            if let Phase::InGame { since } = world.phase { Some(since) } else { None };
        let earlier = std::mem::replace(&mut self.round_began, round_began);
        if world.now.is_every(KEYFRAME_PERIOD)
            || earlier != round_began
            || self.tape.first().is_none()
        {
            self.tape.keep_keyframe(live);
        }
        if let (Some(began), None) = (earlier, round_began) {
            self.last_round = Some(Arc::new(Recording::new(self.tape.clone(), began, world)));
        }
        let longest_delay = Step(world.now.0.saturating_sub(DELAYS[2].0 + 1));
        self.tape
            .forget_before(round_began.map_or(longest_delay, |began| began.min(longest_delay)));
    }
}
