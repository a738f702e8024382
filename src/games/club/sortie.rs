//! The missions in a world of Space Stratego. The pupil flies a Lt. Commander, whose rank is 6.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::mission::Mission;
use super::trial::{Trial, Verdict};
use crate::games::club::files::MESSAGES;
use crate::games::stratego::bot_name;
use crate::games::stratego::program::{ProgramOrders, ProgramSight};
use crate::games::stratego::rules::Character::{self, *};
use crate::games::stratego::rules::{
    Gate, Helm, Order, Planet, PlayerId, Spacecraft, Team, World, in_game_area,
};
use crate::games::stratego::sight::{Looking, Sight};
use crate::games::stratego::view::{self, Showing};
use space_stratego::draw::List;
use space_stratego::game::{BadOrder, Orders, Screen};
use space_stratego::name::Name;
use space_stratego::time::Steps;
use space_stratego::words::words;

const ME: PlayerId = PlayerId::Person(0);
const OWN_COMMANDER: PlayerId = PlayerId::Bot(0);
const ENEMY_COMMANDER: PlayerId = PlayerId::Bot(1);
/// The ships that the pupil must beat are numbered from here.
const FIRST_TARGET: u32 = 2;
/// The ships that lead the pupil astray are numbered from here.
const FIRST_DECOY: u32 = 10;

const HOME: Planet = Planet::Desert;
/// A round needs both Core Commanders, so one that has no part in the mission waits here.
const WINGS: [(Planet, Vec2); 2] =
    [(Planet::Jungle, vec2(-700.0, 300.0)), (Planet::Jungle, vec2(700.0, -300.0))];

const RAID_PERIOD: Steps = Steps::seconds(4.0);
const RAIDERS: u64 = 3;
/// Far enough to be out of view, and near enough to be on the radar.
const RAID_DISTANCE: f32 = 850.0;
/// The decoy keeps this far from the pupil.
const DECOY_DISTANCE: f32 = 260.0;

pub struct Sortie {
    mission: Mission,
    world: World,
    rng: Xoshiro256PlusPlus,
}

impl Sortie {
    pub fn new(mission: Mission, pupil: &Name, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut sortie = Self { mission, world: World::rehearsal(), rng };
        let (start, [own, enemy]) = sortie.places();
        sortie.world.put_in_flight((ME, pupil, Team::Purple), LtCommander, (HOME, start));
        sortie.world.players.entry(ME).and_modify(|player| player.is_program = true);
        sortie.add(0, Team::Purple, CoreCommander, own);
        sortie.add(1, Team::Green, CoreCommander, enemy);
        sortie.add_enemies();
        sortie
    }

    /// The starting places of the pupil and of the two Core Commanders.
    fn places(&mut self) -> (Vec2, [(Planet, Vec2); 2]) {
        let gate = HOME.gate(Gate::Up);
        let before_gate = gate + vec2(-450.0, self.rng.random_range(-200.0..200.0));
        match self.mission {
            Mission::Gate => (before_gate, WINGS),
            Mission::Guard => (vec2(0.0, 110.0), [(HOME, Vec2::ZERO), WINGS[1]]),
            Mission::Find => (before_gate, [WINGS[0], self.hideout()]),
            _ => (Vec2::ZERO, WINGS),
        }
    }

    /// A place that a ship arriving by the up gate has on its radar, but not in view.
    fn hideout(&mut self) -> (Planet, Vec2) {
        let planet = HOME.through(Gate::Up).through(Gate::Up);
        let gate = planet.gate(Gate::Up);
        let ways = std::iter::repeat_with(|| Vec2::from_angle(self.rng.random_range(0.0..TAU)));
        let place = ways.map(|way| gate + 800.0 * way).find(|&place| {
            place.length() < planet.radius() - 100.0 && !in_game_area(gate, place, 300.0)
        });
        (planet, place.expect("the search is endless"))
    }

    fn add_enemies(&mut self) {
        let side = if self.rng.random() { 1.0 } else { -1.0 };
        let mission = self.mission;
        let mut enemy = |number, character, x: f32, y| {
            self.add(number, Team::Green, character, (HOME, vec2(side * x, y)))
        };
        match mission {
            // Strong ships are both nearest and last in the list, so a program that picks by either rule loses.
            Mission::Choose => {
                enemy(FIRST_TARGET, Engineer, 300.0, -130.0);
                enemy(FIRST_TARGET + 1, ChiefOfficer, 300.0, 130.0);
                enemy(FIRST_DECOY, ShipCaptain, -220.0, 110.0);
                enemy(FIRST_DECOY + 1, FleetAdmiral, -200.0, -100.0);
            }
            Mission::Guard => enemy(FIRST_DECOY, PowerGlider, 330.0, 240.0),
            _ => {}
        }
    }

    fn add(&mut self, number: u32, team: Team, character: Character, place: (Planet, Vec2)) {
        self.world.put_in_flight(
            (PlayerId::Bot(number), &bot_name(number), team),
            character,
            place,
        );
    }

    /// Raiders come from above and below by turns, so that waiting in one place does not stop them all.
    fn raid(&mut self, played: Steps) {
        let raid = played.0 / RAID_PERIOD.0;
        if played.0 % RAID_PERIOD.0 == RAID_PERIOD.0 / 4 && raid < RAIDERS {
            let side = if self.rng.random() { 1.0 } else { -1.0 };
            let way = vec2(side, if raid.is_multiple_of(2) { -0.45 } else { 0.45 }).normalize();
            let number = FIRST_TARGET + raid as u32;
            self.add(number, Team::Green, Engineer, (HOME, RAID_DISTANCE * way));
            self.steer(PlayerId::Bot(number), -way);
        }
        let decoy = PlayerId::Bot(FIRST_DECOY);
        if let Some((me, it)) = self.ship(ME).zip(self.ship(decoy)) {
            let away = it.position - me.position;
            self.steer(decoy, if away.length() < DECOY_DISTANCE { away } else { Vec2::ZERO });
        }
    }

    fn steer(&mut self, id: PlayerId, thrust: Vec2) {
        self.world.order(id, Order::Steer(Helm { thrust, ..Helm::default() }));
    }

    fn judge(&self) -> Option<Verdict> {
        let is_gone = |id| self.ship(id).is_none();
        let Some(ship) = self.ship(ME) else {
            return Some(Verdict::Failed(words!("mission-lost-battle")));
        };
        let has_won = match self.mission {
            _ if is_gone(OWN_COMMANDER) => {
                return Some(Verdict::Failed(words!("mission-lost-commander")));
            }
            Mission::Find => is_gone(ENEMY_COMMANDER),
            Mission::Gate if ship.planet == HOME.through(Gate::Up) => true,
            _ if ship.planet != HOME => return Some(Verdict::Failed(words!("mission-wrong-gate"))),
            Mission::Choose => {
                [0, 1].into_iter().all(|it| is_gone(PlayerId::Bot(FIRST_TARGET + it)))
            }
            _ => false,
        };
        has_won.then_some(Verdict::Passed)
    }

    fn ship(&self, id: PlayerId) -> Option<&Spacecraft> {
        self.world.player(id)?.ship()
    }

    /// A Core Commander's fall ends the round, but the pupil should still see that last moment.
    fn look(&self) -> Sight {
        let still = (!self.world.is_in_game()).then(|| self.world.last_moment());
        let world = still.as_ref().unwrap_or(&self.world);
        Sight::of(world, &world.players[&ME], Looking::AtGameArea)
    }
}

impl Trial for Sortie {
    fn obey(&mut self, orders: Orders) -> Result<(), BadOrder> {
        let helm = ProgramOrders::read(orders)?.steer(self.world.players[&ME].helm);
        self.world.order(ME, Order::Steer(helm));
        Ok(())
    }

    fn step(&mut self, played: Steps) -> Option<Verdict> {
        if self.mission == Mission::Guard {
            self.raid(played);
        }
        self.world.step();
        self.judge()
    }

    fn verdict_at_time(&self) -> Verdict {
        match self.mission {
            Mission::Guard => Verdict::Passed,
            _ => Verdict::Failed(words!("mission-out-of-time")),
        }
    }

    fn sight(&self, _: bool) -> Value {
        json!(ProgramSight::of(&self.look()))
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        view::draw(Showing::Rehearsal(&self.look()), screen, list);
    }
}
