//! Compresses the built-in files, once each and as far as it can. Actix compresses the pages.

use std::io::Read;

use actix_web::http::header::{AcceptEncoding, ContentEncoding, Encoding};
use actix_web::{HttpMessage, HttpRequest};
use flate2::Compression;
use flate2::read::GzEncoder;

/// The encoding that the browser likes best, if it takes any of those on offer.
pub fn accepted(request: &HttpRequest, on_offer: &[ContentEncoding]) -> Option<ContentEncoding> {
    let known = on_offer.iter().copied().map(Encoding::Known);
    let on_offer: Vec<_> = known.chain([Encoding::identity()]).collect();
    match request.get_header::<AcceptEncoding>()?.negotiate(on_offer.iter())? {
        Encoding::Known(ContentEncoding::Identity) | Encoding::Unknown(_) => None,
        Encoding::Known(encoding) => Some(encoding),
    }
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
