//! The warm-up, played by keys and pointer.

use super::*;
use crate::games::stratego::sight::{Sight, Surroundings};
use crate::games::stratego::warm_up::{Lesson, Progress};

fn warming_up() -> (Table, ViewerId) {
    let mut table = Table::new(Stratego::new(1, 0));
    let id = table.join("Ida", Team::Purple);
    table.press_once_shown(id, PlayerAction::WarmUp(true), "");
    table.settle();
    (table, id)
}

fn state(table: &mut Table) -> Option<(Lesson, Progress, Sight)> {
    let warm_up = table.game::<Stratego>().seat_states.values().next()?.warm_up.as_ref()?;
    Some((warm_up.lesson, warm_up.progress, warm_up.sight(Looking::AtGameArea)))
}

fn steer(table: &mut Table, id: ViewerId, way: Vec2) {
    for (key, length) in [("KeyD", way.x), ("KeyA", -way.x), ("KeyS", way.y), ("KeyW", -way.y)] {
        table.key(id, key, length > 30.0);
    }
}

/// Does as each prompt says, by the marker. Gives the lessons as they were passed.
fn follow_the_prompts(table: &mut Table, id: ViewerId, seconds: usize) -> Vec<Lesson> {
    let mut passed = Vec::new();
    for _ in 0..seconds * 10 {
        let Some((lesson, progress, sight)) = state(table) else { break };
        let way = match (&sight.surroundings, sight.signals.first()) {
            (Some(Surroundings { eye, .. }), Some(marker)) => marker.signal.position - eye.position,
            _ => Vec2::ZERO,
        };
        let own_ship = Layout::new(CHROMEBOOK, Default::default()).areas.game_area.center();
        let pointer = (own_ship + 200.0 * way.normalize_or_zero()).as_i16vec2();
        table.point(id, pointer.x, pointer.y, lesson == Lesson::Shoot);
        steer(table, id, if lesson == Lesson::Shoot { Vec2::ZERO } else { way });
        match (lesson, progress) {
            (_, Progress::Passed) => passed.push(lesson),
            (Lesson::Minimap, _) => table.key(id, "Space", true),
            _ => {}
        }
        table.run(0.1);
    }
    passed.dedup();
    passed
}

#[test]
fn its_six_lessons_take_under_a_minute_while_the_bots_wait_and_the_round_knows_nothing() {
    for team in Team::BOTH {
        let mut table = Table::new(Stratego::new(1, 5));
        let id = table.join("Ida", team);
        table.settle();
        table.click(id, "Warm up: learn to fly", "");
        table.assert_shows(id, "Fly to the marker");
        assert_eq!(follow_the_prompts(&mut table, id, 60), Lesson::ALL);
        table.run(0.5);
        table.assert_shows(id, "Pick any character");
        assert_eq!(table.world().score, Default::default());
    }
}

#[test]
fn a_lost_battle_is_tried_again() {
    let (mut table, id) = warming_up();
    assert_eq!(follow_the_prompts(&mut table, id, 4), [Lesson::Fly]);
    for _ in 0..100 {
        let Some((_, Progress::Trying, sight)) = state(&mut table) else { break };
        let way = sight.signals[0].signal.position - sight.surroundings.unwrap().eye.position;
        table.point(id, 0, 0, false);
        steer(&mut table, id, way);
        table.run(0.1);
    }
    table.settle();
    table.assert_shows(id, "Try again");
    steer(&mut table, id, Vec2::ZERO);
    table.run(2.0);
    table.assert_shows(id, "hold the button");
}

#[test]
fn shooting_the_ship_that_is_to_be_touched_does_not_pass() {
    let (mut table, id) = warming_up();
    assert_eq!(follow_the_prompts(&mut table, id, 8), [Lesson::Fly, Lesson::Shoot]);
    steer(&mut table, id, Vec2::ZERO);
    table.run(2.0);
    let (_, _, sight) = state(&mut table).unwrap();
    let way = sight.signals[0].signal.position - sight.surroundings.unwrap().eye.position;
    let pointer = (Layout::new(CHROMEBOOK, Default::default()).areas.game_area.center()
        + way / 2.0)
        .as_i16vec2();
    table.point(id, pointer.x, pointer.y, true);
    table.run(4.5);
    table.assert_shows(id, "touch it and do not shoot");
}

#[test]
fn a_flying_key_starts_it_once_and_it_can_be_skipped_and_the_round_ends_it() {
    let mut table = Table::new(Stratego::new(1, 5));
    let id = table.join("Ida", Team::Purple);
    let bo = table.join("Bo", Team::Green);
    table.pick(bo, Character::Engineer);
    table.key(id, "ArrowLeft", true);
    table.settle();
    table.click(id, "Skip", "");
    table.key(id, "KeyW", true);
    table.settle();
    table.click(id, "Warm up: learn to fly", "");
    table.pick(id, Character::Engineer);
    table.run(2.0);
    assert!(table.shows(id, "step 1 of 6") && table.shows(id, "A new game is starting"));
    table.run(4.0);
    assert!(!table.shows(id, "step 1 of 6") && table.shows(id, "You are an Engineer (3)"));
}

#[test]
fn someone_alone_is_waited_for_until_they_pick_and_while_they_warm_up() {
    let mut table = Table::new(Stratego::new(1, 3));
    let ida = table.join("Ida", Team::Purple);
    table.run(40.0);
    assert_eq!(table.world().phase, Phase::Setup);
    assert!(!table.shows(ida, "a bot takes"));
    table.pick(ida, Character::Engineer);
    table.run_until(|world| world.phase != Phase::Setup);
    table.click(ida, "Warm up", "");
    table.run(20.0);
    table.assert_shows(ida, "Warm-up, step 1");
    table.assert_shows(ida, "You are warming up");
    table.click(ida, "Skip", "");
    table.run_until(World::is_in_game);
}
