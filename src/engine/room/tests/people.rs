//! What the room does for every game: names, joining, idleness and the held start.

use super::*;
use crate::name::Name;

#[test]
fn a_name_that_a_bot_or_a_person_has_gets_a_number_also_while_that_person_is_away() {
    let mut table = Table::new(Diary { bot: Name::parse("Bot Vega").ok(), ..Diary::default() });
    let [first, ..] = ["Ida", "IDA", "bot vega"].map(|name| table.enter(name));
    table.room.handle_close(first);
    table.run(10.1);
    table.enter("ida");
    table.resume(first);
    assert_eq!(table.names(), ["Ida", "IDA 2", "bot vega 2", "ida 3"]);
}

#[test]
fn one_who_finds_no_place_is_told_why_and_can_try_again_whether_new_or_back() {
    let mut table = Table::new(Diary::default());
    let ida = table.enter("Ida");
    table.room.handle_close(ida);
    table.run(10.1);
    table.game::<Diary>().is_full = true;
    let turned_down = [table.resume(ida), table.enter("Bo")];
    table.settle();
    assert!(turned_down.iter().all(|&id| table.shows(id, "No place")));
    assert_eq!((table.room.census().players, table.names()), (0, vec!["Ida".into()]));
    table.game::<Diary>().is_full = false;
    turned_down.into_iter().for_each(|id| table.press(id, Join(None), "Kim"));
    assert_eq!(table.room.census(), Census { seats: 2, players: 2, spectators: 0 });
    assert_eq!(table.names(), ["Ida", "Kim"]);
}

#[test]
fn a_doubled_press_on_join_joins_once() {
    let mut table = Table::new(Diary::default());
    let ida = table.enter("Ida");
    table.press(ida, Join(None), "Bo");
    assert_eq!(table.game::<Diary>().entries, ["0 joined"]);
    assert_eq!(table.names(), ["Ida"]);
}

fn idlers(table: &Table) -> Vec<String> {
    let people = table.room.state.people.runner.roster().people.values();
    people.filter(|person| person.is_idle).map(|person| person.name.to_string()).collect()
}

#[test]
fn a_player_is_idle_after_a_minute_with_nothing_touched_or_held() {
    let mut table = Table::new(Diary::default());
    let [ida, key, pointer, reloaded] =
        ["Ida", "Key", "Pointer", "Reloaded"].map(|it| table.enter(it));
    for id in [ida, key, reloaded] {
        table.key(id, "KeyW", true);
    }
    table.key(ida, "KeyW", false);
    table.key(key, "KeyD", false);
    table.point(pointer, 5, 5, true);
    table.resume(reloaded);
    table.run(59.9);
    assert!(idlers(&table).is_empty());
    table.run(0.2);
    assert_eq!(idlers(&table), ["Ida", "Reloaded"]);
    table.point(ida, 5, 5, false);
    table.step();
    assert!(table.game::<Diary>().entries.ends_with(&["0 pointed".into(), "0 idle false".into()]));
}

#[test]
fn nobody_becomes_idle_or_ceases_to_be_while_the_start_is_held_or_the_game_paused() {
    for (stop, go) in [("Hold the start", "Let games start"), ("Paused", "Running")] {
        let (mut table, host) = Table::hosted(Diary::default());
        table.enter("Ida");
        table.run(60.1);
        table.enter("Bo");
        table.click(host, stop, "");
        table.run(70.0);
        table.click(host, go, "");
        assert_eq!(idlers(&table), ["Ida"]);
        table.assert_shows(host, "Ida idle");
    }
}

#[test]
fn a_class_opens_held_and_stays_so_through_a_restart() {
    let mut table = Table::of_class(Diary::default());
    let host = table.sit_as_host();
    table.settle();
    table.assert_shows(host, "or scan this");
    table.restart(5);
    let ida = table.enter("Ida");
    table.run(130.0);
    assert!(table.shows(ida, "held true") && !table.shows(ida, "held false"));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "the game knows a lost seat"]
fn a_step_notices_a_player_who_has_no_seat() {
    let mut table = Table::new(Diary::default());
    let name = crate::name::Name::parse("Kim").unwrap();
    _ = table.room.state.people.runner.join(
        SeatId(7),
        &name,
        None,
        Presence::Connected,
        Agent::Hands,
    );
    table.step();
}
