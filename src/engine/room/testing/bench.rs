//! A game and its people without a room's connections, for tests that need no screen.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::table::{games, kind};
use crate::draw::{Action, Picture};
use crate::game::{
    Game, GameKind, Input, Pointer, Presence, Screen, SeatId, TeamChoice, Viewpoint, Viewport,
};
use crate::name::Name;
use crate::room::people::{Agent, GameRunner};
use crate::time::{Step, Steps};

const OTHER_GAME: &str = "other";

/// A game and its people without a room's connections, for tests that need no screen.
pub struct Bench<G> {
    /// The game with its roster.
    pub runner: GameRunner,
    /// What plays on each seat, by seat number.
    pub agents: Vec<Agent>,
    game: PhantomData<G>,
}

impl<G: Game> Bench<G> {
    /// A bench with this game and no people.
    pub fn new(game: G) -> Self {
        Self {
            runner: GameRunner::new(
                games(game, vec![GameKind { id: OTHER_GAME, ..kind::<G>() }]),
                [],
            ),
            agents: Vec::new(),
            game: PhantomData,
        }
    }

    /// Adds a person, who stays out of the game if it has no place for them.
    pub fn add(&mut self, name: &str, side: Option<TeamChoice>) -> SeatId {
        self.add_as(name, side, Agent::Hands)
    }

    /// Adds a program, as if it came from the bot socket.
    pub fn add_program(&mut self, name: &str) -> SeatId {
        self.add_as(name, None, Agent::BotSocket)
    }

    fn add_as(&mut self, name: &str, side: Option<TeamChoice>, agent: Agent) -> SeatId {
        let seat = SeatId(self.agents.len() as u32);
        self.agents.push(agent);
        _ = self.runner.join(seat, &Name::parse(name).unwrap(), side, Presence::Connected, agent);
        seat
    }

    /// Changes a person's presence, and tells the game.
    pub fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        _ = self.runner.set_presence(seat, presence, self.agents[seat.0 as usize]);
    }

    /// Presses or releases a player's key.
    pub fn key(&mut self, seat: SeatId, code: &str, down: bool) {
        self.runner.input(seat, Input::Key { code: code.into(), down });
    }

    /// Sends pointers over the player's current screen, in a window of this size.
    pub fn point(&mut self, seat: SeatId, pointers: Vec<Pointer>, window: Viewport) {
        let screen = Screen { viewpoint: Viewpoint::Player(seat), window, ..Screen::default() };
        let picture = Picture::default().next(Step(0), Default::default(), |list| {
            self.runner.game().draw(screen, self.runner.roster(), list)
        });
        self.runner.input(seat, Input::Pointers(pointers, picture.targets));
    }

    /// Uses one of the game's host tools, whether or not it is on offer.
    pub fn host(&mut self, tool: impl Action) {
        self.runner.use_tool(tool.into());
    }

    /// Changes to another game and back to this one, as a host can.
    pub fn change_game_and_back(&mut self) {
        let id = self.runner.game().kind.id;
        for id in [OTHER_GAME, id] {
            self.runner.change_game(self.runner.games().build(id).unwrap());
        }
    }

    /// Takes one step. `watched` says whether the room has a spectator.
    pub fn step(&mut self, watched: bool) {
        self.runner.step(watched);
    }

    /// Takes the steps of this many seconds.
    pub fn run(&mut self, seconds: f32, watched: bool) {
        (0..Steps::seconds(seconds).0).for_each(|_| self.step(watched));
    }

    /// Asks the game something that takes its roster.
    pub fn ask<T>(&self, question: fn(&G, &crate::game::Roster) -> T) -> T {
        question(self, self.runner.roster())
    }
}

impl<G: Game> Deref for Bench<G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.runner.game().downcast()
    }
}

impl<G: Game> DerefMut for Bench<G> {
    fn deref_mut(&mut self) -> &mut G {
        self.runner.game_mut().downcast_mut()
    }
}
