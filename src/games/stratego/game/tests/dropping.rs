//! A Core Commander whose connection drops.

use super::*;

/// Ida commands Purple, with Kim beside her.
fn round(mut table: Table) -> (Table, [ViewerId; 3]) {
    let [ida, kim, bo] = [("Ida", Team::Purple), ("Kim", Team::Purple), ("Bo", Team::Green)]
        .map(|(name, team)| table.join(name, team));
    [ida, bo].into_iter().for_each(|id| table.pick(id, Character::CoreCommander));
    table.run(6.0);
    (table, [ida, kim, bo])
}

#[test]
fn only_its_own_team_sees_the_countdown_which_ends_when_it_is_back() {
    for seed in seeds() {
        let (mut table, [ida, kim, bo]) = round(Table::new(Stratego::new(seed, 0)));
        table.room.handle_close(ida);
        table.run(0.5);
        table.assert_shows(kim, "You lose in 10 s unless it is back");
        table.run(6.0);
        table.assert_shows(kim, "You lose in 4 s");
        assert!(!table.shows(bo, "dropped"));
        table.resume(ida);
        table.run(6.0);
        table.assert_shows(kim, "Find the other team's Core Commander!");
    }
}

#[test]
fn in_a_class_a_bot_flies_on_and_elsewhere_the_team_loses() {
    for (is_class, warning, afterward) in [
        (true, "A bot takes over in 1 s", "Find the other team's Core Commander!"),
        (false, "You lose in 1 s", "GREEN TEAM WINS! (Core Commander disconnected)"),
    ] {
        let (mut table, [ida, kim, _]) = round(Table::new(Stratego::new(1, 0).for_class(is_class)));
        table.room.handle_close(ida);
        table.run(9.5);
        table.assert_shows(kim, warning);
        table.run(2.0);
        table.assert_shows(kim, afterward);
    }
}

#[test]
fn whoever_steers_hears_from_the_server_five_times_a_second() {
    let (mut table, [ida, _]) = Table::duel(1);
    table.key(ida, "KeyD", true);
    for _ in 0..40 {
        let before = table.painters[&ida].received.len();
        table.run(0.2);
        assert!(table.painters[&ida].received.len() > before);
    }
}

#[test]
fn a_ship_whose_motion_the_painter_predicts_stops_after_a_shorter_silence() {
    let (mut table, [ida, _]) = Table::duel(1);
    let planet = table.world().ship(PlayerId::Person(0)).planet;
    table.world().put(PlayerId::Person(0), planet, Vec2::ZERO);
    table.key(ida, "KeyD", true);
    table.painters.get_mut(&ida).unwrap().stalled = true;
    table.run(2.0);
    let stopped = table.world().ship(PlayerId::Person(0)).position;
    assert!((110.0..=130.0).contains(&stopped.x), "{stopped}");
}

#[test]
fn a_silent_line_stops_the_ship_and_its_return_presses_no_key_anew() {
    let (mut table, [ida, _]) = Table::duel(1);
    let place = |table: &mut Table| table.world().ship(PlayerId::Person(0)).position;
    let planet = table.world().ship(PlayerId::Person(0)).planet;
    table.world().put(PlayerId::Person(0), planet, Vec2::ZERO);
    ["KeyD", "Space"].into_iter().for_each(|key| table.key(ida, key, true));
    table.painters.get_mut(&ida).unwrap().stalled = true;
    table.run(5.0);
    let stopped = place(&mut table);
    assert!((290.0..=310.0).contains(&stopped.x), "{stopped}");

    table.report(ida, [1]);
    table.run(0.5);
    assert!(place(&mut table).x > stopped.x + 100.0);
    let looking = table.game::<Stratego>().seat_states[&SeatId(0)].controls.looking;
    assert_eq!(looking, crate::games::stratego::sight::Looking::AtMinimap);
}
