//! A real folder or a real Redis, and a way to look into each behind the server's back.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use redis::{Commands, FromRedisValue};
use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Server, until};

pub const PASSWORD: &str = "open-sesame";

pub enum Store {
    Folder(TempDir),
    Redis(Redis),
}

pub struct Redis {
    pub process: Child,
    pub port: u16,
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Redis {
    /// It keeps nothing on disk.
    pub async fn start(port: u16, flags: &[&str]) -> Self {
        let process = Command::new("redis-server")
            .args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""])
            .args(["--requirepass", PASSWORD])
            .args(flags)
            .stdout(Stdio::null())
            .spawn()
            .expect("scripts/test installs redis-server");
        let redis = Self { process, port };
        until("Redis", || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        redis
    }

    pub fn url(&self) -> String {
        format!("redis://:{PASSWORD}@127.0.0.1:{}", self.port)
    }

    pub fn run<T: FromRedisValue>(&self, command: &str) -> T {
        let words: Vec<&str> = command.split(' ').collect();
        redis::cmd(words[0]).arg(&words[1..]).query(&mut self.connect()).unwrap()
    }

    fn connect(&self) -> redis::Connection {
        redis::Client::open(self.url()).unwrap().get_connection().unwrap()
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Store {
    pub async fn both() -> [Store; 2] {
        [Store::Folder(TempDir::new().unwrap()), Store::Redis(Redis::start(free_port(), &[]).await)]
    }

    pub fn server(&self) -> Server {
        self.server_with(&[])
    }

    pub fn server_with(&self, settings: &[(&str, &str)]) -> Server {
        let (name, value) = match self {
            Store::Folder(folder) => ("DATA_DIR", folder.path().to_str().unwrap().into()),
            Store::Redis(redis) => ("REDIS_URL", redis.url()),
        };
        Server::with(&[settings, &[(name, &value)]].concat())
    }

    /// Replaces an entry, by the name that [`Store::entries`] gives.
    pub fn replace(&self, name: &str, contents: &str) {
        match self {
            Store::Folder(folder) => fs::write(folder.path().join(name), contents).unwrap(),
            Store::Redis(redis) => redis.connect().set(name, contents).unwrap(),
        }
    }

    /// `room` is its path.
    pub fn put(&self, room: &str, bytes: impl AsRef<[u8]>) {
        let (code, bytes) = (&room[3..], bytes.as_ref());
        match self {
            Store::Folder(folder) => {
                fs::write(folder.path().join(format!("{code}.json")), bytes).unwrap()
            }
            Store::Redis(redis) => {
                redis.connect().set(format!("space-stratego:{code}"), bytes).unwrap()
            }
        }
    }

    /// Each entry's name and contents.
    pub fn entries(&self) -> Vec<(String, String)> {
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        match self {
            Store::Folder(folder) => {
                let names = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
                let names = names.map(|name| name.into_string().unwrap());
                let read = |name: String| {
                    Some((name.clone(), text(fs::read(folder.path().join(name)).ok()?)))
                };
                names.filter(|name| !name.starts_with('.')).filter_map(read).collect()
            }
            Store::Redis(redis) => {
                let read = |key: String| {
                    Some((key.clone(), text(redis.run::<Option<Vec<u8>>>(&format!("GET {key}"))?)))
                };
                redis.run::<Vec<String>>("KEYS *").into_iter().filter_map(read).collect()
            }
        }
    }

    pub fn holds(&self, text: &str) -> bool {
        self.entries().iter().any(|(_, contents)| contents.contains(text))
    }

    pub fn has_snapshot(&self) -> bool {
        self.entries().iter().any(|(name, _)| name.ends_with(".round"))
    }

    pub fn record(&self, room: &str) -> Option<Value> {
        let is_it = |name: &str| {
            name.contains(&room[3..])
                && !["damaged", ".round", ".work"].iter().any(|it| name.contains(it))
        };
        let (_, contents) = self.entries().into_iter().find(|(name, _)| is_it(name))?;
        serde_json::from_str(&contents).ok()
    }
}
