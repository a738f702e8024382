//! The rules, line by line. Figures are written out, so that a change to one is a decision.

mod artifacts;
mod battles;
mod burst;
mod chronicle;
mod deployment;
mod enemies;
mod escape;
mod flying;
mod gates;
mod interventions;
mod invariants;
mod lag;
mod nobody_idle;
mod rounds;
mod shooting;
mod signals;
mod solar_system;
mod twists;

use glam::{Vec2, vec2};

use super::Character::*;
use super::*;
use space_stratego::name::Name;
use space_stratego::time::Steps;

pub const PURPLE_COMMANDER: PlayerId = PlayerId::Person(0);
pub const GREEN_COMMANDER: PlayerId = PlayerId::Person(1);

impl World {
    /// Both Core Commanders picked, and nothing else.
    pub fn with_commanders(seed: u64) -> World {
        let mut world = World::new(seed);
        for team in Team::BOTH {
            let id = world.newcomer(team);
            world.order(id, Order::Pick(Pick::Any(CoreCommander)));
        }
        world
    }

    /// The first step of a round between two Core Commanders, on Jungle and Ice, with no time to deploy.
    pub fn in_game(seed: u64) -> World {
        World::with_extras(seed, Extras::default())
    }

    pub fn with_extras(seed: u64, extras: Extras) -> World {
        let mut world = World::with_commanders(seed);
        world.settings.extras = extras;
        world.run(5.0);
        world.step();
        world.skip_deployment();
        world
    }

    /// Opens the gates, and moves Purple's ships to Jungle and Green's to Ice.
    pub fn skip_deployment(&mut self) {
        self.gates_open = self.now;
        for player in self.players.values_mut() {
            let (planet, gate) =
                [(Planet::Jungle, Gate::Up), (Planet::Ice, Gate::Down)][player.team as usize];
            if let Some(ship) = player.ship_mut() {
                *ship = Spacecraft::launch(ship.slot, planet, planet.start_by(gate));
            }
        }
    }

    pub fn newcomer(&mut self, team: Team) -> PlayerId {
        let number = self
            .players
            .keys()
            .map(|id| if let PlayerId::Person(n) = id { n + 1 } else { 0 })
            .max()
            .unwrap_or(0);
        let name = Name::parse(&format!("P{number}")).unwrap();
        self.join(PlayerId::Person(number), &name, team).unwrap().id
    }

    /// A new player, flying at once at that place on the desert planet.
    pub fn add_ship(&mut self, team: Team, character: Character, x: f32, y: f32) -> PlayerId {
        let id = self.newcomer(team);
        self.order(id, Order::Pick(Pick::Any(character)));
        let player = self.players.get_mut(&id).unwrap();
        player.role =
            Role::Flying(Spacecraft::launch(player.slot().unwrap(), Planet::Desert, vec2(x, y)));
        id
    }

    pub fn put(&mut self, id: PlayerId, planet: Planet, position: Vec2) {
        let ship = self.players.get_mut(&id).unwrap().ship_mut().unwrap();
        (ship.planet, ship.position) = (planet, position);
    }

    pub fn run(&mut self, seconds: f32) {
        (0..Steps::seconds(seconds).0).for_each(|_| self.step());
    }

    pub fn ship(&self, id: PlayerId) -> &Spacecraft {
        self.players[&id].ship().expect("the ship is flying")
    }

    fn run_steps(&mut self, steps: u64) {
        (0..steps).for_each(|_| self.step());
    }

    /// How many steps it takes, within a minute.
    #[track_caller]
    fn steps_until(&mut self, is_reached: impl Fn(&World) -> bool) -> u64 {
        let step = |_: &u64| {
            self.step();
            is_reached(self)
        };
        (1..=3600).find(step).expect("it happens")
    }

    fn flies(&self, id: PlayerId) -> bool {
        self.players[&id].ship().is_some()
    }

    fn hits(&self, id: PlayerId) -> u8 {
        self.hits_left(self.players[&id].team, self.ship(id).slot)
    }

    fn thrust(&mut self, id: PlayerId, thrust: Vec2) {
        self.order(id, Order::Steer(Helm { thrust, ..Helm::default() }));
    }

    pub fn hold_fire(&mut self, id: PlayerId, aim: Vec2) {
        self.order(id, Order::Steer(Helm { aim: Some(aim), firing: true, ..Helm::default() }));
    }

    fn fire_once(&mut self, id: PlayerId, aim: Vec2) {
        self.hold_fire(id, aim);
        self.order(id, Order::Steer(Helm { aim: Some(aim), ..Helm::default() }));
    }

    fn outcome(&self) -> Option<&Outcome> {
        if let Phase::Finished { outcome, .. } = &self.phase { Some(outcome) } else { None }
    }

    fn news(&self, id: PlayerId) -> Option<&News> {
        self.players[&id].news.as_ref().map(|(_, news)| news)
    }
}

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.distance(expected) < 0.05, "{actual} is not {expected}");
}
