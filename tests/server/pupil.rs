//! A coding lesson's host and pupils, as their pages talk to the server.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Answer, Client, PATIENCE, Server, WINDOW, until};

pub struct Lesson {
    /// The room's path.
    pub room: String,
    pub key: String,
}

pub struct Pupil {
    pub room: String,
    pub token: String,
    pub work: Value,
    pub first_sight: Value,
    _connections: [Client; 2],
}

impl Lesson {
    pub fn new(server: &Server) -> Self {
        let form = [("game", "missions"), ("class", "on")];
        let link = server.post(&server.post("/rooms", &form).location, &form).location;
        let (room, key) = link.split_once("#host=").unwrap();
        Self { room: room.into(), key: key.into() }
    }

    /// The host's connection, and its seat's token.
    pub async fn host(&self, server: &Server) -> (Client, String) {
        let mut host = server.painter(&self.room).await;
        host.send((false, WINDOW, (), &self.key, "", false, ())).await;
        let token = host.token().await;
        (host, token)
    }

    pub async fn pupil(&self, server: &Server, name: &str) -> Pupil {
        let mut painter = self.editor(server, None).await;
        let token = painter.token().await;
        painter.press("Join", name).await;
        self.connect_program(server, painter, token).await
    }

    /// The page of a pupil whose tab still has its token.
    pub async fn resume(&self, server: &Server, token: &str) -> Pupil {
        let mut painter = self.editor(server, Some(token)).await;
        painter.until("").await;
        self.connect_program(server, painter, token.into()).await
    }

    async fn editor(&self, server: &Server, token: Option<&str>) -> Client {
        let mut painter = server.painter(&format!("{}/code", self.room)).await;
        painter.send((false, WINDOW, token, (), "", false, ())).await;
        painter
    }

    async fn connect_program(&self, server: &Server, painter: Client, token: String) -> Pupil {
        let mut program = server.socket(&format!("{}/code/bot", self.room)).await;
        program.socket.send(Message::text(json!({ "token": token }).to_string())).await.unwrap();
        let first_sight = async {
            loop {
                if let Message::Text(text) = program.socket.next().await.unwrap().unwrap() {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if message["type"] == "sight" {
                        return message;
                    }
                }
            }
        };
        let first_sight = tokio::time::timeout(PATIENCE, first_sight).await.unwrap();
        let (room, work) = (self.room.clone(), first_sight["pupil"]["work"].clone());
        Pupil { room, token, work, first_sight, _connections: [painter, program] }
    }

    pub fn download(&self, server: &Server, file: &str, token: &str) -> Answer {
        server.post(&format!("{}/{file}", self.room), &[("token", token)])
    }
}

impl Pupil {
    pub fn send(&self, server: &Server, mut report: Value) -> Value {
        (report["token"], report["work"]) = (self.token.as_str().into(), self.work.clone());
        let address = format!("http://{}{}/code/work?all", server.host, self.room);
        let answer = Answer::from(server.http.post(address).send(report.to_string()).unwrap());
        serde_json::from_str(&answer.body).unwrap()
    }

    pub fn write(&self, server: &Server, task: &str, text: &str) -> Value {
        let change = json!({ "task": task, "text": text, "kind": "replaced", "writer": 1 });
        self.send(server, json!({ "task": task, "changes": [change], "passed": [task] }))
    }

    /// Sends it again until it is saved, as the page does.
    pub async fn save(&self, server: &Server, task: &str, text: &str) {
        until("the text to be saved", || self.write(server, task, text)["state"] == "saved").await;
    }

    pub fn text(&self, server: &Server, task: &str) -> Value {
        self.send(server, json!({}))["work"]["texts"][task]["text"].clone()
    }
}
