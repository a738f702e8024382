//! A board that a program plays.

use super::*;

#[test]
fn a_program_crawls_no_faster_than_a_person_shoots_and_starts_again_when_it_is_over() {
    use serde_json::json;
    let mut table =
        Table::new(Invaders::new(1)).with_programs(space_stratego::testing::Programs::Allowed);
    let (ida, spectator) = (table.program("Ida"), table.watch());
    let mut after = |orders| {
        assert_eq!(table.order(ida, orders), json!(null));
        let before = table.next_sight(ida)["ship"]["x"].as_i64().unwrap();
        table.next_sight(ida)["ship"]["x"].as_i64().unwrap() - before
    };
    assert_eq!([99.0, -0.5, 0.0].map(|speed| after(json!({ "move": [speed, 0] }))), [30, -15, 0]);
    table.order(ida, json!({ "fire": true }));
    table.order(ida, json!({ "fire": false, "start": true }));
    assert_eq!(table.next_sight(ida)["loaded"], false);
    table.assert_shows(spectator, "Ida (code)");

    table.run(120.0);
    assert_eq!(table.next_sight(ida)["phase"], "over");
    table.order(ida, json!({ "start": true }));
    assert_eq!(table.next_sight(ida)["lives"], 3);
}

#[test]
fn only_the_x_of_a_move_counts_and_vx_is_the_speed_at_which_the_baby_goes() {
    for (way, speed) in [
        ([1.0, 5.0], 300),
        ([-7.0, 90.0], -300),
        ([0.2, 0.0], 60),
        ([-0.5, 1.0], -150),
        ([0.1, 3.0], 30),
    ] {
        let mut game = Bench::new(Invaders::new(1));
        let seat = game.add_program("Ida");
        let orders = Orders::parse(json!({ "move": way }).to_string().as_bytes()).unwrap();
        game.runner.order(seat, orders).unwrap();
        let ship = |game: &Bench<Invaders>| {
            game.sight_for_program(seat, game.runner.roster())["ship"].clone()
        };
        for _ in 0..30 {
            game.steps(1);
            assert_eq!(ship(&game)["vx"], speed);
        }
        assert_eq!(ship(&game)["x"], 300 + speed / 2);
        game.board(seat).baby.body.position.x = 300 + 280 * i32::signum(speed);
        game.steps(1);
        assert_eq!(ship(&game)["vx"], 0);
    }
}
