//! How busy the server's threads are, so that it can refuse more before running games suffer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::runtime::Handle;

/// Past this share of its time, a thread begins to be late with its steps.
const FULL: f64 = 0.7;
/// So few cannot fill even a small server: whatever keeps it busy then is no reason to refuse.
const MIN_CONNECTIONS: i64 = 120;

const PERIOD: Duration = Duration::from_secs(1);
/// The weight of each period, so that one burst does not count as load.
const WEIGHT: f64 = 0.25;

#[derive(Default)]
pub struct Load {
    /// For each thread, the share of its recent time that it worked.
    shares: Mutex<Vec<f64>>,
}

impl Load {
    /// Follows the thread that it runs on.
    pub async fn follow(self: Arc<Self>) {
        let (thread, runtime) = (self.add_thread(), Handle::current().metrics());
        loop {
            let (began, busy) = (Instant::now(), runtime.worker_total_busy_duration(0));
            tokio::time::sleep(PERIOD).await;
            let busy = runtime.worker_total_busy_duration(0) - busy;
            self.note(thread, busy.div_duration_f64(began.elapsed()).min(1.0));
        }
    }

    /// Of the busiest thread, as a room stays on the one where it started.
    pub fn share(&self) -> f64 {
        self.shares.lock().iter().copied().fold(0.0, f64::max)
    }

    pub fn is_full(&self, connections: i64) -> bool {
        connections >= MIN_CONNECTIONS && self.share() > FULL
    }

    fn add_thread(&self) -> usize {
        let mut shares = self.shares.lock();
        shares.push(0.0);
        shares.len() - 1
    }

    fn note(&self, thread: usize, share: f64) {
        let smoothed = &mut self.shares.lock()[thread];
        *smoothed += WEIGHT * (share - *smoothed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_thread_that_stays_busy_fills_the_server_until_it_calms_down() {
        let load = Load::default();
        let [_, busy] = [load.add_thread(), load.add_thread()];
        let after = |seconds, share| {
            (0..seconds).for_each(|_| load.note(busy, share));
            load.is_full(300)
        };
        assert!(!after(2, 1.0), "a burst");
        assert!(!after(60, 0.65));
        assert!(after(2, 0.9));
        assert!(!load.is_full(60), "two classes");
        assert!(!after(2, 0.5));
    }
}
