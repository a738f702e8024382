//! The three pictures by which a person shows that a name is theirs.

use rand::CryptoRng;
use rand::seq::index;
use serde::{Deserialize, Serialize};

use crate::words::{MESSAGES, Words, words};

pub const PASSCODE_LENGTH: usize = 3;
const SYMBOL_COUNT: usize = 36;

/// One picture. It is stored as its place in the list below, which must therefore keep its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Symbol(u8);

/// Different symbols in an order, of which there are 42,840. It is stored as it is, as the host prints it on a
/// card, and as a hash of so few choices would hide nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Passcode(pub [Symbol; PASSCODE_LENGTH]);

impl Passcode {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        let chosen = index::sample(rng, SYMBOL_COUNT, PASSCODE_LENGTH);
        Self(std::array::from_fn(|place| Symbol(chosen.index(place) as u8)))
    }
}

impl Symbol {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SYMBOL_COUNT as u8).map(Self)
    }

    /// The emoji, and its word. `static/style/symbols.woff2` must have each emoji.
    pub fn look(self) -> (&'static str, Words) {
        match self.0 {
            0 => ("🐶", words!("symbol-dog")),
            1 => ("🐱", words!("symbol-cat")),
            2 => ("🦆", words!("symbol-duck")),
            3 => ("🐰", words!("symbol-rabbit")),
            4 => ("🐻", words!("symbol-bear")),
            5 => ("🐼", words!("symbol-panda")),
            6 => ("🐸", words!("symbol-frog")),
            7 => ("🦊", words!("symbol-fox")),
            8 => ("🦁", words!("symbol-lion")),
            9 => ("🐴", words!("symbol-horse")),
            10 => ("🐟", words!("symbol-fish")),
            11 => ("🐝", words!("symbol-bee")),
            12 => ("🐌", words!("symbol-snail")),
            13 => ("🐍", words!("symbol-snake")),
            14 => ("🐳", words!("symbol-whale")),
            15 => ("🦉", words!("symbol-owl")),
            16 => ("🍎", words!("symbol-apple")),
            17 => ("🍋", words!("symbol-lemon")),
            18 => ("🍕", words!("symbol-pizza")),
            19 => ("🥚", words!("symbol-egg")),
            20 => ("🍰", words!("symbol-cake")),
            21 => ("🌽", words!("symbol-corn")),
            22 => ("🌳", words!("symbol-tree")),
            23 => ("🌹", words!("symbol-rose")),
            24 => ("🌙", words!("symbol-moon")),
            25 => ("🌞", words!("symbol-sun")),
            26 => ("🔥", words!("symbol-fire")),
            27 => ("⛵", words!("symbol-boat")),
            28 => ("🚗", words!("symbol-car")),
            29 => ("🚲", words!("symbol-bike")),
            30 => ("🚂", words!("symbol-train")),
            31 => ("🏠", words!("symbol-house")),
            32 => ("🏀", words!("symbol-ball")),
            33 => ("🎸", words!("symbol-guitar")),
            34 => ("🔑", words!("symbol-key")),
            _ => ("👑", words!("symbol-crown")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn stored_passcodes_keep_their_pictures_and_no_two_share_a_word() {
        assert_eq!(
            String::from_iter(Symbol::all().map(|it| it.look().0)),
            "🐶🐱🦆🐰🐻🐼🐸🦊🦁🐴🐟🐝🐌🐍🐳🦉🍎🍋🍕🥚🍰🌽🌳🌹🌙🌞🔥⛵🚗🚲🚂🏠🏀🎸🔑👑"
        );
        for language in Language::all() {
            let words = Symbol::all().map(|it| language.say(&it.look().1));
            assert_eq!(std::collections::BTreeSet::from_iter(words).len(), SYMBOL_COUNT);
        }
    }
}
