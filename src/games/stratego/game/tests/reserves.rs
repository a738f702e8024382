//! More people than there are places.

use super::*;
use space_stratego::testing::Inspection;

fn reserves(table: &mut Table) -> Vec<String> {
    let world = table.world();
    Team::BOTH.iter().flat_map(|&team| world.reserves(team)).map(|it| it.name.to_string()).collect()
}

#[test]
fn the_31st_scouts_for_their_team_and_is_rotated_in_next_round() {
    let (mut table, host, pupils) = Table::class(1, 9, [15, 15]);
    let late = table.sit();
    table.click(late, "Wait for Green", "Late");
    table.assert_shows(late, "Your team is full");
    table.assert_shows(host, "Late (waits)");
    table.world().settings.extras.signals = true;
    table.click(host, "Start", "");
    table.run_until(World::is_in_game);
    table.key(late, "Digit2", true);
    table.settle();
    table.assert_shows(late, "You are a scout, with P16");
    assert!(table.shows(pupils[20], "Late: Help") && !table.shows(pupils[0], "Late"));
    assert!(!table.is_offered(late, "Engineer (3)"));

    for resting in ["P16", "P17"] {
        table.win_round(Team::Purple);
        table.run_until(World::is_in_game);
        assert_eq!(reserves(&mut table), [resting]);
        assert_eq!(table.world().ships().count(), 30);
    }
    assert_eq!(table.room.summary(None).unwrap()["players"].as_array().unwrap().len(), 30);
}

#[test]
fn a_readmitted_pupil_whose_team_is_full_gets_a_waiting_place_and_the_first_that_is_free() {
    let (mut table, host, pupils) = Table::class(1, 3, [15, 0]);
    table.click_all(host, &["More", "P1 ", "Remove"]);
    let new = table.join("New", Team::Purple);
    table.click(host, "Readmit", "");
    table.assert_shows(host, "Purple is full. They have a waiting place");
    table.assert_shows(pupils[0], "Your team is full");
    table.click(new, "Switch to Green", "");
    assert!(reserves(&mut table).is_empty() && !table.shows(pupils[0], "Your team is full"));
}

#[test]
fn sixty_fit_on_every_screen_from_the_lobby_to_the_podium_and_the_61st_is_told() {
    let (mut table, host, pupils) = Table::class(1, 1, [15, 15]);
    let late: Vec<_> = (0..31).map(|_| table.enter("Anne-Marie")).collect();
    let projector = table.watch();
    table.settle();
    table.assert_shows(late[30], "is full");
    assert_eq!(table.room.census().players, 60);
    let mut inspection = Inspection::default();
    let mut look =
        |table: &mut Table| [host, projector].map(|id| inspection.look(table, id, "sixty"));
    look(&mut table);
    table.click(host, "Start", "");
    table.win_round(Team::Green);
    table.run(11.5);
    table.assert_shows(pupils[0], "GREEN WINS THE MATCH!");
    assert_eq!(table.results().len(), 60);
    look(&mut table);
    inspection.assert_flawless();
}

#[test]
fn no_place_is_offered_on_a_team_that_has_none() {
    let (mut table, host, pupils) = Table::class(1, 3, [15, 1]);
    assert!(!table.is_offered(pupils[15], "Switch to Purple"));
    for _ in 0..15 {
        let id = table.sit();
        table.press_once_shown(
            id,
            Join(Some(TeamRequest { team: Team::Purple, waits: true }.into())),
            "Kim",
        );
    }
    let late = table.sit();
    table.click_all(host, &["More", "P16"]);
    table.assert_shows(late, "Purple is full");
    let controls = table.painters[&late].scene.controls();
    assert!(controls.iter().all(|(_, label)| !label.contains("Purple")), "{controls:?}");
    assert!(table.is_offered(late, "Join Green") && !table.is_offered(host, "Move to Purple"));
    let mut inspection = Inspection::default();
    inspection.look(&mut table, late, "start screen");
    inspection.assert_flawless();
}
