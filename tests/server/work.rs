//! Pupils' work, in a real folder and a real Redis.

use serde_json::json;

use crate::harness::{Server, until};
use crate::pupil::Lesson;
use crate::storage::dated;
use crate::stores::{Redis, Store, free_port};

#[tokio::test]
async fn what_is_called_saved_outlasts_a_crash_apart_from_the_rooms_record() {
    for store in Store::both().await {
        let server = store.server();
        let lesson = Lesson::new(&server);
        let ida = lesson.pupil(&server, "Ida").await;
        ida.save(&server, "1", "first // æøå").await;
        ida.save(&server, "1", "second").await;
        drop(server);

        assert!(!store.record(&lesson.room).unwrap().to_string().contains("second"));
        let server = store.server();
        let work = &ida.send(&server, json!({}))["work"];
        let kept = [&work["texts"]["1"]["text"], &work["earlier"][0]["text"], &work["passed"][0]];
        assert_eq!(kept, ["second", "first // æøå", "1"]);
    }
}

#[tokio::test]
async fn nothing_is_called_saved_while_the_store_is_full_and_all_is_once_it_is_not() {
    let redis = Redis::start(free_port(), &[]).await;
    let server = Server::with(&[("REDIS_URL", &redis.url())]);
    let ida = Lesson::new(&server).pupil(&server, "Ida").await;
    ida.save(&server, "1", "before").await;
    redis.run::<()>("CONFIG SET maxmemory 1");
    assert_eq!(ida.write(&server, "1", "during")["state"], "not_yet");
    redis.run::<()>("CONFIG SET maxmemory 0");
    assert_eq!(ida.text(&server, "1"), "before");
    ida.save(&server, "1", "during").await;
}

#[tokio::test]
async fn past_a_limit_the_pupil_is_told_and_what_was_saved_still_opens() {
    let server = Server::with(&[("MAX_WORK_MB", "1")]);
    let lesson = Lesson::new(&server);
    let [ida, bo] = [lesson.pupil(&server, "Ida").await, lesson.pupil(&server, "Bo").await];
    let reason = |answer: serde_json::Value| answer["reason"].as_str().unwrap().to_owned();
    assert!(reason(ida.write(&server, "1", &"\u{1}".repeat(100_001))).contains("over 100 KB"));
    let long = |number: usize| number.to_string().repeat(99_000);
    for number in 0..10 {
        ida.save(&server, "1", &long(number)).await;
    }
    assert!(reason(ida.write(&server, "2", &long(0))).contains("over 1000 KB"));
    assert!(reason(bo.write(&server, "1", &long(0))).contains("server has no space"));
    assert_eq!(ida.text(&server, "1"), long(9));
}

#[tokio::test]
async fn a_server_that_loses_its_disk_calls_nothing_saved() {
    let server = Server::with(&[("KEEPS_ROOMS", "off")]);
    let ida = Lesson::new(&server).pupil(&server, "Ida").await;
    until("an answer", || ida.write(&server, "1", "x")["state"] != "not_yet").await;
    assert_eq!(ida.write(&server, "1", "y")["state"], "not_kept");
    assert!(server.get("/privacy").body.contains("can also lose all of it"));
    assert!(server.get("/guide").body.contains("loses its rooms"));
}

#[tokio::test]
async fn only_the_host_gets_the_cards_the_code_and_the_progress_in_which_names_stay_text() {
    let server = Server::start();
    let lesson = Lesson::new(&server);
    let (_host, token) = lesson.host(&server).await;
    let pupil = lesson.pupil(&server, "=../<b>Ida").await;
    pupil.save(&server, "3", "me.dodge()").await;
    for file in ["cards", "code.zip", "progress.csv", "matches.csv", "season.csv"] {
        let statuses =
            [&token, &pupil.token, ""].map(|it| lesson.download(&server, file, it).status);
        assert_eq!(statuses, [200, 403, 403], "{file}");
        assert_eq!(server.get(&format!("{}/{file}?token={token}", lesson.room)).status, 403);
    }
    let body = |file| lesson.download(&server, file, &token).body;
    assert!(
        body("cards").contains("=../&#60;b&#62;Ida") && body("cards").matches("<li>").count() == 3
    );
    assert!(
        body("code.zip").contains("01 _____b_Ida/3.js") && body("code.zip").contains("me.dodge()")
    );
    let progress = body("progress.csv");
    let row = Vec::from_iter(progress.lines().nth(1).unwrap().split(','));
    let (missions, steps) = ("0 0 1 0 0 0 0 0", ["0"; 14].join(" "));
    assert_eq!(
        [&row[..3], &row[4..]].concat().join(" "),
        format!("'=../<b>Ida 1 3. Dodge {missions} {steps}")
    );
}

#[tokio::test]
async fn a_lesson_and_a_finished_match_that_c41283f_stored_open_whole() {
    for store in Store::both().await {
        let lesson = Lesson { room: "/r/CCLVRZ".into(), key: "oZ8IhXXkAY74MdTbcbx5Ut".into() };
        let finished = Lesson { room: "/r/ZTRNPP".into(), key: "pTHx5Fsado2HsKP7u0Q17h".into() };
        store.put(&lesson.room, dated(include_str!("../fixtures/c41283f-missions.json"), 3));
        store.put(&finished.room, dated(include_str!("../fixtures/c41283f-match.json"), 3));
        let server = store.server();

        let sight = lesson.resume(&server, "KhxRE5hQvJ0HoPctcKYp6J").await.first_sight;
        assert_eq!(
            [&sight["pupil"]["name"], &sight["mission"]["passed"]],
            [&json!("Ida Ørsted"), &json!([1, 5])]
        );
        lesson.host(&server).await.0.until("Ida Ørsted").await;

        let mut ida = server.enter(&finished.room, Some("AzR4GAfMj6MM2NJw9jywoJ")).await;
        ida.until("Switch to Green").await;
        let (_host, token) = finished.host(&server).await;
        let matches = finished.download(&server, "matches.csv?lang=da", &token).body;
        let rows = Vec::from_iter(matches.lines().skip(1));
        assert!(rows.len() == 2 && rows[0].starts_with("Ida Ørsted,1,"), "{matches}");
        assert!(rows[1].contains(",Space Stratego,Grøn,"), "{matches}");
    }
}
