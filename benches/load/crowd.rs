//! Clients that behave as people do, and two that do not.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::time::{interval, sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Client, Controls, Server};

/// As often as the painter reports a moving pointer just before a shot.
const TICK: Duration = Duration::from_millis(50);
// In ticks, as `static/painter/input.js` and `steering.js` have them.
const MOVE_PERIOD: usize = 3;
const AIMING_TIME: usize = 3;
const RELOAD: usize = 12;
/// The painter reports this many frames though it has no other news.
const MAX_UNREPORTED: u16 = 4;
/// How the characters' buttons end: the Core Commander's, and then the other eleven.
const RANKS: [&str; 12] = [
    "Core Commander",
    "(10)",
    "(9)",
    "(8)",
    "(7)",
    "(6)",
    "(5)",
    "(4)",
    "(3)",
    "(2)",
    "(1)",
    "(0)",
];
/// The list of characters comes in a frame far larger than this.
const LARGE_FRAME: usize = 1000;
const SEAT_TOKEN: i64 = -1;

#[derive(Default)]
pub struct Traffic {
    pub down: Cell<Flow>,
    pub up: Cell<Flow>,
}

#[derive(Clone, Copy, Default)]
pub struct Flow {
    pub messages: usize,
    pub bytes: usize,
}

impl Traffic {
    pub fn reset(&self) {
        self.down.take();
        self.up.take();
    }
}

fn count(flow: &Cell<Flow>, bytes: usize) {
    flow.update(|flow| Flow { messages: flow.messages + 1, bytes: flow.bytes + bytes });
}

/// A server that many have just come to may say that it is full. A page then tries again.
pub async fn enter(server: &Server, room: &str) -> Client {
    loop {
        let mut client = server.enter(room, None).await;
        if client.until("[-").await[0].as_i64() == Some(SEAT_TOKEN) {
            return client;
        }
        sleep(Duration::from_secs(1)).await;
    }
}

/// Decodes every frame, and sends what `act` gives for each tick and the frames to acknowledge.
async fn converse(
    mut client: Client,
    traffic: &Traffic,
    mut act: impl FnMut(usize, u16, &Controls) -> Option<Vec<u8>>,
) {
    let (mut ticks, mut tick, mut painted) = (interval(TICK), 0, 0);
    loop {
        tokio::select! {
            message = client.socket.next() => if let Message::Binary(bytes) = message.unwrap().unwrap() {
                let frame = rmpv::decode::read_value_ref(&mut &bytes[..]).unwrap();
                painted += u16::from(frame.index(0).as_u64().is_some());
                if bytes.len() > LARGE_FRAME {
                    client.controls.note(&frame);
                }
                count(&traffic.down, bytes.len());
            },
            _ = ticks.tick() => {
                tick += 1;
                let Some(report) = act(tick, painted, &client.controls) else { continue };
                painted = 0;
                count(&traffic.up, report.len());
                client.socket.send(Message::binary(report)).await.unwrap();
            }
        }
    }
}

/// Changes keys three times a second, never lets the pointer rest, shoots half of the time, has the
/// minimap up a third of it, and asks for a character every other second.
pub async fn play(mut client: Client, number: usize, seed: u64, traffic: Rc<Traffic>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    client.join(number % 2, "Player").await;
    let (offset, mut angle) = (rng.random_range(0..180), 0.0_f32);
    let (mut last_report, mut turn) = (0, 0_u8);
    converse(client, &traffic, |tick, painted, controls| {
        let tick = tick + offset;
        angle += rng.random_range(-0.1..0.2);
        let pointer = [(
            (828.0 + 200.0 * angle.cos()) as i16,
            (344.0 + 200.0 * angle.sin()) as i16,
            tick % 40 < 20,
        )];
        let rank = RANKS[if number < 2 { 0 } else { rng.random_range(1..12) }];
        let pick = || controls.0.iter().find(|(label, _)| label.ends_with(rank)).map(|(_, id)| id);
        let is_aiming = tick % 40 < 20 && tick % 40 % RELOAD >= RELOAD - AIMING_TIME;
        let is_due =
            tick % 20 == 0 || tick - last_report >= MOVE_PERIOD || painted >= MAX_UNREPORTED;
        let report = match tick {
            _ if [0, 120].contains(&(tick % 180)) => {
                rmp_serde::to_vec(&(painted, pointer, [("Space", true), ("Space", false)]))
            }
            _ if tick % 40 == 1
                && let Some(pick) = pick() =>
            {
                rmp_serde::to_vec(&(painted, pointer, (), [(pick, "")]))
            }
            _ if tick % 7 == 0 => {
                let key = ["KeyW", "KeyA", "KeyS", "KeyD"][rng.random_range(0..4)];
                turn = (turn + 1) % 128;
                rmp_serde::to_vec(&(painted, pointer, [(key, rng.random::<bool>())], (), (), turn))
            }
            _ if is_aiming || is_due => rmp_serde::to_vec(&(painted, pointer)),
            _ => return None,
        };
        last_report = tick;
        Some(report.unwrap())
    })
    .await;
}

/// A program that answers every sight: it turns three times a second, aims all the time, and shoots half of it.
pub async fn program(server: Rc<Server>, room: String, number: usize, traffic: Rc<Traffic>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(number as u64);
    let mut socket = server.socket(&format!("{room}/bot?name=Player")).await.socket;
    let (mut way, mut sights) = ([0, 0], 0);
    while let Some(message) = socket.next().await {
        let Message::Text(sight) = message.unwrap() else { continue };
        count(&traffic.down, sight.len());
        sights += 1;
        if sights % 3 == 0 {
            way = [(); 2].map(|()| rng.random_range(-1..=1));
        }
        let aim = [rng.random_range(-9..=9), rng.random_range(-9..=9)];
        let mut orders = json!({ "move": way, "aim": aim, "fire": sights % 20 < 10 });
        if sights % 20 == 1 {
            orders["character"] = json!(if number < 2 { "core_commander" } else { "any" });
        }
        let orders = orders.to_string();
        count(&traffic.up, orders.len());
        socket.send(Message::text(orders)).await.unwrap();
    }
}

/// Spectators come with twenty different windows. A seeker jumps 20 times a second.
pub async fn watch(mut client: Client, number: usize, seeks: bool, traffic: Rc<Traffic>) {
    client
        .send((true, (1366 + number % 20, 650, false, false, false), (), (), "", seeks, ()))
        .await;
    converse(client, &traffic, |tick, painted, _| match seeks {
        true => {
            rmp_serde::to_vec(&(painted, (), [(["ArrowLeft", "ArrowRight"][tick / 3 % 2], true)]))
                .ok()
        }
        false => rmp_serde::to_vec(&[painted]).ok(),
    })
    .await;
}

/// Leaves the room with a replay of 30 ships, and empty.
pub async fn play_a_short_round(server: &Server, room: &str) {
    let mut players = Vec::new();
    for number in 0..30 {
        players.push(tokio::task::spawn_local(play(
            server.enter(room, None).await,
            number,
            number as u64,
            Rc::default(),
        )));
    }
    sleep(Duration::from_secs(20)).await;
    players.iter().for_each(|player| player.abort());
    sleep(Duration::from_secs(12)).await;
}

/// Goes on sending and acknowledging, and never reads.
pub async fn stall(mut client: Client, number: usize) {
    client.join(number % 2, "Stalled").await;
    while client.socket.send(Message::binary(vec![0x91, 16])).await.is_ok() {
        sleep(TICK).await;
    }
}

/// Switches its graphics, the dearest thing to ask for, and comes back whenever it is cut off.
pub async fn flood(server: Rc<Server>, room: String) {
    let message = Message::binary(rmp_serde::to_vec(&(16, (), [("KeyP", true)])).unwrap());
    loop {
        let mut client = server.enter(&room, None).await;
        client.join(1, "Flood").await;
        while client.socket.send(message.clone()).await.is_ok() {
            tokio::task::yield_now().await;
        }
    }
}
