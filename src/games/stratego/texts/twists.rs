//! What the twists are called, and the one line that tells each.

use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Twist;
use space_stratego::words::{Words, words};

pub fn twist(twist: Twist) -> Words {
    match twist {
        Twist::AllArmed => words!("twist-all-armed"),
        Twist::NoGuns => words!("twist-no-guns"),
        Twist::Fog => words!("twist-fog"),
        Twist::Glass => words!("twist-glass"),
        Twist::EndlessFleet => words!("twist-endless-fleet"),
        Twist::NowhereToHide => words!("twist-nowhere-to-hide"),
        Twist::Masks => words!("twist-masks"),
    }
}

pub fn twist_in_full(kind: Twist) -> Words {
    let meaning = match kind {
        Twist::AllArmed => words!("twist-all-armed-explained"),
        Twist::NoGuns => words!("twist-no-guns-explained"),
        Twist::Fog => words!("twist-fog-explained"),
        Twist::Glass => words!("twist-glass-explained"),
        Twist::EndlessFleet => words!("twist-endless-fleet-explained"),
        Twist::NowhereToHide => words!("twist-nowhere-to-hide-explained"),
        Twist::Masks => words!("twist-masks-explained"),
    };
    Words::joined([twist(kind), meaning], ": ")
}
