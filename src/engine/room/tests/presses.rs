//! A press means what the viewer's own screen said.

use super::*;

fn with_buttons(buttons: &[(u8, bool)]) -> (Table, ViewerId) {
    let mut table = Table::new(Diary::default());
    let ida = table.enter("Ida");
    table.game::<Diary>().buttons = buttons.into();
    table.settle();
    (table, ida)
}

fn is_heard(table: &mut Table, id: ViewerId, button: u8) -> bool {
    table.game::<Diary>().entries.clear();
    table.press(id, DiaryAction::Button(button), "");
    table.game::<Diary>().entries == [format!("0 Button({button})")]
}

#[test]
fn only_an_enabled_button_on_ones_own_screen_can_be_pressed() {
    let (mut table, ida) = with_buttons(&[(1, true), (2, false)]);
    assert_eq!([1, 2, 3].map(|button| is_heard(&mut table, ida, button)), [true, false, false]);
}

#[test]
fn a_button_that_has_changed_its_meaning_does_neither_the_old_thing_nor_one_not_yet_seen() {
    let (mut table, ida) = with_buttons(&[(1, true)]);
    table.painters.get_mut(&ida).unwrap().stalled = true;
    table.game::<Diary>().buttons = vec![(2, true)];
    table.run(0.1);
    assert_eq!([1, 2].map(|button| is_heard(&mut table, ida, button)), [false; 2]);
    table.report(ida, [16]);
    assert!(is_heard(&mut table, ida, 2));
}

#[test]
fn a_button_that_was_disabled_while_its_press_was_on_the_way_is_left_to_the_game() {
    let (mut table, ida) = with_buttons(&[(1, true)]);
    table.painters.get_mut(&ida).unwrap().stalled = true;
    table.game::<Diary>().buttons = vec![(1, false)];
    table.run(0.1);
    assert!(is_heard(&mut table, ida, 1));
}

#[test]
fn a_doubled_press_on_remove_does_not_readmit() {
    let (mut table, host) = Table::hosted(Diary::default());
    let ida = table.enter("Ida");
    table.click(host, "Ida", "");
    let remove = table.control(host, "Remove");
    for _ in 0..2 {
        table.press_control(host, remove, "");
        table.settle();
        table.assert_shows(ida, "The host has removed you");
    }
}

#[test]
fn the_game_behind_an_open_dashboard_gets_nothing_but_the_release_of_a_key() {
    let mut table = Table::new(Diary::default());
    table.game::<Diary>().buttons = vec![(1, true)];
    let host = table.sit_as_host();
    table.press_once_shown(host, Join(None), "Ms Lund");
    table.click(host, "Host tools", "");
    assert!(!is_heard(&mut table, host, 1));
    table.point(host, 5, 5, true);
    [true, false].into_iter().for_each(|down| table.key(host, "KeyW", down));
    assert_eq!(table.game::<Diary>().entries, ["0 KeyW false"]);
    table.key(host, "Escape", true);
    table.settle();
    assert!(is_heard(&mut table, host, 1));
}

#[test]
fn nothing_is_pressed_in_a_pause_and_a_game_without_a_lobby_says_that_it_waits() {
    #[allow(dead_code)]
    mod tug {
        include!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/tug_of_war.rs"));
        pub fn new() -> impl Game {
            TugOfWar::default()
        }
    }
    let mut table = Table::of_class(tug::new());
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.settle();
    table.assert_shows(ida, "Waiting for the host to start");
    for label in ["Start", "Host tools", "Pause"] {
        table.click(host, label, "");
    }
    assert!(!table.shows(ida, "Waiting for the host"));
    for _ in 0..20 {
        table.click(ida, "Pull!", "");
        table.key(ida, "Space", true);
    }
    table.assert_shows(ida, "Pull, or press Space");
}
