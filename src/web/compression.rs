//! Makes text smaller for the way.

use std::io::Read;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};
use flate2::Compression;
use flate2::read::GzEncoder;

/// The one that the browser likes best, if it takes any.
pub fn accepted(request: &HttpRequest, on_offer: &[ContentEncoding]) -> Option<ContentEncoding> {
    let known = on_offer.iter().copied().map(Encoding::Known);
    let on_offer: Vec<_> = known.chain([Encoding::identity()]).collect();
    match request.get_header::<AcceptEncoding>()?.negotiate(on_offer.iter())? {
        Encoding::Known(ContentEncoding::Identity) | Encoding::Unknown(_) => None,
        Encoding::Known(encoding) => Some(encoding),
    }
}

/// No page holds a secret that its compressed size could give away.
pub async fn gzip_pages(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let response = next.call(request).await?;
    let kind = response.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        return Ok(response);
    }
    let encoding = accepted(response.request(), &[ContentEncoding::Gzip]);
    Ok(response.map_body(|head, body| {
        head.headers.append(header::VARY, HeaderValue::from_static("accept-encoding"));
        let Some(encoding) = encoding else { return body };
        head.headers.insert(header::CONTENT_ENCODING, encoding.to_header_value());
        gzip(&body.try_into_bytes().expect("a page is rendered in one piece")).boxed()
    }))
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    read_all(GzEncoder::new(bytes, Compression::best()))
}

pub fn brotli(bytes: &[u8]) -> Vec<u8> {
    const BEST_QUALITY: u32 = 11;
    const WINDOW_BITS: u32 = 16;
    read_all(brotli::CompressorReader::new(bytes, bytes.len(), BEST_QUALITY, WINDOW_BITS))
}

fn read_all(mut encoder: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    encoder.read_to_end(&mut bytes).expect("reading from memory cannot fail");
    bytes
}
