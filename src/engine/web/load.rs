//! How busy the server's threads are, so that it can refuse more before running games suffer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::runtime::Handle;

use super::metrics::{Counted, PEOPLE, TASKS, WAITING_PEOPLE};
use super::rate::quota;
use crate::room::Room;

/// Past this share of its time, a thread begins to be late with its steps.
const FULL: f64 = 0.7;
/// Past this share even running rooms take no newcomers. The margin over `FULL` is for their latecomers.
const OVERFULL: f64 = 0.8;
/// Fewer connections cannot fill even a small server, so below this number nobody is refused for load.
const MIN_CONNECTIONS: i64 = 120;

const PERIOD: Duration = Duration::from_secs(1);
/// The weight of each period in the moving average, so that one burst does not count as load.
const WEIGHT: f64 = 0.25;

/// Rooms start no faster than their cost can be measured.
const WAKINGS: Quota = quota(40, 5);

/// What a room costs between rounds, as a share of what it costs in one.
const WAITING_SHARE: f64 = 0.4;

pub struct Load {
    threads: Mutex<Vec<Recent>>,
    wakings: DefaultDirectRateLimiter,
}

/// One thread's recent past.
#[derive(Clone, Copy, Default)]
struct Recent {
    /// The share of its time that the thread worked.
    share: f64,
    /// The people on the whole server meanwhile. Those between rounds count as `WAITING_SHARE` each.
    people: f64,
}

/// Counts a running room's people toward the load until it is dropped.
pub struct Headcount {
    _all: Counted,
    _waiting: Counted,
}

impl Headcount {
    pub fn of(room: &Room) -> Self {
        let people = room.headcount();
        let waiting = if room.is_between_rounds() { people } else { 0 };
        Self {
            _all: Counted::among(&PEOPLE, people),
            _waiting: Counted::among(&WAITING_PEOPLE, waiting),
        }
    }
}

impl Default for Load {
    fn default() -> Self {
        Self { threads: Mutex::default(), wakings: RateLimiter::direct(WAKINGS) }
    }
}

impl Load {
    /// Keeps measuring the thread that it runs on.
    pub async fn follow(self: Arc<Self>) {
        let (thread, runtime) = (self.add_thread(), Handle::current().metrics());
        loop {
            let (began, busy) = (Instant::now(), runtime.worker_total_busy_duration(0));
            tokio::time::sleep(PERIOD).await;
            let busy = runtime.worker_total_busy_duration(0) - busy;
            let share = busy.div_duration_f64(began.elapsed()).min(1.0);
            self.note(thread, share, PEOPLE.get(), WAITING_PEOPLE.get());
        }
    }

    /// The busiest thread's share of working time, as a running room stays on its thread.
    pub fn share(&self) -> f64 {
        self.busiest().share
    }

    pub fn is_full(&self) -> bool {
        self.expected(TASKS.get(), PEOPLE.get()) > FULL
    }

    pub fn is_overfull(&self) -> bool {
        TASKS.get() >= MIN_CONNECTIONS && self.share() > OVERFULL
    }

    pub fn may_wake_room(&self) -> bool {
        !self.is_full() && self.wakings.check().is_ok()
    }

    /// The share of working time to expect once every room that has started is in a round.
    fn expected(&self, connections: i64, people: i64) -> f64 {
        let Recent { share, people: measured } = self.busiest();
        let growth = if measured >= 1.0 { (people as f64 / measured).max(1.0) } else { 1.0 };
        if connections >= MIN_CONNECTIONS { share * growth } else { 0.0 }
    }

    fn busiest(&self) -> Recent {
        self.threads
            .lock()
            .iter()
            .copied()
            .max_by(|a, b| a.share.total_cmp(&b.share))
            .unwrap_or_default()
    }

    fn add_thread(&self) -> usize {
        let mut threads = self.threads.lock();
        threads.push(Recent::default());
        threads.len() - 1
    }

    fn note(&self, thread: usize, share: f64, running: i64, waiting: i64) {
        let people = running as f64 - (1.0 - WAITING_SHARE) * waiting as f64;
        let recent = &mut self.threads.lock()[thread];
        recent.share += WEIGHT * (share - recent.share);
        recent.people += WEIGHT * (people - recent.people);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_thread_that_stays_busy_fills_the_server_until_it_calms_down() {
        let load = Load::default();
        let [_, busy] = [load.add_thread(), load.add_thread()];
        (0..60).for_each(|_| load.note(busy, 0.0, 10, 0));
        let after = |seconds, share| {
            (0..seconds).for_each(|_| load.note(busy, share, 10, 0));
            load.expected(300, 10) > FULL
        };
        assert!(!after(2, 1.0), "a burst");
        assert!(!after(60, 0.65));
        assert!(after(2, 0.9));
        assert!(load.expected(60, 10) < FULL, "two classes");
        assert!(!after(2, 0.5));
    }

    #[test]
    fn thirty_rooms_for_one_weigh_as_one_class_and_not_as_thirty() {
        let load = Load::default();
        let thread = load.add_thread();
        (0..60).for_each(|_| load.note(thread, 0.37, 8 * 30, 0));
        assert!(load.expected(300, 8 * 30 + 30) < 0.42);
        assert!(load.expected(300, 8 * 30 + 8 * 30) > FULL);
    }

    #[test]
    fn rooms_that_are_filled_as_fast_as_they_may_be_stop_at_the_limit() {
        const COST: f64 = 0.005;
        let (load, mut rooms) = (Load::default(), i64::from(WAKINGS.burst_size().get()));
        let thread = load.add_thread();
        // Each room is cheap for its first 20 s.
        let mut by_second = vec![0; 20];
        for second in 0..90 {
            by_second.push(rooms);
            let (playing, waiting) = (by_second[second], rooms - by_second[second]);
            let share = COST * (playing as f64 + WAITING_SHARE * waiting as f64);
            load.note(thread, share, rooms, waiting);
            for _ in 0..(1000 / WAKINGS.replenish_interval().as_millis() as u32) {
                rooms += i64::from(load.expected(2 * rooms, rooms) <= FULL);
            }
        }
        assert!((FULL..FULL + 2.0 * COST).contains(&(COST * rooms as f64)), "{rooms}");
    }
}
