//! The files of `static/` and those of the games, built into the program.
//!
//! A file's address holds a hash of its top folder's contents. So it can be cached for ever, and the
//! files of one folder can name each other by relative address. Each is sent in the smallest form
//! that the browser accepts.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

use actix_web::http::header::{self, Accept, ContentEncoding, Quality};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder, web};
use rust_embed::{Embed, EmbeddedFile};

use super::base_path::base_path;
use super::compression::{accepted, brotli, gzip};
use super::policy::Policy;
use crate::game::Catalog;

const FOR_EVER: &str = "public, max-age=31536000, immutable";
/// Some shared caches ignore `Vary: accept`, and would hand AVIF to a browser that cannot show it.
const FOR_EVER_IN_THE_BROWSER: &str = "private, max-age=31536000, immutable";
const AVIF: &str = "image/avif";

/// The largest file to compress with Brotli, in bytes. Brotli is slow, and would hold up the rooms on its thread.
const MOST_FOR_BROTLI: usize = 32_000;

#[derive(Embed)]
#[folder = "static"]
struct Static;

struct Asset {
    file: EmbeddedFile,
    hash: String,
    /// These two are made when first asked for.
    gzipped: OnceLock<Vec<u8>>,
    in_brotli: OnceLock<Vec<u8>>,
}

static ASSETS: OnceLock<BTreeMap<String, Asset>> = OnceLock::new();

/// Gathers and hashes the files. Call it once, before serving.
pub fn install(catalog: Catalog) {
    let own = Static::iter().filter_map(|path| Some((path.to_string(), Static::get(&path)?)));
    let files = Vec::from_iter(own.chain(catalog.iter().flat_map(|kind| (kind.files)())));
    let mut hashers = BTreeMap::<String, DefaultHasher>::new();
    for (path, file) in &files {
        (path, file.metadata.sha256_hash()).hash(hashers.entry(folder(path).into()).or_default());
    }
    let mut assets = BTreeMap::new();
    for (path, file) in files {
        let hash = format!("{:08x}", hashers[folder(&path)].finish() as u32);
        assert!(!assets.contains_key(&path), "two games have the file {path}");
        assets.insert(
            path,
            Asset { file, hash, gzipped: OnceLock::new(), in_brotli: OnceLock::new() },
        );
    }
    ASSETS.get_or_init(|| assets);
}

fn assets() -> &'static BTreeMap<String, Asset> {
    ASSETS.get().expect("the files are installed before serving")
}

/// A number that tells this release's pages from any other's. It is a hash of the files that pages load, so nobody
/// has to remember to raise it.
pub fn protocol() -> u32 {
    let hashes = Vec::from_iter(assets().values().map(|asset| &asset.hash));
    BuildHasherDefault::<DefaultHasher>::default().hash_one(hashes) as u32
}

pub fn address(path: &str) -> String {
    format!("{}/static/{}/{path}", base_path(), assets()[path].hash)
}

/// The address of a folder, to which a file's name can be appended.
pub fn folder_address(wanted: &str) -> String {
    let hash =
        assets().iter().find(|(path, _)| folder(path) == wanted).map(|(_, asset)| &asset.hash);
    format!("{}/static/{}/{wanted}/", base_path(), hash.map_or("empty", String::as_str))
}

/// The addresses of all files in a folder.
pub fn addresses_in(wanted: &str) -> Vec<String> {
    assets().keys().filter(|path| folder(path) == wanted).map(|path| address(path)).collect()
}

pub async fn serve(address: web::Path<(String, String)>, request: HttpRequest) -> HttpResponse {
    let (hash, path) = address.into_inner();
    let Some(asset) = assets().get(&path).filter(|asset| asset.hash == hash) else {
        return HttpResponse::NotFound().finish();
    };
    let mimetype = asset.file.metadata.mimetype();
    let mut response = HttpResponse::Ok();
    response.content_type(mimetype).insert_header((header::CACHE_CONTROL, FOR_EVER));
    response.insert_header((header::CONTENT_SECURITY_POLICY, Policy::OF_A_FILE));
    if mimetype.starts_with("text/") || path.ends_with(".svg") {
        return text(asset, &request, response);
    }
    match path.strip_suffix(".webp").and_then(|name| assets().get(&format!("{name}.avif"))) {
        Some(twin) => webp_or_avif(asset, twin, &request, response),
        None => response.body(asset.file.data.as_ref()),
    }
}

fn text(
    asset: &'static Asset,
    request: &HttpRequest,
    mut response: HttpResponseBuilder,
) -> HttpResponse {
    let bytes = asset.file.data.as_ref();
    let on_offer = [ContentEncoding::Brotli, ContentEncoding::Gzip];
    response.insert_header((header::VARY, "accept-encoding"));
    match accepted(request, &on_offer[usize::from(bytes.len() > MOST_FOR_BROTLI)..]) {
        Some(encoding @ ContentEncoding::Brotli) => response
            .insert_header(encoding)
            .body(asset.in_brotli.get_or_init(|| brotli(bytes)).as_slice()),
        Some(encoding @ ContentEncoding::Gzip) => response
            .insert_header(encoding)
            .body(asset.gzipped.get_or_init(|| gzip(bytes)).as_slice()),
        _ => response.body(bytes),
    }
}

fn webp_or_avif(
    webp: &'static Asset,
    avif: &'static Asset,
    request: &HttpRequest,
    mut response: HttpResponseBuilder,
) -> HttpResponse {
    // AVIF must be named outright, as browsers that do not know it accept `image/*` too.
    let shows_avif = request.get_header::<Accept>().is_some_and(|accepted| {
        accepted.iter().any(|kind| kind.item.essence_str() == AVIF && kind.quality > Quality::ZERO)
    });
    response.insert_header((header::VARY, "accept"));
    if !shows_avif {
        return response.body(webp.file.data.as_ref());
    }
    response.content_type(AVIF).insert_header((header::CACHE_CONTROL, FOR_EVER_IN_THE_BROWSER));
    response.body(avif.file.data.as_ref())
}

fn folder(path: &str) -> &str {
    path.split_once('/').map_or("", |(folder, _)| folder)
}
