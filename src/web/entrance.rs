//! What every kind of connection does first: find its room.

use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpRequest, web};
use serde::Deserialize;

use super::guard::{Guard, LookupError};
use super::live_room::LiveRoom;
use super::registry::Registry;
use crate::room::{Code, Refusal, VERSION};

/// A peer that has been silent for this long, or has taken nothing, is gone.
pub const PATIENCE: Duration = Duration::from_secs(6);

#[derive(Deserialize)]
struct Query {
    protocol: u32,
}

pub fn find_room(request: &HttpRequest) -> Result<Arc<LiveRoom>, Refusal> {
    if !web::Query::<Query>::from_query(request.query_string())
        .is_ok_and(|query| query.protocol == VERSION)
    {
        return Err(Refusal::OutOfDate);
    }
    let code = Code::parse(request.match_info().query("code")).map_err(|_| Refusal::UnknownRoom)?;
    Ok(look_up(request, code)?)
}

impl From<LookupError> for Refusal {
    fn from(error: LookupError) -> Self {
        match error {
            LookupError::NoSuchRoom => Refusal::UnknownRoom,
            LookupError::TooManyGuesses => Refusal::TooManyGuesses,
        }
    }
}

pub fn look_up(request: &HttpRequest, code: Code) -> Result<Arc<LiveRoom>, LookupError> {
    shared::<Guard>(request).look_up(request, code, shared::<Registry>(request).get(code))
}

fn shared<T: 'static>(request: &HttpRequest) -> &T {
    request.app_data::<web::Data<T>>().expect("the app is built with it")
}
