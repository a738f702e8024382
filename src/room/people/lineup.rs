//! A game with its company. Every change to the company goes through here, and the game is told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attention::Attention;
use super::games::{GameId, Games};
use super::seats::{Agent, GRACE};
use crate::draw::AnyAction;
use crate::game::{
    BadOrder, Company, Event, Frozen, Game, Input, Orders, Person, Presence, Results, SeatId, Side,
};
use crate::name::Name;
use crate::time::Step;
use crate::words::{Words, words};

pub struct Lineup {
    games: Games,
    company: Company,
    pub stage: Stage,
    /// The id of the game whose match was the last to end.
    pub last_finished: Option<String>,
    /// For each person who has joined since the room was opened.
    attention: BTreeMap<SeatId, Attention>,
    /// It stands still in a pause.
    now: Step,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Before the host's Start, or with no need of it.
    #[default]
    Open,
    Started,
    /// The start is held.
    Podium,
}

impl Lineup {
    /// The game takes on these people as they next come in, so it may be new to them all.
    pub fn new(games: Games, names: impl IntoIterator<Item = (SeatId, Name)>) -> Self {
        let absent = |name| Person {
            name,
            former_names: Vec::new(),
            presence: Presence::Disconnected,
            is_idle: false,
            is_program: false,
            gives_way: false,
        };
        let people = names.into_iter().map(|(seat, name)| (seat, absent(name))).collect();
        let company = Company { people, ..Company::default() };
        Self {
            games,
            company,
            stage: Stage::Open,
            last_finished: None,
            attention: BTreeMap::new(),
            now: Step::default(),
        }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.games.on.game
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    /// Of the last match that has ended, with its game's id, if they have a name left in them.
    pub fn results(&self) -> Option<(GameId, Results)> {
        let is_latest = |id| self.last_finished.as_ref().is_none_or(|last| last == id);
        let offers = self.games.all().filter(|offer| is_latest(offer.id));
        let mut all = offers.filter_map(|it| Some((it.id, it.game.results(&self.company)?)));
        all.find(|(_, results)| !results.rows.is_empty())
    }

    pub fn podium(&self) -> Option<Results> {
        (self.stage == Stage::Podium).then(|| self.game().results(&self.company))?
    }

    pub fn company(&self) -> &Company {
        &self.company
    }

    /// Under this name, with a number if another person has it. An error says why there is no place.
    pub fn join(
        &mut self,
        seat: SeatId,
        name: &Name,
        side: Option<Side>,
        presence: Presence,
        agent: Agent,
    ) -> Result<(), Words> {
        self.game().no_place_for(seat, side, &self.company).map_or(Ok(()), Err)?;
        self.make_room_for(agent)?;
        let name = self.free_name(seat, name);
        let former_names = self.company.people.remove(&seat).map(|it| it.former_names);
        let person = Person {
            name,
            former_names: former_names.unwrap_or_default(),
            presence,
            is_idle: false,
            is_program: agent.is_program(),
            gives_way: agent.gives_way(),
        };
        self.company.newcomers.remove(&seat);
        self.company.people.insert(seat, person);
        self.attention.insert(seat, Attention::new(self.now));
        self.tell(Event::Joined(seat, side));
        Ok(())
    }

    /// In a full game, the program that came last gives its place to a person.
    fn make_room_for(&mut self, agent: Agent) -> Result<(), Words> {
        let most = self.game().most_players();
        if self.company.players().count() < most {
            return Ok(());
        }
        let last_program = self.company.players().filter(|(_, it)| it.gives_way).last();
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
        let Some(person) = self.company.people.get_mut(&seat) else { return Ok(()) };
        (person.is_program, person.gives_way) = (agent.is_program(), agent.gives_way());
        if person.presence.is_gone() && !presence.is_gone() {
            person.presence = Presence::Disconnected;
            let name = person.name.clone();
            return self.join(seat, &name, None, presence, agent);
        }
        let earlier = std::mem::replace(&mut person.presence, presence);
        if !earlier.is_gone() {
            self.input(seat, Input::LetGo);
            let is_dropped = presence == Presence::Dropped;
            if presence.is_gone() {
                self.tell(Event::Left(seat));
            } else if is_dropped != (earlier == Presence::Dropped) {
                self.tell(Event::Dropped(seat, is_dropped.then_some(GRACE)));
            }
        }
        Ok(())
    }

    pub fn forget(&mut self, seat: SeatId) {
        debug_assert!(self.company.players().all(|(player, _)| player != seat));
        // Told first, so that the game still finds their name.
        self.tell_every_game(|| Event::Forgotten(seat));
        self.company.people.remove(&seat);
        self.company.newcomers.remove(&seat);
        self.attention.remove(&seat);
    }

    pub fn rename(&mut self, seat: SeatId, name: &Name) {
        let name = self.free_name(seat, name);
        if let Some(person) = self.company.people.get_mut(&seat) {
            person.former_names.push(std::mem::replace(&mut person.name, name));
            person.former_names.retain(|former| *former != person.name);
            self.tell_every_game(|| Event::Renamed(seat));
        }
    }

    pub fn expect(&mut self, newcomers: BTreeMap<SeatId, Option<Name>>) {
        self.company.newcomers = newcomers;
    }

    pub fn input(&mut self, seat: SeatId, input: Input) {
        if let Some(attention) = self.attention.get_mut(&seat) {
            attention.note(&input, self.now);
        }
        self.tell(Event::Input(seat, input));
    }

    pub fn order(&mut self, seat: SeatId, orders: Orders) -> Result<(), BadOrder> {
        self.attention.entry(seat).and_modify(|attention| attention.note_orders(self.now));
        self.games.on.game.obey_program(seat, orders)
    }

    /// A match that has only been held up goes on.
    pub fn start(&mut self) {
        if std::mem::replace(&mut self.stage, Stage::Started) != Stage::Started {
            self.tell(Event::Started);
        }
        self.hold_start(false);
    }

    /// Makes ready for a new Start.
    pub fn go_to_lobby(&mut self) {
        self.stage = Stage::Open;
        self.hold_start(true);
        self.tell(Event::Lobby);
    }

    /// Everyone counts as disconnected, until their presence is set again.
    pub fn change_game(&mut self, id: &str) {
        self.tell(Event::Shelved);
        self.games.change_to(id);
        for person in self.company.people.values_mut().filter(|it| !it.presence.is_gone()) {
            person.presence = Presence::Disconnected;
        }
        (self.stage, self.company.start_is_held) = (Stage::Open, true);
        self.tell(Event::StartHeld(true));
    }

    pub fn hold_start(&mut self, is_held: bool) {
        if self.stage == Stage::Podium && !is_held {
            self.stage = Stage::Open;
        }
        if std::mem::replace(&mut self.company.start_is_held, is_held) != is_held {
            self.tell(Event::StartHeld(is_held));
        }
    }

    pub fn use_tool(&mut self, action: AnyAction) {
        self.tell(Event::Tool(action));
    }

    /// The game has these players in its round already, and is not told that they join.
    pub fn resume(&mut self, round: &Frozen, players: &[SeatId]) -> bool {
        let goes_on = self.games.on.game.resume(round, &self.company);
        for (&seat, person) in &mut self.company.people {
            if goes_on && players.contains(&seat) {
                person.presence = Presence::Dropped;
                self.attention.insert(seat, Attention::new(self.now));
            }
        }
        goes_on
    }

    pub fn recover(&mut self) {
        self.tell(Event::Fault);
    }

    pub fn step(&mut self, is_watched: bool) {
        self.now.advance();
        self.company.is_watched = is_watched;
        self.find_who_is_idle();
        self.look_for_match_end();
        self.games.on.game.step(&self.company);
    }

    pub fn step_in_pause(&mut self, is_watched: bool) {
        self.company.is_watched = is_watched;
        self.look_for_match_end();
        self.games.on.game.step_in_pause(&self.company);
    }

    fn look_for_match_end(&mut self) {
        if self.games.on.game.poll_match_end(&self.company) {
            self.stage = Stage::Podium;
            self.last_finished = Some(self.games.on.id.into());
            self.hold_start(true);
        }
    }

    fn find_who_is_idle(&mut self) {
        let input_is_expected = self.game().expects_input(&self.company);
        for (&seat, attention) in &mut self.attention {
            let is_idle = attention.step(self.now, input_is_expected);
            if let Some(person) = self.company.people.get_mut(&seat)
                && !person.presence.is_gone()
                && std::mem::replace(&mut person.is_idle, is_idle) != is_idle
            {
                self.games.on.game.handle(Event::Idle(seat, is_idle), &self.company);
            }
        }
    }

    /// Those who have left keep theirs too, so that no two rows of the results have one name.
    fn free_name(&self, seat: SeatId, name: &Name) -> Name {
        let others = self.company.people.iter().filter(|(other, _)| **other != seat);
        name.unlike(others.map(|(_, person)| &person.name).chain(self.game().names_in_use()))
    }

    fn tell(&mut self, event: Event) {
        self.games.on.game.handle(event, &self.company);
    }

    fn tell_every_game(&mut self, event: impl Fn() -> Event) {
        self.games.all_mut().for_each(|offer| offer.game.handle(event(), &self.company));
    }
}

#[cfg(test)]
impl Lineup {
    pub fn game_as<G: Game>(&self) -> &G {
        (self.game() as &dyn std::any::Any).downcast_ref().unwrap()
    }

    pub fn game_mut<G: Game>(&mut self) -> &mut G {
        (&mut *self.games.on.game as &mut dyn std::any::Any).downcast_mut().unwrap()
    }
}
