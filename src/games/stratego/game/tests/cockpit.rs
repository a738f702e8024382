//! What a player is told in a round.

use super::*;
use crate::games::stratego::rules::Character::*;
use crate::games::stratego::rules::{Power, Slot, Spacecraft};
use space_stratego::time::Step;

/// Kim flies a Lt. Commander for Purple, in the middle of the desert.
fn kims_round() -> (Table, ViewerId) {
    let (mut table, _) = Table::duel(1);
    let kim = table.join("Kim", Team::Purple);
    table.pick(kim, LtCommander);
    table.run(2.5);
    table.world().skip_deployment();
    table.world().put(PlayerId::Person(2), Planet::Desert, Vec2::ZERO);
    (table, kim)
}

#[test]
fn the_feed_tells_of_a_teammates_battle_for_8_s_and_the_totals_follow() {
    let (mut table, kim) = kims_round();
    table.world().add_ship(Team::Purple, FleetAdmiral, 1000.0, 0.0);
    table.world().add_ship(Team::Green, Engineer, 1000.0, 0.0);
    table.run(7.5);
    for text in ["P3 (9) beat P4 (3)", "Purple: 40 left", "Green: 39 left"] {
        table.assert_shows(kim, text);
    }
    table.run(1.0);
    assert!(!table.shows(kim, "beat P4"));
}

#[test]
fn a_loss_closes_the_minimap_and_the_prompt_to_pick_shows_in_either_view_and_is_true() {
    let (mut table, kim) = kims_round();
    table.key(kim, "Space", true);
    table.world().add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    table.run(1.0);
    assert!(
        table.shows(kim, "Pick a character on the left") && !table.shows(kim, "Who beats whom")
    );
    assert!(!table.shows(kim, "You are watching your Core Commander"));
    table.key(kim, "Space", true);
    table.run(1.0);
    for text in
        ["Who beats whom", "Pick a character on the left", "You are watching your Core Commander"]
    {
        table.assert_shows(kim, text);
    }
    table.key(kim, "Enter", true);
    for _ in 0..40 {
        table.run(0.1);
        assert!(!table.shows(kim, "You are watching"));
    }
    table.assert_shows(kim, "You are a Night Sniper (4)");
}

#[test]
fn a_character_that_is_all_lost_keeps_its_row() {
    let (mut table, kim) = kims_round();
    table.world().fleets[Team::Purple].0[1] = 0;
    table.world().add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    table.settle();
    let texts = table.painters[&kim].scene.texts();
    let row = texts.iter().position(|text| text == "Star Commander (10)").unwrap();
    assert_eq!(texts[row - 1], "0 free");
}

#[test]
fn a_player_whose_team_has_run_out_scouts_with_each_teammate_in_turn_and_signals_from_there() {
    let (mut table, kim) = kims_round();
    let world = table.world();
    world.settings.extras.signals = true;
    let pilot = world.add_ship(Team::Purple, Engineer, 0.0, 0.0);
    world.put(pilot, Planet::Hive, Vec2::new(700.0, 0.0));
    let spare: Vec<Slot> = world.free_slots(Team::Purple).collect();
    spare.iter().for_each(|slot| world.fleets[Team::Purple].0[slot.index()] = 0);
    world.add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    table.run(2.0);
    table.assert_shows(kim, "You are a scout, with Ida");
    table.run(5.0);
    table.assert_shows(kim, "No character is free");
    table.click(kim, "Next (Enter)", "");
    table.key(kim, "Digit1", true);
    table.settle();
    table.assert_shows(kim, "You are a scout, with P3");
    table.assert_shows(kim, "Kim: Commander seen here  ·  4 Hive");
}

#[test]
fn the_team_is_warned_of_an_enemy_near_its_core_commander_unless_that_is_cloaked() {
    let (mut table, kim) = kims_round();
    let world = table.world();
    let enemy = world.add_ship(Team::Green, NightSniper, 0.0, 0.0);
    world.put(PlayerId::Person(0), Planet::Hive, Vec2::ZERO);
    let mut is_warned = |x, toggles_cloak| {
        table.world().put(enemy, Planet::Hive, Vec2::new(x, 0.0));
        if toggles_cloak {
            table.world().order(enemy, Order::ToggleCloak);
        }
        table.run(2.1);
        table.shows(kim, "An enemy is closing in on your Core Commander, on 4 Hive!")
    };
    assert_eq!(
        [is_warned(601.0, false), is_warned(599.0, false), is_warned(200.0, true)],
        [false, true, false]
    );
}

#[test]
fn the_feed_tells_who_has_shot_whom_down() {
    let (mut table, kim) = kims_round();
    let shooter = table.world().add_ship(Team::Green, SquadronLeader, 300.0, 0.0);
    table.world().hold_fire(shooter, Vec2::NEG_X);
    table.run(4.0);
    table.assert_shows(kim, "Kim was downed by P3");
    table.assert_shows(kim, "You lost by being hit too many times - P3");
}

#[test]
fn the_painter_is_told_how_the_ship_answers_now_and_nothing_while_it_cannot() {
    let (mut table, kim) = kims_round();
    let told = |table: &mut Table| {
        table.settle();
        let scene = &table.painters[&kim].scene;
        (scene.steered_speed(), scene.reload())
    };
    fn ship(table: &mut Table) -> &mut Spacecraft {
        table.world().players.get_mut(&PlayerId::Person(2)).unwrap().ship_mut().unwrap()
    }
    assert_eq!(told(&mut table), (Some(300.0), Some(36.0)));
    ship(&mut table).power = Some((Power::RapidFire, Step(u64::MAX)));
    assert_eq!(told(&mut table), (Some(300.0), Some(15.0)));
    ship(&mut table).power = Some((Power::SpeedBoost, Step(u64::MAX)));
    assert_eq!(told(&mut table), (Some(405.0), Some(36.0)));

    table.world().add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    assert_eq!(told(&mut table), (None, None), "a wreck");
    table.run(4.0);
    assert_eq!(told(&mut table), (None, None), "a teammate's ship");
}

#[test]
fn the_maps_get_half_as_many_frames_as_the_game_area() {
    let (mut table, kim) = kims_round();
    let frames_a_second = |table: &mut Table| {
        table.run(1.0);
        let before = table.painters[&kim].received.len();
        for step in 0_u8..60 {
            // No prediction holds, so every picture makes a frame.
            table.world().put(PlayerId::Person(2), Planet::Desert, Vec2::X * 9.0 * f32::from(step));
            table.step();
        }
        table.painters[&kim].received.len() - before
    };
    assert_eq!(frames_a_second(&mut table), 20);
    table.key(kim, "Space", true);
    assert_eq!(frames_a_second(&mut table), 10);
}
