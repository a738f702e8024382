//! `/metrics`, in Prometheus's text format. It holds no codes and no names.

use std::sync::LazyLock;

use actix_web::{HttpResponse, web};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;

use super::registry::Registry;

static TASKS: LazyLock<Gauge> = LazyLock::new(Gauge::default);
pub static STEP_TIME: LazyLock<Histogram> = LazyLock::new(milliseconds);
pub static STEP_LATENESS: LazyLock<Histogram> = LazyLock::new(milliseconds);
pub static SENT_BYTES: LazyLock<Counter> = LazyLock::new(Counter::default);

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

pub async fn serve(rooms: web::Data<Registry>) -> HttpResponse {
    let rooms = rooms.all();
    let seats = rooms.iter().map(|room| room.seats()).sum::<usize>();
    let mut metrics = prometheus_client::registry::Registry::with_prefix("space_stratego");
    metrics.register("rooms", "Rooms in memory", ConstGauge::new(rooms.len() as i64));
    metrics.register(
        "seats",
        "Seats in those rooms, empty ones included",
        ConstGauge::new(seats as i64),
    );
    metrics.register("tasks", "One for each connection and each running room", TASKS.clone());
    metrics.register(
        "step_seconds",
        "How long a room's step took, with its frames",
        STEP_TIME.clone(),
    );
    metrics.register(
        "step_lateness_seconds",
        "How long after its time a step began",
        STEP_LATENESS.clone(),
    );
    metrics.register("sent_bytes", "Bytes of the stream", SENT_BYTES.clone());
    let mut text = String::new();
    encode(&mut text, &metrics).expect("writing to memory cannot fail");
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text)
}
