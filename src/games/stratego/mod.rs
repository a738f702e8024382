//! Space Stratego. Each folder imports only those before it:
//! `rules`, `sight`, `bot`, `arena`, `recording`, `broadcast`, `warm_up`, `controls`, `program`,
//! `texts`, `view`, `game`.

mod arena;
pub mod bot;
mod broadcast;
mod controls;
mod files;
mod game;
pub mod program;
mod recording;
pub mod rules;
pub mod sight;
mod simulation;
mod texts;
pub mod view;
mod warm_up;

pub use self::bot::bot_name;
pub use self::game::Stratego;
pub use self::simulation::Simulation;
