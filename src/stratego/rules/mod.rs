//! The simulation: one [`World`], changed by players' orders and by the passing of steps.

mod artifact;
mod battle;
mod bullet;
mod cannon;
mod character;
mod chronicle;
mod effect;
mod enemies;
mod event;
mod flight;
mod intervention;
mod planet;
mod player;
mod roster;
mod round;
mod signal;
mod solar_system;
mod spacecraft;
mod team;
#[cfg(test)]
pub mod tests;
pub mod tuning;
mod world;

pub use artifact::{Artifact, Power};
pub use battle::{BattleResult, battle};
pub use bullet::{Bullet, Shooter};
pub use cannon::Cannon;
pub use character::{Character, Slot};
pub use chronicle::{Clash, Feats, Fighter, Honours};
pub use effect::{Effect, EffectKind};
pub use enemies::{Boss, Enemies, Enemy, Hazard, HazardKind, Spider, spares_sanctuaries};
pub use event::{Attacker, Event};
pub use planet::{Gate, Planet};
pub use player::{Helm, News, Order, Pick, Player, PlayerId, Role};
pub use roster::Availability;
pub use round::{Defeat, Outcome, Phase, Score};
pub use signal::{Phrase, Signal};
pub use solar_system::{Body, Placement, SolarSystem};
pub use spacecraft::{Spacecraft, bullet_speed, in_game_area};
pub use team::{PerTeam, Team};
pub use world::{Extras, Settings, World};
