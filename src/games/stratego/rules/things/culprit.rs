//! Who or what took a ship's last hit.

use serde::{Deserialize, Serialize};

use super::Enemy;
use space_stratego::name::Name;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Culprit {
    Player(Name),
    /// The player who fired the bullet has left.
    Leaver,
    Enemy(Enemy),
}
