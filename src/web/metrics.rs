//! What the server counts and times.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;

pub static TASKS: LazyLock<Gauge> = LazyLock::new(Gauge::default);
pub static STEP_TIME: LazyLock<Histogram> = LazyLock::new(milliseconds);
pub static STEP_LATENESS: LazyLock<Histogram> = LazyLock::new(milliseconds);
pub static SENT_BYTES: LazyLock<Counter> = LazyLock::new(Counter::default);
pub static SKIPPED_FRAMES: LazyLock<Counter> = LazyLock::new(Counter::default);
pub static STORE_FAULTS: LazyLock<Counter> = LazyLock::new(Counter::default);
pub static DAMAGED_RECORDS: LazyLock<Counter> = LazyLock::new(Counter::default);

fn milliseconds() -> Histogram {
    Histogram::new(
        [0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 7.0, 10.0, 16.0, 25.0, 50.0, 100.0, 250.0]
            .map(|bound| bound / 1000.0),
    )
}

/// Runs a task of the server's own, and counts it while it lives.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    struct Counted;
    impl Drop for Counted {
        fn drop(&mut self) {
            TASKS.dec();
        }
    }
    TASKS.inc();
    actix_web::rt::spawn(async {
        let _counted = Counted;
        task.await;
    });
}
