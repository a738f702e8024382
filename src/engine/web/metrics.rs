//! What the server counts and times.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;

pub static TASKS: LazyLock<Gauge> = LazyLock::new(Gauge::default);
/// The sum of the running rooms' headcounts.
pub static PEOPLE: LazyLock<Gauge> = LazyLock::new(Gauge::default);
/// The part of `PEOPLE` that is between rounds.
pub static WAITING_PEOPLE: LazyLock<Gauge> = LazyLock::new(Gauge::default);
pub static STEP_TIME: LazyLock<Histogram> = LazyLock::new(milliseconds);
pub static STEP_LATENESS: LazyLock<Histogram> = LazyLock::new(milliseconds);
pub static SENT_BYTES: LazyLock<Counter> = LazyLock::new(Counter::default);
pub static SKIPPED_FRAMES: LazyLock<Counter> = LazyLock::new(Counter::default);
pub static STORE_FAULTS: LazyLock<Counter> = LazyLock::new(Counter::default);
pub static DAMAGED_RECORDS: LazyLock<Counter> = LazyLock::new(Counter::default);

fn milliseconds() -> Histogram {
    Histogram::new(
        [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 7.0, 10.0, 16.0, 25.0, 50.0, 100.0, 250.0, 1000.0]
            .map(|bound| bound / 1000.0),
    )
}

/// Adds to a gauge until it is dropped.
pub struct Counted(&'static Gauge, i64);

impl Counted {
    pub fn among(gauge: &'static Gauge, count: usize) -> Self {
        gauge.inc_by(count as i64);
        Self(gauge, count as i64)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec_by(self.1);
    }
}

/// Runs a task of the server's own, and counts it while it lives.
pub fn spawn<Task: Future<Output = ()> + 'static>(task: Task) {
    const { assert!(size_of::<Task>() <= 4096, "a task stays as large as its largest step: box that") };
    let counted = Counted::among(&TASKS, 1);
    actix_web::rt::spawn(async {
        let _counted = counted;
        task.await;
    });
}
