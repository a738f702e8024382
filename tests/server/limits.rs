use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use tokio_tungstenite::MaybeTlsStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::harness::{Server, WINDOW, until};

const FORWARDED: &str = "x-forwarded-for";

/// The path of a room that is not there. The first 8,000 all differ.
fn guess(number: usize) -> String {
    let letters = [1, 20, 400].map(|place| b"BCDFGHJKLMNPQRSTVWXZ"[number / place % 20] as char);
    format!("/r/BBB{}", String::from_iter(letters))
}

#[tokio::test]
async fn another_sites_page_can_link_to_a_room_but_not_start_or_enter_one() {
    let server = Server::start();
    let (room, own) = (server.room(), format!("http://{}", server.host));
    for (origin, is_refused) in [
        (own.as_str(), false),
        ("https://elsewhere.example", true),
        ("http://127.0.0.1:1", true),
        ("null", true),
    ] {
        assert_eq!(server.ask("GET", &room, ("origin", origin)).status, 200);
        for path in ["/rooms", &format!("{room}/poll")] {
            assert_eq!(
                server.ask("POST", path, ("origin", origin)).status == 403,
                is_refused,
                "{origin}"
            );
        }
        let mut upgrade = format!("ws://{}{room}/ws", server.host).into_client_request().unwrap();
        upgrade.headers_mut().insert("origin", origin.parse().unwrap());
        let answer = tokio_tungstenite::connect_async(upgrade).await;
        assert_eq!(
            matches!(answer, Err(Error::Http(response)) if response.status() == 403),
            is_refused
        );
    }
}

#[test]
fn guessing_codes_is_cut_off_but_locks_nobody_out_of_their_own_room() {
    let server = Server::with(&[("TRUST_PROXY", "true")]);
    let (own, other) = (server.room(), server.room());
    let visit =
        |path: &str, addresses: &str| server.ask("GET", path, (FORWARDED, addresses)).status;
    assert_eq!(visit(&own, "192.0.2.1"), 200);
    // Only the last address is the proxy's word.
    assert!((0..2000).all(|_| visit("/r/BKTRMX", "192.0.2.1") == 404), "one code is one guess");
    let guesses = (0..5000).take_while(|&number| {
        visit(&guess(number), &format!("10.0.0.{}, 192.0.2.1", number % 256)) == 404
    });
    assert!((1499..2000).contains(&guesses.count()));
    assert_eq!([visit(&own, "192.0.2.1"), visit(&other, "192.0.2.2")], [200, 200]);
    // The allowance trickles back, so one of these may be let through.
    assert!([(); 2].map(|()| visit(&server.room(), "192.0.2.1")).contains(&429));
}

#[tokio::test]
async fn after_a_pupils_guessing_a_hosts_link_still_opens_and_lets_their_class_in() {
    let folder = tempfile::TempDir::new().unwrap();
    let start = || Server::with(&[("DATA_DIR", folder.path().to_str().unwrap())]);
    let link = start().post("/r/DFGHJK", &[("class", "on")]).location;
    let ((room, key), server) = (link.split_once("#host=").unwrap(), start());
    // The allowance trickles back, so it is used up again before each try.
    let mut guesses = (0..8000).map(guess);
    let mut use_up = || assert!(guesses.any(|path| server.get(&path).status == 429));
    let mut is_refused = async |key: &str| {
        use_up();
        let mut client = server.painter(room).await;
        client.send((false, WINDOW, (), key, "", false, ())).await;
        client.until("[-").await[0] == (-5).into()
    };
    assert!(is_refused("not the key").await);
    assert!(server.get(room).body.contains("painter/main.js"));
    assert!(!is_refused(key).await);
    assert!(!is_refused("not the key").await);
    assert_eq!(server.get(room).status, 200);
}

#[tokio::test]
async fn a_program_that_floods_is_told_why_it_is_closed() {
    let server = Server::start();
    let room = server.post("/r/BKTRMX", &[("game", "invaders"), ("programs", "on")]).location;
    let room = room.split_once('#').unwrap().0;
    for orders in [700, 5000].repeat(5) {
        let mut socket = server.socket(&format!("{room}/bot?name=Ida")).await.socket;
        for _ in 0..orders {
            socket.send(Message::text(r#"{"fire": true}"#)).await.unwrap();
        }
        let mut last = String::new();
        while let Some(Ok(message)) = socket.next().await {
            if let Message::Text(text) = message {
                last = text.to_string();
            }
        }
        assert!(last.contains("goodbye") && last.contains("far more messages"), "{last}");
    }
}

#[test]
fn starting_rooms_is_limited_by_the_real_address_unless_the_proxy_is_trusted() {
    for (trust, allowed) in [("false", 600..700), ("true", 700..701)] {
        let server = Server::with(&[("TRUST_PROXY", trust)]);
        let create = |number: &u32| {
            server.ask(
                "POST",
                "/r/BKTRMX",
                (FORWARDED, &format!("10.0.{}.{}", number / 256, number % 256)),
            )
        };
        assert!(
            allowed.contains(&(0..700).take_while(|number| create(number).status != 429).count())
        );
    }
}

#[test]
fn plain_requests_are_held_to_the_same_limits() {
    let server = Server::start();
    let room = server.room();
    let post = |path: &str, body: &[u8]| {
        server
            .http
            .post(format!("http://{}{room}/poll{path}", server.host))
            .send(body)
            .unwrap()
            .body_mut()
            .read_to_vec()
            .unwrap()
    };
    let hello = rmp_serde::to_vec(&(false, WINDOW, (), (), "", false, ())).unwrap();
    for (body, reason) in [
        (vec![0x91; 500], "cannot read"),
        (vec![0; 20_000], "over 2048 bytes"),
        ([0x91, 0].repeat(2000), "far more messages"),
    ] {
        let [(_, line)]: [(i8, String); 1] =
            rmp_serde::from_slice(&post(server.protocol(), &hello)).unwrap();
        let answer = post("/send", &[line.as_bytes(), b" ", &body].concat());
        assert!(String::from_utf8_lossy(&answer).contains(reason));
        let next = server.http.post(format!("http://{}{room}/poll/next", server.host)).send(&line);
        assert_eq!(next.unwrap().status(), 410);
    }
}

#[tokio::test]
async fn a_flood_is_cut_off_and_so_is_a_client_that_stops_reading_while_the_rest_play_on() {
    let server = Server::start();
    let room = server.room();
    let _stalled = server.enter(&room, None).await;
    for flood in [Message::binary(vec![0x91, 0]), Message::Pong(Default::default())] {
        let mut flooder = server.enter(&room, None).await;
        for _ in 0..700 {
            flooder.socket.feed(flood.clone()).await.unwrap();
        }
        flooder.socket.flush().await.unwrap();
        flooder.until_last("far more messages").await;
    }
    let mut bystander = server.enter(&room, None).await;
    bystander.join(0, "Ida").await;
    bystander.until("Switch to Green").await;
    drop(bystander);
    until("the stalled client to go", || server.metric("tasks") == 0.0).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_thousand_abrupt_disconnects_leave_no_descriptor_task_or_seat_behind() {
    let server = Server::start();
    let room = server.room();
    let usage = || {
        let (tasks, seats) = (server.metric("tasks"), server.metric("seats"));
        (
            std::fs::read_dir(format!("/proc/{}/fd", server.process.id())).unwrap().count(),
            tasks,
            seats,
        )
    };
    let before = usage();
    for round in 0..20 {
        let mut clients = join_all((0..50).map(|_| server.enter(&room, None))).await;
        if round % 2 == 1 {
            join_all(clients.iter_mut().map(|client| client.token())).await;
            assert!(usage().0 >= before.0 + 50 && usage().2 >= 50.0);
        }
        for client in clients.iter().step_by(2) {
            // These end with a reset, and the others with no word of goodbye.
            let MaybeTlsStream::Plain(stream) = client.socket.get_ref() else { unreachable!() };
            stream.set_zero_linger().unwrap();
        }
    }
    until("everything to be given back", || {
        let (descriptors, tasks, seats) = usage();
        descriptors <= before.0 && (tasks, seats) == (before.1, before.2)
    })
    .await;
}

#[test]
fn a_host_with_a_header_of_its_own_for_the_address_is_believed_by_that_alone() {
    let server = Server::with(&[("TRUST_PROXY", "on"), ("ADDRESS_HEADER", "Fly-Client-IP")]);
    let create = |header, number: u32| {
        server
            .ask("POST", "/r/BKTRMX", (header, &format!("10.0.{}.{}", number / 256, number % 256)))
            .status
    };
    assert!((0..700).all(|number| create("fly-client-ip", number) != 429));
    assert!((0..700).any(|number| create(FORWARDED, number) == 429));
}

#[test]
fn behind_a_proxy_that_changes_the_host_both_a_form_and_a_painter_are_told_of_its_setting() {
    let server = Server::start();
    for path in ["/rooms", &format!("{}/poll", server.room())] {
        assert!(
            server
                .ask("POST", path, ("origin", "http://school.example"))
                .body
                .contains("proxy_set_header Host")
        );
    }
}
