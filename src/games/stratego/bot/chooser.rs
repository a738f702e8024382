//! When a bot picks a character, and which.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::chance::Rng;
use super::duty::Duty;
use super::intel::Intel;
use super::style::Style;
use crate::games::stratego::rules::Character::{self, *};
use crate::games::stratego::rules::{Availability, Phase, Pick, Slot};
use crate::games::stratego::sight::{Activity, Sight};
use space_stratego::time::{Step, Steps};

/// Bots pick this late in the countdown, so that people have first choice.
const LAST_MOMENT: Steps = Steps::seconds(1.5);

/// How many of the hunters that know how to snipe pick a character for it.
const SNIPERS_SHARE: f64 = 0.5;

#[derive(Clone, Default)]
pub struct Chooser {
    hesitation_ends: Option<Step>,
}

impl Chooser {
    pub fn choose(
        &mut self,
        sight: &Sight,
        style: Style,
        intel: &Intel,
        rng: &mut Rng,
    ) -> Option<Pick> {
        let now = sight.overview.now;
        let has_none = sight.activity == Activity::Waiting;
        let is_time = match sight.overview.phase {
            Phase::Setup if style.plan().is_some() && !sight.must_pick_commander => has_none,
            Phase::Setup if sight.core_commander().is_none() && !is_courteous(sight) => {
                return Some(Pick::Any(CoreCommander));
            }
            // A person has joined since this bot took the Core Commander. Picking another character frees it.
            Phase::Setup => sight.is_core_commander() && is_courteous(sight),
            Phase::Finished { .. } => false,
            _ if style == Style::Dash => has_none,
            Phase::Countdown { until } => has_none && until - now <= LAST_MOMENT,
            Phase::InGame { .. } => has_none && self.has_hesitated(sight, rng),
        };
        is_time.then(|| suitable(sight, style, intel, rng)).flatten().map(Pick::Any)
    }

    /// Whether the bot has waited long enough to pick. It does not wait while its Core Commander is in danger.
    fn has_hesitated(&mut self, sight: &Sight, rng: &mut Rng) -> bool {
        let now = sight.overview.now;
        let end = || now + Steps::seconds(rng.random_range(0.5..2.0));
        sight.is_commander_threatened() || now >= *self.hesitation_ends.get_or_insert_with(end)
    }
}

/// Whether the bot leaves the Core Commander to a person who has not picked yet.
fn is_courteous(sight: &Sight) -> bool {
    let has_picked = |id| sight.fleet.contains(&Availability::Held(id));
    let mut people = sight.overview.team(sight.team).filter(|member| !member.id.is_bot());
    sight.courtesy > Steps(0) && people.any(|person| !has_picked(person.id))
}

fn suitable(sight: &Sight, style: Style, intel: &Intel, rng: &mut Rng) -> Option<Character> {
    let free = sight.free_slots().map(Slot::character).filter(|&free| free != CoreCommander);
    let free: Vec<Character> = free.collect();
    let first_free = |wanted: &[Character]| wanted.iter().copied().find(|it| free.contains(it));
    let strongest = free.iter().copied().max_by_key(|character| character.rank());
    let threat = intel.threat(sight.overview.now);
    let is_outranked = threat.is_some_and(|it| it.rank() > NightSniper.rank());
    let holds = |kind| {
        Slot::all().any(|it| {
            it.character() == kind && matches!(sight.fleet[it.index()], Availability::Held(_))
        })
    };
    match Duty::of(sight, style) {
        Duty::Dash => strongest,
        Duty::Raid(plan, _) => most_like(plan.pick, &free),
        Duty::Sit if let Some(plan) = style.plan().filter(|it| it.guards < 100) => {
            most_like(plan.pick, &free)
        }
        _ if style == Style::Easy => free.choose(rng).copied(),
        // The Stealth Squad loses to every other ship, so it is picked only if the team has a Recon Drone too.
        Duty::Guard { .. } if threat == Some(StarCommander) => {
            let stealth = first_free(&[StealthSquad]).filter(|_| holds(ReconDrone));
            stealth.or(first_free(&[ReconDrone, StealthSquad])).or(strongest)
        }
        // Only a Night Sniper's bullets are fast enough to hit another.
        Duty::Guard { number, .. }
            if free.contains(&NightSniper)
                && (number == 1 || threat == Some(NightSniper))
                && !is_outranked =>
        {
            Some(NightSniper)
        }
        Duty::Guard { .. }
            if let Some(gunner) = threat.and_then(|it| gunner_against(it, &free)) =>
        {
            Some(gunner)
        }
        // A Recon Drone stops any attacker but an Engineer, so every second guard is a high rank that stops Engineers.
        Duty::Guard { number, .. } if number % 2 == 0 => first_free(&[ReconDrone]).or(strongest),
        Duty::Guard { .. } | Duty::Camp(_) | Duty::Sit => strongest,
        _ if intel.is_quarry_exposed && rng.random_bool(style.skill().judgement) => {
            first_free(&[PowerGlider]).or_else(|| spare(&free, rng))
        }
        _ if style.skill().range > 0 && rng.random_bool(SNIPERS_SHARE) => {
            most_like(NightSniper, &free)
        }
        _ => spare(&free, rng),
    }
}

fn most_like(wanted: Character, free: &[Character]) -> Option<Character> {
    let has_gun = |kind: Character| kind.bullet_speed().is_some();
    let difference =
        |&it: &Character| (has_gun(it) != has_gun(wanted), it.rank().abs_diff(wanted.rank()));
    free.iter().copied().min_by_key(difference)
}

/// The lowest rank that has a gun and beats `threat`. Higher ranks may be needed later.
fn gunner_against(threat: Character, free: &[Character]) -> Option<Character> {
    let beats_it = |kind: &Character| kind.bullet_speed().is_some() && kind.rank() > threat.rank();
    free.iter().copied().filter(beats_it).min_by_key(|kind| kind.rank())
}

/// A random character, which is seldom one of those that guards need.
fn spare(free: &[Character], rng: &mut Rng) -> Option<Character> {
    let is_for_guards = |kind: &Character| kind.rank() >= 8 || kind.rank() <= 1;
    free.choose_weighted(rng, |kind| if is_for_guards(kind) { 1 } else { 20 }).ok().copied()
}
