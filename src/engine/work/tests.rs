use super::ChangeKind::*;
use super::*;

const START: u64 = 1_800_000_000;

fn change(work: &Work, kind: ChangeKind, writer: u32, text: &str, at: u64) -> Result<Work, Excess> {
    let change = Change { task: "1".into(), text: text.into(), kind, writer, date: None };
    work.updated(&Update { changes: vec![change], ..Update::default() }, Date(START + at))
}

fn after(changes: &[(ChangeKind, u32, &str, u64)]) -> Work {
    let apply = |work, &(kind, writer, text, at)| change(&work, kind, writer, text, at).unwrap();
    changes.iter().fold(Work::new(Date(START)), apply)
}

fn earlier(work: &Work) -> Vec<&str> {
    work.earlier.iter().map(|it| &*it.text).collect()
}

#[test]
fn typing_keeps_a_version_at_first_and_then_every_five_minutes() {
    let texts = ["a", "ab", "abc", "abcd", "abcde", "abcdef"];
    let work = after(&Vec::from_iter((0..6).map(|at| (Typed, 1, texts[at], at as u64 * 100))));
    assert_eq!((earlier(&work), &*work.texts["1"].text), (vec!["a", "abcd"], "abcdef"));
}

#[test]
fn whatever_would_destroy_a_text_keeps_it_first() {
    let long = "function act(me, world) { me.shoot(); me.flyTo(world.upGate) }";
    for (kind, writer, next) in [
        (Replaced, 1, &*format!("{long} ")),
        (Typed, 2, &format!("{long} ")),
        (Typed, 1, ""),
        (Typed, 1, "function act(me, world) { log('pasted over all that was in here before') }"),
    ] {
        let work = after(&[(Typed, 1, "f", 0), (Typed, 1, long, 1), (kind, writer, next, 2)]);
        assert_eq!((earlier(&work), &*work.texts["1"].text), (vec!["f", long], next));
    }
}

#[test]
fn even_a_short_text_is_kept_when_most_of_it_goes() {
    let work = after(&[(Typed, 1, "m", 0), (Typed, 1, "me.shoot()", 1), (Typed, 1, "log(1)", 2)]);
    assert_eq!(earlier(&work), ["m", "me.shoot()"]);
}

#[test]
fn a_change_that_is_sent_again_changes_nothing_and_an_earlier_one_leaves_the_text_alone() {
    let work = after(&[(Typed, 1, "one", 0), (Replaced, 1, "two", 1), (Earlier, 2, "old", 2)]);
    assert_eq!((earlier(&work), &*work.texts["1"].text), (vec!["one", "old"], "two"));
    assert_eq!(change(&work, Replaced, 1, "two", 3), Ok(work));
}

#[test]
fn passed_tasks_add_up_whichever_tab_reports_them() {
    let report = |work: Work, task: &str| {
        let update = Update { passed: vec![task.into()], ..Update::default() };
        work.updated(&update, Date(START)).unwrap()
    };
    assert_eq!(Vec::from_iter(["2", "1"].into_iter().fold(after(&[]), report).passed), ["1", "2"]);
}

#[test]
fn past_a_limit_versions_from_typing_give_way_and_then_the_update_is_refused() {
    let text = |number: u64| format!("{}{number}", "x".repeat(MAX_TEXT_BYTES - 1000));
    assert_eq!(change(&after(&[]), Typed, 1, &"æ".repeat(50_001), 0), Err(Excess::Text));
    let mut work = after(&[(Typed, 1, "precious", 0), (Replaced, 1, &text(0), 1)]);
    for number in 1..30 {
        work = change(&work, Typed, 1, &text(number), number * 600).unwrap();
    }
    assert_eq!((work.earlier.len(), earlier(&work)[0]), (10, "precious"));
    for number in 30..39 {
        work = change(&work, Replaced, 1, &text(number), number * 600).unwrap();
    }
    assert_eq!(change(&work, Replaced, 1, &text(39), 39 * 600), Err(Excess::Work));
    assert!(work.encode().len() <= MAX_WORK_BYTES);
}

#[test]
fn opening_the_work_keeps_it_from_expiring() {
    let days = |count: u64| Date(START + count * 24 * 60 * 60);
    let work = after(&[(Typed, 1, "one", 0)]);
    assert!(!work.is_expired(days(179)) && work.is_expired(days(180)));
    assert!(!work.updated(&Update::default(), days(100)).unwrap().is_expired(days(279)));
}
