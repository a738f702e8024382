//! What is said in a round.

use super::names::{character, culprit, id, planet, team_is_full};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Character::{self, *};
use crate::games::stratego::rules::{
    BattleResult, Clash, Downing, Fighter, News, Phrase, Planet, Power, Tactic,
};
use space_stratego::words::{Words, words};

pub fn power(power: Power) -> Words {
    match power {
        Power::SpreadShot => words!("stratego-power-spread"),
        Power::RapidFire => words!("stratego-power-rapid"),
        Power::HomingMissile => words!("stratego-power-homing"),
        Power::Shield => words!("stratego-power-shield"),
        Power::SpeedBoost => words!("stratego-power-speed"),
    }
}

pub fn phrase(phrase: Phrase) -> Words {
    match phrase {
        Phrase::CommanderSeen => words!("stratego-signal-commander-seen"),
        Phrase::Help => words!("stratego-signal-help"),
        Phrase::FollowMe => words!("stratego-signal-follow-me"),
        Phrase::LookHere => words!("stratego-signal-look-here"),
        Phrase::Order(Tactic::Attack) => words!("stratego-order-attack"),
        Phrase::Order(Tactic::Defend) => words!("stratego-order-defend"),
        Phrase::Order(Tactic::Split) => words!("stratego-order-split"),
    }
}

pub fn clash(clash: &Clash) -> Words {
    let fighter = |Fighter { name, character, .. }: &Fighter| {
        words!("watch-fighter", name = name, mark = Words::verbatim(id(*character)))
    };
    let [first, second] = clash.fighters.each_ref().map(fighter);
    match clash.fighters[1].character {
        _ if clash.is_draw => words!("watch-drew", first = first, second = second),
        CoreCommander => words!("watch-captured", first = first, second = second),
        _ => words!("watch-beat", first = first, second = second),
    }
}

/// `seconds` is the time until the gate works again.
pub fn gate_to(destination: Planet, seconds: u64) -> Words {
    match seconds {
        0 => words!("stratego-gate-to", planet = planet(destination)),
        _ => words!("stratego-gate-to-later", planet = planet(destination), seconds = seconds),
    }
}

/// For the gate that a ship came by, and is still in.
pub fn gate_to_again(destination: Planet) -> Words {
    words!("stratego-gate-to-again", planet = planet(destination))
}

pub fn launching(kind: Character) -> Words {
    words!("stratego-launching", character = a(kind))
}

pub fn flying(kind: Character, cloaked: bool) -> Words {
    match kind {
        _ if cloaked => words!("stratego-flying-cloaked", character = a(kind)),
        CoreCommander => words!("stratego-flying-commander", character = a(kind)),
        _ => words!("stratego-flying", character = a(kind)),
    }
}

pub fn flying_with_ring() -> Words {
    words!("stratego-flying-with-ring", character = a(CoreCommander))
}

pub fn downing(Downing { victim, by, .. }: &Downing) -> Words {
    words!("stratego-downing", name = victim, culprit = culprit(by))
}

pub fn ordered(kind: Character, tactic: Tactic) -> Words {
    words!(
        "stratego-flying-under-orders",
        character = a(kind),
        order = phrase(Phrase::Order(tactic))
    )
}

pub fn news(news: &News) -> Words {
    match news {
        News::Battle { result, mine, theirs, opponent } => {
            let (mine, theirs) = (a(*mine), a(*theirs));
            match result {
                BattleResult::Won => {
                    words!("stratego-battle-won", mine = mine, theirs = theirs, opponent = opponent)
                }
                BattleResult::Lost => {
                    words!(
                        "stratego-battle-lost",
                        mine = mine,
                        theirs = theirs,
                        opponent = opponent
                    )
                }
                BattleResult::Drew => {
                    words!(
                        "stratego-battle-drawn",
                        mine = mine,
                        theirs = theirs,
                        opponent = opponent
                    )
                }
            }
        }
        News::OutOfHits { by } => words!("stratego-out-of-hits", culprit = culprit(by)),
        News::PickTaken(kind) => words!("stratego-pick-taken", character = character(*kind)),
        News::TeamFull(side) => team_is_full(*side),
        News::GoToCommand => words!("stratego-turn-to-command"),
        News::Escaped(refuge) => words!("stratego-escaped", planet = planet(*refuge)),
        News::EnemyEscaped => words!("stratego-enemy-escaped"),
    }
}

/// "a Fleet Admiral (9)"
fn a(kind: Character) -> Words {
    let mark = Words::verbatim(id(kind));
    words!("stratego-a-character", name = character(kind), mark = mark, rank = kind.rank())
}
