//! The missions on a board of Space Invaders. It has no houses, and its bugs hold their fire: ten
//! orders a second are too few to dodge that. Slow stings fall on the baby instead.

use glam::ivec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::mission::Mission;
use super::trial::{Trial, Verdict};
use crate::games::club::files::MESSAGES;
use crate::games::invaders::program::{self, HeldControls};
use crate::games::invaders::rules::{Board, Body, Bullet, LIVES, Swarm};
use crate::games::invaders::sight::BoardSight;
use crate::games::invaders::view;
use space_stratego::draw::List;
use space_stratego::game::{BadOrder, Orders, Screen, SeatId};
use space_stratego::name::Name;
use space_stratego::time::{Step, Steps};
use space_stratego::ui::Page;
use space_stratego::words::words;

const STING_SPEED: i32 = 3;
/// Long enough that each sting lands before the next one falls.
const STING_PERIOD: Steps = Steps::seconds(2.4);
/// How far to either side of the baby a sting may fall. Even then it hits a baby that stands still.
const STING_SPREAD: i32 = 12;
/// In a wave, a sting homes in on the baby down to this y, or a program that hunts bugs would dodge it by chance.
const HOMING_ENDS: i32 = 190;
const HOMING_LEAD: i32 = 34;
const HOMING_SPEED: i32 = 5;
const FIRST_BUGS: usize = 2;
/// How many steps the bugs take to march from one side to the other.
const MARCH: u32 = 200;

pub struct Arcade {
    mission: Mission,
    pupil: Name,
    board: Board,
    held_controls: HeldControls,
    bugs_at_start: usize,
    rng: Xoshiro256PlusPlus,
}

impl Arcade {
    pub fn new(mission: Mission, pupil: &Name, seed: u64) -> Self {
        let (mut board, mut rng) = (Board::new(seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        board.houses.clear();
        board.swarm = Swarm::of_wave(if mission == Mission::Wave { 2 } else { 1 });
        (0..rng.random_range(0..MARCH)).for_each(|_| board.swarm.march());
        let (bugs_at_start, held_controls) = (board.swarm.bugs.len(), HeldControls::default());
        Self { mission, pupil: pupil.clone(), board, held_controls, bugs_at_start, rng }
    }

    fn steer_stings(&mut self) {
        let board = &mut self.board;
        let goal = board.baby.body.position.x + HOMING_LEAD * board.swarm.direction;
        let stings = board.bullets.iter_mut().filter(|bullet| !bullet.is_babys());
        for place in stings.map(|sting| &mut sting.body.position).filter(|it| it.y < HOMING_ENDS) {
            place.x += (goal - place.x).clamp(-HOMING_SPEED, HOMING_SPEED);
        }
    }

    fn drop_sting(&mut self) {
        let x =
            self.board.baby.body.position.x + self.rng.random_range(-STING_SPREAD..=STING_SPREAD);
        let body = Body { position: ivec2(x, 0), size: Body::BULLET };
        self.board.bullets.push(Bullet { body, speed: STING_SPEED, fired: self.board.now });
    }
}

impl Trial for Arcade {
    fn obey(&mut self, orders: Orders) -> Result<(), BadOrder> {
        self.held_controls.obey(orders)
    }

    fn step(&mut self, played: Steps) -> Option<Verdict> {
        if self.mission == Mission::Wave {
            self.steer_stings();
        }
        let board = &mut self.board;
        board.step(self.held_controls.take_keys());
        board.houses.clear();
        board.bullets.retain(|bullet| bullet.speed <= STING_SPEED);
        let (bugs_left, is_cleared) = (board.swarm.bugs.len(), board.wave > 1);
        match self.mission {
            _ if board.lives < LIVES => return Some(Verdict::Failed(words!("mission-was-hit"))),
            Mission::Shoot if bugs_left + FIRST_BUGS <= self.bugs_at_start => {
                return Some(Verdict::Passed);
            }
            Mission::Move | Mission::Wave if is_cleared => {
                (board.wave, board.wave_began) = (1, Step::default());
                board.swarm.bugs.clear();
                return Some(Verdict::Passed);
            }
            Mission::Dodge | Mission::Wave if played.0 % STING_PERIOD.0 == STING_PERIOD.0 / 4 => {
                self.drop_sting()
            }
            _ => {}
        }
        None
    }

    fn verdict_at_time(&self) -> Verdict {
        match self.mission {
            Mission::Dodge => Verdict::Passed,
            _ => Verdict::Failed(words!("mission-out-of-time")),
        }
    }

    fn sight(&self, stands_still: bool) -> Value {
        program::sight(&self.board, stands_still)
    }

    fn draw(&self, screen: Screen, list: &mut List) {
        let player = BoardSight {
            seat: SeatId(0),
            name: &self.pupil,
            is_program: true,
            board: &self.board,
            began: Step::default(),
            halt: None,
            mishap: None,
        };
        view::draw_alone(player, Page::new(screen.window), list);
    }
}
