//! Between rounds.

use super::*;

#[test]
fn alone_against_bots_any_character_flies_within_4_s_of_the_pick() {
    for (seed, character) in (0..).zip(Character::ALL) {
        let mut table = Table::new(Stratego::new(seed, 5));
        let id = table.join("Ida", Team::Purple);
        table.pick(id, character);
        table.run(4.0);
        let person = table.world().people(Team::Purple).next().unwrap().clone();
        assert_eq!(person.ship().map(|ship| ship.character()), Some(character));
    }
}

#[test]
fn the_wait_for_a_bot_to_command_counts_down() {
    let mut table = Table::new(Stratego::new(1, 5));
    let id = table.join("Ida", Team::Purple);
    table.join("Bo", Team::Purple);
    table.run(0.5);
    for seconds in (1..=10).rev() {
        table.assert_shows(id, &format!("In {seconds} s a bot takes the Core Commander"));
        table.run(1.0);
    }
    table.assert_shows(id, "A new game is starting in 5 seconds");
}

#[test]
fn someone_who_is_let_in_and_joins_no_team_is_named() {
    let (mut table, host) = Table::hosted(Stratego::new(1, 0));
    let ida = table.join("Ida", Team::Purple);
    table.click(host, "Ask me", "");
    let kim = table.sit();
    table.settle();
    table.click(kim, "Ask to join", "Kim");
    assert!(!table.shows(ida, "Kim"));
    table.click(host, "Let all in", "");
    table.settle();
    assert!(table.painters[&ida].scene.texts().contains(&"No team yet: Kim".into()), "and no host");
    table.click(host, "Open", "");
    table.sit();
    table.settle();
    table.assert_shows(ida, "No team yet: Kim and 1 more");
}
