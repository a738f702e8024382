//! Space Invaders: each person in the room plays a board of their own, and all are ranked.

mod controls;
mod record;
mod rules;
mod scores;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use std::collections::BTreeMap;

use glam::Vec2;
use serde_json::{Value, json};

use self::controls::{Command, Controls};
use self::rules::Board;
use self::scores::{Scores, Standing};
use self::view::{Halt, Mishap, Player, StartRefusal, Viewer};
use crate::draw::List;
use crate::game::{Game, Input, Presence, Screen, SeatId};
use crate::name::Name;
use crate::time::{Step, Steps};
use crate::tool::{Profile, Tool, ToolId, ToolRow};

const MAX_PLAYERS: usize = 40;

/// Every change to the ranking goes to everyone, so a class's changes are sent together.
const RANKING_PERIOD: Steps = Steps::seconds(0.5);

const IDLE_TIME: Steps = Steps::seconds(60.0);

const HOLD: ToolId = ToolId(0);
const RELEASE: ToolId = ToolId(1);
const RESTART: ToolId = ToolId(2);
const CLEAR_SCORES: ToolId = ToolId(3);

pub struct Invaders {
    /// The same for every board, so that scores compare fairly.
    seed: u64,
    now: Step,
    people: BTreeMap<SeatId, Person>,
    scores: Scores,
    /// A new board waits for the host.
    held: bool,
}

#[derive(Default)]
struct Person {
    presence: Presence,
    controls: Controls,
    last_input: Step,
    /// None on the start screen.
    entry: Option<Entry>,
    refusal: Option<StartRefusal>,
}

struct Entry {
    name: Name,
    board: Board,
    began: Step,
    /// What ended the game that it took the place of.
    mishap: Option<Mishap>,
}

impl Entry {
    fn new(name: Name, seed: u64, now: Step) -> Self {
        Self { name, board: Board::new(seed), began: now, mishap: None }
    }

    fn is_under_way(&self) -> bool {
        self.board.now > Step::default() && !self.board.is_over()
    }

    fn waits(&self, held: bool) -> bool {
        held && self.board.now == Step::default()
    }
}

impl Invaders {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            now: Step::default(),
            people: BTreeMap::new(),
            scores: Scores::default(),
            held: false,
        }
    }

    pub fn held(self, held: bool) -> Self {
        Self { held, ..self }
    }

    fn player(&self, seat: SeatId) -> Option<Player<'_>> {
        let person = self.people.get(&seat).filter(|person| !person.presence.is_gone())?;
        let entry @ Entry { name, board, began, mishap } = person.entry.as_ref()?;
        let halt = match person.presence {
            _ if entry.waits(self.held) => Some(Halt::Held),
            Presence::Connected => None,
            _ => Some(Halt::Paused),
        };
        Some(Player { seat, name, board, began: *began, halt, mishap: *mishap })
    }

    fn restart_all(&mut self, mishap: Option<Mishap>) {
        for entry in self.people.values_mut().filter_map(|person| person.entry.as_mut()) {
            *entry = Entry { mishap, ..Entry::new(entry.name.clone(), self.seed, self.now) };
        }
    }

    fn players(&self) -> impl Iterator<Item = Player<'_>> + Clone {
        self.people.keys().filter_map(|&seat| self.player(seat))
    }

    /// Gives the seat this board if the room has space, under a name that no other player has.
    fn enter(&mut self, seat: SeatId, entry: Result<Entry, StartRefusal>) {
        let entry = entry.and_then(|entry| match self.players().count() {
            MAX_PLAYERS.. => Err(StartRefusal::Full),
            _ => Ok(Entry {
                name: entry.name.unlike(self.players().map(|other| other.name)),
                ..entry
            }),
        });
        if let Some(person) = self.people.get_mut(&seat) {
            person.refusal = entry.as_ref().err().copied();
            person.entry = entry.ok();
        }
        self.rank();
    }

    fn rank(&mut self) {
        let standing = |player: Player| Standing {
            seat: player.seat,
            name: player.name.clone(),
            score: player.board.score,
        };
        let standings = self.players().map(standing).collect();
        self.scores.rank(standings);
    }

    /// A game that will never be finished counts as it stands.
    fn abandon(&mut self, entry: Option<&Entry>) {
        if let Some(entry) = entry.filter(|entry| !entry.board.is_over()) {
            self.scores.record(&entry.name, entry.board.score);
        }
    }
}

impl Game for Invaders {
    fn join(&mut self, seat: SeatId) {
        self.people.insert(seat, Person::default());
    }

    fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        let Some(person) = self.people.get_mut(&seat) else { return };
        person.controls.let_go();
        let was_gone = std::mem::replace(&mut person.presence, presence).is_gone();
        // Meanwhile others may have taken the name, or the last place.
        if let Some(entry) = person.entry.take_if(|_| was_gone && !presence.is_gone()) {
            if self.players().count() >= MAX_PLAYERS {
                self.abandon(Some(&entry));
            }
            self.enter(seat, Ok(entry));
        }
    }

    fn leave(&mut self, seat: SeatId) {
        let entry = self.people.remove(&seat).and_then(|person| person.entry);
        self.abandon(entry.as_ref());
    }

    fn input(&mut self, seat: SeatId, input: Input, window: Vec2) {
        let Some(person) = self.people.get_mut(&seat) else { return };
        person.last_input = self.now;
        let (seed, began) = (self.seed, self.now);
        match (person.controls.read(input, window), &mut person.entry) {
            (Some(Command::Play { name }), None) => {
                let name = Name::parse(&name).map_err(StartRefusal::Name);
                self.enter(seat, name.map(|name| Entry::new(name, seed, began)));
            }
            (Some(Command::PlayAgain), Some(entry)) if entry.board.is_over() => {
                *entry = Entry::new(entry.name.clone(), seed, began);
            }
            _ => {}
        }
    }

    fn step(&mut self, _watched: bool) {
        self.now.advance();
        for person in
            self.people.values_mut().filter(|person| person.presence == Presence::Connected)
        {
            let keys = person.controls.take_keys();
            if let Some(Entry { name, board, .. }) = person
                .entry
                .as_mut()
                .filter(|entry| !entry.board.is_over() && !entry.waits(self.held))
            {
                board.step(keys);
                if board.is_over() {
                    self.scores.record(name, board.score);
                }
            }
        }
        if self.now.is_every(RANKING_PERIOD) {
            self.rank();
        }
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        let viewer = match screen.seat.map(|seat| (self.player(seat), self.people.get(&seat))) {
            Some((Some(player), _)) => Viewer::Player(player),
            Some((None, person)) => Viewer::Newcomer(person.and_then(|person| person.refusal)),
            None => Viewer::Spectator(
                self.scores
                    .ranking()
                    .iter()
                    .filter_map(|standing| self.player(standing.seat))
                    .collect(),
            ),
        };
        view::draw(viewer, &self.scores, screen, list);
    }

    fn summary(&self) -> Value {
        let players = self.scores.ranking().iter().map(|standing| json!({ "name": standing.name.as_str(), "team": null, "bot": false, "score": standing.score }));
        let best = self
            .scores
            .best()
            .iter()
            .map(|(name, score)| json!({ "name": name.as_str(), "score": score }));
        json!({
            "game": "invaders",
            "state": if self.held { "setup" } else { "in_game" },
            "score": { "best": best.collect::<Value>() },
            "players": players.collect::<Value>(),
            "events": [],
        })
    }

    fn record(&self) -> Value {
        record::of_game(self)
    }

    fn seat_record(&self, seat: SeatId) -> Value {
        record::of_seat(self, seat)
    }

    fn reseat(&mut self, seat: SeatId, name: Name, record: &Value) -> serde_json::Result<()> {
        record::reseat(self, seat, name, record)
    }

    fn holds_more_than_its_record(&self) -> bool {
        self.people.values().any(|person| person.entry.as_ref().is_some_and(Entry::is_under_way))
    }

    fn name(&self, seat: SeatId) -> Option<&Name> {
        Some(&self.people.get(&seat)?.entry.as_ref()?.name)
    }

    fn rename(&mut self, seat: SeatId, name: &Name) {
        let name =
            name.unlike(self.players().filter(|other| other.seat != seat).map(|other| other.name));
        if let Some(entry) = self.people.get_mut(&seat).and_then(|person| person.entry.as_mut()) {
            self.scores.rename(&std::mem::replace(&mut entry.name, name.clone()), &name);
        }
    }

    fn tools(&self) -> Vec<ToolRow> {
        let start = [
            Tool::choice(HOLD, texts::HOLD, self.held),
            Tool::choice(RELEASE, texts::RELEASE, !self.held),
        ];
        let clear = Tool::action(CLEAR_SCORES, texts::CLEAR_SCORES, !self.scores.best().is_empty());
        vec![
            ToolRow::new(texts::START, start),
            ToolRow::new(texts::BOARDS, [Tool::action(RESTART, texts::RESTART, true), clear]),
        ]
    }

    fn situation(&self) -> String {
        texts::situation(self.held, self.players().filter(|player| !player.board.is_over()).count())
    }

    fn profile(&self, seat: SeatId) -> Profile {
        let is_idle =
            self.people.get(&seat).is_some_and(|person| self.now - person.last_input >= IDLE_TIME);
        Profile { is_idle: is_idle && !self.held, ..Profile::default() }
    }

    fn use_tool(&mut self, tool: ToolId, _: Option<SeatId>) {
        match tool {
            RESTART => self.restart_all(None),
            CLEAR_SCORES => self.scores.clear_best(),
            _ => self.held = tool == HOLD,
        }
    }

    fn release_hold(&mut self) {
        self.held = false;
    }

    fn recover(&mut self) {
        self.restart_all(Some(Mishap::Fault));
    }
}
