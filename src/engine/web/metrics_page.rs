//! `/metrics`, in Prometheus's text format. It holds no codes and no names.

use actix_web::{HttpResponse, web};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::ConstGauge;

use super::metrics::*;
use super::registry::Registry;
use crate::room::Census;

pub async fn serve(rooms: web::Data<Registry>) -> HttpResponse {
    let (load, rooms) = (rooms.load.share(), rooms.all());
    let census: Vec<Census> = rooms.iter().map(|room| room.census()).collect();
    let total = |count: fn(&Census) -> usize| census.iter().map(count).sum::<usize>();
    let unsaved = rooms.iter().filter(|room| room.is_unsaved()).count();
    let mut metrics = prometheus_client::registry::Registry::with_prefix(env!("CARGO_CRATE_NAME"));
    for (name, help, count) in [
        ("rooms", "Rooms in memory", rooms.len()),
        ("unsaved_rooms", "Rooms that show their score as not saved yet", unsaved),
        ("seats", "Seats in the rooms, empty ones included", total(|room| room.seats)),
        ("players", "Connected people who have joined a game", total(|room| room.players)),
        ("spectators", "People who watch a game or a replay", total(|room| room.spectators)),
    ] {
        metrics.register(name, help, ConstGauge::new(count as i64));
    }
    metrics.register(
        "load",
        "The share of its time that the busiest thread works",
        ConstGauge::new(load),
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
    for (name, help, counter) in [
        ("sent_bytes", "Bytes of the stream", &SENT_BYTES),
        ("skipped_frames", "Frames not made, as a viewer was behind or hidden", &SKIPPED_FRAMES),
        ("store_faults", "Failed attempts to use the store", &STORE_FAULTS),
        ("damaged_records", "Records that were kept aside", &DAMAGED_RECORDS),
    ] {
        metrics.register(name, help, Counter::clone(counter));
    }
    let mut text = String::new();
    encode(&mut text, &metrics).expect("writing to memory cannot fail");
    HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text)
}
