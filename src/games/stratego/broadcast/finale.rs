//! A round's last seconds, played again slowly between a Core Commander's fall and the verdict.

use std::sync::Arc;

use crate::games::stratego::recording::{Playhead, RecordedRound, Redaction};
use crate::games::stratego::rules::tuning::FINALE;
use crate::games::stratego::rules::{Phase, World};
use crate::games::stratego::sight::FinaleSight;
use space_stratego::time::{Step, Steps};

/// How much is played again. Slowed down, it ends a second before the finale does, which leaves time for the fall.
const LAST_SECONDS: Steps = Steps::seconds(2.0);
const SLOWNESS: u64 = 2;

#[derive(Default)]
pub struct Finale {
    playhead: Option<Playhead>,
    /// Made once a step, for all who look.
    pub sight: Option<FinaleSight>,
}

impl Finale {
    /// Call it after each step of the world that the viewers are shown.
    pub fn follow(
        &mut self,
        shown: &World,
        round: Option<&Arc<RecordedRound>>,
        redaction: &Redaction,
    ) {
        let earlier = self.playhead.take();
        (self.playhead, self.sight) =
            round.and_then(|round| play(earlier, shown, round, redaction)).unzip();
    }
}

fn play(
    earlier: Option<Playhead>,
    shown: &World,
    round: &RecordedRound,
    redaction: &Redaction,
) -> Option<(Playhead, FinaleSight)> {
    let Phase::Finished { outcome, verdict, .. } = &shown.phase else { return None };
    let fallen =
        outcome.fallen().filter(|_| shown.now < *verdict && round.end + FINALE == *verdict)?;
    let first = Step(round.end.0.saturating_sub(LAST_SECONDS.0)).max(round.first_step());
    let target = (first + Steps((shown.now - round.end).0 / SLOWNESS)).min(round.end);
    let earlier = earlier.filter(|playhead| (first..=target).contains(&playhead.now()));
    let mut playhead = earlier.or_else(|| round.log.keyframe(target).cloned())?;
    while playhead.now() < target {
        playhead.step(&round.log);
    }
    let world = redaction.redact(&playhead.arena.world);
    let commander = world.team(fallen).find(|player| player.is_or_was_core_commander())?;
    let sight = FinaleSight::of(&world, commander, 1.0 / SLOWNESS as f32)?;
    Some((playhead, sight))
}
