//! Ships that programs fly.

use serde_json::{Value, json};

use super::*;
use crate::games::stratego::rules::tuning::SHIP_SPEED;
use space_stratego::testing::Inspection;
use space_stratego::testing::Programs;

fn flying(character: &str) -> (Table, ViewerId) {
    let mut table = Table::new(Stratego::new(1, 2).with(Extras::USUAL, Style::Easy))
        .with_programs(Programs::Allowed);
    let ida = table.program("Ida");
    assert_eq!(table.order(ida, json!({ "team": " Green", "character": character })), Value::Null);
    table.run_until(World::is_in_game);
    (table, ida)
}

#[test]
fn a_program_picks_flies_aims_fires_and_signals_at_a_persons_speed() {
    let (mut table, ida) = flying("Lt. Commander");
    let sight = table.next_sight(ida);
    assert_eq!([&sight["team"], &sight["character"]], ["green", "lt_commander"]);
    let inward = [&sight["ship"]["x"], &sight["ship"]["y"]].map(|it| -1e300 * it.as_f64().unwrap());
    table.order(ida, json!({ "move": inward, "aim": [0, -5], "signal": "help" }));
    table.order(ida, json!({ "fire": true }));
    let sight = table.next_sight(ida);
    let speed = sight["ship"]["vx"].as_f64().unwrap().hypot(sight["ship"]["vy"].as_f64().unwrap());
    assert!((speed - f64::from(SHIP_SPEED)).abs() < 1.0, "{speed}");
    assert_eq!([&sight["bullets"][0]["vx"], &sight["bullets"][0]["vy"]], [0, -600]);
    assert!(sight["signals"].as_array().unwrap().iter().any(|it| it["signal"] == "help"));
}

#[test]
fn the_cloak_and_the_minimap_are_set_and_not_toggled_and_the_minimap_hides_the_game_area() {
    let (mut table, ida) = flying("night_sniper");
    for _ in 0..2 {
        table.order(ida, json!({ "cloak": true }));
        assert_eq!(table.next_sight(ida)["ship"]["cloaked"], true);
    }
    table.order(ida, json!({ "minimap": true }));
    let sight = table.next_sight(ida);
    assert!(
        sight["minimap"].as_array().unwrap().iter().any(|it| it["character"] == "night_sniper")
    );
    assert_eq!([&sight["ships"], &sight["radar"]], [&json!([]); 2]);
}

#[test]
fn a_message_with_one_bad_field_is_obeyed_in_no_part() {
    let (mut table, ida) = flying("engineer");
    for (field, value) in [
        ("team", json!("red")),
        ("character", json!(7)),
        ("aim", json!([1])),
        ("fire", json!("yes")),
        ("cloak", json!(1)),
        ("minimap", Value::Null),
        ("signal", json!("hello")),
        ("speed", json!(9)),
    ] {
        let answer = table.order(ida, json!({ "move": [1, 0], field: value }));
        assert_eq!(answer["field"], field);
        assert!(answer["message"].as_str().unwrap().starts_with(field));
    }
    assert_eq!(table.next_sight(ida)["ship"]["vx"], 0);
}

#[test]
fn the_guide_names_every_field_of_a_sight() {
    fn fields(value: &Value) -> Vec<String> {
        match value {
            Value::Object(all) => {
                all.iter().flat_map(|(key, it)| [vec![key.clone()], fields(it)].concat()).collect()
            }
            Value::Array(all) => all.iter().flat_map(fields).collect(),
            _ => Vec::new(),
        }
    }
    let (mut table, ida) = flying("lt_commander");
    table.order(ida, json!({ "fire": true, "signal": "help" }));
    table.run(0.3);
    table.order(ida, json!({ "minimap": true }));
    table.run(0.3);
    let mut arcade = Table::new(crate::games::club::Club::new(1)).with_programs(Programs::Only);
    let bo = arcade.program("Bo");
    let told = json!([table.programs[&ida].received, arcade.next_sight(bo)]);
    let guide = include_str!("../../../../../docs/programming.md");
    let missing =
        Vec::from_iter(fields(&told).into_iter().filter(|it| !guide.contains(&format!("`{it}`"))));
    assert_eq!(missing, [""; 0]);
}

#[test]
fn everyone_sees_which_ships_are_programs() {
    let (mut table, _) = flying("engineer");
    let (bo, spectator) = (table.join("Bo", Team::Green), table.watch());
    table.pick(bo, Character::Engineer);
    table.run(2.5);
    table.assert_shows(bo, "Ida (code)");
    table.run(30.0);
    table.assert_shows(spectator, "Ida (code)");
    let players = table.room.summary(None).unwrap()["players"].clone();
    assert_eq!([&players[0]["program"], &players[1]["program"]], [&json!(true), &Value::Null]);
}

#[test]
fn code_against_hands_holds_through_start_however_uneven_it_is() {
    let mut table =
        Table::of_class(Stratego::new(1, 0).first_to(1)).with_programs(Programs::Allowed);
    let host = table.sit_as_host();
    ["A", "B", "C", "D"].into_iter().for_each(|name| _ = table.program(name));
    table.settle();
    assert!(!table.is_offered(host, "Code against hands"));
    table.join("Bo", Team::Purple);
    table.click(host, "Code against hands", "");
    let mut inspection = Inspection::default();
    inspection.look(&mut table, host, "first screen");
    inspection.assert_flawless();
    table.click(host, "Start", "");
    table.run_until(World::is_in_game);
    let world = table.world();
    assert!(
        Team::BOTH
            .iter()
            .all(|&team| world.people(team).all(|it| it.is_program == (team == Team::Purple)))
    );
    let commanders = Team::BOTH.map(|team| world.core_commander(team).unwrap().id.is_bot());
    assert_eq!(commanders, [true, true], "a bot commands the programs, and one the team of one");
}

#[test]
fn a_program_bursts_and_is_told_how_the_round_stands_and_why_it_ended() {
    let (mut table, ida) = flying("engineer");
    let sight = table.next_sight(ida);
    assert_eq!(
        [&sight["armed"], &sight["burst_in"], &sight["power"]],
        [&json!(false), &json!(0.0), &Value::Null]
    );
    assert_eq!(sight["round"]["characters_left"], json!([40, 40]));
    let [time, wait, escape] = [
        &sight["round"]["seconds"],
        &sight["planet"]["up_gate"]["opens_in"],
        &sight["round"]["escape_seconds"],
    ]
    .map(|it| it.as_f64().unwrap());
    assert!((time + wait - 8.0).abs() < 0.15 && (escape - wait - 45.0).abs() < 0.01, "{sight}");

    let inward = [&sight["ship"]["x"], &sight["ship"]["y"]].map(|it| -it.as_f64().unwrap());
    let speed = |sight: Value| {
        sight["ship"]["vx"].as_f64().unwrap().hypot(sight["ship"]["vy"].as_f64().unwrap())
    };
    table.order(ida, json!({ "move": inward, "fire": true }));
    assert!(speed(table.next_sight(ida)) < 302.0, "fire alone is no burst");
    table.order(ida, json!({ "burst": true }));
    assert!(speed(table.next_sight(ida)) > 598.0);

    let world = table.world();
    let me = world.people(Team::Green).next().unwrap().id;
    let power =
        Some((crate::games::stratego::rules::Power::Shield, world.now + Steps::seconds(9.0)));
    world.players.get_mut(&me).unwrap().ship_mut().unwrap().power = power;
    assert_eq!(table.next_sight(ida)["power"]["kind"], "shield");

    let world = table.world();
    world.settings.extras.escape = false;
    let victim = world.core_commander(Team::Purple).unwrap().id;
    [me, victim].into_iter().for_each(|id| world.put(id, Planet::Desert, Vec2::ZERO));
    table.settle();
    let result = json!({ "winner": "green", "cause": "captured", "by": "Ida" });
    assert_eq!(table.next_sight(ida)["round"]["result"], result);
}
