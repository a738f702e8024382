//! When the right thumb fires. It waits for a slide, so that the first shot goes where the thumb is about to point.

use super::fingers::Thumb;
use space_stratego::time::Steps;

/// A thumb that has not slid by this time means straight ahead.
const PATIENCE: Steps = Steps::seconds(0.25);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ThumbTrigger {
    #[default]
    Released,
    /// The thumb has been down for this long, and has not slid.
    Waiting(Steps),
    Pulled,
}

impl ThumbTrigger {
    /// Returns whether the thumb has just tapped: it was lifted before it had fired.
    pub fn follow(&mut self, thumb: Option<Thumb>) -> bool {
        let has_tapped = thumb.is_none() && matches!(self, Self::Waiting(_));
        *self = match (thumb, *self) {
            (None, _) => Self::Released,
            (Some(Thumb { way: Some(_), .. }), _) => Self::Pulled,
            (Some(_), Self::Released) => Self::Waiting(Steps(0)),
            (Some(_), unchanged) => unchanged,
        };
        has_tapped
    }

    /// Returns whether the wait has just run out.
    pub fn step(&mut self) -> bool {
        let Self::Waiting(time) = *self else { return false };
        *self = if time < PATIENCE { Self::Waiting(Steps(time.0 + 1)) } else { Self::Pulled };
        *self == Self::Pulled
    }
}
