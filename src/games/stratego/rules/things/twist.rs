//! The twists that change a round, and the rules that they and the extras come to.

use serde::{Deserialize, Serialize};

use super::{Character, Extras, Power};
use crate::games::stratego::rules::tuning::{BULLET_SPEED, MISSILE_SPEED};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    AllArmed,
    NoGuns,
    Fog,
    Glass,
    EndlessFleet,
    NowhereToHide,
    Masks,
}

/// All that an extra or a twist can change about ships, and about what players see of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundRules {
    guns: Guns,
    pub has_burst: bool,
    pub has_escape: bool,
    /// There is no radar, and no view of other planets.
    pub has_fog: bool,
    /// How many of its hits a ship loses to one. A Core Commander always loses one.
    pub damage: u8,
    /// A character that is lost is free again at once.
    pub returns_characters: bool,
    pub shows_commanders: bool,
    pub veils_ranks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Guns {
    Usual,
    All,
    None,
}

impl Twist {
    pub const ALL: [Twist; 7] = {
        use Twist::*;
        [AllArmed, NoGuns, Fog, Glass, EndlessFleet, NowhereToHide, Masks]
    };

    fn applied_to(self, rules: RoundRules) -> RoundRules {
        match self {
            Twist::AllArmed => RoundRules { guns: Guns::All, ..rules },
            Twist::NoGuns => RoundRules { guns: Guns::None, ..rules },
            Twist::Fog => RoundRules { has_fog: true, ..rules },
            Twist::Glass => RoundRules { damage: 3, ..rules },
            Twist::EndlessFleet => RoundRules { returns_characters: true, ..rules },
            Twist::NowhereToHide => RoundRules { shows_commanders: true, ..rules },
            Twist::Masks => RoundRules { veils_ranks: true, ..rules },
        }
    }
}

impl RoundRules {
    pub fn of(extras: Extras, twist: Option<Twist>) -> Self {
        let rules = Self {
            guns: Guns::Usual,
            has_burst: extras.burst,
            has_escape: extras.escape,
            has_fog: false,
            damage: 1,
            returns_characters: false,
            shows_commanders: false,
            veils_ranks: extras.veiled_ranks,
        };
        twist.map_or(rules, |twist| twist.applied_to(rules))
    }

    /// None for a ship that is unarmed. A weapon arms any ship.
    pub fn bullet_speed(self, character: Character, power: Option<Power>) -> Option<f32> {
        let has_weapon = power.is_some_and(Power::is_weapon);
        match self.guns {
            _ if power == Some(Power::HomingMissile) => Some(MISSILE_SPEED),
            guns if has_weapon || guns == Guns::All => {
                character.bullet_speed().or(Some(BULLET_SPEED))
            }
            Guns::None => None,
            _ => character.bullet_speed(),
        }
    }

    /// Whether the character has a gun of its own.
    pub fn arms(self, character: Character) -> bool {
        self.bullet_speed(character, None).is_some()
    }
}
