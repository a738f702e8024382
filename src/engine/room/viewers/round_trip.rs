//! How long a frame takes to reach a painter, and the report of that to come back.

use crate::time::Steps;

/// About a second's reports from someone who plays.
const SAMPLES: u8 = 10;

const POOR: Steps = Steps::seconds(0.4);
/// A connection counts as poor after this many slow round trips in a row.
const POOR_STREAK: u8 = 3;

/// Most reports wait for other news, so the quickest of several is taken.
#[derive(Default)]
pub struct RoundTrip {
    /// Zero until enough reports have come.
    pub steps: Steps,
    quickest: Option<Steps>,
    samples: u8,
    poor_trips: u8,
}

impl RoundTrip {
    /// A report that `is_prompt` has not waited for other news, so it alone can show that the line is slow.
    pub fn note(&mut self, sample: Steps, is_prompt: bool) {
        let quickest = self.quickest.map_or(sample, |quickest| quickest.min(sample));
        (self.quickest, self.samples) = (Some(quickest), self.samples + 1);
        if self.samples == SAMPLES {
            (self.steps, self.quickest, self.samples) = (quickest, None, 0);
        }
        if is_prompt {
            self.poor_trips = if sample > POOR { self.poor_trips.saturating_add(1) } else { 0 };
        }
    }

    pub fn is_poor(&self) -> bool {
        self.poor_trips >= POOR_STREAK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_quickest_of_the_last_ten_and_so_can_grow() {
        let mut round_trip = RoundTrip::default();
        let mut after = |samples: &[u64]| {
            samples.iter().for_each(|&sample| round_trip.note(Steps(sample), false));
            round_trip.steps.0
        };
        assert_eq!(after(&[9, 3, 60, 4, 4, 5, 8, 4, 6]), 0);
        assert_eq!([after(&[7]), after(&[8; 9]), after(&[9])], [3, 3, 8]);
    }
}
