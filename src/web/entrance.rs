//! What every kind of connection does first: find its room.

use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpRequest, web};
use serde::Deserialize;

use super::guard::Guard;
use super::live_room::LiveRoom;
use super::registry::Registry;
use crate::room::{Code, Refusal, VERSION};

/// A peer that has been silent for this long, or has taken nothing, is gone.
pub const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Deserialize)]
struct Query {
    protocol: u32,
}

pub async fn find_room(request: &HttpRequest) -> Result<Arc<LiveRoom>, Refusal> {
    if !web::Query::<Query>::from_query(request.query_string())
        .is_ok_and(|query| query.protocol == VERSION)
    {
        return Err(Refusal::OutOfDate);
    }
    let code = Code::parse(request.match_info().query("code")).map_err(|_| Refusal::UnknownRoom)?;
    let room = look_up(request, code).await?;
    if room.is_idle() && shared::<Registry>(request).is_full() {
        return Err(Refusal::ServerFull);
    }
    Ok(room)
}

pub async fn look_up(request: &HttpRequest, code: Code) -> Result<Arc<LiveRoom>, Refusal> {
    let guard = shared::<Guard>(request);
    if !guard.may_ask_for(request, code) {
        return Err(Refusal::TooManyGuesses);
    }
    let room = shared::<Registry>(request).open(code).await?;
    guard.note_answer(request, code, room.is_some());
    room.ok_or(Refusal::UnknownRoom)
}

fn shared<T: 'static>(request: &HttpRequest) -> &web::Data<T> {
    request.app_data::<web::Data<T>>().expect("the app is built with it")
}
