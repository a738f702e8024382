//! Plays rounds of bots, with no network and no clock.

use std::num::NonZero;
use std::sync::atomic::{AtomicU32, Ordering};

use clap::ArgAction;
use clap::builder::BoolishValueParser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::report::Round;
use crate::games::stratego::arena::{Arena, Preset};
use crate::games::stratego::bot::Style;
use crate::games::stratego::rules::tuning::TEAM_SIZE;
use crate::games::stratego::rules::{Extras, PerTeam, Phase};
use space_stratego::time::Steps;

/// A round that lasts this long is a draw, and is counted as undecided.
const LONGEST_ROUND: Steps = Steps::seconds(15.0 * 60.0);

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Rounds {
    /// How many rounds to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub rounds: u32,

    /// The same seed and settings give the same figures
    #[arg(long, default_value_t = 1)]
    pub seed: u64,

    /// Bots on each team
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=TEAM_SIZE as i64))]
    pub team_size: u8,

    /// Play the rounds of a match in this preset, with its extras, time limit and tiebreak
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["artifacts", "enemies", "veiled", "signals", "escape", "burst"])]
    pub preset: Option<Preset>,

    /// Artifacts, on or off
    #[arg(long, default_value = "on", action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "on|off", hide_possible_values = true)]
    pub artifacts: bool,

    /// The planets' enemies, on or off
    #[arg(long, default_value = "on", action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "on|off", hide_possible_values = true)]
    pub enemies: bool,

    /// Veiled ranks, on or off
    #[arg(long, default_value = "off", action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "on|off", hide_possible_values = true)]
    pub veiled: bool,

    /// Team signals, on or off
    #[arg(long, default_value = "on", action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "on|off", hide_possible_values = true)]
    pub signals: bool,

    /// The Core Commander's escape, on or off
    #[arg(long, default_value = "on", action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "on|off", hide_possible_values = true)]
    pub escape: bool,

    /// The burst of ships without guns, on or off
    #[arg(long, default_value = "on", action = ArgAction::Set, value_parser = BoolishValueParser::new(), value_name = "on|off", hide_possible_values = true)]
    pub burst: bool,

    /// How Purple's bots play
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub purple: Style,

    /// How Green's bots play
    #[arg(long, value_enum, ignore_case = true, default_value_t, hide_possible_values = true)]
    pub green: Style,
}

impl Rounds {
    /// Each round has its own seed, so the figures do not depend on the number of cores.
    pub fn play(self) -> Vec<Round> {
        let seeds: Vec<u64> = Xoshiro256PlusPlus::seed_from_u64(self.seed)
            .random_iter()
            .take(self.rounds as usize)
            .collect();
        let next = AtomicU32::new(0);
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            numbers
                .map_while(|number| Some(self.play_one(*seeds.get(number as usize)?)))
                .collect::<Vec<_>>()
        };
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a round does not panic"))
                .collect()
        })
    }

    fn play_one(self, seed: u64) -> Round {
        let mut arena = Arena::new(seed, self.team_size.into());
        arena.world.settings.time_limit = Some(LONGEST_ROUND);
        arena.world.settings.extras = Extras {
            artifacts: self.artifacts,
            enemies: self.enemies,
            veiled_ranks: self.veiled,
            signals: self.signals,
            escape: self.escape,
            burst: self.burst,
            twists: false,
        };
        if let Some(preset) = self.preset {
            arena.world.settings = preset.applied_to(arena.world.settings);
            arena.world.goal.first_to = 1;
        }
        arena.bots.styles = PerTeam([self.purple, self.green]);
        arena.bots.seat_people(&mut arena.world);
        let mut incidents = Vec::new();
        loop {
            arena.step();
            let world = &mut arena.world;
            incidents.append(&mut world.incidents);
            if let Phase::Finished { outcome, .. } = &world.phase {
                return Round {
                    outcome: outcome.clone(),
                    length: world.round_time(),
                    twist: world.twist,
                    incidents,
                };
            }
        }
    }
}
