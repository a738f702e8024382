//! Pupils' own games, by the form, by a link, and switched off.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Answer, Server, until};
use crate::pupil::Lesson;

const SOURCE: &str = "// <b>Tag</b>\r\nfunction draw() { for (const it of players) it.score = 'Mixed Case'.length * (TWO_PI > 6) }";

fn create(server: &Server, form: &[(&str, &str)]) -> Answer {
    server.post(&server.post("/rooms", form).location, form)
}

fn room_with(server: &Server, field: (&str, &str)) -> String {
    create(server, &[("game", "sketch"), field]).location.split_once('#').unwrap().0.into()
}

fn summary(server: &Server, room: &str) -> Value {
    serde_json::from_str(&server.get(&format!("{room}/watch.json")).body).unwrap()
}

async fn until_scored(server: &Server, room: &str) {
    let players = json!([{ "name": "Ida", "score": 10, "team": null, "bot": false }]);
    until("the score", || summary(server, room)["players"] == players).await;
}

#[tokio::test]
async fn a_form_makes_a_room_that_plays_its_source_and_goes_on_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let settings = [("DATA_DIR", folder.path().to_str().unwrap())];
    let server = Server::with(&settings);
    let [room, broken] =
        [SOURCE, "while (true);"].map(|source| room_with(&server, ("source", source)));
    let (mut ida, mut bo) = (server.enter(&room, None).await, server.enter(&broken, None).await);
    let token = ida.token().await;
    ida.press("Join", "Ida").await;
    bo.press("Join", "Bo").await;
    tokio::join!(ida.until("player.js"), bo.until("being mended"));
    until_scored(&server, &room).await;
    let [working, stopped] = [&room, &broken].map(|room| summary(&server, room));
    assert_eq!(
        [&working["game"], &working["state"], &stopped["state"]],
        ["sketch", "in_game", "stopped"]
    );

    until("the room to be saved", || {
        server.metric("unsaved_rooms") == 0.0 && is_stored(&folder, "Ida")
    })
    .await;
    drop(server);
    let server = Server::with(&settings);
    let mut ida = server.enter(&room, Some(&token)).await;
    ida.until("player.js").await;
    until_scored(&server, &room).await;
}

fn is_stored(folder: &TempDir, text: &str) -> bool {
    let mut files = std::fs::read_dir(folder)
        .unwrap()
        .map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default());
    files.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

#[test]
fn the_longest_source_is_taken_and_a_longer_one_is_refused_with_the_cause() {
    let server = Server::start();
    let [longest, longer] = [100_000, 100_001]
        .map(|bytes| create(&server, &[("game", "sketch"), ("source", &";".repeat(bytes))]));
    assert_eq!([longest.status, longer.status], [303, 400]);
    assert!(longer.body.contains("100 KB"));
}

#[tokio::test]
async fn a_link_gives_away_no_room_name_or_code_and_its_rooms_keep_no_copy_once_the_host_has_deleted_the_game()
 {
    let folder = TempDir::new().unwrap();
    let settings = [("DATA_DIR", folder.path().to_str().unwrap())];
    let server = Server::with(&settings);
    let lesson = Lesson::new(&server);
    let ((_host, host_token), pupil) =
        (lesson.host(&server).await, lesson.pupil(&server, "Frederikke").await);
    let text = json!([{ "task": "game-1", "text": SOURCE, "kind": "replaced", "writer": 1 }]);
    let share =
        json!({ "type": "share", "game": "game-1", "source": SOURCE, "allows_remix": false });
    until("the game to be saved", || {
        pupil.send(&server, json!({ "changes": text }))["state"] == "saved"
    })
    .await;
    let answer = pupil.send(&server, json!({ "game_change": share }));
    let key = answer["games"]["links"]["game-1"]["key"].as_str().unwrap();

    let page = server.get(&format!("/play/{}", key.to_uppercase())).body;
    assert!(page.contains("&#60;b&#62;Tag"));
    assert!(
        [&lesson.room[3..], "Frederikke", "Mixed Case"].iter().all(|secret| !page.contains(secret))
    );
    assert_eq!(server.get(&format!("/play/{key}/source")).status, 403);
    let room = room_with(&server, ("link", key));
    let mut ida = server.enter(&room, None).await;
    let token = ida.token().await;
    ida.press("Join", "Ida").await;
    ida.until("player.js").await;
    until_scored(&server, &room).await;

    let (games, work) = (format!("{}/games", lesson.room), pupil.work.to_string());
    let delete = |token| {
        server.post(
            &games,
            &[("token", token), ("order", "delete"), ("work", &work), ("game", "game-1")],
        )
    };
    assert_eq!(delete(&pupil.token).status, 403);
    assert!(delete(&host_token).body.contains("is deleted"));
    assert_eq!(server.get(&format!("/play/{key}")).status, 404);
    until("the room to be saved", || is_stored(&folder, "Ida")).await;
    assert!(!is_stored(&folder, "Mixed Case"));
    drop(server);
    let server = Server::with(&settings);
    server.enter(&room, Some(&token)).await.until("No game is running").await;
    until("the link to be swept away", || !folder.path().join(format!("link.{key}")).exists())
        .await;
}

#[tokio::test]
async fn switched_off_there_is_no_trace_of_it_and_a_room_that_was_left_at_it_keeps_its_sketch() {
    let folder = TempDir::new().unwrap();
    let with = |switch| {
        Server::with(&[("DATA_DIR", folder.path().to_str().unwrap()), ("SKETCHES", switch)])
    };
    let room = room_with(&with(""), ("source", SOURCE));
    let server = with("Off");
    assert!(!server.get("/").body.contains("Make a game"));
    assert_eq!(
        [server.get("/make").status, server.get(&format!("{room}/make")).status],
        [404, 404]
    );
    assert_eq!(create(&server, &[("game", "sketch"), ("source", SOURCE)]).status, 400);
    let mut ida = server.enter(&room, None).await;
    ida.join(0, "Ida").await;
    until("the room to be saved", || is_stored(&folder, "Ida")).await;
    assert!(summary(&server, &room)["game"] == "stratego" && is_stored(&folder, "Mixed Case"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_sandbox_is_not_started_until_someone_plays() {
    let server = Server::start();
    let has_sandbox = || {
        let mut threads = std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap();
        threads.any(|it| {
            std::fs::read_to_string(it.unwrap().path().join("comm"))
                .is_ok_and(|name| name == "sketch\n")
        })
    };
    let room = room_with(&server, ("source", SOURCE));
    let mut ida = server.enter(&room, None).await;
    ida.until("Join").await;
    assert!(server.get(&room).status == 200 && !has_sandbox());
    ida.press("Join", "Ida").await;
    until("the sandbox", has_sandbox).await;
}
