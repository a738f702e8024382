//! The keys that count for as long as they are held.

/// Two for left, two for right, and one that fires.
pub const KEYS: [&str; 5] = ["ArrowLeft", "KeyA", "ArrowRight", "KeyD", "Space"];
