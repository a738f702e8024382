//! One step: what happens in it, and in which order.

use super::artifacts::{deal_artifacts, take_artifacts};
use super::battles::fight_battles;
use super::bullets::fly_bullets;
use super::enemies::{fire_cannons, rouse_enemies};
use super::feats::count_feats;
use super::flight::{fly_ships, launch_ships};
use super::guns::fire_guns;
use super::matches::{appoint_commanders, run_match_clock};
use super::picks::give_latecomers_characters;
use super::round::{
    draw_twist, extend_courtesy, finish_if_decided, set_up_next_round, start_countdown, start_round,
};
use crate::games::stratego::rules::invariants::broken_invariant;
use crate::games::stratego::rules::things::{Phase, Team};
use crate::games::stratego::rules::world::World;

impl World {
    pub fn step(&mut self) {
        self.now.advance();
        self.incidents.clear();
        self.effects.retain(|effect| self.now - effect.at < effect.kind.length());
        advance_round(self);
        debug_assert_eq!(broken_invariant(self), None, "in {:?}", self.now);
    }
}

fn advance_round(world: &mut World) {
    run_match_clock(world);
    let is_match_decided = world.goal.is_closed || world.goal.is_met(world.score);
    let is_due = !world.settings.waits_for_host() && !is_match_decided;
    let is_led = is_due && world.settings.is_led;
    if is_led && world.phase == Phase::Setup {
        appoint_commanders(world);
    }
    let is_awaited = world.lone_person().is_some_and(|person| person.is_warming_up);
    let may_start = is_due
        && !is_awaited
        && Team::BOTH.iter().all(|&team| world.core_commander(team).is_some());
    match world.phase {
        Phase::Setup if may_start && world.now >= world.breather_ends => start_countdown(world),
        Phase::Setup if is_led => {}
        Phase::Setup => extend_courtesy(world),
        Phase::Countdown { .. } if !may_start => world.phase = Phase::Setup,
        Phase::Countdown { until } if world.now >= until => start_round(world),
        Phase::InGame { .. } => {
            play(world);
            finish_if_decided(world);
        }
        Phase::Finished { .. } if world.settings.paused && !is_match_decided => {}
        Phase::Finished { until, .. } if world.now >= until => set_up_next_round(world),
        _ => {}
    }
    match world.phase {
        Phase::Setup => world.twist = None,
        Phase::Countdown { .. } => draw_twist(world),
        _ => {}
    }
}

fn play(world: &mut World) {
    give_latecomers_characters(world);
    launch_ships(world);
    fly_ships(world);
    count_feats(world);
    fight_battles(world);
    deal_artifacts(world);
    take_artifacts(world);
    rouse_enemies(world);
    fire_guns(world);
    fire_cannons(world);
    fly_bullets(world);
}
