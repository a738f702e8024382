//! Starts the real program, and talks to it as a browser would.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use rmpv::{Value, ValueRef};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use ureq::http::Response;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_space-stratego");
pub const PATIENCE: Duration = Duration::from_secs(20);

/// The numbers of a shape's `Id` and `Text` on the wire.
const ID_FIELD: u64 = 12;
const TEXT_FIELD: u64 = 16;

pub async fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + 2 * PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

pub fn signal(process: &Child, name: &str) {
    let command = format!("kill -{name} {}", process.id());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

/// A Chromebook's, as the painter reports it.
pub const WINDOW: (u16, u16, bool, bool, bool) = (1366, 650, false, false, false);

pub struct Server {
    pub process: Child,
    pub host: String,
    pub http: ureq::Agent,
    /// Holds its log, and its rooms unless it is told otherwise.
    pub home: TempDir,
    protocol: OnceLock<String>,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[(&str, &str)]) -> Self {
        Self::started_by(Command::new(PROGRAM), settings)
    }

    pub fn started_by(mut command: Command, settings: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        let mut process = command
            .env_clear()
            .envs([("PORT", "0"), ("BIND", "127.0.0.1"), ("KEEPS_ROOMS", "on")])
            .envs(settings.iter().copied())
            .current_dir(&home)
            .stdout(Stdio::piped())
            .stderr(File::create(home.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let config =
            ureq::Agent::config_builder().max_redirects(0).http_status_as_error(false).proxy(None);
        let http = config.timeout_global(Some(PATIENCE)).build().into();
        Self {
            process,
            host: line.split_once("http://").unwrap().1.into(),
            http,
            home,
            protocol: OnceLock::new(),
        }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.http.get(format!("http://{}{path}", self.host)).call().unwrap().into()
    }

    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Answer {
        self.http
            .post(format!("http://{}{path}", self.host))
            .send_form(form.iter().copied())
            .unwrap()
            .into()
    }

    /// A request with no body and one header.
    pub fn ask(&self, method: &str, path: &str, (name, value): (&str, &str)) -> Answer {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.host));
        self.http.run(request.header(name, value).body("").unwrap()).unwrap().into()
    }

    pub fn metric(&self, name: &str) -> f64 {
        let metrics = self.get("/metrics").body;
        metrics
            .lines()
            .find_map(|line| line.strip_prefix(&format!("space_stratego_{name} ")))
            .unwrap()
            .parse()
            .unwrap()
    }

    /// The new room's path.
    pub fn room(&self) -> String {
        self.room_unless_full().unwrap()
    }

    pub fn room_unless_full(&self) -> Option<String> {
        let path = self.post("/rooms", &[]).location;
        let answer = self.post(&path, &[]);
        let is_full = answer.status == 503 && answer.body.contains("This server is full");
        assert!(is_full || answer.status == 303, "{}", answer.status);
        (!is_full).then_some(path)
    }

    pub async fn socket(&self, path: &str) -> Client {
        let (socket, _) = connect_async(format!("ws://{}{path}", self.host)).await.unwrap();
        Client { socket, controls: Controls::default() }
    }

    /// What a painter of this release adds to its connection's address.
    pub fn protocol(&self) -> &str {
        self.protocol.get_or_init(|| {
            let page = self.get("/").body;
            let number = page.split("data-protocol=\"").nth(1).and_then(|it| it.split('"').next());
            format!("?protocol={}", number.unwrap())
        })
    }

    /// A painter's socket, before its first message.
    pub async fn painter(&self, room: &str) -> Client {
        self.socket(&format!("{room}/ws{}", self.protocol())).await
    }

    pub async fn enter(&self, room: &str, token: Option<&str>) -> Client {
        let mut client = self.painter(room).await;
        client.send((false, WINDOW, token, (), "", false, ())).await;
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Answer {
    pub status: u16,
    pub location: String,
    pub policy: String,
    pub body: String,
}

impl From<Response<ureq::Body>> for Answer {
    fn from(mut response: Response<ureq::Body>) -> Self {
        let [location, policy] = ["location", "content-security-policy"].map(|name| {
            response.headers().get(name).map_or("", |value| value.to_str().unwrap()).into()
        });
        Self {
            status: response.status().as_u16(),
            location,
            policy,
            body: String::from_utf8_lossy(&response.body_mut().read_to_vec().unwrap()).into(),
        }
    }
}

pub struct Client {
    pub socket: WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>,
    pub controls: Controls,
}

/// The id of every control that has come up, by its label.
#[derive(Default)]
pub struct Controls(pub HashMap<String, u64>);

impl Controls {
    pub fn note(&mut self, frame: &ValueRef) {
        if let ValueRef::Array(items) = frame {
            // A frame begins with its time, and the patches within it do not.
            let pairs = || items[items.len() % 2..].chunks(2);
            let field = |number| pairs().find(|pair| pair[0].as_u64() == Some(number));
            if let (Some([_, id]), Some([_, ValueRef::String(label)])) =
                (field(ID_FIELD), field(TEXT_FIELD))
                && let Some((label, id)) = label.as_str().zip(id.as_u64())
            {
                self.0.insert(label.into(), id);
            }
            pairs().for_each(|pair| self.note(&pair[1]));
        }
    }
}

impl Client {
    pub async fn send(&mut self, message: impl serde::Serialize) {
        self.socket.send(Message::binary(rmp_serde::to_vec(&message).unwrap())).await.unwrap();
    }

    /// Reads on, and acknowledges, until a message holds `text`.
    pub async fn until(&mut self, text: &str) -> Value {
        let reading = async {
            loop {
                let Message::Binary(bytes) = self.socket.next().await.unwrap().unwrap() else {
                    continue;
                };
                let message = rmpv::decode::read_value(&mut &bytes[..]).unwrap();
                if message[0].is_u64() {
                    self.controls.note(&message.as_ref());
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

    /// Reads on without a word, as the server may have closed its end.
    pub async fn until_last(&mut self, text: &str) {
        let mut last = Vec::new();
        while let Some(Ok(message)) =
            tokio::time::timeout(PATIENCE, self.socket.next()).await.unwrap()
        {
            if let Message::Binary(bytes) = message {
                last = bytes.into();
            }
        }
        assert!(String::from_utf8_lossy(&last).contains(text));
    }

    pub async fn token(&mut self) -> String {
        self.until("[-1, ").await[1].as_str().unwrap().into()
    }

    pub async fn join(&mut self, team: usize, name: &str) {
        self.press(["Join Purple", "Join Green"][team], name).await;
    }

    /// Once it has come up, with this in the text field.
    pub async fn press(&mut self, label: &str, typed: &str) {
        while !self.controls.0.contains_key(label) {
            self.until(label).await;
        }
        self.send((0, (), (), [(self.controls.0[label], typed)])).await;
    }

    /// The last word of a server that expects it back.
    pub async fn assert_sent_away(&mut self, reason: &str) {
        let reading = async {
            while let Some(Ok(message)) = self.socket.next().await {
                if let Ok((-5, said)) = rmp_serde::from_slice::<(i8, String)>(&message.into_data())
                {
                    return said;
                }
            }
            panic!("the connection ended without a word")
        };
        assert!(tokio::time::timeout(PATIENCE, reading).await.unwrap().contains(reason));
    }

    pub async fn assert_refused(&mut self, reason: &str) {
        assert_eq!(self.until(reason).await[0], Value::from(-2));
        assert!(matches!(self.socket.next().await, Some(Ok(Message::Close(_)))));
    }
}
