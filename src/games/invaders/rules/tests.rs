use glam::{IVec2, ivec2};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::house::Mark;
use super::*;
use space_stratego::time::Step;

const FIRE: Keys = Keys { left: false, right: false, fire: true, held_controls: 0 };

impl Board {
    /// Steps with the bugs' bullets taken out of the air.
    fn run_in_peace(&mut self, steps: u64, keys: Keys) {
        for _ in 0..steps {
            self.step(keys);
            self.bullets.retain(|bullet| bullet.is_babys());
        }
    }

    fn add_bullet(&mut self, mut gun: Gun, x: i32, y: i32) {
        let mut bullet = gun.fire(IVec2::ZERO, self.now).unwrap();
        bullet.body.position = ivec2(x, y);
        self.bullets.push(bullet);
    }

    fn shoot_baby(&mut self) {
        self.add_bullet(Gun::BUG, 300, 330);
        self.step(Keys::default());
    }

    fn places(&self) -> Vec<[i32; 2]> {
        self.swarm.bugs.iter().map(|bug| bug.body.position.into()).collect()
    }
}

#[test]
fn a_board_starts_as_the_rules_say() {
    let board = Board::new(1);
    assert_eq!(board.places(), [120, 180, 240, 300, 360, 420, 480].map(|x| [x, 100]));
    let houses: Vec<_> = board.houses.iter().map(|house| house.body.position).collect();
    assert_eq!(houses, [ivec2(100, 280), ivec2(300, 280), ivec2(500, 280)]);
    assert_eq!((board.baby.body.position, board.lives, board.score), (ivec2(300, 360), 3, 0));
}

#[test]
fn the_ladybugs_turn_and_drop_in_the_given_steps() {
    let mut board = Board::new(1);
    for (step, place, direction) in
        [(102, [222, 100], -1), (303, [21, 120], 1), (504, [222, 120], -1), (705, [21, 140], 1)]
    {
        board.run_in_peace(step - 1 - board.now.0, Keys::default());
        assert_eq!(board.swarm.direction, -direction);
        board.run_in_peace(1, Keys::default());
        assert_eq!((board.places()[0], board.swarm.direction), (place, direction));
        assert_eq!(ivec2(120, 100) + board.swarm.marched, place.into());
    }
}

#[test]
fn lizards_appear_in_steps_201_and_602_and_go_at_the_right_edge() {
    let mut board = Board::new(1);
    let mut seen = Vec::new();
    for _ in 0..603 {
        board.run_in_peace(1, Keys::default());
        seen.extend(board.lizard.map(|lizard| (board.now.0, lizard.position.to_array())));
    }
    assert_eq!(seen[0], (201, [0, 50]));
    assert_eq!(seen[300..], [(501, [600, 50]), (602, [0, 50]), (603, [2, 50])]);
}

#[test]
fn with_space_held_shots_leave_in_steps_1_51_and_101() {
    let mut board = Board::new(1);
    let mut shots = Vec::new();
    for _ in 0..150 {
        board.run_in_peace(1, FIRE);
        let new = board.bullets.iter().filter(|bullet| bullet.fired == board.now);
        shots.extend(new.map(|bullet| (board.now.0, bullet.body.position, bullet.speed)));
    }
    assert_eq!(shots, [1, 51, 101].map(|step| (step, ivec2(300, 320), -20)));
}

#[test]
fn the_baby_moves_5_a_step_within_the_field() {
    let mut board = Board::new(1);
    let (left, right) =
        (Keys { left: true, ..Keys::default() }, Keys { right: true, ..Keys::default() });
    for (steps, keys, x, speed) in [(3, left, 285, -5), (100, left, 20, 0), (200, right, 580, 0)] {
        board.run_in_peace(steps, keys);
        assert_eq!((board.baby.body.position, board.baby.speed), (ivec2(x, 360), speed));
    }
}

#[test]
fn a_house_shows_seven_hits_from_either_side_and_goes_with_the_eighth() {
    let mut board = Board::new(1);
    for hit in 1..=7 {
        let (gun, y) = [(Gun::BABY, 320), (Gun::BUG, 245)][hit % 2];
        board.add_bullet(gun, 110, y);
        board.step(Keys::default());
        assert!(board.bullets.drain(..).all(|bullet| bullet.fired == board.now));
        assert_eq!(
            board.houses[0].marks[hit - 1],
            Mark { corner: ivec2(47, -2), across: 10 * hit as i32 }
        );
    }
    board.add_bullet(Gun::BABY, 110, 320);
    board.run_in_peace(1, Keys::default());
    assert_eq!((board.houses.len(), board.houses[0].body.position.x, board.score), (2, 300, 0));
}

#[test]
fn a_bug_that_touches_a_house_removes_them_all_and_one_at_the_babys_row_ends_the_game() {
    let mut board = Board::new(1);
    // The first drop is in step 303, and they are 402 steps apart.
    board.run_in_peace(302 + 6 * 402, Keys::default());
    assert_eq!((board.places()[0][1], board.houses.len()), (220, 3));
    board.run_in_peace(1, Keys::default());
    assert_eq!((board.places()[0][1], board.houses.len()), (240, 0));
    board.run_in_peace(4 * 402 - 1, Keys::default());
    assert!(!board.is_over());
    board.run_in_peace(1, Keys::default());
    assert!(board.is_over());
    assert_eq!((board.places()[0][1], board.lives), (320, 3));
    let ended = board.clone();
    board.step(FIRE);
    assert_eq!(board, ended);
}

/// Where the bullets of 100,000 steps start.
fn shots(swarm: &mut Swarm) -> Vec<IVec2> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let bullets = (0..100_000).filter_map(|step| swarm.fire(Step(step), &mut rng));
    bullets
        .inspect(|bullet| assert_eq!(bullet.speed, 10))
        .map(|bullet| bullet.body.position)
        .collect()
}

#[test]
fn bugs_fire_in_6_percent_of_steps_each_as_often_as_the_others() {
    let shots = shots(&mut Swarm::of_wave(1));
    assert!((5800..6200).contains(&shots.len()), "{}", shots.len());
    for x in (120..=480).step_by(60) {
        assert!((770..950).contains(&shots.iter().filter(|&&shot| shot == ivec2(x, 150)).count()));
    }
}

#[test]
fn only_the_front_bug_of_each_column_fires_and_the_rate_stays() {
    let mut swarm = Swarm::of_wave(3);
    swarm.bugs.retain(|bug| bug.body.position != ivec2(120, 180));
    let shots = shots(&mut swarm);
    assert!((5800..6200).contains(&shots.len()));
    assert!(shots.iter().all(|shot| shot.y == if shot.x == 120 { 190 } else { 230 }));
    assert!(shots.contains(&ivec2(120, 190)));
}

#[test]
fn a_cleared_wave_fires_nothing_and_brings_new_houses_and_one_more_row_up_to_four() {
    let mut board = Board::new(1);
    for rows in [2, 3, 4, 4] {
        board.swarm.bugs.clear();
        assert!(shots(&mut board.swarm).is_empty());
        board.houses.pop();
        board.run_in_peace(1, Keys::default());
        let first_column =
            board.swarm.bugs.iter().step_by(7).map(|bug| (bug.insect, bug.body.position));
        let expected = Insect::ALL.into_iter().zip([100, 140, 180, 220].map(|y| ivec2(120, y)));
        assert!(first_column.eq(expected.take(rows)));
        assert_eq!((board.swarm.bugs.len(), board.houses.len()), (7 * rows, 3));
    }
}

#[test]
fn a_bullet_at_full_speed_never_skips_the_lizard() {
    for y in 70..130 {
        let mut board = Board::new(1);
        board.lizard = Some(Body { position: ivec2(20, 50), size: Body::LIZARD });
        board.add_bullet(Gun::BABY, 30, y);
        board.run_in_peace(8, Keys::default());
        assert_eq!((board.lizard, board.score, board.bullets.len()), (None, 50, 0), "from {y}");
    }
}

#[test]
fn a_bullet_takes_the_nearest_bug_alone_for_10_points_or_goes_at_the_edge() {
    let mut board = Board::new(1);
    board.swarm = Swarm::of_wave(2);
    board.add_bullet(Gun::BABY, 120, 166);
    board.add_bullet(Gun::BABY, 5, 166);
    board.run_in_peace(9, Keys::default());
    assert_eq!((board.score, board.swarm.bugs.len(), board.bullets.len()), (10, 13, 0));
    assert!(board.places().contains(&[129, 100]) && !board.places().contains(&[129, 140]));
}

#[test]
fn a_lost_life_clears_the_bugs_bullets_and_gives_2_safe_seconds_until_the_third() {
    let mut board = Board::new(1);
    for lives in [2, 1] {
        board.add_bullet(Gun::BUG, 10, 10);
        board.shoot_baby();
        assert!(board.bullets.iter().all(|bullet| bullet.fired == board.now));
        board.run_in_peace(118, Keys::default());
        board.shoot_baby();
        assert_eq!((board.lives, board.is_over()), (lives, false));
        board.bullets.clear();
    }
    board.shoot_baby();
    assert!(board.lives == 0 && board.is_over());
}

#[test]
fn bodies_touch_only_if_they_overlap() {
    let house = Body { position: ivec2(100, 280), size: Body::HOUSE };
    assert_eq!((house.top(), house.bottom()), (255, 305));
    for (x, y, touches) in [(142, 280, true), (143, 280, false), (58, 249, true), (58, 248, false)]
    {
        assert_eq!(house.touches(Body { position: ivec2(x, y), size: Body::BULLET }), touches);
    }
}

#[test]
fn the_game_is_over_once_a_bug_is_lower_than_the_top_of_the_baby() {
    for (y, is_over) in [(317, false), (318, true)] {
        let mut board = Board::new(1);
        board.swarm.bugs[0].body.position.y = y;
        assert_eq!(board.is_over(), is_over);
    }
}

#[test]
fn a_bugs_bullet_flies_10_a_step_through_other_bugs() {
    let mut board = Board::new(1);
    board.add_bullet(Gun::BUG, 120, 70);
    (0..6).for_each(|_| board.step(Keys::default()));
    assert_eq!((board.bullets[0].body.position, board.swarm.bugs.len()), (ivec2(120, 130), 7));
}

#[test]
fn an_explosion_shows_for_36_steps() {
    let mut board = Board::new(1);
    board.run_in_peace(10, Keys::default());
    board.shoot_baby();
    board.run_in_peace(35, Keys::default());
    let explosion = Explosion { victim: Victim::Baby, position: ivec2(300, 360), at: Step(11) };
    assert_eq!(board.explosions, [explosion]);
    board.run_in_peace(1, Keys::default());
    assert_eq!(board.explosions, []);
}

#[test]
fn boards_of_one_seed_are_fired_on_in_the_same_steps_however_many_bugs_they_have() {
    let shots = |seed, bugs| {
        let mut board = Board::new(seed);
        board.swarm.bugs.truncate(bugs);
        let is_fired_on = |_: &u32| {
            board.step(Keys::default());
            board.bullets.drain(..).count() > 0
        };
        (0..500).filter(is_fired_on).collect::<Vec<_>>()
    };
    for seed in 0..5 {
        assert_eq!(shots(seed, 7), shots(seed, 1));
        assert_ne!(shots(seed, 7), shots(seed + 1, 7));
    }
}

#[test]
fn waiting_for_lizards_earns_less_than_clearing_the_wave_which_brings_the_next_lizard() {
    let shoot_lizards = |board: &mut Board| {
        for _ in 0..2000 {
            board.lives = LIVES;
            board.bullets = Vec::from_iter(board.lizard.map(|lizard| Bullet {
                body: Body { position: lizard.position, size: Body::BULLET },
                speed: -20,
                fired: board.now,
            }));
            board.step(Keys::default());
        }
        board.score
    };
    let mut board = Board::new(1);
    assert_eq!((shoot_lizards(&mut board), board.swarm.bugs.len() * 10), (50, 70));
    board.swarm.bugs.clear();
    assert_eq!(shoot_lizards(&mut board), 100);
}
