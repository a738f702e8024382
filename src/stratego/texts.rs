//! The words for the game's things and events.

use super::rules::Character::{self, *};
use super::rules::tuning::{HITS, TEAM_SIZE};
use super::rules::{
    BattleResult, Clash, Defeat, Extras, Fighter, Gate, Honours, News, Outcome, Phrase, Planet,
    Power, Team,
};
use crate::name::Name;
use crate::time::Steps;
use crate::words::{Words, words};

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

/// Each heading, and what stands under it.
pub fn how_to_play(extras: Extras) -> Vec<(Words, Words)> {
    let lines = [
        (true, words!("stratego-help-win"), words!("stratego-help-win-explained")),
        (true, words!("stratego-help-battle"), words!("stratego-help-battle-explained")),
        (true, words!("stratego-help-shoot"), words!("stratego-help-shoot-explained", hits = HITS)),
        (true, words!("stratego-help-travel"), words!("stratego-help-travel-explained")),
        (true, words!("stratego-help-talk"), words!("stratego-help-talk-explained")),
        (
            extras.signals,
            words!("stratego-help-signals"),
            words!("stratego-help-signals-explained"),
        ),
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
        (extras.veiled_ranks, words!("stratego-help-veil"), words!("stratego-help-veil-explained")),
    ];
    let lines = lines.into_iter().filter(|(applies, ..)| *applies);
    lines.map(|(_, heading, text)| (heading, text)).collect()
}

pub fn keys_in_flight(is_armed: bool, cloaks: bool, muted: bool) -> Words {
    let keys = [
        Some(words!("stratego-key-fly")),
        is_armed.then(|| words!("stratego-key-shoot")),
        cloaks.then(|| words!("stratego-key-cloak")),
        Some(words!("stratego-key-minimap")),
        Some(if muted { words!("stratego-key-unmute") } else { words!("stratego-key-mute") }),
    ];
    Words::joined(keys.into_iter().flatten(), "  ·  ")
}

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
    }
}

pub fn team(team: Team) -> Words {
    match team {
        Team::Purple => words!("stratego-purple"),
        Team::Green => words!("stratego-green"),
    }
}

pub fn team_heading(side: Team) -> Words {
    words!("stratego-team", team = team(side))
}

pub fn team_is_full(side: Team) -> Words {
    words!("stratego-team-is-full", team = team(side), count = TEAM_SIZE)
}

pub fn players(count: usize) -> Words {
    words!("stratego-players", count = count)
}

pub fn clock(time: Steps, limit: Option<Steps>) -> Words {
    let times = [time].into_iter().chain(limit).map(|time| time.seconds_passed());
    let times =
        times.map(|seconds| Words::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60)));
    Words::joined(times, " / ")
}

pub fn player(name: &Name, is_idle: bool) -> Words {
    if is_idle { words!("stratego-idle-player", name = name) } else { name.into() }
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

pub fn honours(honours: &Honours) -> Vec<Words> {
    let battles = honours.most_battles.iter();
    let battles =
        battles.map(|(name, count)| words!("stratego-most-battles", name = name, count = *count));
    let survivor = honours.longest_survivor.iter().map(|(name, time)| {
        words!("stratego-longest-survivor", name = name, time = clock(*time, None))
    });
    battles.chain(survivor).collect()
}

pub fn planet(planet: Planet) -> Words {
    let name = match planet {
        Planet::Rock => words!("stratego-rock"),
        Planet::Jungle => words!("stratego-jungle"),
        Planet::Desert => words!("stratego-desert"),
        Planet::Ice => words!("stratego-ice"),
        Planet::Hive => words!("stratego-hive"),
    };
    words!("stratego-planet", number = planet.index(), name = name)
}

pub fn gate(gate: Gate) -> Words {
    match gate {
        Gate::Up => words!("stratego-gate-up"),
        Gate::Down => words!("stratego-gate-down"),
    }
}

/// `seconds` are until it works again.
pub fn gate_to(destination: Planet, seconds: u64) -> Words {
    match seconds {
        0 => words!("stratego-gate-to", planet = planet(destination)),
        _ => words!("stratego-gate-to-later", planet = planet(destination), seconds = seconds),
    }
}

pub fn character(character: Character) -> Words {
    match character {
        CoreCommander => words!("stratego-core-commander"),
        StarCommander => words!("stratego-star-commander"),
        FleetAdmiral => words!("stratego-fleet-admiral"),
        ShipCaptain => words!("stratego-ship-captain"),
        SquadronLeader => words!("stratego-squadron-leader"),
        LtCommander => words!("stratego-lt-commander"),
        ChiefOfficer => words!("stratego-chief-officer"),
        NightSniper => words!("stratego-night-sniper"),
        Engineer => words!("stratego-engineer"),
        PowerGlider => words!("stratego-power-glider"),
        StealthSquad => words!("stratego-stealth-squad"),
        ReconDrone => words!("stratego-recon-drone"),
    }
}

/// What its badge shows, in any language.
pub fn id(character: Character) -> String {
    match character {
        CoreCommander => "C".into(),
        StealthSquad => "S".into(),
        ReconDrone => "D".into(),
        _ => character.rank().to_string(),
    }
}

pub fn name_and_rank(kind: Character) -> Words {
    words!("stratego-name-and-rank", name = character(kind), rank = kind.rank())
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

pub fn ability(character: Character) -> Words {
    match character {
        NightSniper => words!("stratego-ability-sniper"),
        PowerGlider => words!("stratego-ability-speed"),
        _ if character.cloaks() => words!("stratego-ability-cloak"),
        _ if character.bullet_speed().is_some() => words!("stratego-ability-gun"),
        _ => Words::default(),
    }
}

pub fn countdown(seconds: u64) -> Words {
    words!("stratego-countdown", seconds = seconds)
}

pub fn launching(kind: Character, seconds: u64) -> Words {
    words!("stratego-launching", character = a(kind), seconds = seconds)
}

pub fn flying(kind: Character, cloaked: bool) -> Words {
    match kind {
        _ if cloaked => words!("stratego-flying-cloaked", character = a(kind)),
        CoreCommander => words!("stratego-flying-commander", character = a(kind)),
        _ => words!("stratego-flying", character = a(kind)),
    }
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
        News::OutOfHits => words!("stratego-out-of-hits"),
        News::PickTaken(kind) => words!("stratego-pick-taken", character = character(*kind)),
        News::TeamFull(side) => team_is_full(*side),
    }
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
                Defeat::ShotDown => words!("stratego-cause-shot-down"),
                Defeat::Disconnected => words!("stratego-cause-disconnected"),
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

/// "a Fleet Admiral (9)"
fn a(kind: Character) -> Words {
    let mark = Words::verbatim(id(kind));
    words!("stratego-a-character", name = character(kind), mark = mark, rank = kind.rank())
}
