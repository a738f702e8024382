//! Rooms that outlast their server, and stores that fail.

use std::process::Command;
use std::time::SystemTime;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Client, Server, WINDOW, signal, until};
use crate::stores::{PASSWORD, Redis, Store, free_port};

const HOUR: u64 = 60 * 60;
const FIXTURES: [(&str, &str); 2] = [
    ("/r/BKTRMX", include_str!("../fixtures/format-1-stratego.json")),
    ("/r/DFGHJK", include_str!("../fixtures/format-1-invaders.json")),
];

/// As if it had been saved that many hours ago. Only its dates change.
pub fn dated(fixture: &str, hours_ago: u64) -> String {
    let date = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() - hours_ago * HOUR;
    fixture.replace("1798000020", &(date / 60 * 60).to_string())
}

pub async fn green_player(server: &Server, room: &str, name: &str) -> (Client, String) {
    let mut client = server.enter(room, None).await;
    let token = client.token().await;
    client.join(1, name).await;
    client.until("Switch to Purple").await;
    (client, token)
}

/// Reads on meanwhile, so that the connection stays alive.
pub async fn playing_until(client: &mut Client, what: &str, condition: impl FnMut() -> bool) {
    tokio::select! {
        () = until(what, condition) => {}
        _ = client.until("words that never come") => {}
    }
}

#[tokio::test]
async fn on_a_signal_the_server_tells_its_players_saves_and_exits() {
    for store in Store::both().await {
        for name in ["TERM", "INT"] {
            let mut server = store.server();
            let room = server.room();
            let (mut client, token) = green_player(&server, &room, "Ida").await;
            signal(&server.process, name);
            client.assert_sent_away("The server is restarting").await;
            assert!(server.process.wait().unwrap().success());
            store.server().enter(&room, Some(&token)).await.until("Switch to Purple").await;
        }
    }
}

#[tokio::test]
async fn a_room_of_the_first_format_opens_whole() {
    for store in Store::both().await {
        for (room, fixture) in FIXTURES {
            let fixture = dated(fixture, 0);
            store.put(room, &fixture);
            let mut server = store.server();
            assert_eq!(server.get(room).status, 200);
            let mut visitor = server.enter(room, None).await;
            visitor.token().await;
            signal(&server.process, "TERM");
            assert!(server.process.wait().unwrap().success());

            // Stopping has saved it again, from memory.
            let saved = store.record(room).unwrap();
            let mut expected: Value = serde_json::from_str(&fixture).unwrap();
            assert_eq!(saved["tenure"]["number"], 4);
            for date in ["used", "occupied"] {
                expected["room"][date] = saved["room"][date].clone();
            }
            for added in ["class", "host_seen"] {
                expected["room"][added] = saved["room"][added].clone();
            }
            assert_eq!(saved["room"], expected["room"]);

            let server = store.server();
            let mut host = fixtures_host(&server, room).await;
            let screen = host.until("Host tools").await.to_string();
            assert!(screen.contains("Ida Ørsted"), "{screen}");
        }
    }
}

async fn fixtures_host(server: &Server, room: &str) -> Client {
    let mut host = server.painter(room).await;
    host.send((false, WINDOW, "theTokenOfIdasSeat0000", "theKeyOfTheHost0000000", "", false, ()))
        .await;
    host
}

#[tokio::test]
async fn a_room_of_the_first_format_changes_its_game_and_loses_nothing_of_either() {
    for store in Store::both().await {
        let (room, fixture) = FIXTURES[0];
        store.put(room, dated(fixture, 0));
        let expected = store.record(room).unwrap()["room"]["game"].clone();
        let server = store.server();
        let mut host = fixtures_host(&server, room).await;
        for label in ["Host tools", "Space Invaders"] {
            host.press(label, "").await;
        }
        playing_until(&mut host, "the change", || {
            store.record(room).unwrap()["game"] == "invaders"
        })
        .await;
        drop(server);

        let server = store.server();
        assert!(server.get(room).body.contains("Space Invaders"));
        let mut host = fixtures_host(&server, room).await;
        host.press("Space Stratego", "").await;
        playing_until(&mut host, "the change", || {
            store.record(room).unwrap()["game"] == "stratego"
        })
        .await;
        let saved = store.record(room).unwrap()["room"].clone();
        assert_eq!(saved["game"], expected);
        assert_eq!([0, 1].map(|seat| &saved["seats"][seat]["game"]["team"]), ["green", "purple"]);
    }
}

#[tokio::test]
async fn a_deleted_room_is_gone_for_everyone_and_from_the_store() {
    for store in Store::both().await {
        let (room, fixture) = FIXTURES[1];
        store.put(room, dated(fixture, 0));
        let server = store.server();
        let (mut host, mut pupil) =
            (fixtures_host(&server, room).await, server.enter(room, None).await);
        pupil.token().await;
        for label in ["Host tools", "More", "Room", "Delete the room", "Delete for good"] {
            host.press(label, "").await;
        }
        pupil.until_last("The host has deleted this room").await;
        assert_eq!(server.get(room).status, 404);
        until("the room to go", || store.entries().is_empty() && server.metric("rooms") == 0.0)
            .await;
        assert_eq!(server.get(&format!("{room}/watch.json")).status, 404);
    }
}

#[tokio::test]
async fn old_seats_and_rooms_are_swept_away_without_being_opened() {
    for store in Store::both().await {
        let rooms = [
            ("/r/BBBBBB", 11),
            ("/r/CCCCCC", 13),
            ("/r/DDDDDD", 179 * 24),
            ("/r/FFFFFF", 181 * 24),
        ];
        rooms.iter().for_each(|&(room, hours)| store.put(room, dated(FIXTURES[0].1, hours)));
        let server = store.server();
        until("the sweep", || server.log().contains("Swept")).await;
        let seats = |room| Some(store.record(room)?["room"]["seats"].as_array()?.len());
        assert_eq!(rooms.map(|(room, _)| seats(room)), [Some(3), Some(0), Some(0), None]);
        assert_eq!(server.metric("rooms"), 0.0);
        assert_eq!(rooms.map(|(room, _)| server.get(room).status), [200, 200, 200, 404]);
    }
}

#[tokio::test]
async fn an_empty_room_leaves_memory_and_a_whole_class_opens_it_again_once() {
    join_all(Store::both().await.map(async |store| {
        let server = store.server();
        let room = server.room();
        let (client, token) = green_player(&server, &room, "Ida").await;
        drop(client);
        until("the clock to stop", || server.metric("tasks") == 0.0).await;
        until("the room to leave", || server.metric("rooms") == 0.0).await;
        assert_eq!(server.post(&room, &[]).status, 307, "its code is still taken");

        let mut class = join_all((0..30).map(|_| server.enter(&room, None))).await;
        join_all(class.iter_mut().map(|client| client.token())).await;
        server.enter(&room, Some(&token)).await.until("Switch to Purple").await;
        assert_eq!(store.record(&room).unwrap()["tenure"]["number"], 1);
    }))
    .await;
}

#[tokio::test]
async fn a_damaged_record_costs_that_room_alone_and_is_kept_aside() {
    let fixture = dated(FIXTURES[0].1, 0);
    let damaged = [
        ("/r/BBBBBB", String::new()),
        ("/r/CCCCCC", fixture.chars().take(300).collect()),
        ("/r/DDDDDD", fixture.replace("\"hard\"", "[]")),
        ("/r/FFFFFF", fixture.replace("\"team\": \"green\"", "\"team\": \"mauve\"")),
    ];
    for store in Store::both().await {
        let server = store.server();
        until("the sweep", || server.log().contains("Swept")).await;
        store.put("/r/GGGGGG", &fixture);
        for (room, contents) in &damaged {
            store.put(room, contents);
            assert_eq!(server.get(room).status, 404);
            let is_it = |name: &str| name.contains(&room[3..]) && name.contains(".damaged-");
            assert!(store.entries().iter().any(|(name, kept)| is_it(name) && kept == contents));
        }
        assert_eq!(
            (server.get("/r/GGGGGG").status, server.metric("damaged_records_total")),
            (200, 4.0)
        );
        let log = server.log();
        assert!(log.contains("cut short") && log.contains("wrong value") && log.contains("place"));
        assert!(!log.contains("Ida") && !log.contains("mauve"));
    }
}

#[tokio::test]
async fn a_record_from_a_newer_release_is_left_alone() {
    for store in Store::both().await {
        let mut of_other_game: Value = serde_json::from_str(&dated(FIXTURES[0].1, 0)).unwrap();
        of_other_game["game"] = "chess".into();
        for newer in [json!({ "version": 2, "who knows": [] }), of_other_game] {
            store.put("/r/BBBBBB", newer.to_string());
            assert_eq!(store.server().get("/r/BBBBBB").status, 503);
            assert_eq!(store.record("/r/BBBBBB"), Some(newer));
        }
    }
}

#[tokio::test]
async fn of_two_copies_of_a_room_only_the_newer_writes_and_the_older_sends_its_players_over() {
    for store in Store::both().await {
        let (older, newer) = (store.server(), store.server());
        let room = older.room();
        let (mut ida, token) = green_player(&older, &room, "Ida").await;
        playing_until(&mut ida, "Ida to be saved", || store.holds("Ida")).await;
        let mut late = older.enter(&room, None).await;
        late.until("Join Purple").await;

        let mut mover = newer.enter(&room, None).await;
        mover.token().await;
        late.join(0, "Too late").await;
        ida.assert_sent_away("moved to another server").await;
        until("the older copy to go", || older.metric("rooms") == 0.0).await;
        assert!(!store.holds("Too late"));
        newer.enter(&room, Some(&token)).await.until("Switch to Purple").await;
    }
}

/// While `fail` holds, the game goes on and says so. After `mend`, saving catches up.
async fn survives(store: &Store, fail: impl FnOnce(), mend: impl AsyncFnOnce()) {
    let server = store.server();
    let room = server.room();
    fail();
    let (mut ida, _) = green_player(&server, &room, "Ida").await;
    ida.until("Score not saved yet").await;
    playing_until(&mut ida, "the fault", || server.metric("store_faults_total") > 0.0).await;
    assert!(server.log().contains("The store has failed") && !server.log().contains(PASSWORD));
    assert_eq!((server.metric("unsaved_rooms"), server.get("/healthz").status), (1.0, 200));
    let new_room = server.room();

    mend().await;
    playing_until(&mut ida, "saving to catch up", || {
        server.metric("unsaved_rooms") == 0.0
            && store.holds("Ida")
            && store.record(&new_room).is_some()
    })
    .await;
    // The store is given over 2 s to answer, so a step that had waited for it would show here.
    for times in ["step_seconds", "step_lateness_seconds"] {
        let page = server.get("/metrics").body;
        let [quick, all] = ["1.0", "+Inf"].map(|bound| {
            let name = format!("{times}_bucket{{le=\"{bound}\"}} ");
            page.split_once(&name).unwrap().1.lines().next()
        });
        assert_eq!(quick, all, "{times}");
    }
}

#[tokio::test]
async fn a_redis_that_hangs_or_is_full_stalls_no_game() {
    let store = Store::Redis(Redis::start(free_port(), &[]).await);
    let Store::Redis(redis) = &store else { unreachable!() };
    survives(&store, || signal(&redis.process, "STOP"), async || signal(&redis.process, "CONT"))
        .await;
    redis.run::<()>("FLUSHALL");
    let limit = |bytes| redis.run::<()>(&format!("CONFIG SET maxmemory {bytes}"));
    survives(&store, || limit(1), async || limit(0)).await;
}

#[tokio::test]
async fn a_redis_that_stops_and_comes_back_empty_is_filled_again() {
    let store = Store::Redis(Redis::start(free_port(), &[]).await);
    let Store::Redis(redis) = &store else { unreachable!() };
    let mut second = None;
    let start_again = async || second = Some(Redis::start(redis.port, &[]).await);
    survives(&store, || signal(&redis.process, "KILL"), start_again).await;
}

#[tokio::test]
async fn a_folder_that_hangs_or_cannot_be_written_stalls_no_game() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(".lock");
    let lock = std::fs::File::create(&path).unwrap();
    survives(&Store::Folder(folder), || lock.lock().unwrap(), async || lock.unlock().unwrap())
        .await;

    let folder = TempDir::new().unwrap();
    let path = folder.path().join(".lock");
    let spoil = || std::fs::remove_file(&path).and_then(|()| std::fs::create_dir(&path)).unwrap();
    survives(&Store::Folder(folder), spoil, async || std::fs::remove_dir(&path).unwrap()).await;
}

#[tokio::test]
async fn while_redis_is_down_a_saved_room_is_not_called_unknown_and_a_stop_still_ends() {
    let port = free_port();
    let mut server = Server::with(&[("REDIS_URL", &format!("redis://127.0.0.1:{port}"))]);
    let answer = server.get("/r/BKTRMX");
    assert!(answer.status == 503 && answer.body.contains("It is not lost"));
    server.enter("/r/BKTRMX", None).await.assert_sent_away("not lost").await;

    server.room();
    signal(&server.process, "TERM");
    until("the exit", || server.process.try_wait().unwrap().is_some()).await;
    assert!(server.log().contains("Some rooms could not be saved"));
    assert!(server.log().contains("check REDIS_URL"));
    assert_eq!(server.process.wait().unwrap().code(), Some(1));
}

#[tokio::test]
async fn a_room_made_during_an_outage_never_replaces_a_saved_one_with_its_code() {
    let store = Store::Redis(Redis::start(free_port(), &[]).await);
    let Store::Redis(redis) = &store else { unreachable!() };
    let (room, fixture) = (FIXTURES[0].0, dated(FIXTURES[0].1, 0));
    store.put(room, &fixture);
    signal(&redis.process, "STOP");
    let server = store.server();
    assert_eq!(server.post(room, &[]).status, 303);
    signal(&redis.process, "CONT");
    until("the impostor to go", || server.log().contains("Another server")).await;
    assert_eq!(store.record(room), serde_json::from_str::<Value>(&fixture).ok());
}

#[tokio::test]
async fn redis_over_tls_needs_a_trusted_certificate_or_the_setting_for_a_self_signed_one() {
    let folder = TempDir::new().unwrap();
    let [key, certificate] =
        ["key", "certificate"].map(|name| folder.path().join(name).display().to_string());
    let request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=redis \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let mut openssl = Command::new("openssl");
    openssl.args(request.split_whitespace()).args(["-keyout", &key, "-out", &certificate]);
    assert!(openssl.output().unwrap().status.success());
    let port = free_port().to_string();
    let flags = [
        "--tls-port",
        &port,
        "--tls-cert-file",
        &certificate,
        "--tls-key-file",
        &key,
        "--tls-auth-clients",
        "no",
    ];
    let store = Store::Redis(Redis::start(free_port(), &flags).await);
    let url = format!("rediss://:{PASSWORD}@127.0.0.1:{port}");

    for trust in [("SSL_CERT_FILE", certificate.as_str()), ("REDIS_SELF_SIGNED", "on")] {
        let server = Server::with(&[("REDIS_URL", &url), trust]);
        let room = server.room();
        until("the room to be saved", || store.record(&room).is_some()).await;
    }
    let wary = Server::with(&[("REDIS_URL", &url)]);
    until("the advice", || wary.log().contains("set REDIS_SELF_SIGNED=on")).await;
}

#[tokio::test]
async fn a_store_that_loses_a_room_which_is_idle_in_memory_gets_it_again() {
    join_all(Store::both().await.map(async |store| {
        let server = store.server();
        let room = server.room();
        match &store {
            Store::Folder(folder) => std::fs::remove_dir_all(folder).unwrap(),
            Store::Redis(redis) => redis.run("FLUSHALL"),
        }
        until("the room to leave memory", || server.metric("rooms") == 0.0).await;
        assert!(store.record(&room).is_some() && server.get(&room).status == 200);
    }))
    .await;
}

#[tokio::test]
async fn a_redis_that_is_out_of_memory_is_not_connected_to_again_and_is_logged_once() {
    let redis = Redis::start(free_port(), &["--maxmemory", "1"]).await;
    let server = Server::with(&[("REDIS_URL", &redis.url())]);
    (0..50).for_each(|_| _ = server.room());
    until("many tries", || server.metric("store_faults_total") >= 150.0).await;
    let statistics: String = redis.run("INFO stats");
    let connections =
        statistics.lines().find_map(|it| it.strip_prefix("total_connections_received:"));
    assert!(connections.unwrap().parse::<u32>().unwrap() <= 3, "{connections:?}");
    assert_eq!(server.log().matches("Give Redis more memory").count(), 1);
}

#[tokio::test]
async fn a_new_room_does_not_queue_behind_those_that_wait_for_a_frozen_redis() {
    let redis = Redis::start(free_port(), &[]).await;
    let server = Server::with(&[("REDIS_URL", &redis.url())]);
    signal(&redis.process, "STOP");
    // Each waits its turn for the store, which takes them all 7 s.
    let _waiting = join_all((0..8).map(|_| server.enter("/r/BKTRMX", None))).await;
    assert_eq!(server.post("/r/BKTRMX", &[]).status, 303);
    assert!(server.metric("tasks") >= 6.0, "it has waited for them");
}

#[tokio::test]
async fn the_guides_backup_and_restore_bring_a_room_back_from_behind_a_symbolic_link() {
    let root = TempDir::new().unwrap();
    let run = |start: &str| {
        let guide = include_str!("../../docs/deploying.md").lines();
        let lines = guide
            .skip_while(|line| !line.starts_with(start))
            .skip(1)
            .take_while(|line| line.starts_with("sudo"));
        let commands = lines
            .filter(|line| !line.contains("systemctl"))
            .map(|line| line["sudo ".len()..].replace("/var/lib", "."));
        let script = Vec::from_iter(commands).join(" && ");
        assert!(
            script.contains("tar")
                && Command::new("sh")
                    .args(["-c", &script])
                    .current_dir(&root)
                    .status()
                    .unwrap()
                    .success()
        );
    };
    let link = root.path().join("space-stratego");
    std::fs::create_dir_all(root.path().join("private/space-stratego")).unwrap();
    std::os::unix::fs::symlink("private/space-stratego", &link).unwrap();
    let start = || Server::with(&[("DATA_DIR", link.to_str().unwrap())]);
    let kept = start().room();
    run("# To back up");
    let later = start().room();
    std::fs::remove_file(link.join(format!("{}.json", &kept[3..]))).unwrap();
    run("# To restore");
    assert_eq!([kept, later].map(|room| start().get(&room).status), [200, 404]);
}
