//! A game and its people without a room's connections, for tests that need no screen.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::table::only;
use crate::draw::{Action, Picture};
use crate::game::{Game, Input, Pointer, Presence, Screen, SeatId, Side, Viewpoint, Viewport};
use crate::name::Name;
use crate::room::people::{Agent, Lineup};
use crate::time::{Step, Steps};

pub struct Bench<G> {
    pub lineup: Lineup,
    /// By seat.
    pub agents: Vec<Agent>,
    game: PhantomData<G>,
}

impl<G: Game> Bench<G> {
    pub fn new(game: G) -> Self {
        Self { lineup: Lineup::new(only(game), []), agents: Vec::new(), game: PhantomData }
    }

    /// They stay out if the game has no place for them.
    pub fn add(&mut self, name: &str, side: Option<Side>) -> SeatId {
        self.add_as(name, side, Agent::Hands)
    }

    /// As from the bot socket.
    pub fn add_program(&mut self, name: &str) -> SeatId {
        self.add_as(name, None, Agent::BotSocket)
    }

    fn add_as(&mut self, name: &str, side: Option<Side>, agent: Agent) -> SeatId {
        let seat = SeatId(self.agents.len() as u32);
        self.agents.push(agent);
        _ = self.lineup.join(seat, &Name::parse(name).unwrap(), side, Presence::Connected, agent);
        seat
    }

    pub fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        _ = self.lineup.set_presence(seat, presence, self.agents[seat.0 as usize]);
    }

    pub fn key(&mut self, seat: SeatId, code: &str, down: bool) {
        self.lineup.input(seat, Input::Key { code: code.into(), down });
    }

    /// Over the player's screen as it is now, in a window of this size.
    pub fn point(&mut self, seat: SeatId, pointers: Vec<Pointer>, window: Viewport) {
        let screen = Screen { viewpoint: Viewpoint::Player(seat), window, ..Screen::default() };
        let picture = Picture::default().next(Step(0), Default::default(), |list| {
            self.lineup.game().draw(screen, self.lineup.company(), list)
        });
        self.lineup.input(seat, Input::Pointers(pointers, picture.targets));
    }

    pub fn host(&mut self, tool: impl Action) {
        self.lineup.use_tool(tool.into());
    }

    pub fn step(&mut self, watched: bool) {
        self.lineup.step(watched);
    }

    pub fn run(&mut self, seconds: f32, watched: bool) {
        (0..Steps::seconds(seconds).0).for_each(|_| self.step(watched));
    }

    /// Asks the game something that takes its company.
    pub fn ask<T>(&self, question: fn(&G, &crate::game::Company) -> T) -> T {
        question(self, self.lineup.company())
    }
}

impl<G: Game> Deref for Bench<G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.lineup.game_as()
    }
}

impl<G: Game> DerefMut for Bench<G> {
    fn deref_mut(&mut self) -> &mut G {
        self.lineup.game_mut()
    }
}
