//! What the server finds out at the start about the computer that it runs on.

mod desktop;
mod disk;
mod network;

use std::net::Ipv4Addr;
use std::path::Path;

pub use self::desktop::{default_data_dir, is_double_clicked};
use self::disk::Mounts;

/// Heroku and Dokku, Fly, Railway, Render and Cloud Run each set one of these variables.
const HOST_VARIABLES: [&str; 5] =
    ["DYNO", "FLY_APP_NAME", "RAILWAY_ENVIRONMENT_ID", "RENDER", "K_SERVICE"];
const CONTAINER_VARIABLES: [&str; 2] = ["KUBERNETES_SERVICE_HOST", "ECS_CONTAINER_METADATA_URI_V4"];
/// Docker and Podman each leave one of these files.
const CONTAINER_FILES: [&str; 2] = ["/.dockerenv", "/run/.containerenv"];

/// Whether files in this folder outlast a restart and a new deploy.
pub fn keeps(folder: &Path) -> bool {
    let mounts = Mounts::read();
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let wiped = if has_any(&HOST_VARIABLES) {
        // A hosting service may mount the app's folder or `/tmp` apart from the root, and still wipe it.
        vec!["/".into(), "/tmp".into(), real(Path::new("."))]
    } else if is_container(&mounts) {
        vec!["/".into()]
    } else {
        Vec::new()
    };
    mounts.is_lasting(&real(folder), &wiped)
}

/// The addresses that other devices can likely reach, the likeliest first. A container has none.
pub fn network_addresses() -> Vec<Ipv4Addr> {
    if is_container(&Mounts::read()) {
        return Vec::new();
    }
    network::reachable(if_addrs::get_if_addrs().unwrap_or_default())
}

fn is_container(mounts: &Mounts) -> bool {
    has_any(&HOST_VARIABLES)
        || has_any(&CONTAINER_VARIABLES)
        || CONTAINER_FILES.iter().any(|file| Path::new(file).exists())
        || mounts.has_layered_root()
}

fn has_any(variables: &[&str]) -> bool {
    variables.iter().any(|name| std::env::var_os(name).is_some())
}
