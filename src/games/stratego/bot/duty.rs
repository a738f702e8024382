//! What a bot is for. Each works it out from its place on the team and its Core Commander's
//! order, so they need not confer.

use super::plan::Plan;
use super::style::Style;
use crate::games::stratego::rules::tuning::RADAR_RANGE;
use crate::games::stratego::rules::{Gate, PerTeam, Tactic};
use crate::games::stratego::sight::Sight;

const GUARDS_SHARE: f32 = 0.6;
/// In seconds: guards leave their posts one by one until this time, and then all bots dash, so that every round ends.
const LAST_GUARD_LEAVES: f32 = 600.0;

/// In seconds: easy bots leave a newcomer alone for this long.
const EASY_OPENING: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    Command,
    /// A guard's number among the team's guards counts from 0.
    Guard {
        number: usize,
        of: usize,
    },
    /// With nothing better to go by, a hunter searches through this gate.
    Hunt(Gate),
    /// Straight at the enemy's Core Commander, whatever the risk.
    Dash,
    Camp(Gate),
    /// Attacks as the plan says, and searches through this gate.
    Raid(Plan, Gate),
    /// Shoots, and never flies.
    Sit,
}

impl Duty {
    pub fn of(sight: &Sight, style: Style) -> Duty {
        let commander = sight.core_commander();
        let is_early = |plan: Plan| plan.leaves.is_none_or(|it| time_played(sight) < it.into());
        if style.plan().is_some_and(is_early) {
            return Duty::Sit;
        }
        if sight.is_core_commander() {
            // When only the two Core Commanders are left, they must hunt each other.
            let is_duel = sight.characters_left == PerTeam([1; 2]);
            return if is_duel { Duty::Hunt(Gate::Up) } else { Duty::Command };
        }
        // People come first in the list, and are expected to attack.
        let crew = sight.overview.team(sight.team).filter(|member| Some(member.id) != commander);
        let (size, number) =
            (crew.clone().count(), crew.skip_while(|member| member.id != sight.me).count() - 1);
        let gate = Gate::BOTH[number % 2];
        if let Some(plan) = style.plan() {
            let of = (size * usize::from(plan.guards) + 50) / 100;
            return if number < of { Duty::Guard { number, of } } else { Duty::Raid(plan, gate) };
        }
        let guards = match (style, sight.tactic) {
            (Style::Dash, _) => return Duty::Dash,
            (Style::Camp, _) => return Duty::Camp(gate),
            (Style::Huddle, _) | (_, Tactic::Defend) => size,
            _ if is_overtime(sight) => return Duty::Dash,
            (_, Tactic::Attack) => 0,
            (Style::Easy, _) if time_played(sight) < EASY_OPENING => size,
            (_, Tactic::Split) => usual_guards(sight, size),
        };
        if number < guards {
            Duty::Guard { number, of: guards }
        } else if sight.tactic != Tactic::Attack && is_needed_at_home(sight) {
            Duty::Guard { number, of: size }
        } else {
            Duty::Hunt(gate)
        }
    }

    pub fn is_guard(self) -> bool {
        matches!(self, Duty::Guard { .. })
    }
}

/// Whether the bot's Core Commander is under attack, and the bot is near enough to help.
fn is_needed_at_home(sight: &Sight) -> bool {
    let Some(around) = &sight.surroundings else { return false };
    let home = around.commander.filter(|it| it.is_threatened).and_then(|it| it.position);
    home.is_some_and(|home| home.distance(around.eye.position) < RADAR_RANGE)
}

/// How many of the crew normally guard. It is never all of them.
fn usual_guards(sight: &Sight, crew: usize) -> usize {
    let wanted = GUARDS_SHARE * crew as f32 * (1.0 - time_played(sight) / LAST_GUARD_LEAVES);
    (wanted.round() as usize).min(crew - 1)
}

pub fn is_overtime(sight: &Sight) -> bool {
    time_played(sight) > LAST_GUARD_LEAVES
}

/// The round's time in seconds. Between rounds it is 0, and not the last round's length.
fn time_played(sight: &Sight) -> f32 {
    if sight.overview.phase.is_in_game() { sight.overview.round_time.as_seconds() } else { 0.0 }
}
