//! All that the game holds, and the changes that a room's events and steps come down to.

use std::collections::BTreeMap;

use super::briefings::Briefings;
use super::commands;
use super::console::{Console, Posting, hindsight, player_id};
use super::hosting::SideTool;
use super::record::{self, Restored};
use super::scorebook::Scorebook;
use crate::draw::AnyAction;
use crate::game::{Company, Input, Person, Presence, Saved, SeatId, Side};
use crate::stratego::arena::{Arena, Deed, HostTool};
use crate::stratego::bot::Style;
use crate::stratego::broadcast::{Broadcast, Finale, USUAL_DELAY};
use crate::stratego::controls::WayIn;
use crate::stratego::recording::{Hindsight, Recorder};
use crate::stratego::rules::tuning::USUAL_TIME_LIMIT;
use crate::stratego::rules::{Extras, Order, PerTeam, Team};
use crate::time::Step;

pub struct Stratego {
    /// Unlike the world's clock, it runs when nobody plays.
    pub(super) now: Step,
    pub(super) live: Recorder,
    pub(super) broadcast: Broadcast,
    /// The players' own. Spectators get theirs later.
    pub(super) finale: Finale,
    pub(super) consoles: BTreeMap<SeatId, Console>,
    pub(super) book: Scorebook,
    pub(super) hindsight: Hindsight,
    pub(super) briefings: Briefings,
}

impl Stratego {
    /// Bots fill each team to `bot_team_size`.
    pub fn new(seed: u64, bot_team_size: usize) -> Self {
        Self::around(Arena::new(seed, bot_team_size))
    }

    pub fn with(self, extras: Extras, style: Style) -> Self {
        self.changed(|arena| {
            (arena.world.settings.extras, arena.bots.styles) = (extras, PerTeam([style; 2]))
        })
    }

    /// A class's poor Wi-Fi is not to decide its rounds.
    pub fn for_class(self, is_class: bool) -> Self {
        self.changed(|arena| arena.world.settings.bot_flies_on = is_class)
    }

    /// With 0 there is no match. A match's rounds have a time limit, so that it comes to an end.
    pub fn first_to(self, wins: u8) -> Self {
        self.changed(|Arena { world, .. }| {
            (world.goal.first_to, world.settings.time_limit) =
                (wins, (wins > 0).then_some(USUAL_TIME_LIMIT))
        })
    }

    pub fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        let Restored { arena, delay, consoles, book } = record::restore(seed, saved)?;
        Ok(Self { broadcast: Broadcast::new(delay), consoles, book, ..Self::around(arena) })
    }

    /// Before anyone has joined.
    fn changed(self, change: impl FnOnce(&mut Arena)) -> Self {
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
            consoles: BTreeMap::new(),
            book: Scorebook::default(),
            hindsight: Hindsight::default(),
            briefings: Briefings::default(),
        }
    }

    /// The one asked for; or else the one that they left, or the smaller.
    pub(super) fn team_for(&self, seat: SeatId, side: Option<Side>, gives_way: bool) -> Team {
        let asked = side.map(|side| WayIn::from(side).team);
        let left = || Some(self.consoles.get(&seat)?.away_from?.team);
        asked.or_else(left).unwrap_or_else(|| self.live.smaller_team(gives_way))
    }

    pub(super) fn join(&mut self, seat: SeatId, person: &Person, side: Option<Side>) {
        let (name, gives_way) = (person.name.clone(), person.gives_way);
        let (id, team) = (player_id(seat), self.team_for(seat, side, gives_way));
        self.live.perform(Deed::Join { id, name, team, gives_way });
        if self.consoles.entry(seat).or_default().away_from.take().is_some_and(|it| it.is_placed) {
            self.live.perform(Deed::Host(HostTool::MoveTo(id, team)));
        }
    }

    pub(super) fn leave(&mut self, seat: SeatId, presence: Presence) {
        let (id, world) = (player_id(seat), &self.live.world);
        self.consoles.entry(seat).or_default().away_from = world.player(id).map(Posting::of);
        world.player(id).into_iter().for_each(|player| self.book.note(player));
        // A program whose line has not dropped is leaving to make room for a person.
        let makes_room = world.player(id).is_some_and(|it| it.gives_way && it.leaves.is_none());
        let is_put_out = presence == Presence::Barred || makes_room;
        self.live.perform(if is_put_out { Deed::Bar(id) } else { Deed::Disconnect(id) });
    }

    pub(super) fn read(&mut self, seat: SeatId, input: Input) {
        let console = self.consoles.entry(seat).or_default();
        let command = console.controls.read(input);
        for command in [console.controls.take_ping(), command].into_iter().flatten() {
            commands::obey(command, seat, console, &mut self.live, self.now);
        }
    }

    pub(super) fn follow_on_consoles(&mut self) {
        for (&seat, console) in &mut self.consoles {
            let (id, world) = (player_id(seat), &self.live.world);
            console.supernovas.step(self.now);
            console.follow(world.player(id), world);
            let is_warming_up = console.warm_up.is_some();
            if world.player(id).is_some_and(|player| player.is_warming_up != is_warming_up) {
                self.live.perform(Deed::SetWarmingUp(id, is_warming_up));
            }
        }
    }

    pub(super) fn use_tool(&mut self, tool: &AnyAction) {
        match (tool.get(), tool.get()) {
            (Some(&tool), _) => self.live.perform(Deed::Host(tool)),
            (_, Some(&SideTool::SetDelay(delay))) => self.broadcast.delay = delay,
            (_, Some(SideTool::ClearMatchesWon)) => self.book.matches_won = PerTeam::default(),
            (None, None) => {}
        }
    }

    pub(super) fn begin_step(&mut self, company: &Company, paused: bool) {
        if self.live.world.settings.paused != paused {
            self.live.perform(Deed::Pause(paused));
        }
        for (seat, person) in company.players().filter(|(_, it)| it.presence != Presence::Dropped) {
            let id = player_id(seat);
            if self.live.world.player(id).is_some_and(|it| it.is_program != person.is_program) {
                self.live.perform(Deed::SetProgram(id, person.is_program));
            }
            if self.live.world.player(id).is_some_and(|it| it.gives_way != person.gives_way) {
                self.live.perform(Deed::SetGivesWay(id, person.gives_way));
            }
        }
        for (&seat, console) in &mut self.consoles {
            if let Some(helm) = console.ration.step() {
                self.live.perform(Deed::Order(player_id(seat), Order::Steer(helm)));
            }
        }
        self.briefings.forget();
        self.hindsight = hindsight(company);
    }

    pub(super) fn step_arena(&mut self, company: &Company) {
        // A round that the last person has just left is still brought to its end.
        if self.live.has_people() || company.is_watched || self.live.world.is_ending() {
            self.live.step();
            self.book.follow(&self.live.world);
            self.broadcast.follow(&self.live, &self.hindsight, company.is_watched);
            self.finale.follow(&self.live.world, self.live.last_round(), &self.hindsight);
        }
    }

    pub(super) fn saved(&self) -> Saved {
        record::save(&self.live, self.broadcast.delay, &self.consoles, &self.book)
    }

    pub(super) fn close_match(&mut self, company: &Company) {
        self.book.close_match(&self.live.world, company);
        self.live.perform(Deed::CloseMatch);
    }

    /// One that is decided keeps its results, though it gets no podium.
    pub(super) fn drop_match(&mut self, company: &Company) {
        if self.live.world.is_match_decided() {
            self.close_match(company);
        }
        self.live.perform(Deed::DropMatch);
        self.book.running.clear();
    }

    /// The match ends. Of the rest it keeps what a restart would.
    pub(super) fn shelve(&mut self, company: &Company) {
        self.drop_match(company);
        *self = Self::restore(self.live.world.seed, &self.saved()).expect("it was just saved");
    }

    pub(super) fn recover(&mut self) {
        let arena = Arena { world: self.live.world.after_fault(), bots: self.live.bots.clone() };
        (self.live, self.broadcast) = (Recorder::new(arena), Broadcast::new(self.broadcast.delay));
    }
}
