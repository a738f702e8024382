//! Peers that never finish.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use crate::harness::{PATIENCE, PROGRAM, Server, until};
use crate::storage::{green_player, playing_until};

const FORM: &str = "HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\ngame=";

fn begin(server: &Server, bytes: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(bytes.as_bytes()).unwrap();
    stream
}

/// All that it gets until the server closes it.
fn last_words(mut stream: TcpStream) -> String {
    let mut words = String::new();
    stream.read_to_string(&mut words).expect("the server closes it");
    words
}

#[test]
fn a_request_that_is_never_finished_is_ended_wherever_it_stops() {
    let server = Server::start();
    let peers = [
        (format!("POST /rooms {FORM}"), "408"),
        (format!("POST /r/BKTRMX {FORM}"), "408"),
        (format!("GET /healthz {FORM}"), "408"),
        ("GET /healthz HTT".into(), "408"),
        ("POST /r/BKTRMX HTTP/1.1\r\nHost: a\r\nUpgrade: WebSocket\r\nConnection: upgrade\r\n\r\n".into(), "400"),
    ];
    let peers = peers.map(|(bytes, status)| (begin(&server, &bytes), status));
    let mut second_time = begin(&server, "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n");
    assert!(second_time.read(&mut [0; 2000]).unwrap() > 0);
    second_time.write_all(b"GET /healthz HTT").unwrap();
    for (stream, status) in peers {
        assert!(last_words(stream).starts_with(&format!("HTTP/1.1 {status}")));
    }
    last_words(second_time);
}

#[test]
fn a_connection_at_rest_is_kept_for_a_proxy_to_use_again() {
    let server = Server::start();
    let request = "HEAD /healthz HTTP/1.1\r\nHost: a\r\n";
    let mut stream = begin(&server, &format!("{request}\r\n"));
    // One that begins later and never finishes is closed, so the deadline for a request has passed.
    let mut unfinished = begin(&server, &format!("{request}\r\n"));
    assert!(unfinished.read(&mut [0; 2000]).unwrap() > 0);
    unfinished.write_all(b"GET /healthz HTT").unwrap();
    last_words(unfinished);
    write!(stream, "{request}Connection: close\r\n\r\n").unwrap();
    assert_eq!(last_words(stream).matches("200 OK").count(), 2);
}

#[tokio::test]
async fn more_slow_peers_than_there_are_descriptors_stop_neither_saving_nor_the_server() {
    let mut limited = Command::new("/bin/sh");
    limited.args(["-c", "ulimit -n 300 && exec \"$0\"", PROGRAM]);
    let server = Server::started_by(limited, &[]);
    let room = server.room();
    let (mut ida, _) = green_player(&server, &room, "Ida").await;
    let _peers =
        Vec::from_iter((0..400).map(|_| begin(&server, &format!("POST /r/DFGHJK {FORM}"))));
    ida.press("Switch to Purple", "").await;
    let record = server.home.path().join(format!("data/{}.json", &room[3..]));
    let is_saved = || std::fs::read_to_string(&record).unwrap().contains("\"team\":\"purple\"");
    playing_until(&mut ida, "the switch to be saved", is_saved).await;
    until("an answer", || server.get("/healthz").status == 200).await;
    assert_eq!(server.metric("store_faults_total"), 0.0);
}
