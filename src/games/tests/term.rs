//! A class that meets for a term, on shared computers.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use space_stratego::time::Steps;

use super::*;

const MINUTE: u64 = 60;
const DAY: u64 = 24 * 60 * MINUTE;
const WEEK: u64 = 7 * DAY;
const NOTED: &str = "I have written them down";

fn club() -> (Table, ViewerId) {
    let others = vec![kind::<Invaders>(), kind::<Stratego>()];
    let mut table = Table::of_class_with(Club::new(1), others).with_programs(Programs::Only);
    let host = table.open_tab("teacher's", None, Some(host_key()));
    (table, host)
}

/// A pupil's first evening: they join, open the editor and note their pictures.
fn begin(table: &mut Table, browser: &str, name: &str) -> EditorTab {
    let tab = table.open_tab(browser, None, None);
    table.click(tab, "Join", name);
    let editor = table.open_editor(browser, Some(tab), None);
    table.click(editor.painter, NOTED, "");
    editor
}

fn press_pictures(table: &mut Table, tab: ViewerId, passcode: &[String; 3]) {
    passcode.iter().for_each(|word| table.click(tab, word, ""));
}

/// A new tab, at the question about this name's pictures.
fn claim(table: &mut Table, browser: &str, name: &str) -> ViewerId {
    let tab = table.open_tab(browser, None, None);
    table.settle();
    if table.is_offered(tab, "I am someone else") {
        table.click(tab, "I am someone else", "");
    }
    table.click(tab, "I have been here before", "");
    table.click(tab, "Next", name);
    tab
}

fn sign_in(table: &mut Table, browser: &str, name: &str, passcode: &[String; 3]) -> EditorTab {
    let tab = claim(table, browser, name);
    press_pictures(table, tab, passcode);
    table.open_editor(browser, Some(tab), None)
}

fn typing(task: &str, text: &str) -> Value {
    json!({ "task": task, "text": text, "changes": [{ "task": task, "text": text, "kind": "typed", "writer": 1 }] })
}

fn text_of(table: &mut Table, tab: EditorTab, task: &str) -> Result<Value, String> {
    table.save(tab, json!({})).map(|work| work["texts"][task]["text"].clone())
}

fn name_of(table: &mut Table, tab: EditorTab) -> Value {
    table.next_sight(tab.program)["pupil"]["name"].clone()
}

#[test]
fn through_a_term_of_swapped_browsers_and_restarts_each_pupil_has_their_own_work_and_nobody_elses()
{
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(27);
    let names = ["Ida", "Søren", "Zoë", "Bo"];
    let typed_as = ["ida", " SØREN ", "zoe", "B o"];
    let mut browsers = ["a", "b", "c", "d"];
    let (mut table, _) = club();
    let mut tabs = Vec::from_iter((0..4).map(|at| begin(&mut table, browsers[at], names[at])));
    let passcodes = names.map(|name| table.passcode_of(name));
    let mut written = [const { Value::Null }; 4];
    for week in 1..=16 {
        for (at, &tab) in tabs.iter().enumerate() {
            assert_eq!(text_of(&mut table, tab, "1"), Ok(written[at].clone()), "week {week}");
            let text = format!("// {} in week {week}", names[at]);
            let mut report = typing("1", &text);
            report["passed"] = json!([(week % 8 + 1).to_string()]);
            table.save(tab, report).unwrap();
            written[at] = text.into();
        }
        if rng.random_bool(0.5) {
            // The store takes nothing more of the room's record, and the server dies.
            let stored = table.stored();
            table.open_tab("unsaved", None, Some(host_key()));
            table.restart_with(&stored, WEEK);
        } else {
            table.restart(WEEK);
        }
        for (at, &old) in tabs.iter().enumerate() {
            assert!(text_of(&mut table, old, "1").is_err(), "last week's tab");
            let reopened = table.open_editor(browsers[at], Some(old.painter), None);
            assert_eq!(table.next_sight(reopened.program)["type"], "waiting");
            assert!(!names.iter().any(|name| table.shows(reopened.painter, name)));
            table.close(reopened.painter);
        }
        if week % 3 > 0 {
            table.open_tab("teacher's", None, Some(host_key()));
        }
        browsers.shuffle(&mut rng);
        tabs = Vec::from_iter(
            (0..4).map(|at| sign_in(&mut table, browsers[at], typed_as[at], &passcodes[at])),
        );
    }
    assert_eq!(
        table.next_sight(tabs[0].program)["mission"]["passed"],
        json!([1, 2, 3, 4, 5, 6, 7, 8])
    );
    assert_eq!(table.names(), names);

    table.restart(179 * DAY);
    sign_in(&mut table, "home", "Ida", &passcodes[0]);
    table.restart(2 * DAY);
    assert_eq!(table.names(), ["Ida"]);
    assert!(!table.stored().contains("Søren"));
}

#[test]
fn the_next_pupil_at_a_browser_needs_the_pictures_to_go_on_as_the_last() {
    let (mut table, _) = club();
    let ida = begin(&mut table, "shared", "Ida");
    table.save(ida, typing("1", "mine")).unwrap();
    table.close(ida.painter);
    let next = table.open_editor("shared", None, None);
    table.click(next.painter, "Continue as Ida", "");
    table.assert_shows(next.painter, "Are you Ida?");
    assert_eq!(table.next_sight(next.program)["type"], "waiting");
    for label in ["Back", "I am someone else"] {
        table.click(next.painter, label, "");
    }
    table.click(next.painter, "Join", "IDA");
    table.click(next.painter, "I am new", "");
    assert_eq!(
        (name_of(&mut table, next), text_of(&mut table, next, "1")),
        ("IDA 2".into(), Ok(Value::Null))
    );
    assert!(table.save(ida, typing("1", "overwritten")).unwrap_err().contains("signed out"));

    table.save(next, typing("1", "the namesake's")).unwrap();
    for (name, text) in [("Ida", "mine"), ("IDA 2", "the namesake's")] {
        let passcode = table.passcode_of(name);
        let tab = sign_in(&mut table, name, "Ida", &passcode);
        assert_eq!(text_of(&mut table, tab, "1"), Ok(text.into()));
    }
}

#[test]
fn a_tab_keeps_its_seat_through_a_short_break_and_not_a_long_one() {
    for (minutes, is_kept) in [(28, true), (31, false)] {
        let (mut table, _) = club();
        let ida = begin(&mut table, "shared", "Ida");
        table.close(ida.painter);
        table.room.handle_rest(Steps::whole_seconds(minutes * MINUTE));
        assert_eq!(text_of(&mut table, ida, "1").is_ok(), is_kept);
    }
}

#[test]
fn a_token_that_has_passed_to_another_pupil_saves_nothing_of_the_first() {
    let (mut table, _) = club();
    let [ida, bo] = ["Ida", "Bo"].map(|name| begin(&mut table, name, name));
    let mixed = EditorTab { painter: bo.painter, program: ida.program };
    assert!(table.save(mixed, typing("1", "Bo's")).is_err());
    assert!(table.save(ida, typing("../1", "x")).unwrap_err().contains("does not know that task"));
}

#[test]
fn guesses_are_limited_through_restarts_and_lock_nobody_else_out() {
    let (mut table, _) = club();
    begin(&mut table, "Ida's", "Ida");
    let (right, is_in) =
        (table.passcode_of("Ida"), |table: &Table, tab| table.shows(tab, "Open the editor"));
    let wrong = Table::other_passcode(&right);
    let use_up = |table: &mut Table, browser: &str, name| {
        let tab = claim(table, browser, name);
        for _ in 0..5 {
            press_pictures(table, tab, &wrong);
            table.assert_shows(tab, "do not match");
        }
        press_pictures(table, tab, &right);
        table.assert_shows(tab, "Too many wrong tries");
    };
    use_up(&mut table, "Bo's", "Nobody");
    use_up(&mut table, "Bo's", "Ida");
    let ida = claim(&mut table, "new to Ida", "Ida");
    press_pictures(&mut table, ida, &right);
    assert!(is_in(&table, ida));

    ["1", "2", "3"].into_iter().for_each(|browser| use_up(&mut table, browser, "Ida"));
    table.restart(MINUTE);
    let host = table.open_tab("teacher's", None, Some(host_key()));
    let [unknown, known] = ["4", "Ida's"].map(|browser| {
        let tab = claim(&mut table, browser, "Ida");
        press_pictures(&mut table, tab, &right);
        tab
    });
    table.assert_shows(unknown, "Too many wrong tries");
    assert!(is_in(&table, known));

    table.click(unknown, "I have forgotten", "");
    let misspelt = claim(&mut table, "5", "Idda");
    table.click(misspelt, "I have forgotten", "");
    assert!(table.names().contains(&"Idda".into()));
    table.close(misspelt);
    let number = table.seat(unknown).0;
    table.assert_shows(unknown, &format!("Your number is {number}."));
    for label in ["More: 1 waiting", "Ida waiting"] {
        table.click(host, label, "");
    }
    table.assert_shows(host, &format!("screen shows {number}"));
    table.click(host, "Let in", "");
    table.assert_shows(unknown, "Ida, these are your three secret pictures");
}

#[test]
fn a_namesake_gets_no_more_guesses_at_the_other_and_is_let_in_as_herself() {
    let (mut table, host) = club();
    begin(&mut table, "Ida's", "Ida");
    let namesake = table.open_tab("first", None, None);
    for (label, typed) in [("Join", "Ida"), ("I am new", "")] {
        table.click(namesake, label, typed);
    }
    let mut own = table.open_editor("first", Some(namesake), None).painter;
    let (others, mut last) = (table.passcode_of("Ida"), own);
    let wrong = Table::other_passcode(&others);
    for browser in ["1", "2", "3", "4", "5"] {
        // The browser becomes one of her own, and then guesses from a tab that has forgotten her.
        own = table.open_editor(browser, Some(own), None).painter;
        last = table.open_tab(browser, None, None);
        table.click(last, "Join", "Ida");
        (0..4).for_each(|_| press_pictures(&mut table, last, &wrong));
    }
    press_pictures(&mut table, last, &others);
    table.assert_shows(last, "do not match");

    table.click(last, "I have forgotten", "");
    for label in ["More", "Ida waiting", "Let in as Ida 2"] {
        table.click(host, label, "");
    }
    table.assert_shows(last, "Ida 2, these are");
}

#[test]
fn a_host_who_signs_in_elsewhere_by_her_pictures_is_no_host_there_and_still_is_at_her_own_computer()
{
    let (mut table, host) = club();
    for (label, typed) in [
        ("Save your", ""),
        ("Remember me", ""),
        ("Code and QR", ""),
        ("Play along", ""),
        ("Join", "Ms Lund"),
    ] {
        table.click(host, label, typed);
    }
    table.open_editor("teacher's", Some(host), None);
    let passcode = table.passcode_of("Ms Lund");
    table.restart(WEEK);
    let phone = sign_in(&mut table, "phone", "Ms Lund", &passcode);
    table.click(phone.painter, NOTED, "");
    assert!(!table.is_offered(phone.painter, "Host tools"));
    table.restart(WEEK);
    let laptop = table.open_tab("teacher's", None, None);
    table.click(laptop, "Continue as the host", "");
    assert!(table.is_offered(laptop, "More") || table.is_offered(laptop, "Host tools"));
}

#[test]
fn new_pictures_sign_out_whoever_had_the_old_ones_and_keep_the_work() {
    let (mut table, host) = club();
    let ida = begin(&mut table, "a", "Ida");
    table.save(ida, typing("1", "mine")).unwrap();
    let old = table.passcode_of("Ida");
    for label in ["More", "Ida", "Secret pictures", "New pictures"] {
        table.click(host, label, "");
    }
    let new = table.passcode_of("Ida");
    assert!(new != old && new.iter().all(|word| table.shows(host, word)));
    assert_eq!(table.painters[&ida.painter].refusal, Some(Refusal::SignedOut));
    let thief = sign_in(&mut table, "b", "Ida", &old);
    assert!(text_of(&mut table, thief, "1").is_err());
    let ida = sign_in(&mut table, "c", "Ida", &new);
    assert_eq!(text_of(&mut table, ida, "1"), Ok("mine".into()));
}

#[test]
fn from_home_a_pupil_gets_the_missions_through_a_locked_door_and_no_power() {
    let (mut table, host) = club();
    begin(&mut table, "a", "Ida");
    for label in ["Space Invaders", "More", "Locked"] {
        table.click(host, label, "");
    }
    table.restart(2 * DAY);
    let passcode = table.passcode_of("Ida");
    let ida = sign_in(&mut table, "home", "Ida", &passcode);
    table.run(125.0);
    assert_eq!(table.next_sight(ida.program)["mission"]["number"], 1);
    assert!(!table.is_offered(ida.painter, "Host tools"));
}

#[test]
fn the_host_sees_who_is_stuck_and_reads_code_that_no_pupil_or_spectator_gets_unless_it_is_projected()
 {
    let (mut table, host) = club();
    let [ida, bo] = ["Ida", "Bo"].map(|name| begin(&mut table, name, name));
    let spectator = table.watch();
    table.click(host, "Start", "");
    let mut report = typing("3", "function act() {\n  me.dance()\n}");
    (report["error"], report["press"]) = ("Line 2: me has no dance".into(), "raise_hand".into());
    table.save(ida, report).unwrap();
    table.save(bo, json!({ "task": "1", "passed": ["1"] })).unwrap();
    table.room.handle_rest(Steps::whole_seconds(6 * MINUTE));
    table.settle();
    assert!(
        table.is_offered(host, "Ida, hand up, 3. Dodge · Line 2: me has no dance, stuck 6 min")
    );
    assert!(table.is_offered(host, "Bo, 1. Fire!"));
    table.click(host, "Ida", "");
    table.assert_shows(host, "me.dance()");
    let has_got = |table: &Table, id| {
        table.painters[&id].received.concat().windows(5).any(|it| it == b"dance")
    };
    assert!(!has_got(&table, spectator) && !has_got(&table, bo.painter));

    for label in ["Lower the hand", "Put on the projector"] {
        table.click(host, label, "");
    }
    table.save(ida, typing("3", "me.shoot()")).unwrap();
    let pupil = table.next_sight(ida.program)["pupil"].clone();
    assert_eq!((&pupil["has_hand_up"], &pupil["is_projected"]), (&json!(false), &json!(true)));
    table.assert_shows(spectator, "me.shoot()");
    assert!(!table.shows(bo.painter, "me.shoot()"));
    table.close(host);
    table.run(11.0);
    assert!(!table.shows(spectator, "me.shoot()"));
}

#[test]
fn someone_alone_hands_the_computer_on_and_gets_back_by_their_pictures() {
    let mut table = Table::of_class_with(Club::new(1), vec![kind::<Stratego>()])
        .for_one()
        .with_programs(Programs::Only);
    table.sit_as_host();
    let first = table.open_editor("home", None, Some("Me"));
    assert!(!table.is_offered(first.painter, NOTED));
    let mut report = typing("1", "mine");
    for has_run in [false, true, false] {
        report["has_run"] = has_run.into();
        table.save(first, report.clone()).unwrap();
        table.settle();
        assert_eq!(table.is_offered(first.painter, NOTED), !has_run);
    }
    table.click(first.painter, NOTED, "");
    for (press, game) in [("practise", "stratego"), ("go_to_tasks", "invaders")] {
        table.save(first, json!({ "press": press })).unwrap();
        assert_eq!(table.next_sight(first.program)["game"], game);
    }
    table.restart(WEEK);
    let mut again = table.open_editor("home", None, Some("Me"));
    table.click(again.painter, "Continue with my code", "");
    again.program = table.connect_program(again.painter, Some("Me"));
    assert_eq!(text_of(&mut table, again, "1"), Ok("mine".into()));
    table.save(again, json!({ "press": "sign_out" })).unwrap();

    table.sit_as_host();
    let next = table.open_editor("handed on", Some(again.painter), Some("Me"));
    table.click(next.painter, "Join", "Bo");
    assert_eq!(text_of(&mut table, next, "1"), Ok(Value::Null));
    let passcode = table.passcode_of("Me");
    let back = sign_in(&mut table, "elsewhere", "me", &passcode);
    assert_eq!(text_of(&mut table, back, "1"), Ok("mine".into()));
    table.save(back, json!({ "press": "delete_me" })).unwrap();
    assert_eq!(table.names(), ["Bo"]);
}

#[test]
fn a_hosts_browser_keeps_its_rights_only_if_it_was_asked_to() {
    for is_asked in [false, true] {
        let (mut table, host) = club();
        table.click(host, "Save your private link", "");
        assert!(!table.shows(host, host_key().reveal()));
        if is_asked {
            table.click(host, "Remember me", "");
        }
        assert_eq!(table.painters[&host].is_remembered, is_asked);
        table.restart(10 * WEEK);
        let tab = table.open_tab("teacher's", None, None);
        table.settle();
        assert_eq!(table.is_offered(tab, "Continue as the host"), is_asked);
    }
}

#[test]
fn the_screens_of_a_term_are_laid_out_without_a_flaw_in_every_language_and_window() {
    let (mut inspection, (mut table, host)) = (Inspection::default(), club());
    let pupils =
        Vec::from_iter((1..=30).map(|number| {
            begin(&mut table, &format!("{number}"), &format!("Frederikke {number}"))
        }));
    for (at, &pupil) in pupils.iter().enumerate() {
        let mut report = typing("6", "function act(me, world) {\n  // Hi\n  me.dance()\n}");
        (report["error"], report["press"]) =
            ("Line 3: me has no dance".into(), ["raise_hand", "lower_hand"][at % 2].into());
        table.save(pupil, report).unwrap();
    }
    table.room.handle_rest(Steps::whole_seconds(12 * MINUTE));
    let newcomer = table.open_tab("new", None, None);
    let wrong = Table::other_passcode(&table.passcode_of("Frederikke 1"));
    inspection.look(&mut table, newcomer, "greeting");
    table.click(newcomer, "I have been here before", "");
    inspection.look(&mut table, newcomer, "name");
    table.click(newcomer, "Back", "");
    table.click(newcomer, "Join", "Frederikke 1");
    for _ in 0..7 {
        inspection.look(&mut table, newcomer, "pictures");
        press_pictures(&mut table, newcomer, &wrong);
    }
    table.click(newcomer, "I have forgotten", "");
    inspection.look(&mut table, newcomer, "waiting");
    inspection.look_at_dashboard(&mut table, host);
    for label in ["More", "Frederikke 1 waiting", "Let in"] {
        table.click(host, label, "");
    }
    inspection.look(&mut table, newcomer, "passcode");
    table.restart(WEEK);
    let at_home = table.sit();
    table.settle();
    table.assert_shows(at_home, "Been here before?");
    inspection.look(&mut table, at_home, "closed");
    inspection.assert_flawless();
}
