//! From a connection's round trip to the lag that the rules allow for.

use std::collections::VecDeque;

use super::*;

/// Ida's lag in steps, after she has steered for a while and reported each frame this late.
fn lag_with(round_trip: usize) -> u64 {
    let (mut table, [ida, _]) = Table::duel(1);
    table.painters.get_mut(&ida).unwrap().stalled = true;
    let mut on_the_way = VecDeque::from(vec![0; round_trip]);
    for step in 0..300 {
        table.key(ida, "KeyD", step % 10 < 5);
        let before = table.painters[&ida].received.len();
        table.step();
        on_the_way.push_back(table.painters[&ida].received.len() - before);
        table.report(ida, [on_the_way.pop_front().unwrap()]);
    }
    table.world().players[&PlayerId::Person(0)].lag.0
}

#[test]
fn a_round_trip_under_50_ms_gives_no_allowance_and_a_long_one_no_more_than_a_fifth_of_a_second() {
    assert_eq!([0, 2, 3, 6, 14].map(lag_with), [0, 0, 7, 10, 12]);
}
