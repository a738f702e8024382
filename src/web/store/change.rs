//! What a folder and Redis are both asked to do.

use std::time::Duration;

/// How long either may take.
pub const PATIENCE: Duration = Duration::from_secs(3);

pub enum Change {
    Write(Vec<u8>),
    Delete,
    /// By adding this suffix.
    Rename(String),
}
