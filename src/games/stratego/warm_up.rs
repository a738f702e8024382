//! A private round for one player who is waiting, which teaches the game one lesson at a time.

use glam::{Vec2, vec2};

use super::bot::bot_name;
use super::rules::tuning::SHIP_RADIUS;
use super::rules::*;
use super::sight::{Looking, Sight, SignalSight};
use space_stratego::time::{Step, Steps};

/// The warm-up's planet. Neither it nor its neighbours have cannons.
const PLANET: Planet = Planet::Desert;
const START: Vec2 = vec2(-270.0, 430.0);
const MARKER: Vec2 = vec2(110.0, 400.0);
const MARKER_REACH: f32 = 110.0;
/// From the ship.
const TARGET_PLACE: Vec2 = vec2(185.0, -85.0);
/// Out of view from the gates of both planets that the gate's lesson can end on.
const HIDEOUT: Vec2 = vec2(550.0, -450.0);
/// Where the two Core Commanders wait, as a round needs them.
const WINGS: [(Planet, Vec2); 2] =
    [(Planet::Hive, vec2(-700.0, 0.0)), (Planet::Hive, vec2(700.0, 0.0))];
/// Time to see what has happened, before the next lesson or a new try.
const PAUSE: Steps = Steps::seconds(2.0);

// The numbers of the bots, which never move.
const OWN_COMMANDER: u32 = 0;
const ENEMY_COMMANDER: u32 = 1;
const TARGET: u32 = 2;
const DECOY: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Fly,
    Shoot,
    Battle,
    Gate,
    Minimap,
    Capture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Progress {
    Trying,
    Passed,
    Failed(Slip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slip {
    Beaten,
    /// The player shot the ship that they were meant to touch.
    Shot,
    /// The player took a gate before the lesson asked for that.
    Strayed,
}

pub struct WarmUp {
    pub lesson: Lesson,
    pub progress: Progress,
    world: World,
    me: PlayerId,
    /// Where the lesson began, which is also where each new try begins.
    start: (Planet, Vec2),
    pause_ends: Step,
}

impl Lesson {
    pub const ALL: [Lesson; 6] = {
        use Lesson::*;
        [Fly, Shoot, Battle, Gate, Minimap, Capture]
    };
}

impl WarmUp {
    pub fn new(player: &Player) -> Self {
        Self::of(Lesson::Fly, player, (PLANET, START))
    }

    fn of(lesson: Lesson, player: &Player, start @ (planet, position): (Planet, Vec2)) -> Self {
        let mut world = World::rehearsal();
        let &Player { id: me, team, helm, .. } = player;
        world.put_in_flight((me, &player.name, team), Character::LtCommander, start);
        world.order(me, Order::Steer(helm));

        let mut add = |number, team, character, place| {
            world.put_in_flight((PlayerId::Bot(number), &bot_name(number), team), character, place)
        };
        add(OWN_COMMANDER, team, Character::CoreCommander, WINGS[0]);
        let mut enemy = |number, character, place| add(number, team.other(), character, place);
        let is_hunted = matches!(lesson, Lesson::Minimap | Lesson::Capture);
        enemy(
            ENEMY_COMMANDER,
            Character::CoreCommander,
            if is_hunted { (planet, HIDEOUT) } else { WINGS[1] },
        );
        // In view on a phone either way up, and clear of the prompt. Side 1 is toward the middle of the planet.
        let beside = |side: f32| {
            let center =
                position.clamp_length_max(planet.radius() - TARGET_PLACE.length() - SHIP_RADIUS);
            (planet, center + TARGET_PLACE * vec2(-side * position.x.signum(), 1.0))
        };
        match lesson {
            Lesson::Shoot => enemy(TARGET, Character::ShipCaptain, beside(1.0)),
            Lesson::Battle => {
                // Away from the last lesson's target, at which the player may still be firing.
                enemy(TARGET, Character::Engineer, beside(-1.0));
                enemy(DECOY, Character::FleetAdmiral, beside(1.0));
            }
            _ => {}
        }
        Self { lesson, progress: Progress::Trying, world, me, start, pause_ends: Step::default() }
    }

    /// Call it for every change of the helm, as a tap on the trigger can be over before the next step.
    pub fn steer(&mut self, helm: Helm) {
        self.world.order(self.me, Order::Steer(helm));
    }

    /// None once the last lesson is passed.
    pub fn step(mut self, looking: Looking) -> Option<Self> {
        self.world.step();
        if self.progress == Progress::Trying {
            (self.progress, self.pause_ends) = (self.judge(looking), self.world.now + PAUSE);
        }
        if self.world.now < self.pause_ends {
            return Some(self);
        }
        let player = &self.world.players[&self.me];
        if self.progress != Progress::Passed {
            return Some(Self::of(self.lesson, player, self.start));
        }
        // A warp in the pause must not move the next lesson to a planet that it does not fit.
        let here =
            player.ship().filter(|ship| ship.planet == self.start.0 || self.lesson == Lesson::Gate);
        let place = here.map_or(self.start, |ship| (ship.planet, ship.position));
        Some(Self::of(*Lesson::ALL.get(self.lesson as usize + 1)?, player, place))
    }

    /// The player's sight, with a signal on the place that the lesson is about.
    pub fn sight(&self, looking: Looking) -> Sight {
        let aim = self.aim().filter(|_| self.progress == Progress::Trying);
        let signal = aim.map(|position| {
            let signal = Signal { phrase: Phrase::FollowMe, planet: self.start.0, position };
            SignalSight { from: self.me, sent: Step(self.lesson as u64), signal }
        });
        // The capture ends the round, but the player should still see that last moment.
        let still = (!self.world.is_in_game()).then(|| self.world.last_moment());
        let world = still.as_ref().unwrap_or(&self.world);
        Sight {
            signals: signal.into_iter().collect(),
            ..Sight::of(world, &world.players[&self.me], looking)
        }
    }

    fn aim(&self) -> Option<Vec2> {
        match self.lesson {
            Lesson::Fly => Some(MARKER),
            Lesson::Shoot | Lesson::Battle => {
                self.ship(PlayerId::Bot(TARGET)).map(|it| it.position)
            }
            Lesson::Gate => Some(self.start.0.gate(Gate::Up)),
            Lesson::Minimap => None,
            Lesson::Capture => Some(HIDEOUT),
        }
    }

    fn judge(&self, looking: Looking) -> Progress {
        let Some(ship) = self.ship(self.me) else { return Progress::Failed(Slip::Beaten) };
        let is_gone = |number| self.ship(PlayerId::Bot(number)).is_none();
        let has_won = self.world.players[&self.me].feats.battles_won > 0;
        match self.lesson {
            Lesson::Gate if ship.planet != self.start.0 => Progress::Passed,
            _ if ship.planet != self.start.0 => Progress::Failed(Slip::Strayed),
            Lesson::Fly if ship.position.distance(MARKER) < MARKER_REACH => Progress::Passed,
            Lesson::Battle if is_gone(TARGET) && !has_won => Progress::Failed(Slip::Shot),
            Lesson::Shoot | Lesson::Battle if is_gone(TARGET) => Progress::Passed,
            Lesson::Minimap if looking == Looking::AtMinimap || is_gone(ENEMY_COMMANDER) => {
                Progress::Passed
            }
            Lesson::Capture if is_gone(ENEMY_COMMANDER) => Progress::Passed,
            _ => Progress::Trying,
        }
    }

    fn ship(&self, id: PlayerId) -> Option<&Spacecraft> {
        self.world.player(id)?.ship()
    }
}
