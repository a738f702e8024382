//! The figures of a simulation.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::games::stratego::rules::tuning::DEPLOYMENT;
use crate::games::stratego::rules::*;
use crate::games::stratego::texts;
use space_stratego::time::Steps;
use space_stratego::words::Language;

pub struct Round {
    pub outcome: Outcome,
    pub length: Steps,
    pub twist: Option<Twist>,
    pub incidents: Vec<Incident>,
}

type Counts = BTreeMap<&'static str, usize>;

#[derive(Debug, PartialEq, Serialize)]
pub struct Findings {
    pub rounds: usize,
    pub purple: usize,
    pub green: usize,
    /// Includes the undecided rounds.
    pub draws: usize,
    pub median_round_seconds: f32,
    /// The share of rounds that ended within 30 seconds of the gates opening.
    pub share_under_30_seconds: f32,
    pub wins_by_starting_planet: Counts,
    /// By the winner's planet, and then the loser's.
    pub wins_by_starting_pair: BTreeMap<&'static str, Counts>,
    /// Purple's wins, Green's wins and the draws.
    pub results_by_twist: BTreeMap<Twist, Counts>,
    pub endings: Counts,
    /// The rounds in which each artifact was taken, and each enemy hit or caught a ship.
    pub rounds_with: Counts,
    pub hits_by_enemy: Counts,
    pub characters: Vec<CharacterReport>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct CharacterReport {
    name: String,
    launches: usize,
    battles_won: usize,
    battles_drawn: usize,
    battles_lost: usize,
    captures: usize,
    shot_down: usize,
}

const SHORT_ROUND: Steps = Steps::seconds(30.0);

const ENDINGS: [&str; 7] =
    ["captured", "shot_down", "by_enemy", "on_time", "commanders_met", "both_lost", "undecided"];
const PLANETS: [&str; 5] = ["rock", "jungle", "desert", "ice", "hive"];
const POWERS: [&str; 5] = ["spread_shot", "rapid_fire", "homing_missile", "shield", "speed_boost"];
const ENEMIES: [&str; 5] = ["cannon", "volcano", "spider", "storm", "boss"];

impl Findings {
    pub fn of(mut rounds: Vec<Round>) -> Self {
        rounds.sort_by_key(|round| round.length);
        let incidents: Vec<Incident> =
            rounds.iter().flat_map(|round| round.incidents.iter().copied()).collect();
        let wins = |team| rounds.iter().filter(|round| round.winner() == Some(team)).count();
        let starts = rounds.iter().filter_map(|round| {
            let winner = round.winner()?;
            Some([round.start_of(winner)?, round.start_of(winner.other())?])
        });
        let mut wins_against = BTreeMap::<_, Counts>::new();
        for [winner, loser] in starts.clone() {
            *wins_against.entry(winner).or_default().entry(loser).or_default() += 1;
        }
        let mut results_by_twist = BTreeMap::<_, Counts>::new();
        for (twist, winner) in rounds.iter().filter_map(|it| Some((it.twist?, it.winner()))) {
            let result = winner.map_or("draws", |team| ["purple", "green"][team as usize]);
            *results_by_twist.entry(twist).or_default().entry(result).or_default() += 1;
        }
        let parts = rounds.iter().flat_map(|round| {
            let mut parts: Vec<&str> = round.incidents.iter().filter_map(part_played).collect();
            parts.sort_unstable();
            parts.dedup();
            parts
        });
        let hits = incidents
            .iter()
            .filter(|incident| matches!(incident, Incident::Hit { .. }))
            .filter_map(part_played);
        Self {
            rounds: rounds.len(),
            purple: wins(Team::Purple),
            green: wins(Team::Green),
            draws: rounds.iter().filter(|round| round.winner().is_none()).count(),
            median_round_seconds: (rounds[rounds.len() / 2].length.as_seconds() * 10.0).round()
                / 10.0,
            share_under_30_seconds: rounds
                .partition_point(|round| round.length.0 <= DEPLOYMENT.0 + SHORT_ROUND.0)
                as f32
                / rounds.len() as f32,
            wins_by_starting_planet: count(&PLANETS, starts.map(|[winner, _]| winner)),
            wins_by_starting_pair: wins_against,
            results_by_twist,
            endings: count(&ENDINGS, rounds.iter().map(Round::ending)),
            rounds_with: count(&[&POWERS[..], &ENEMIES, &["boss_slain"]].concat(), parts),
            hits_by_enemy: count(&[], hits),
            characters: Character::ALL
                .map(|character| CharacterReport::of(character, &incidents))
                .into(),
        }
    }
}

impl Round {
    pub fn winner(&self) -> Option<Team> {
        if let Outcome::Win { winner, .. } = self.outcome { Some(winner) } else { None }
    }

    fn start_of(&self, team: Team) -> Option<&'static str> {
        self.incidents.iter().find_map(|incident| match *incident {
            Incident::Started(starter, planet) if starter == team => Some(PLANETS[planet.index()]),
            _ => None,
        })
    }

    fn ending(&self) -> &'static str {
        let is_enemys_blow = |incident: &Incident| {
            matches!(
                incident,
                Incident::Hit {
                    victim: Character::CoreCommander,
                    by: Attacker::Enemy(_),
                    is_fatal: true
                }
            )
        };
        match self.outcome {
            Outcome::Win { defeat: Defeat::Captured { .. }, .. } => "captured",
            Outcome::Win { defeat: Defeat::Behind(_), .. } => "on_time",
            Outcome::Win { .. } if self.incidents.iter().any(is_enemys_blow) => "by_enemy",
            Outcome::Win { .. } => "shot_down",
            Outcome::CommandersMet => "commanders_met",
            Outcome::BothLost => "both_lost",
            Outcome::TimeUp | Outcome::Stopped | Outcome::Fault | Outcome::Restart => "undecided",
        }
    }
}

impl CharacterReport {
    fn of(character: Character, incidents: &[Incident]) -> Self {
        let count = |is_counted: &dyn Fn(Incident) -> bool| {
            incidents.iter().filter(|&&incident| is_counted(incident)).count()
        };
        let battles = |wanted| {
            count(
                &|incident| matches!(incident, Incident::Fought { mine, result, .. } if mine == character && result == wanted),
            )
        };
        let capture = Incident::Fought {
            mine: character,
            theirs: Character::CoreCommander,
            result: BattleResult::Won,
        };
        Self {
            name: Language::ENGLISH.say(&texts::character(character)),
            launches: count(&|incident| incident == Incident::Launched(character)),
            battles_won: battles(BattleResult::Won),
            battles_drawn: battles(BattleResult::Drew),
            battles_lost: battles(BattleResult::Lost),
            captures: count(&|incident| incident == capture),
            shot_down: count(
                &|incident| matches!(incident, Incident::Hit { victim, is_fatal: true, .. } if victim == character),
            ),
        }
    }
}

fn part_played(incident: &Incident) -> Option<&'static str> {
    match *incident {
        Incident::Took(power) => Some(POWERS[power as usize]),
        Incident::Hit { by: Attacker::Enemy(enemy), .. } => Some(ENEMIES[enemy as usize]),
        Incident::Webbed => Some(ENEMIES[Enemy::Spider as usize]),
        Incident::BossSlain => Some("boss_slain"),
        Incident::Escaped => Some("escape"),
        _ => None,
    }
}

/// Counts each name. The `listed` names are in the result even if they never came up.
fn count(listed: &[&'static str], names: impl Iterator<Item = &'static str>) -> Counts {
    let mut counts: Counts = listed.iter().map(|&name| (name, 0)).collect();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

impl fmt::Display for Findings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Findings { rounds, purple, green, draws, median_round_seconds, .. } = self;
        writeln!(
            out,
            "{rounds} rounds: Purple {purple}, Green {green}, draws {draws}. Median length {median_round_seconds} s."
        )?;
        let short = 100.0 * self.share_under_30_seconds;
        writeln!(out, "Over within 30 s of the gates' opening: {short:.1}%")?;
        let pairs = self.wins_by_starting_pair.iter();
        let pairs = pairs.map(|(planet, wins)| (format!("Wins from {planet} against"), wins));
        let twists = self.results_by_twist.iter().map(|(it, results)| (format!("{it:?}"), results));
        let totals = [
            ("Endings", &self.endings),
            ("Rounds with", &self.rounds_with),
            ("Hits by enemy", &self.hits_by_enemy),
            ("Wins by starting planet", &self.wins_by_starting_planet),
        ];
        for (heading, counts) in totals
            .map(|(it, counts)| (it.to_owned(), counts))
            .into_iter()
            .chain(pairs)
            .chain(twists)
        {
            let counts: Vec<String> = counts
                .iter()
                .map(|(name, count)| format!("{} {count}", name.replace('_', " ")))
                .collect();
            writeln!(out, "{heading}: {}", counts.join(", "))?;
        }
        write!(
            out,
            "\n{:18}{}",
            "",
            ["launches", "won", "drawn", "lost", "captures", "shot down"]
                .map(|heading| format!("{heading:>10}"))
                .concat()
        )?;
        self.characters.iter().try_for_each(|row| {
            let cells = [
                row.launches,
                row.battles_won,
                row.battles_drawn,
                row.battles_lost,
                row.captures,
                row.shot_down,
            ];
            write!(out, "\n{:18}{}", row.name, cells.map(|cell| format!("{cell:>10}")).concat())
        })
    }
}
