//! The real program, over real sockets on loopback.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use rmpv::Value;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use ureq::http::Response;

const PROGRAM: &str = env!("CARGO_BIN_EXE_space-stratego");
const PATIENCE: Duration = Duration::from_secs(20);

/// The ids of "Join Purple" and "Join Green".
const JOIN: [u8; 2] = [3, 4];

struct Server {
    process: Child,
    host: String,
    http: ureq::Agent,
}

impl Server {
    fn start() -> Self {
        let mut command = Command::new(PROGRAM);
        let mut process = command
            .envs([("PORT", "0"), ("BIND", "127.0.0.1")])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let config =
            ureq::Agent::config_builder().max_redirects(0).http_status_as_error(false).proxy(None);
        let http = config.timeout_global(Some(PATIENCE)).build().into();
        Self { process, host: line.split_once("http://").unwrap().1.into(), http }
    }

    fn get(&self, path: &str) -> Answer {
        self.http.get(format!("http://{}{path}", self.host)).call().unwrap().into()
    }

    fn post(&self, path: &str, form: &[(&str, &str)]) -> Answer {
        self.http
            .post(format!("http://{}{path}", self.host))
            .send_form(form.iter().copied())
            .unwrap()
            .into()
    }

    /// The new room's path.
    fn room(&self) -> String {
        let path = self.post("/rooms", &[]).location;
        assert_eq!(self.post(&path, &[]).status, 303);
        path
    }

    async fn socket(&self, path: &str) -> Client {
        Client(
            tokio_tungstenite::connect_async(format!("ws://{}{path}", self.host)).await.unwrap().0,
        )
    }

    async fn enter(&self, room: &str, token: Option<&str>) -> Client {
        let mut client = self.socket(&format!("{room}/ws?protocol=1")).await;
        client.send((false, (1366, 650), token, ())).await;
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

struct Answer {
    status: u16,
    location: String,
    body: String,
}

impl From<Response<ureq::Body>> for Answer {
    fn from(mut response: Response<ureq::Body>) -> Self {
        let location =
            response.headers().get("location").map_or("", |value| value.to_str().unwrap()).into();
        Self {
            status: response.status().as_u16(),
            location,
            body: response.body_mut().read_to_string().unwrap(),
        }
    }
}

struct Client(
    tokio_tungstenite::WebSocketStream<tokio_tungstenite::MaybeTlsStream<tokio::net::TcpStream>>,
);

impl Client {
    async fn send(&mut self, message: impl serde::Serialize) {
        self.0.send(Message::binary(rmp_serde::to_vec(&message).unwrap())).await.unwrap();
    }

    /// Reads on, and acknowledges, until a message holds `text`.
    async fn until(&mut self, text: &str) -> Value {
        let reading = async {
            loop {
                let Message::Binary(bytes) = self.0.next().await.unwrap().unwrap() else {
                    continue;
                };
                let message = rmpv::decode::read_value(&mut &bytes[..]).unwrap();
                if message[0].is_u64() {
                    self.send([1]).await;
                }
                if message.to_string().contains(text) {
                    return message;
                }
            }
        };
        tokio::time::timeout(PATIENCE, reading)
            .await
            .unwrap_or_else(|_| panic!("no message held {text:?}"))
    }

    async fn token(&mut self) -> String {
        self.until("[-1, ").await[1].as_str().unwrap().into()
    }

    async fn join(&mut self, team: usize, name: &str) {
        self.send((0, (), (), [(JOIN[team], name)])).await;
    }

    async fn assert_refused(&mut self, reason: &str) {
        assert_eq!(self.until(reason).await[0], Value::from(-2));
        assert!(matches!(self.0.next().await, Some(Ok(Message::Close(_)))));
    }
}

#[test]
fn a_room_is_created_under_its_own_code() {
    let server = Server::start();
    let form = [("game", " Stratego"), ("bots", "5")];
    let proposal = server.post("/rooms", &form);
    let room = proposal.location;
    assert_eq!(
        (proposal.status, room.len(), server.get(&room).status),
        (307, "/r/BKTRMX".len(), 404)
    );

    let created = server.post(&room, &form);
    assert_eq!(created.status, 303);
    assert!(
        created.location.strip_prefix(&format!("{room}#host=")).is_some_and(|key| key.len() > 20)
    );
    for page in ["", "/", "/watch"] {
        assert_eq!(server.get(&format!("{room}{page}")).status, 200);
    }

    let taken = server.post(&room, &form);
    assert!(taken.status == 307 && taken.location != room);
}

#[test]
fn a_typed_code_leads_to_its_room_or_to_the_cause() {
    let server = Server::start();
    for path in
        ["/join?code=bkt-rmx", "/join?code=https%3A%2F%2Fgames.example%2Fr%2FBKTRMX", "/r/bktrmx"]
    {
        assert_eq!(server.get(path).location, "/r/BKTRMX");
    }
    for (path, status, text) in [
        ("/r/BKTRMX", 404, "There is no room with the code BKTRMX"),
        ("/join", 400, "Type the room"),
        ("/join?code=BKTRM", 400, "6 letters, and that has 5"),
        ("/join?code=%22%3E%3Cb%3E", 400, r#"value="&#34;&#62;&#60;b&#62;""#),
        ("/nothing", 404, "There is no page"),
    ] {
        let answer = server.get(path);
        assert!(answer.status == status && answer.body.contains(text), "{path}: {}", answer.body);
    }
}

#[test]
fn a_bad_form_is_explained() {
    let server = Server::start();
    for (field, text) in [
        (("game", "chess"), "no such game"),
        (("bots", "16"), "from 0 to 15"),
        (("bots", "x"), "from 0 to 15"),
    ] {
        let answer = server.post("/r/BKTRMX", &[field]);
        assert!(answer.status == 400 && answer.body.contains(text), "{field:?}");
    }
}

#[test]
fn a_taken_port_is_explained() {
    let server = Server::start();
    let (address, port) = server.host.split_once(':').unwrap();
    let second = Command::new(PROGRAM).args(["--bind", address, "--port", port]).output().unwrap();
    assert!(!second.status.success());
    assert!(
        String::from_utf8_lossy(&second.stderr)
            .starts_with(&format!("Cannot serve on {}", server.host))
    );
}

#[tokio::test]
async fn thirty_sockets_join_in_the_same_instant_and_each_gets_its_own_seat() {
    let server = Server::start();
    let room = server.room();
    let mut clients = join_all((0..30).map(|_| server.enter(&room, None))).await;
    let tokens = join_all(clients.iter_mut().enumerate().map(async |(number, client)| {
        client.join(number % 2, "Kim").await;
        let token = client.token().await;
        // Only those on a team see the teams, and only 30 seats make the 30th name.
        client.until("\"Kim 30\"").await;
        token
    }));
    assert_eq!(tokens.await.into_iter().collect::<HashSet<_>>().len(), 30);

    let mut late = server.enter(&room, None).await;
    late.until("Purple is full").await;
}

#[tokio::test]
async fn a_token_resumes_its_seat_on_a_new_socket() {
    let server = Server::start();
    let room = server.room();
    let mut first = server.enter(&room, None).await;
    let token = first.token().await;
    first.join(1, "Ida").await;
    first.until("Switch to Purple").await;

    let mut second = server.enter(&room, Some(&token)).await;
    second.until("\"Ida\"").await;
    first.assert_refused("another tab").await;
    drop(second);
    server.enter(&room, Some(&token)).await.until("Switch to Purple").await;
}

#[tokio::test]
async fn a_bad_message_gets_its_answer_and_nobody_else_notices() {
    let server = Server::start();
    let room = server.room();
    let mut bystander = server.enter(&room, None).await;
    let piece =
        |kind, last| Message::Frame(Frame::message(vec![0; 1500], OpCode::Data(kind), last));
    for (messages, reason) in [
        (vec![Message::binary(vec![0xc1])], "cannot read"),
        (vec![Message::text("hello")], "cannot read"),
        (vec![Message::binary(vec![0; 2049])], "over 2048 bytes"),
        (vec![piece(Data::Binary, false), piece(Data::Continue, true)], "over 2048 bytes"),
    ] {
        for is_first in [true, false] {
            let mut client = match is_first {
                true => server.socket(&format!("{room}/ws?protocol=1")).await,
                false => server.enter(&room, None).await,
            };
            for message in messages.clone() {
                client.0.send(message).await.unwrap();
            }
            client.assert_refused(reason).await;
        }
    }
    bystander.join(0, "Ida").await;
    bystander.until("Switch to Green").await;
}

#[tokio::test]
async fn an_unknown_room_is_refused_and_an_old_painter_is_told_to_reload() {
    let server = Server::start();
    server.enter("/r/BKTRMX", None).await.assert_refused("no room with this code").await;
    let mut old = server.socket(&format!("{}/ws?protocol=0", server.room())).await;
    old.send(["anything"]).await;
    old.until("[-3]").await;
}
