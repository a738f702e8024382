//! What is said before a round and after it.

use super::names::{clock, culprit};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Character::{self, *};
use crate::games::stratego::rules::tuning::HITS;
use crate::games::stratego::rules::{
    Culprit, Defeat, Extras, Honours, Outcome, RoundRules, Team, Tiebreak,
};
use space_stratego::name::Name;
use space_stratego::words::{Words, words};

/// For the start screen's picture of this name.
pub fn caption(picture: &str) -> Words {
    match picture {
        "play-1" => words!("stratego-picture-play-1"),
        "play-2" => words!("stratego-picture-play-2"),
        "play-3" => words!("stratego-picture-play-3"),
        "play-4" => words!("stratego-picture-play-4"),
        "play-5" => words!("stratego-picture-play-5"),
        "play-6" => words!("stratego-picture-play-6"),
        "play-7" => words!("stratego-picture-play-7"),
        "play-8" => words!("stratego-picture-play-8"),
        "play-9" => words!("stratego-picture-play-9"),
        "play-10" => words!("stratego-picture-play-10"),
        "view-rock-1" => words!("stratego-picture-rock-1"),
        "view-rock-2" => words!("stratego-picture-rock-2"),
        "view-jungle-1" => words!("stratego-picture-jungle-1"),
        "view-jungle-2" => words!("stratego-picture-jungle-2"),
        "view-desert-1" => words!("stratego-picture-desert-1"),
        "view-desert-2" => words!("stratego-picture-desert-2"),
        "view-ice-1" => words!("stratego-picture-ice-1"),
        "view-ice-2" => words!("stratego-picture-ice-2"),
        "view-hive-1" => words!("stratego-picture-hive-1"),
        _ => words!("stratego-picture-hive-2"),
    }
}

/// All that a newcomer is asked to read.
pub fn in_short() -> Vec<(Words, Words)> {
    vec![
        (words!("stratego-help-win"), words!("stratego-help-win-explained")),
        (words!("stratego-help-battle"), words!("stratego-help-battle-explained")),
        (words!("stratego-help-learn"), words!("stratego-help-learn-explained")),
    ]
}

/// The first few by name, and the rest as a number.
pub fn undecided<'a>(people: impl ExactSizeIterator<Item = Option<&'a Name>>) -> Words {
    const MOST_NAMES: usize = 6;
    let count = people.len();
    let names: Vec<&Name> = people.flatten().take(MOST_NAMES).collect();
    let (others, list) = (count - names.len(), Words::joined(names.iter().copied(), ", "));
    let who = match others {
        0 => list,
        _ if names.is_empty() => players(count),
        _ => words!("and-more", names = list, count = others),
    };
    words!("stratego-undecided", players = who)
}

/// Who or what shot a Core Commander down. A capture needs no such line, as its own message names the player.
pub fn last_hit(outcome: &Outcome) -> Option<Words> {
    let Outcome::Win { defeat: Defeat::ShotDown { by }, .. } = outcome else { return None };
    Some(match by {
        Culprit::Player(name) => words!("stratego-shot-down-by", name = name),
        _ => words!("stratego-last-hit", culprit = culprit(by)),
    })
}

/// Each heading, and what stands under it.
pub fn how_to_play(extras: Extras, is_touch: bool) -> Vec<(Words, Words)> {
    let (talk, signals) = match is_touch {
        true => (words!("stratego-help-talk-by-touch"), words!("stratego-help-signals-by-touch")),
        false => {
            (words!("stratego-help-talk-explained"), words!("stratego-help-signals-explained"))
        }
    };
    let lines = [
        (true, words!("stratego-help-win"), words!("stratego-help-win-explained")),
        (is_touch, words!("stratego-fly"), words!("stratego-help-fly-by-touch")),
        (true, words!("stratego-help-battle"), words!("stratego-help-battle-explained")),
        (true, words!("stratego-help-shoot"), words!("stratego-help-shoot-explained", hits = HITS)),
        (true, words!("stratego-help-travel"), words!("stratego-help-travel-explained")),
        (true, words!("stratego-help-talk"), talk),
        (extras.signals, words!("stratego-help-signals"), signals),
        (
            extras.artifacts,
            words!("stratego-help-artifacts"),
            words!("stratego-help-artifacts-explained"),
        ),
        (
            extras.enemies,
            words!("stratego-help-enemies"),
            words!("stratego-help-enemies-explained"),
        ),
        (extras.escape, words!("stratego-tool-escape"), words!("stratego-help-escape")),
        (extras.burst, words!("stratego-tool-burst"), words!("stratego-help-burst")),
        (extras.veiled_ranks, words!("stratego-help-veil"), words!("stratego-help-veil-explained")),
    ];
    let lines = lines.into_iter().filter(|(applies, ..)| *applies);
    lines.map(|(_, heading, text)| (heading, text)).collect()
}

pub fn players(count: usize) -> Words {
    words!("stratego-players", count = count)
}

pub fn honours(honours: &Honours) -> Vec<Words> {
    let battles = honours.most_battles.iter().map(|(names, count)| {
        words!("stratego-most-battles", name = Words::joined(names, ", "), count = *count)
    });
    let survivor = honours.longest_survivor.iter().map(|(names, time)| {
        words!(
            "stratego-longest-survivor",
            name = Words::joined(names, ", "),
            time = clock(*time, None)
        )
    });
    battles.chain(survivor).collect()
}

pub fn whom_it_beats(character: Character) -> Words {
    match character {
        CoreCommander => words!("stratego-beats-nobody"),
        StarCommander => words!("stratego-beats-all-but-stealth"),
        Engineer => words!("stratego-beats-drone"),
        PowerGlider => words!("stratego-beats-stealth"),
        StealthSquad => words!("stratego-beats-star-commander"),
        ReconDrone => words!("stratego-draws-with-most"),
        _ => words!("stratego-beats-lower", rank = character.rank() - 1),
    }
}

pub fn ability(character: Character, rules: RoundRules) -> Words {
    match character {
        NightSniper if rules.arms(character) => words!("stratego-ability-sniper"),
        PowerGlider => words!("stratego-ability-speed"),
        _ if character.cloaks() => words!("stratego-ability-cloak"),
        _ if rules.arms(character) => words!("stratego-ability-gun"),
        _ => Words::default(),
    }
}

pub fn countdown(seconds: u64) -> Words {
    words!("stratego-countdown", seconds = seconds)
}

/// The result's big letters, and what follows them.
pub fn outcome(outcome: &Outcome) -> (Words, Words) {
    let (draw, ended) = (words!("stratego-draw"), words!("stratego-round-ended"));
    match outcome {
        Outcome::Win { winner, defeat } => {
            let headline = match winner {
                Team::Purple => words!("stratego-purple-wins"),
                Team::Green => words!("stratego-green-wins"),
            };
            let cause = match defeat {
                Defeat::Captured { by } => words!("stratego-cause-captured", name = by),
                Defeat::ShotDown { .. } => words!("stratego-cause-shot-down"),
                Defeat::Disconnected => words!("stratego-cause-disconnected"),
                Defeat::Behind(Tiebreak::CharactersLeft) => {
                    words!("stratego-cause-more-characters")
                }
                Defeat::Behind(Tiebreak::HitsOnCommander) => words!("stratego-cause-more-hits"),
                Defeat::CommandersMet => words!("stratego-cause-commanders-met"),
            };
            (headline, cause)
        }
        Outcome::CommandersMet => (draw, words!("stratego-cause-commanders-met")),
        Outcome::BothLost => (draw, words!("stratego-cause-both-lost")),
        Outcome::TimeUp => (draw, words!("stratego-cause-time-up")),
        Outcome::Stopped => (ended, words!("stratego-cause-stopped")),
        Outcome::Restart => (ended, words!("stratego-cause-restart")),
        Outcome::Fault => (ended, words!("stratego-cause-fault")),
    }
}

pub fn outcome_in_full(result: &Outcome) -> Words {
    Words::joined(<[Words; 2]>::from(outcome(result)), " ")
}

pub fn outcome_with_credit(result: &Outcome) -> Words {
    Words::joined([outcome_in_full(result)].into_iter().chain(last_hit(result)), "  ·  ")
}
