//! What a folder and Redis are both asked to do.

use std::time::Duration;

/// How long the store may take to answer. A page that needs the store is then still answered within 3 s.
pub const PATIENCE: Duration = Duration::from_millis(2500);

/// Ends the name of a room's snapshot file.
pub const SNAPSHOT_SUFFIX: &str = "round";

/// Follows the name of what was set aside as damaged, and comes before the date when it was.
pub const DAMAGED: &str = "damaged-";

pub enum Change {
    Write(Vec<u8>),
    Delete,
    /// Renames the record by adding this suffix.
    Rename(String),
}
