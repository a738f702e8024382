//! Names for a class that is not to choose its own. They are the same in every language.

use std::sync::LazyLock;

use crate::game::SeatId;
use crate::name::Name;

const TRAITS: &str = "Brave Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind Lucky Merry Mighty \
    Nimble Noble Quick Silver Steady Sunny Swift Wise";
const ANIMALS: &str = "Otter Falcon Panda Fox Koala Heron Lynx Dolphin Badger Owl Tiger Gecko Puffin Moose Raven \
    Seal Bison Crane Wolf Zebra Turtle Robin Llama Orca Hare Eagle Lion";

static WORDS: LazyLock<[Vec<&str>; 2]> =
    LazyLock::new(|| [TRAITS, ANIMALS].map(|words| words.split(' ').collect()));

/// The generated name for a seat. No two of the first 621 seats share one.
pub fn generated_name(seat: SeatId) -> Name {
    Name::parse(&words_of(seat).join(" ")).expect("the words are short")
}

pub fn words_of(seat: SeatId) -> [&'static str; 2] {
    WORDS.each_ref().map(|words| words[seat.0 as usize % words.len()])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_of_the_first_621_seats_share_a_name() {
        let names = (0..621).map(|seat| generated_name(SeatId(seat)).to_string());
        assert_eq!(names.collect::<BTreeSet<_>>().len(), 621);
    }
}
