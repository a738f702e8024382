//! How the things of the world look and sound. Each is sent once, as a stencil, and stamped from
//! then on.

mod brush;
mod catalogue;
mod decor;
mod effects;
mod extras;
mod fixtures;
mod geometry;
mod ground;
mod hull;
mod jingle;
mod marks;
mod stencils;

pub use self::brush::Brush;
pub use self::catalogue::{Destination, ESCAPE_ARCS, Look};
pub use self::decor::Decor;
pub use self::extras::phrase_color;
pub use self::fixtures::gate_color;
pub use self::geometry::{rounded_angle, star_points};
pub use self::ground::{glows, planet_color, small_planet};
pub use self::jingle::Jingle;
pub use self::stencils::stencils;
