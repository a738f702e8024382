//! One key a room, `PACKAGE:CODE`, in Redis or Valkey, and one for each pupil's work, `PACKAGE:CODE.work-ID`.
//! In a round there is also `PACKAGE:CODE.round`.

use parking_lot::Mutex;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, Cmd, ConnectionAddr, FromRedisValue, IntoConnectionInfo, RedisResult, cmd};

use super::change::{Change, PATIENCE, SNAPSHOT_SUFFIX};
use crate::room::{Code, SNAPSHOT_LIFE};

const PREFIX: &str = concat!(env!("CARGO_PKG_NAME"), ":");

/// Runs a command on a key, if the key holds what is expected. "-" stands for nothing, and "+" comes
/// before any bytes.
const IF_UNCHANGED: &str = "
    local held = redis.call('GET', KEYS[1])
    if (held and '+' .. held or '-') ~= ARGV[1] then return 0 end
    redis.call(ARGV[2], KEYS[1], ARGV[3] or KEYS[2] or KEYS[1])
    return 1";

pub struct Redis {
    client: Client,
    connection: Mutex<ConnectionManager>,
}

impl Redis {
    /// Makes the client without connecting, so that the server starts while Redis is down.
    pub fn open(url: &str, is_self_signed: bool) -> RedisResult<Self> {
        let info = url.into_connection_info()?;
        let mut address = info.addr().clone();
        if let ConnectionAddr::TcpTls { insecure, .. } = &mut address {
            *insecure |= is_self_signed;
        }
        let client = Client::open(info.set_addr(address))?;
        Ok(Self { connection: Mutex::new(manager(&client)?), client })
    }

    pub(super) async fn read(&self, name: String) -> RedisResult<Option<Vec<u8>>> {
        self.run(cmd("GET").arg(format!("{PREFIX}{name}"))).await
    }

    pub(super) async fn change(
        &self,
        name: String,
        expected: Option<Vec<u8>>,
        change: Change,
    ) -> RedisResult<bool> {
        let key = format!("{PREFIX}{name}");
        let expected = expected.map_or(b"-".into(), |bytes| [b"+", &bytes[..]].concat());
        let (keys, command, value) = match change {
            Change::Write(bytes) => (vec![key], "SET", Some(bytes)),
            Change::Delete => (vec![key], "DEL", None),
            Change::Rename(suffix) => {
                (vec![key.clone(), format!("{key}.{suffix}")], "RENAME", None)
            }
        };
        let mut script = cmd("EVAL");
        script.arg(IF_UNCHANGED).arg(keys.len()).arg(keys).arg(expected).arg(command).arg(value);
        self.run(&script).await
    }

    pub(super) async fn read_snapshot(&self, code: Code) -> RedisResult<Option<Vec<u8>>> {
        self.run(cmd("GET").arg(snapshot_key(code))).await
    }

    pub(super) async fn put_snapshot(&self, code: Code, bytes: Option<Vec<u8>>) -> RedisResult<()> {
        let (key, seconds) = (snapshot_key(code), SNAPSHOT_LIFE.seconds_passed());
        match bytes {
            Some(bytes) => self.run(cmd("SET").arg(key).arg(bytes).arg("EX").arg(seconds)).await,
            None => self.run(cmd("DEL").arg(key)).await,
        }
    }

    pub(super) async fn names(&self) -> RedisResult<Vec<String>> {
        let (mut names, mut cursor) = (Vec::new(), 0_u64);
        loop {
            let mut scan = cmd("SCAN");
            scan.arg(cursor).arg("MATCH").arg(format!("{PREFIX}*")).arg("COUNT").arg(1000);
            let (next, keys): (u64, Vec<String>) = self.run(&scan).await?;
            names.extend(keys.iter().map(|key| key[PREFIX.len()..].to_owned()));
            cursor = next;
            if cursor == 0 {
                return Ok(names);
            }
        }
    }

    /// Runs a command, with a second try if Redis has closed the connection while it was idle.
    async fn run<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<T> {
        match self.run_once(command).await {
            Err(error) if error.is_connection_dropped() => self.run_once(command).await,
            answer => answer,
        }
    }

    async fn run_once<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<T> {
        let mut connection = self.connection.lock().clone();
        let answer = command.query_async(&mut connection).await;
        // Start a new manager, as the old one would keep a connection that is silent, that was refused as it
        // opened, or that leads to a server which has become a replica.
        if answer.as_ref().is_err_and(|error| error.code() != Some("OOM")) {
            *self.connection.lock() = manager(&self.client)?;
        }
        answer
    }
}

/// A manager that connects when it is first used. Retrying is left to the room's saver.
fn manager(client: &Client) -> RedisResult<ConnectionManager> {
    // Shorter than the store's own patience, so that a silent connection is given up here.
    let patience = Some(PATIENCE * 5 / 6);
    let config = ConnectionManagerConfig::new().set_number_of_retries(0);
    let config = config.set_connection_timeout(patience).set_response_timeout(patience);
    ConnectionManager::new_lazy_with_config(client.clone(), config)
}

fn snapshot_key(code: Code) -> String {
    format!("{PREFIX}{code}.{SNAPSHOT_SUFFIX}")
}
