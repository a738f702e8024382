//! All that the game holds, and the changes that a room's events and steps come down to.

use std::collections::BTreeMap;

use super::hosting::GameTool;
use super::intents;
use super::scorebook::Scorebook;
use super::seat_state::{Assignment, SeatState, player_id, redaction};
use super::sight_cache::SightCache;
use crate::games::stratego::arena::{Arena, Command, HostTool};
use crate::games::stratego::bot::Style;
use crate::games::stratego::broadcast::{Broadcast, Finale, USUAL_DELAY};
use crate::games::stratego::controls::TeamRequest;
use crate::games::stratego::recording::{Recorder, Redaction};
use crate::games::stratego::rules::tuning::USUAL_TIME_LIMIT;
use crate::games::stratego::rules::{Extras, Order, PerTeam, Player, Team};
use space_stratego::draw::AnyAction;
use space_stratego::game::{GRACE, Input, Person, Presence, Roster, SeatId, TeamChoice};
use space_stratego::time::{Step, Steps};

/// With a shorter round trip, as within one school, the plain rules hold.
const SLOW_ROUND_TRIP: Steps = Steps(3);
/// A turn also waits for the next frame, which may be late, and is then blended in.
const SHOWING_TIME: Steps = Steps(4);
const MAX_LAG: Steps = Steps::seconds(0.2);

pub struct Stratego {
    /// Unlike the world's clock, this one runs even when nobody plays.
    pub(super) now: Step,
    pub(super) live: Recorder,
    pub(super) broadcast: Broadcast,
    /// The finale that players see. Spectators have their own, which comes later.
    pub(super) finale: Finale,
    pub(super) seat_states: BTreeMap<SeatId, SeatState>,
    pub(super) book: Scorebook,
    pub(super) redaction: Redaction,
    pub(super) sight_cache: SightCache,
}

impl Stratego {
    /// Bots fill each team to `bot_team_size`.
    pub fn new(seed: u64, bot_team_size: usize) -> Self {
        Self::around(Arena::new(seed, bot_team_size))
    }

    pub fn with(self, extras: Extras, style: Style) -> Self {
        self.with_arena(|arena| {
            (arena.world.settings.extras, arena.bots.styles) = (extras, PerTeam([style; 2]))
        })
    }

    /// In a class a bot takes over a disconnected Core Commander, so that poor Wi-Fi does not decide rounds.
    pub fn for_class(self, is_class: bool) -> Self {
        self.with_arena(|arena| arena.world.settings.bot_flies_on = is_class)
    }

    /// With 0 there is no match. A match's rounds have a time limit, so that it comes to an end.
    pub fn first_to(self, wins: u8) -> Self {
        self.with_arena(|Arena { world, .. }| {
            (world.goal.first_to, world.settings.time_limit) =
                (wins, (wins > 0).then_some(USUAL_TIME_LIMIT))
        })
    }

    /// Changes the arena's setup. Call it only before anyone has joined.
    fn with_arena(self, change: impl FnOnce(&mut Arena)) -> Self {
        let mut arena = Arena::clone(&self.live);
        change(&mut arena);
        Self::around(arena)
    }

    pub(super) fn around(arena: Arena) -> Self {
        let (live, broadcast) = (Recorder::new(arena), Broadcast::new(USUAL_DELAY));
        Self {
            now: Step::default(),
            live,
            broadcast,
            finale: Finale::default(),
            seat_states: BTreeMap::new(),
            book: Scorebook::default(),
            redaction: Redaction::default(),
            sight_cache: SightCache::default(),
        }
    }

    /// The team that the person asked for, or else the team that they left, or else the smaller team.
    pub(super) fn team_for(&self, seat: SeatId, side: Option<TeamChoice>, gives_way: bool) -> Team {
        let asked = side.map(|side| TeamRequest::from(side).team);
        let left = || Some(self.seat_states.get(&seat)?.away_from?.team);
        asked.or_else(left).unwrap_or_else(|| self.live.smaller_team(gives_way))
    }

    pub(super) fn join(&mut self, seat: SeatId, person: &Person, side: Option<TeamChoice>) {
        let (name, gives_way) = (person.name.clone(), person.gives_way);
        let (id, team) = (player_id(seat), self.team_for(seat, side, gives_way));
        self.live.perform(Command::Join { id, name, team, gives_way });
        if self.seat_states.entry(seat).or_default().away_from.take().is_some_and(|it| it.is_placed)
        {
            self.live.perform(Command::Host(HostTool::MoveTo(id, team)));
        }
    }

    pub(super) fn leave(&mut self, seat: SeatId, presence: Presence) {
        let (id, world) = (player_id(seat), &self.live.world);
        self.seat_states.entry(seat).or_default().away_from = world.player(id).map(Assignment::of);
        world.player(id).into_iter().for_each(|player| self.book.note(player));
        // A program whose line has not dropped is leaving to make room for a person.
        let makes_room = world.player(id).is_some_and(|it| it.gives_way && it.leaves.is_none());
        let is_put_out = presence == Presence::Barred || makes_room;
        self.live.perform(if is_put_out { Command::Bar(id) } else { Command::Disconnect(id) });
    }

    pub(super) fn read(&mut self, seat: SeatId, input: Input) {
        let seat_state = self.seat_states.entry(seat).or_default();
        let intent = seat_state.controls.read(input);
        for intent in [seat_state.controls.take_aside(), intent].into_iter().flatten() {
            intents::obey(intent, seat, seat_state, &mut self.live, self.now);
        }
    }

    pub(super) fn follow_on_seat_states(&mut self) {
        for (&seat, seat_state) in &mut self.seat_states {
            let (id, world) = (player_id(seat), &self.live.world);
            seat_state.supernovas.step(self.now);
            if let Some(intent) = seat_state.follow(world.player(id), world) {
                intents::obey(intent, seat, seat_state, &mut self.live, self.now);
            }
            let world = &self.live.world;
            let is_warming_up = seat_state.warm_up.is_some();
            if world.player(id).is_some_and(|player| player.is_warming_up != is_warming_up) {
                self.live.perform(Command::SetWarmingUp(id, is_warming_up));
            }
        }
    }

    pub(super) fn apply_tool(&mut self, tool: &AnyAction) {
        match (tool.get(), tool.get()) {
            (Some(&tool), _) => self.live.perform(Command::Host(tool)),
            (_, Some(&GameTool::SetDelay(delay))) => self.broadcast.delay = delay,
            (_, Some(GameTool::ClearMatchesWon)) => self.book.matches_won = PerTeam::default(),
            (None, None) => {}
        }
    }

    pub(super) fn begin_step(&mut self, roster: &Roster, paused: bool) {
        if self.live.world.settings.paused != paused {
            self.live.perform(Command::Pause(paused));
        }
        for (seat, person) in roster.players().filter(|(_, it)| it.presence != Presence::Dropped) {
            let id = player_id(seat);
            let Some(&Player { is_program, gives_way, lag, .. }) = self.live.world.player(id)
            else {
                continue;
            };
            if is_program != person.is_program {
                self.live.perform(Command::SetProgram(id, person.is_program));
            }
            if gives_way != person.gives_way {
                self.live.perform(Command::SetGivesWay(id, person.gives_way));
            }
            if lag != lag_of(person) {
                self.live.perform(Command::SetLag(id, lag_of(person)));
            }
        }
        for (&seat, seat_state) in &mut self.seat_states {
            if let Some(helm) = seat_state.order_limit.step() {
                self.live.perform(Command::Order(player_id(seat), Order::Steer(helm)));
            }
        }
        self.sight_cache.forget();
        self.redaction = redaction(roster);
    }

    pub(super) fn step_arena(&mut self, roster: &Roster) {
        // A round that the last person has just left is still brought to its end.
        if self.live.has_people() || roster.is_watched || self.live.world.is_ending() {
            self.live.step();
            self.book.follow(&self.live.world);
            self.broadcast.follow(&self.live, &self.redaction, roster.is_watched);
            self.finale.follow(&self.live.world, self.live.last_round(), &self.redaction);
        }
    }

    pub(super) fn close_match(&mut self, roster: &Roster) {
        self.book.close_match(&self.live.world, roster);
        self.live.perform(Command::CloseMatch);
    }

    /// Make every change between two steps through this, as any change can end the round.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) {
        self.sight_cache.forget();
        change(self);
        self.book.follow(&self.live.world);
    }

    pub(super) fn follow_person(&mut self, seat: SeatId, person: &Person) {
        let (id, is_dropped) = (player_id(seat), person.presence == Presence::Dropped);
        if self.live.world.player(id).is_some_and(|it| it.leaves.is_some() != is_dropped) {
            self.live.perform(Command::SetDropped(id, is_dropped.then_some(GRACE)));
        }
        if self.live.world.player(id).is_some_and(|it| it.is_idle != person.is_idle) {
            self.live.perform(Command::SetIdle(id, person.is_idle));
        }
    }
}

fn lag_of(&Person { round_trip, is_program, .. }: &Person) -> Steps {
    let is_lagging = round_trip >= SLOW_ROUND_TRIP && !is_program;
    Steps(if is_lagging { MAX_LAG.0.min(round_trip.0 + SHOWING_TIME.0) } else { 0 })
}
