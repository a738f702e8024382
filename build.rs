//! Without this, a new file in an embedded folder would be left out until some source file changed.

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    let games = std::fs::read_dir("src/games")?.flatten().map(|entry| entry.path());
    for owner in games.chain([PathBuf::new()]) {
        for folder in ["static", "locales"].map(|name| owner.join(name)) {
            if folder.is_dir() {
                println!("cargo::rerun-if-changed={}", folder.display());
            }
        }
    }
    Ok(())
}
