//! Looks for the plan that wins most, by successive halving: many plans play a few rounds, and the better half play on.

use std::cmp::Reverse;
use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::report::Findings;
use super::rounds::Rounds;
use crate::games::stratego::bot::{Plan, Style};
use crate::games::stratego::rules::{Character, Team};

const RANGES: [u16; 6] = [0, 200, 300, 420, 520, 580];
const BERTHS: [u16; 5] = [0, 120, 220, 320, 450];
// The values that take part in an attack come up more often, as the others can win only with help.
const GUARDS: [u8; 6] = [0, 0, 25, 50, 75, 100];
const LEAVING_TIMES: [Option<u16>; 7] =
    [Some(0), Some(0), Some(0), Some(30), Some(60), Some(180), None];

const RANDOM_PLANS: usize = 64;
/// The best random plan then meets this many that differ from it in one or two numbers.
const NEIGHBOURS: usize = 31;
const FIRST_ROUNDS: u32 = 4;

/// Who keeps to the plan.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Scope {
    /// One player, beside normal teammates
    One,
    /// The whole team
    Team,
}

#[derive(Debug, Serialize)]
pub struct BestPlan {
    pub plan: Plan,
    /// From rounds that the search has not seen, as luck flatters whichever plan comes out on top.
    #[serde(flatten)]
    pub findings: Findings,
}

pub struct Search {
    scope: Scope,
    rounds: Rounds,
    rng: Xoshiro256PlusPlus,
}

pub fn best_plan(scope: Scope, rounds: Rounds) -> BestPlan {
    let mut search = Search::new(scope, rounds);
    let plans = Vec::from_iter((0..RANDOM_PLANS).map(|_| search.random_plan()));
    let good = search.best_of(plans);
    let plans = Vec::from_iter((0..NEIGHBOURS).map(|_| search.neighbour(good)).chain([good]));
    let plan = search.best_of(plans);
    BestPlan { plan, findings: Findings::of(Rounds { purple: scope.style(plan), ..rounds }.play()) }
}

impl Scope {
    fn style(self, plan: Plan) -> Style {
        match self {
            Scope::One => Style::One(plan),
            Scope::Team => Style::Team(plan),
        }
    }
}

impl Search {
    pub fn new(scope: Scope, rounds: Rounds) -> Self {
        Self { scope, rounds, rng: Xoshiro256PlusPlus::seed_from_u64(!rounds.seed) }
    }

    fn random_plan(&mut self) -> Plan {
        Plan {
            pick: self.any(&Character::ALL[1..]),
            range: self.any(&RANGES),
            berth: self.any(&BERTHS),
            guards: self.any(&GUARDS),
            leaves: self.any(&LEAVING_TIMES),
        }
    }

    fn neighbour(&mut self, mut plan: Plan) -> Plan {
        let other = self.random_plan();
        for _ in 0..2 {
            match self.rng.random_range(0..5) {
                0 => plan.pick = other.pick,
                1 => plan.range = other.range,
                2 => plan.berth = other.berth,
                3 => plan.guards = other.guards,
                _ => plan.leaves = other.leaves,
            }
        }
        plan
    }

    fn any<T: Copy>(&mut self, values: &[T]) -> T {
        *values.choose(&mut self.rng).expect("every number has values")
    }

    /// Each stage has twice the rounds of the one before, and all its plans play from the same seeds.
    pub fn best_of(&mut self, plans: Vec<Plan>) -> Plan {
        let mut standings = Vec::from_iter(plans.into_iter().map(|plan| (plan, 0)));
        let mut rounds = FIRST_ROUNDS;
        while standings.len() > 1 {
            let stage = Rounds { rounds, seed: self.rng.random(), ..self.rounds };
            for (plan, wins) in &mut standings {
                let played = Rounds { purple: self.scope.style(*plan), ..stage }.play();
                *wins += played.iter().filter(|it| it.winner() == Some(Team::Purple)).count();
            }
            standings.sort_by_key(|&(_, wins)| Reverse(wins));
            standings.truncate(standings.len() / 2);
            rounds *= 2;
        }
        standings[0].0
    }
}

impl fmt::Display for BestPlan {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Plan { pick, range, berth, guards, leaves } = self.plan;
        let leaves = leaves.map_or("never leaves".into(), |time| format!("leaves after {time} s"));
        writeln!(
            out,
            "Best plan: {pick:?}, range {range} u, berth {berth} u, {guards}% guards, {leaves}."
        )?;
        self.findings.fmt(out)
    }
}
