//! The game that `docs/adding-a-game.md` walks through.

mod tug_of_war;

use self::tug_of_war::TugOfWar;
use super::{THIRD_GAMES_MESSAGES, Table};

#[test]
fn the_guide_shows_the_whole_game_as_it_is_compiled_and_that_has_under_150_lines() {
    let (guide, source) =
        (include_str!("../../../../docs/adding-a-game.md"), include_str!("tug_of_war.rs"));
    let blocks = |opening: &str| {
        let blocks = guide.split(opening).skip(1).map(|rest| rest.split("```").next().unwrap());
        blocks.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(blocks("```rust\n"), source);
    assert_eq!(blocks("```ftl\n"), THIRD_GAMES_MESSAGES);
    assert!(source.lines().count() + THIRD_GAMES_MESSAGES.lines().count() < 150);
}

#[test]
fn it_is_played_to_a_win_with_the_rooms_names_hold_spectators_and_restart() {
    let (mut table, host) = Table::hosted(TugOfWar::default());
    let [left, right, spectator] = [table.sit(), table.sit(), table.watch()];
    table.click(left, "Take the rope", " ");
    table.assert_shows(left, "Type your name first");
    table.click(left, "Take the rope", "Ida");
    table.click(right, "Take the rope", "ida");
    table.assert_shows(spectator, "ida 2");

    table.click(host, "Hold the start", "");
    (0..30).for_each(|_| table.key(left, "Space", true));
    table.click(host, "Let games start", "");
    table.key(left, "Space", true);
    (0..20).for_each(|_| table.click(right, "Pull!", ""));
    table.assert_shows(spectator, "Press Space");
    table.click(right, "Pull!", "");
    table.assert_shows(spectator, "Right wins!");
    table.run(3.0);
    table.assert_shows(left, "Press Space");

    table.restart(5, |_| TugOfWar::default());
    let back = table.resume(right);
    table.settle();
    assert!(table.shows(back, "ida 2") && table.shows(back, "Pull!"));
}
