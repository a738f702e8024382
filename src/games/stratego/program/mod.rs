//! What a program is told and may order, in JSON. `docs/programming.md` promises every field, so these
//! types are apart from the game's own, and only ever gain fields.

mod names;
mod orders;
mod round;
mod sight;

pub use self::orders::ProgramOrders;
pub use self::sight::ProgramSight;
