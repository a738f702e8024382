//! `/metrics`, in Prometheus's text format. It holds no codes and no names.

use std::sync::LazyLock;

use actix_web::{HttpResponse, web};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};

use super::registry::Registry;

static TASKS: LazyLock<Gauge> = LazyLock::new(Gauge::default);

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
    let mut text = String::new();
    encode(&mut text, &metrics).expect("writing to memory cannot fail");
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text)
}
