//! What spectators get: the arena as it was a while ago, so that watching is of little use for cheating.
//!
//! The past is played again from the command log, and only while somebody watches.

pub mod director;
mod finale;
mod playback;

use std::sync::Arc;

use self::director::Director;
pub use self::finale::Finale;
pub use self::playback::{Playback, ReplayAction, Timeline};
use super::recording::{
    KEYFRAME_PERIOD, LONGEST_DELAY, Playhead, RecordedRound, Recorder, Redaction,
};
use super::rules::{Phase, World};
use super::sight::{Focus, Onlooker, Overview, PlanetSight, SpectatorSight};
use space_stratego::time::{Step, Steps};

pub const DELAYS: [Steps; 3] = [Steps(0), USUAL_DELAY, LONGEST_DELAY];
pub const USUAL_DELAY: Steps = Steps::seconds(10.0);

pub struct Broadcast {
    /// The spectators' delay, as the host has set it.
    pub delay: Steps,
    pub director: Director,
    /// The world that spectators saw before a restart. It stays on show until the new command log covers the delay.
    pub still: Option<World>,
    /// Only while somebody watches with a delay.
    playhead: Option<Playhead>,
    finale: Finale,
}

impl Broadcast {
    pub fn new(delay: Steps) -> Self {
        Self {
            delay: delay.min(LONGEST_DELAY),
            still: None,
            playhead: None,
            director: Director::default(),
            finale: Finale::default(),
        }
    }

    /// There is no delay when only bots play, as nobody could cheat.
    pub fn delay_in_force(&self, live: &Recorder) -> Steps {
        if live.has_people() { self.delay } else { Steps(0) }
    }

    /// Call it after each of the arena's steps.
    pub fn follow(&mut self, live: &Recorder, redaction: &Redaction, watched: bool) {
        let (target, is_delayed) = (self.target(live), self.delay_in_force(live) > Steps(0));
        let is_usable = |playhead: &Playhead| {
            playhead.is_on(live.log())
                && playhead.now() <= target
                && target - playhead.now() <= KEYFRAME_PERIOD
        };
        let playhead = self.playhead.take().filter(is_usable);
        let mut finale = std::mem::take(&mut self.finale);
        if !watched {
            return;
        }
        if is_delayed
            && let Some(mut playhead) = playhead.or_else(|| live.log().keyframe(target).cloned())
        {
            while playhead.now() < target {
                playhead.step(live.log());
            }
            self.playhead = Some(playhead);
        }
        if let Some(world) = self.shown(live) {
            finale.follow(world, live.last_round(), redaction);
            self.director.step(&PlanetSight::all(world, Onlooker::Spectator), live.world.now);
            self.finale = finale;
        }
    }

    /// The world that spectators see. With nobody watching it is a keyframe, which can be up to 5 s older.
    pub fn shown<'a>(&'a self, live: &'a Recorder) -> Option<&'a World> {
        if self.delay_in_force(live) == Steps(0) {
            return Some(&live.world);
        }
        let target = self.target(live);
        let playhead = self.playhead.as_ref().filter(|playhead| playhead.now() <= target);
        let playhead = playhead.or_else(|| live.log().keyframe(target));
        playhead.map(|playhead| &playhead.arena.world).or(self.still.as_ref())
    }

    pub fn sight(&self, live: &Recorder, redaction: &Redaction, focus: Focus) -> SpectatorSight {
        let sight = |world: &World| {
            SpectatorSight::of(world, Onlooker::Spectator, focus, self.director.eye())
        };
        let mut sight = match self.shown(live) {
            Some(world) => SpectatorSight {
                finale: self.finale.sight.clone(),
                goes_on_in: self.wait_after_restart(live),
                ..sight(&redaction.redact_without_barred(world))
            },
            None => sight(&World::new(0)),
        };
        // Who is on which team is no secret, and neither is whether the host has said go.
        if !sight.overview.phase.is_in_game() && !self.is_behind_match_end(live) {
            let Overview { members, settings, goal, .. } = Overview::of(&live.world);
            sight.overview = Overview { members, settings, goal, ..sight.overview };
        }
        sight
    }

    /// Whether the match is over, while spectators have yet to see the end of its last round.
    pub fn is_behind_match_end(&self, live: &Recorder) -> bool {
        live.world.goal.is_closed
            && self.shown(live).is_some_and(|shown| shown.round < live.world.round)
    }

    /// How much longer the picture from before a restart stands still. None if spectators would not notice.
    fn wait_after_restart(&self, live: &Recorder) -> Option<Steps> {
        let phases = [&self.still.as_ref()?.phase, &live.world.phase];
        let wait = live.log().first()?.now() + self.delay_in_force(live) - live.world.now;
        (wait > Steps(0) && phases != [&Phase::Setup; 2]).then_some(wait)
    }

    /// The last round can be replayed once spectators have seen it end, or at once while the game is paused.
    pub fn round_to_replay<'a>(&self, live: &'a Recorder) -> Option<&'a Arc<RecordedRound>> {
        live.last_round()
            .filter(|round| round.end <= self.target(live) || live.world.settings.paused)
    }

    fn target(&self, live: &Recorder) -> Step {
        Step(live.world.now.0.saturating_sub(self.delay_in_force(live).0))
    }
}
