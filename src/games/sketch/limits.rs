//! All that a sketch is limited to. `docs/making-games.md` states each of these.

pub const MEGABYTE: usize = 1 << 20;

pub const MAX_PLAYERS: usize = 40;

/// Time is counted in WebAssembly's instructions, so that a busy server fails no sketch. This many take about a
/// millisecond.
pub const FUEL_A_MILLISECOND: u64 = 5_000_000;
/// For the sketch's outermost lines, `preload`, `setup` and the first frame together.
pub const START_FUEL: u64 = 2000 * FUEL_A_MILLISECOND;
pub const FRAME_FUEL: u64 = 250 * FUEL_A_MILLISECOND;
/// A sketch that needs more than this in each step gets fewer frames.
pub const STEP_FUEL: u64 = 8 * FUEL_A_MILLISECOND;
/// For all the games that the check of one step of the course plays.
pub const CHECK_FUEL: u64 = 10_000 * FUEL_A_MILLISECOND;

pub const MEMORY_BYTES: usize = 16 * MEGABYTE;
/// Enough for about 2,000 calls within each other.
pub const STACK_BYTES: usize = MEGABYTE / 2;

// For one frame, with all that `drawFor` draws for everyone.
/// Each call that draws or sets a style is a command, and so is each corner of a shape.
pub const MAX_COMMANDS: usize = 20_000;
pub const MAX_FRAME_TEXT_BYTES: usize = 200_000;
pub const MAX_SOUNDS: usize = 8;
pub const MAX_LOG_LINES: usize = 100;

/// In UTF-16 units, as JavaScript counts.
pub const MAX_TEXT_LENGTH: usize = 2000;
pub const MAX_LINE_LENGTH: usize = 500;
pub const MAX_CANVAS_SIDE: u32 = 4096;
pub const MAX_PICTURE_SIDE: usize = 32;

/// Someone who comes late to a sketch that never paints over its picture gets this many of the latest commands.
pub const MAX_KEPT_COMMANDS: usize = 20_000;

// Sketches that run at the same time.
pub const MAX_FOR_NETWORK: usize = 120;
pub const MAX_FOR_SERVER: usize = 200;
/// Each sketch is sure of this much memory, so that greedy ones cannot keep an ordinary one from starting.
pub const OWN_MEMORY_BYTES: usize = 3 * MEGABYTE;
/// All that sketches have beyond their own.
pub const SHARED_MEMORY_BYTES: usize = 200 * MEGABYTE;
