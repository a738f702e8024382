//! What every request goes through before its route.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, StatusCode, header};
use actix_web::middleware::{Compress, Next};
use actix_web::{FromRequest, Handler, HttpResponse, Responder, Route, guard, web};
use tokio::time::timeout;

use super::entrance::PATIENCE;
use super::{language, polling};
use crate::room::Refusal;

/// Far more than any batch of reports, or any form without code in it.
const MAX_BODY_BYTES: usize = 64 * 1024;
/// The longest text with every character escaped, and under nginx's own limit of 1 MB.
pub const MAX_CODE_BODY_BYTES: usize = 800_000;

/// A route for both `GET` and `HEAD`.
pub fn read() -> Route {
    web::route().guard(guard::Any(guard::Get()).or(guard::Head()))
}

/// A route for a compressed HTML page. No page holds a secret that its compressed size could give away.
pub fn page<Args: FromRequest + 'static>(
    handler: impl Handler<Args, Output: Responder + 'static>,
) -> Route {
    read().to(handler).wrap(Compress::default())
}

pub async fn vet(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let is_upgrade = request
        .headers()
        .get_all(header::UPGRADE)
        .any(|it| it.as_bytes().trim_ascii().eq_ignore_ascii_case(b"websocket"));
    let checked = match is_upgrade {
        // The body of an upgrade request has no end, so no route may wait for it.
        true if request.method() != Method::GET => Err(StatusCode::BAD_REQUEST),
        true => Ok(()),
        false => take_in_body(&mut request).await,
    };
    let acts = request.method() == Method::POST || is_upgrade;
    let refusal = match checked {
        Err(status) => HttpResponse::build(status).force_close().finish(),
        Ok(()) if acts && is_foreign(&request) => other_site(&request),
        Ok(()) => return Ok(next.call(request).await?.map_into_boxed_body()),
    };
    Ok(request.into_response(refusal))
}

/// Reads the whole body within a time limit, whether or not the route will use it.
async fn take_in_body(request: &mut ServiceRequest) -> Result<(), StatusCode> {
    let payload = request.extract::<web::Payload>().await.map_err(|_| StatusCode::BAD_REQUEST)?;
    let may_have_code = match request.path().rsplit('/').take(2).collect::<Vec<_>>()[..] {
        ["work" | "run", "code" | "make"] => true,
        // A new room's form.
        ["rooms", _] | [_, "r"] => true,
        _ => false,
    };
    let limit = if may_have_code { MAX_CODE_BODY_BYTES } else { MAX_BODY_BYTES };
    let body = timeout(PATIENCE, payload.to_bytes_limited(limit)).await;
    let body = body
        .map_err(|_| StatusCode::REQUEST_TIMEOUT)?
        .map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    request.set_payload(body.map_err(|_| StatusCode::BAD_REQUEST)?.into());
    Ok(())
}

/// Refuses a request from another site, in the format that the caller can show: a painter's, or plain text.
fn other_site(request: &ServiceRequest) -> HttpResponse {
    let language = language::of_page(request.request());
    if request.path().ends_with("/poll") {
        return polling::refusal(StatusCode::FORBIDDEN, Refusal::OtherSite, language);
    }
    let mut answer = HttpResponse::Forbidden();
    answer
        .content_type(header::ContentType::plaintext())
        .body(language.say(&Refusal::OtherSite.into()))
}

/// Whether another site's page made the request. Such a page may link to a room, but not start or connect to one.
fn is_foreign(request: &ServiceRequest) -> bool {
    let Some(origin) = request.headers().get(header::ORIGIN) else { return false };
    let origin = origin
        .to_str()
        .ok()
        .and_then(|origin| origin.split_once("://"))
        .map_or("", |(_, host)| host);
    // A proxy may pass the host on without its port, or not at all.
    let names = [origin, origin.rsplit_once(':').map_or(origin, |(name, _)| name)];
    let browser_vouches =
        request.headers().get("sec-fetch-site").is_some_and(|site| site == "same-origin");
    !browser_vouches
        && !names.iter().any(|name| name.eq_ignore_ascii_case(request.connection_info().host()))
}
