//! The connections that are made of plain requests. Each lasts for as long as it is polled.

use std::collections::HashMap;
use std::sync::Arc;

use actix_web::web::{self, Bytes};
use parking_lot::Mutex;
use tokio::sync::{self, Notify, mpsc};
use tokio::time::timeout;

use super::entrance::PATIENCE;
use super::live_room::Connection;
use crate::room::{Outgoing, Secret};
use crate::words::Language;

#[derive(Default)]
pub struct PolledConnections(Mutex<HashMap<Vec<u8>, Arc<PolledConnection>>>);

pub struct PolledConnection {
    pub connection: Mutex<Connection>,
    pub language: Language,
    mailbox: sync::Mutex<mpsc::Receiver<Outgoing>>,
    polled: Notify,
}

/// Splits a request's body into its connection's name and the rest. Whoever has the name has the seat, so it stays
/// out of the address, which routers log.
pub fn named(mut body: Bytes) -> (Bytes, Bytes) {
    let name = body.split_to(body.iter().position(|&byte| byte == b' ').unwrap_or(body.len()));
    (name, body.slice(body.len().min(1)..))
}

impl PolledConnections {
    /// Registers a connection, and returns its secret name.
    pub fn open(
        connections: web::Data<Self>,
        (connection, mailbox): (Connection, mpsc::Receiver<Outgoing>),
        language: Language,
    ) -> Secret {
        let (connection, mailbox, polled) = (connection.into(), mailbox.into(), Notify::new());
        let polled = Arc::new(PolledConnection { connection, language, mailbox, polled });
        let name = Secret::random(&mut rand::rng());
        let key = Vec::from(name.reveal());
        connections.0.lock().insert(key.clone(), Arc::clone(&polled));
        super::metrics::spawn(async move {
            while timeout(PATIENCE, polled.polled.notified()).await.is_ok() {}
            connections.close(&key);
        });
        name
    }

    pub fn find(&self, name: &[u8]) -> Option<Arc<PolledConnection>> {
        self.0.lock().get(name).cloned()
    }

    pub fn close(&self, name: &[u8]) {
        let polled = self.0.lock().remove(name);
        polled.inspect(|polled| polled.connection.lock().leave());
    }
}

impl PolledConnection {
    /// Waits for at least one message. The batch is empty once the connection has ended, and none while another
    /// request is waiting.
    pub async fn poll(&self) -> Option<Vec<Outgoing>> {
        let mut mailbox = self.mailbox.try_lock().ok()?;
        self.polled.notify_one();
        let mut batch = Vec::new();
        // The room's heartbeat ends the wait within two seconds.
        mailbox.recv_many(&mut batch, usize::MAX).await;
        Some(batch)
    }
}
