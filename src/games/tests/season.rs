//! An office that plays every second Friday.

use space_stratego::words::Language;

use super::*;

const HOUR: u64 = 60 * 60;
const FORTNIGHT: u64 = 14 * 24 * HOUR;

fn office() -> (Table, ViewerId) {
    let mut table =
        Table::of_class_with(Invaders::new(1), vec![kind::<Stratego>(), kind::<Club>()]);
    let host = table.sit_as_host();
    (table, host)
}

fn join(table: &mut Table, name: &str) -> ViewerId {
    let tab = table.open_tab(name, None, None);
    table.press_once_shown(tab, Join(None), name);
    tab
}

/// A short contest, in which only the winner shoots.
fn contest(table: &mut Table, host: ViewerId, winner: ViewerId) {
    table.click(host, if table.is_at_podium() { "Play again" } else { "Start" }, "");
    table.run(4.0);
    table.key(winner, "Space", true);
    for key in ["ArrowLeft", "ArrowRight"] {
        table.key(winner, key, true);
        table.run(0.6);
        table.key(winner, key, false);
        table.run(1.5);
    }
    table.key(winner, "Space", false);
    for label in ["Host tools", "Finish"] {
        table.click(host, label, "");
    }
    assert!(table.is_at_podium());
}

fn wins(table: &Table) -> Vec<(String, u32, u32)> {
    table.standings().into_iter().map(|(name, [matches, wins, _])| (name, matches, wins)).collect()
}

#[test]
fn a_room_that_only_plays_keeps_every_match_of_the_day_and_then_forgets_the_names() {
    let (mut table, host) = office();
    let [ida, bo] = ["Ida", "Bo"].map(|name| join(&mut table, name));
    [ida, bo].into_iter().for_each(|winner| contest(&mut table, host, winner));
    table.assert_shows(bo, "Names and results last 12 hours");
    table.restart(11 * HOUR);
    let beginnings = |table: &Table| {
        Vec::from_iter(
            table
                .matches(Language::ENGLISH)
                .iter()
                .map(|row| row.split(',').take(5).collect::<Vec<_>>().join(" ")),
        )
    };
    assert_eq!(
        beginnings(&table),
        [
            "Ida 1 2027-01-15 Space Invaders 1",
            "Bo 1 2027-01-15 Space Invaders 2",
            "Bo 2 2027-01-15 Space Invaders 1",
            "Ida 2 2027-01-15 Space Invaders 2"
        ]
    );
    table.restart(2 * HOUR);
    assert!(beginnings(&table).is_empty() && table.names().is_empty());
}

#[test]
fn a_kept_group_comes_back_as_itself_with_a_table_by_person_and_its_last_twenty_matches() {
    let (mut table, mut host) = office();
    let [mut ida, bo] = ["Ida", "Bo"].map(|name| join(&mut table, name));
    contest(&mut table, host, bo);
    table.click(host, "Keep this group", "");
    table.assert_shows(bo, "Bo, these are your three secret pictures");
    table.click(ida, "I have written", "");
    table.assert_shows(ida, "This group is kept");
    for _ in 0..7 {
        table.restart(FORTNIGHT);
        (host, ida) = (table.sit_as_host(), table.open_tab("Ida", None, None));
        table.click(ida, "Continue as Ida", "");
        (0..3).for_each(|_| contest(&mut table, host, ida));
    }
    assert_eq!(wins(&table), [("Ida".into(), 22, 21), ("Bo".into(), 1, 1)]);
    assert_eq!(table.matches(Language::ENGLISH).len(), 20);
    assert!(table.matches(Language::ENGLISH)[0].starts_with("Ida,3,2027-01-29,"));

    let (bo, passcode) = (table.open_tab("another laptop", None, None), table.passcode_of("Bo"));
    table.press_once_shown(bo, Join(None), "bo");
    passcode.iter().for_each(|word| table.click(bo, word, ""));
    join(&mut table, "Cy");
    contest(&mut table, host, bo);
    table.restart(FORTNIGHT);
    assert_eq!(wins(&table), [("Ida".into(), 23, 21), ("Bo".into(), 2, 2), ("Cy".into(), 1, 0)]);
}

#[test]
fn deleting_a_person_leaves_nothing_of_them_in_the_record_whichever_game_is_on() {
    let (mut table, host) = office();
    let [ida, _] = ["Ida", "Bo"].map(|name| join(&mut table, name));
    contest(&mut table, host, ida);
    for label in ["Keep this group", "Back to the lobby", "Space Stratego", "More", "Ida"] {
        table.click(host, label, "");
    }
    assert!(table.stored().contains(r#""best":[["Ida""#));
    table.click(host, "Delete", "");
    table.assert_shows(host, "This deletes Ida");
    table.click(host, "Delete for good", "");
    assert_eq!(table.painters[&ida].refusal, Some(Refusal::SignedOut));
    assert!(!table.stored().contains("Ida") && table.stored().contains(r#""best":[]"#));
    assert_eq!((table.names(), wins(&table)), (vec!["Bo".into()], vec![("Bo".into(), 1, 0)]));
}

#[test]
fn the_hosts_first_screen_chooses_the_activity_and_a_look_at_the_club_forbids_nobody_to_play() {
    let (mut table, host) = office();
    let ida = join(&mut table, "Ida");
    table.click(host, "Code club", "");
    table.assert_shows(ida, "Open the editor");
    table.click(host, "Space Stratego", "");
    assert!(!table.shows(ida, "Open the editor") && table.is_offered(host, "Start"));
}

#[test]
fn the_first_page_of_tools_has_at_most_fifteen_buttons_in_any_game() {
    let (mut table, host) = office();
    table.click(host, "Code club", "");
    table.editor("Ida");
    for game in ["Code club", "Space Invaders", "Space Stratego"] {
        for label in [game, "Start", "Host tools"] {
            table.click(host, label, "");
        }
        let controls = table.painters[&host].scene.controls();
        let buttons = controls.iter().filter(|(_, label)| !label.starts_with("Ida")).count();
        assert!(buttons + table.links(host).len() <= 15, "{controls:?}");
        assert!(["Paused", "Locked"].iter().all(|label| table.is_offered(host, label)));
        if game == "Space Invaders" {
            for label in ["Finish now", "Host tools"] {
                table.click(host, label, "");
            }
        }
        table.click(host, "Code and QR", "");
    }
}

#[test]
fn a_host_who_plays_along_sees_start_in_place_of_the_news_that_it_is_held() {
    for game in ["Space Invaders", "Space Stratego"] {
        let (mut table, host) = office();
        let ida = join(&mut table, "Ida");
        for label in [game, "Play along"] {
            table.click(host, label, "");
        }
        table.press_once_shown(host, Join(None), "Ms Lund");
        table.settle();
        assert!(table.shows(ida, "holding the start") && !table.shows(host, "holding the start"));
        let mut inspection = Inspection::default();
        inspection.look(&mut table, host, game);
        inspection.assert_flawless();
        table.click(host, "Start", "");
        assert!(!table.shows(ida, "holding the start") && !table.is_offered(host, "Start"));
    }
}
