//! How much of something is allowed: a store that refills at a steady rate.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Rate {
    pub at_once: u32,
    pub each_second: u32,
}

pub struct Allowance {
    rate: Rate,
    /// When all that has been spent will have come back.
    full_again: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, full_again: now }
    }

    pub fn has_any(&self, now: Instant) -> bool {
        self.full_again.saturating_duration_since(now) <= self.cost() * (self.rate.at_once - 1)
    }

    /// Whether there was one to spend.
    pub fn spend(&mut self, now: Instant) -> bool {
        let has_any = self.has_any(now);
        if has_any {
            self.full_again = self.full_again.max(now) + self.cost();
        }
        has_any
    }

    fn cost(&self) -> Duration {
        Duration::from_secs(1) / self.rate.each_second
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_its_store_at_once_and_then_its_rate() {
        let start = Instant::now();
        let mut allowance = Allowance::new(Rate { at_once: 10, each_second: 2 }, start);
        let spent = [0, 3, 100].map(|seconds| {
            (0..50).filter(|_| allowance.spend(start + Duration::from_secs(seconds))).count()
        });
        assert_eq!(spent, [10, 6, 10]);
    }
}
