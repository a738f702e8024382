//! A game with its roster. Every change to the roster goes through here, and the game is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attention::Attention;
use super::games::Games;
use super::seats::Agent;
use crate::draw::AnyAction;
use crate::game::{
    Authoring, BadOrder, Event, GameId, Input, Network, Orders, Person, Presence, Results, Roster,
    RunningGame, SeatId, Snapshot, TeamChoice,
};
use crate::name::Name;
use crate::time::{Step, Steps};
use crate::words::{MESSAGES, Words, words};

pub struct GameRunner {
    games: Games,
    roster: Roster,
    pub stage: Stage,
    /// The id of the game whose match was the last to end.
    pub last_finished: Option<String>,
    /// The idle tracking of each person who has joined since the room was opened.
    attention: BTreeMap<SeatId, Attention>,
    /// The game's clock, which stands still in a pause.
    now: Step,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Before the host's Start, or with no need of it.
    #[default]
    Open,
    Started,
    /// A match has ended and its podium is shown. The start is held.
    Podium,
}

impl GameRunner {
    /// Everyone in `names` starts as disconnected and joins on coming back, so the game need not know them yet.
    pub fn new(games: Games, names: impl IntoIterator<Item = (SeatId, Name)>) -> Self {
        let absent = |name| Person {
            name,
            former_names: Vec::new(),
            presence: Presence::Disconnected,
            is_idle: false,
            round_trip: Steps(0),
            is_program: false,
            gives_way: false,
        };
        let people = names.into_iter().map(|(seat, name)| (seat, absent(name))).collect();
        let roster = Roster { people, ..Roster::default() };
        Self {
            games,
            roster,
            stage: Stage::Open,
            last_finished: None,
            attention: BTreeMap::new(),
            now: Step::default(),
        }
    }

    pub fn game(&self) -> &RunningGame {
        &self.games.on
    }

    pub fn game_mut(&mut self) -> &mut RunningGame {
        &mut self.games.on
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    /// The last match's results and its game's id, unless everyone in the results has been forgotten.
    pub fn results(&self) -> Option<(GameId, Results)> {
        let is_latest = |id| self.last_finished.as_ref().is_none_or(|last| last == id);
        let ids = [self.game().kind].into_iter().chain(self.games.catalog).map(|kind| kind.id);
        let results = |id| Some((id, self.games.results(id, &self.roster)?));
        let mut all = ids.filter(|&id| is_latest(id)).filter_map(results);
        all.find(|(_, results)| !results.rows.is_empty())
    }

    pub fn podium(&self) -> Option<Results> {
        (self.stage == Stage::Podium).then(|| self.game().results(&self.roster))?
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Joins the seat under this name, numbered if another person has it. An error says why there is no place.
    pub fn join(
        &mut self,
        seat: SeatId,
        name: &Name,
        side: Option<TeamChoice>,
        presence: Presence,
        agent: Agent,
    ) -> Result<(), Words> {
        let teams = self.game().teams();
        teams.and_then(|it| it.no_place_for(seat, side, &self.roster)).map_or(Ok(()), Err)?;
        self.make_room_for(agent)?;
        let name = self.free_name(seat, name);
        let former_names = self.roster.people.remove(&seat).map(|it| it.former_names);
        let person = Person {
            name,
            former_names: former_names.unwrap_or_default(),
            presence,
            is_idle: false,
            round_trip: Steps(0),
            is_program: agent.is_program(),
            gives_way: agent.gives_way(),
        };
        self.roster.newcomers.remove(&seat);
        self.roster.people.insert(seat, person);
        self.attention.insert(seat, Attention::new(self.now));
        self.tell(Event::Joined(seat, side));
        Ok(())
    }

    /// In a full game, the program that came last gives its place to a person.
    fn make_room_for(&mut self, agent: Agent) -> Result<(), Words> {
        let most = self.game().kind.most_players;
        if self.roster.players().count() < most {
            return Ok(());
        }
        let last_program = self.roster.players().filter(|(_, it)| it.gives_way).last();
        match last_program {
            Some((seat, _)) if !agent.gives_way() => {
                self.set_presence(seat, Presence::Disconnected, Agent::BotSocket)
            }
            _ => Err(words!("room-has-no-place", count = most)),
        }
    }

    /// Someone who is back after leaving joins again. If the game has no place for them, the error
    /// says why, and they still count as away: all that they have done is kept.
    pub fn set_presence(
        &mut self,
        seat: SeatId,
        presence: Presence,
        agent: Agent,
    ) -> Result<(), Words> {
        let Some(person) = self.roster.people.get_mut(&seat) else { return Ok(()) };
        (person.is_program, person.gives_way) = (agent.is_program(), agent.gives_way());
        if person.presence.is_gone() && !presence.is_gone() {
            person.presence = Presence::Disconnected;
            let name = person.name.clone();
            return self.join(seat, &name, None, presence, agent);
        }
        let earlier = std::mem::replace(&mut person.presence, presence);
        if !earlier.is_gone() {
            self.tell_input(seat, Input::LetGo);
            let is_dropped = presence == Presence::Dropped;
            if presence.is_gone() {
                self.tell(Event::Left(seat));
            } else if is_dropped != (earlier == Presence::Dropped) {
                self.tell(Event::Changed(seat));
            }
        }
        Ok(())
    }

    pub fn forget(&mut self, seat: SeatId) {
        debug_assert!(self.roster.players().all(|(player, _)| player != seat));
        // The games are told first, so that they can still find the person's name.
        self.games.forget(seat, &self.roster);
        self.roster.people.remove(&seat);
        self.roster.newcomers.remove(&seat);
        self.roster.networks.remove(&seat);
        self.attention.remove(&seat);
    }

    pub fn rename(&mut self, seat: SeatId, name: &Name) {
        let name = self.free_name(seat, name);
        if let Some(person) = self.roster.people.get_mut(&seat) {
            person.former_names.push(std::mem::replace(&mut person.name, name));
            person.former_names.retain(|former| *former != person.name);
            self.games.tell_all(|| Event::Renamed(seat), &self.roster);
        }
    }

    /// Has the games drop what they keep of someone who has left, and show `anonymous` wherever the past is told.
    pub fn delete(&mut self, seat: SeatId, anonymous: &Name) {
        self.rename(seat, anonymous);
        if let Some(person) = self.roster.people.get(&seat) {
            self.roster.deleted.insert(seat, person.clone());
            self.games.tell_all(|| Event::Deleted(seat), &self.roster);
        }
    }

    pub fn expect(&mut self, newcomers: BTreeMap<SeatId, Option<Name>>) {
        self.roster.newcomers = newcomers;
    }

    pub fn note_network(&mut self, seat: SeatId, network: Network) {
        self.roster.networks.insert(seat, network);
    }

    /// None unless the game that is on runs pupils' own.
    pub fn with_authoring<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Authoring, &Roster) -> T,
    ) -> Option<T> {
        Some(act(self.games.on.authoring_mut()?, &self.roster))
    }

    pub fn note_round_trip(&mut self, seat: SeatId, round_trip: Steps) {
        self.roster.people.entry(seat).and_modify(|person| person.round_trip = round_trip);
    }

    pub fn input(&mut self, seat: SeatId, input: Input) {
        if self.roster.people.get(&seat).is_some_and(|person| !person.presence.is_gone()) {
            self.tell_input(seat, input);
        } else if self.game().kind.has_start_screen {
            self.tell(Event::NewcomerInput(seat, input));
        }
    }

    fn tell_input(&mut self, seat: SeatId, input: Input) {
        if let Some(attention) = self.attention.get_mut(&seat) {
            attention.note(&input, self.now);
        }
        self.tell(Event::Input(seat, input));
    }

    pub fn order(&mut self, seat: SeatId, orders: Orders) -> Result<(), BadOrder> {
        self.attention.entry(seat).and_modify(|attention| attention.note_orders(self.now));
        match self.games.on.programmable_mut() {
            Some(game) => game.obey_program(seat, orders),
            None => orders.finish(),
        }
    }

    /// Starts a match, or lets one go on if the start was only held.
    pub fn start(&mut self) {
        if std::mem::replace(&mut self.stage, Stage::Started) != Stage::Started
            && let Some(game) = self.games.on.matches_mut()
        {
            game.start_match(&self.roster);
        }
        self.hold_start(false);
    }

    /// Drops any match and holds the start, ready for the host to press Start again.
    pub fn go_to_lobby(&mut self) {
        self.stage = Stage::Open;
        self.hold_start(true);
        self.drop_match();
    }

    fn drop_match(&mut self) {
        if let Some(game) = self.games.on.matches_mut() {
            game.drop_match(&self.roster);
        }
    }

    /// Changes the game. Everyone counts as disconnected until their presence is set again.
    pub fn change_game(&mut self, next: RunningGame) {
        self.drop_match();
        self.games.change_to(next, &self.roster);
        for person in self.roster.people.values_mut().filter(|it| !it.presence.is_gone()) {
            person.presence = Presence::Disconnected;
        }
        (self.stage, self.roster.start_is_held) = (Stage::Open, true);
        self.tell(Event::StartHeld(true));
    }

    pub fn hold_start(&mut self, is_held: bool) {
        if self.stage == Stage::Podium && !is_held {
            self.stage = Stage::Open;
        }
        if std::mem::replace(&mut self.roster.start_is_held, is_held) != is_held {
            self.tell(Event::StartHeld(is_held));
        }
    }

    pub fn use_tool(&mut self, action: AnyAction) {
        if let Some(game) = self.games.on.hosting_mut() {
            game.use_tool(&action, &self.roster);
        }
    }

    /// Resumes a round from its snapshot. The game has these players already, so it is not told that they join.
    pub fn resume(&mut self, round: &Snapshot, players: &[SeatId]) -> bool {
        let goes_on =
            self.games.on.snapshots_mut().is_some_and(|game| game.resume(round, &self.roster));
        for (&seat, person) in &mut self.roster.people {
            if goes_on && players.contains(&seat) {
                person.presence = Presence::Dropped;
                self.attention.insert(seat, Attention::new(self.now));
            }
        }
        goes_on
    }

    pub fn recover(&mut self) {
        if let Some(game) = self.games.on.recovery_mut() {
            return game.recover(&self.roster);
        }
        self.games.rebuild(&self.roster);
        self.tell(Event::StartHeld(self.roster.start_is_held));
        for (seat, _) in self.roster.players() {
            self.games.on.handle(Event::Joined(seat, None), &self.roster);
        }
    }

    pub fn step(&mut self, is_watched: bool) {
        self.now.advance();
        self.roster.is_watched = is_watched;
        self.find_who_is_idle();
        self.look_for_match_end();
        self.games.on.step(&self.roster);
    }

    pub fn step_in_pause(&mut self, is_watched: bool) {
        self.roster.is_watched = is_watched;
        self.look_for_match_end();
        if let Some(game) = self.games.on.matches_mut() {
            game.step_in_pause(&self.roster);
        }
    }

    fn look_for_match_end(&mut self) {
        if self.games.on.matches_mut().is_some_and(|game| game.poll_match_end(&self.roster)) {
            self.stage = Stage::Podium;
            self.last_finished = Some(self.games.on.kind.id.into());
            self.hold_start(true);
        }
    }

    fn find_who_is_idle(&mut self) {
        let input_is_expected = self.game().expects_input(&self.roster);
        for (&seat, attention) in &mut self.attention {
            let is_idle = attention.step(self.now, input_is_expected);
            if let Some(person) = self.roster.people.get_mut(&seat)
                && !person.presence.is_gone()
                && std::mem::replace(&mut person.is_idle, is_idle) != is_idle
            {
                self.games.on.handle(Event::Changed(seat), &self.roster);
            }
        }
    }

    /// The name, numbered if it is taken. People who have left keep their names, so that no two result rows share
    /// one.
    fn free_name(&self, seat: SeatId, name: &Name) -> Name {
        let others = self.roster.people.iter().filter(|(other, _)| **other != seat);
        let bots = self.game().teams().map(|game| game.names_in_use()).unwrap_or_default();
        name.unlike(others.map(|(_, person)| &person.name).chain(bots))
    }

    fn tell(&mut self, event: Event) {
        self.games.on.handle(event, &self.roster);
    }
}
