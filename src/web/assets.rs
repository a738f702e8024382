//! The files of `static/`, built into the program.
//!
//! A file's address holds a hash of its folder's contents. So it can be cached for ever, and the
//! files of one folder can name each other by relative address.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use actix_web::http::header;
use actix_web::{HttpResponse, web};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "static"]
struct Static;

static FOLDER_HASHES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let mut hashers = HashMap::<String, DefaultHasher>::new();
    for path in Static::iter() {
        let contents = Static::get(&path).map(|file| file.metadata.sha256_hash());
        (&path, contents).hash(hashers.entry(folder(&path).into()).or_default());
    }
    hashers
        .into_iter()
        .map(|(folder, hasher)| (folder, format!("{:08x}", hasher.finish() as u32)))
        .collect()
});

pub fn address(path: &str) -> String {
    format!("/static/{}/{path}", FOLDER_HASHES[folder(path)])
}

/// The addresses of all files in a folder.
pub fn addresses_in(wanted: &str) -> Vec<String> {
    Static::iter().filter(|path| folder(path) == wanted).map(|path| address(&path)).collect()
}

pub async fn serve(address: web::Path<(String, String)>) -> HttpResponse {
    let (hash, path) = address.into_inner();
    let Some(file) = Static::get(&path).filter(|_| FOLDER_HASHES.get(folder(&path)) == Some(&hash))
    else {
        return HttpResponse::NotFound().finish();
    };
    HttpResponse::Ok()
        .content_type(file.metadata.mimetype())
        .insert_header((header::CACHE_CONTROL, "public, max-age=31536000, immutable"))
        .body(file.data)
}

fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}
