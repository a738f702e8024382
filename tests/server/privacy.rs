//! What the privacy page says is so.

use std::time::SystemTime;

use serde_json::Value;

use crate::harness::{Server, signal, until};
use crate::pupil::Lesson;
use crate::storage::{green_player, playing_until};
use crate::stores::Store;

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;

fn stop(mut server: Server) -> String {
    signal(&server.process, "TERM");
    assert!(server.process.wait().unwrap().success());
    server.log()
}

/// Moves every date in the store back, and lets a new server sweep it.
async fn pass(store: &Store, seconds: u64) {
    fn age(value: &mut Value, seconds: u64) {
        let is_date = |key: &str| ["used", "occupied", "seen", "host_seen", "date"].contains(&key);
        match value {
            Value::Object(fields) => {
                fields.iter_mut().for_each(|(key, field)| match field.as_u64() {
                    Some(date) if is_date(key) => *field = (date - seconds).into(),
                    _ => age(field, seconds),
                })
            }
            Value::Array(items) => items.iter_mut().for_each(|item| age(item, seconds)),
            _ => {}
        }
    }
    for (name, contents) in store.entries() {
        let mut value = serde_json::from_str(&contents).unwrap();
        age(&mut value, seconds);
        store.replace(&name, &value.to_string());
    }
    let server = store.server();
    until("the sweep", || server.log().contains("Swept")).await;
}

#[test]
fn the_page_is_linked_and_gives_its_times_and_the_contact_as_text_in_each_language() {
    let server = Server::with(&[("CONTACT", "<b>IT</b>, it@school.example")]);
    for (language, hours, days) in [
        ("en", "12 hours", "180 days"),
        ("da", "12 timer", "180 dage"),
        ("sv", "12 timmar", "180 dagar"),
    ] {
        assert!(
            server
                .get(&format!("/?lang={language}"))
                .body
                .contains(&format!("/privacy?lang={language}"))
        );
        let page = server.get(&format!("/privacy?lang={language}")).body;
        for text in [hours, days, "&#60;b&#62;IT&#60;/b&#62;, it@school.example"] {
            assert!(page.contains(text), "{text}");
        }
        assert!(server.get(&format!("/guide?lang={language}")).body.contains(hours));
    }
    assert!(Server::start().get("/privacy").body.contains("has given no contact"));
}

#[test]
fn no_page_sets_a_cookie_or_may_reach_another_site() {
    let server = Server::start();
    let room = Lesson::new(&server).room;
    for path in ["/", "/privacy", "/guide", "/code", &room, &format!("{room}/code")] {
        let answer = server.http.get(format!("http://{}{path}", server.host)).call().unwrap();
        let policy = answer.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("//"), "{path}");
        assert!(!answer.headers().contains_key("set-cookie"), "{path}");
    }
}

#[tokio::test]
async fn a_player_goes_after_12_hours_a_pupil_after_180_days_and_no_log_or_record_has_an_address() {
    for store in Store::both().await {
        let server = store.server();
        let _player = green_player(&server, &server.room(), "Plato").await;
        let ida = Lesson::new(&server).pupil(&server, "Pupilla").await;
        ida.save(&server, "1", "me.secretly()").await;
        let log = stop(server);
        assert!(
            ["Plato", "Pupilla", "secretly", "127.0.0.1"].iter().all(|it| !log.contains(it)),
            "{log}"
        );
        assert!(!store.holds("127.0.0.1"));

        let held = || ["Plato", "Pupilla", "secretly"].map(|text| store.holds(text));
        for (time, expected) in [
            (11 * HOUR, [true; 3]),
            (2 * HOUR, [false, true, true]),
            (179 * DAY, [false, true, true]),
        ] {
            pass(&store, time).await;
            assert_eq!(held(), expected);
        }
        pass(&store, DAY).await;
        assert_eq!(store.entries(), []);
    }
}

#[tokio::test]
async fn what_was_set_aside_as_damaged_goes_after_180_days_too() {
    for store in Store::both().await {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        let prefix =
            if let Store::Redis(_) = store { "space-stratego:BKTRMX" } else { "BKTRMX.json" };
        for days in [179, 181] {
            store.replace(&format!("{prefix}.damaged-{}", now - days * DAY), &days.to_string());
        }
        let server = store.server();
        until("the sweep", || server.log().contains("Swept")).await;
        assert_eq!([store.holds("179"), store.holds("181")], [true, false]);
    }
}

#[tokio::test]
async fn the_host_deletes_one_pupil_with_all_that_is_theirs_and_then_the_room() {
    for store in Store::both().await {
        let server = store.server();
        let lesson = Lesson::new(&server);
        let [ida, bo] =
            [lesson.pupil(&server, "Idalia").await, lesson.pupil(&server, "Bodil").await];
        ida.save(&server, "1", "the first's code").await;
        bo.save(&server, "1", "the second's code").await;
        let (mut host, _) = lesson.host(&server).await;
        for label in ["More", "Idalia (code) 1/8", "Delete", "Delete for good"] {
            host.press(label, "").await;
        }
        let is_gone = || {
            !store.holds("Idalia") && !store.holds("the first's") && !store.holds("deleted_work")
        };
        playing_until(&mut host, "the pupil to go", is_gone).await;
        assert_eq!(ida.write(&server, "1", "the first's again")["state"], "signed_out");
        assert!(is_gone() && store.holds("the second's"));

        host.controls.0.remove("Delete for good");
        for label in ["Room", "Delete the room", "Delete for good"] {
            host.press(label, "").await;
        }
        until("the room to go", || store.entries().is_empty()).await;
    }
}
