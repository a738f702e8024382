//! What players cost the server, beside a bare WebSocket server in the same run. Linux only.
//!
//!     cargo bench --bench load -- [--json] [--help]

mod bare;
mod crowd;
#[allow(dead_code)]
#[path = "../../tests/server/harness.rs"]
mod harness;

use std::process::Command;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clap::Parser;
use serde_json::json;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::sleep;

use self::crowd::Traffic;
use self::harness::Server;

const PLAYERS_A_ROOM: usize = 30;
/// Long enough for everyone to join and launch.
const WARM_UP: Duration = Duration::from_secs(14);

#[derive(Parser)]
struct Flags {
    /// Full rooms, of 30 players each
    #[arg(long, default_value_t = 10)]
    rooms: usize,
    /// How long to measure the game for
    #[arg(long, default_value_t = 30)]
    seconds: u64,
    /// The players are programs on the bot socket
    #[arg(long, conflicts_with = "until_full")]
    programs: bool,
    /// Spectators of the first room
    #[arg(long, default_value_t = 0)]
    spectators: usize,
    /// People who seek back and forth in the first room's replay
    #[arg(long, default_value_t = 0)]
    seekers: usize,
    /// Of the first room's players, one stops reading and one floods
    #[arg(long)]
    troublemakers: bool,
    /// Keep the server to one core, and the clients to another
    #[arg(long)]
    one_core: bool,
    /// Add a full room every 8 s until the server refuses one, and then measure
    #[arg(long, conflicts_with = "rooms")]
    until_full: bool,
    /// End with one line of JSON
    #[arg(long)]
    json: bool,
    /// Be the bare server, with messages of this size
    #[arg(long, hide = true)]
    bare: Option<usize>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let flags = Flags::parse();
    if let Some(size) = flags.bare {
        return bare::serve(size);
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (mut figures, cores, [down, up]) = LocalSet::new().block_on(&runtime, game(&flags));
    let players = figures["players"].as_u64().unwrap();
    let bare_server = on_server_cores(&flags, || bare::start(down));
    let bare_cores = LocalSet::new().block_on(&runtime, bare::measure(bare_server, players, up));
    figures["cpu_vs_bare"] = json!(rounded(cores / bare_cores));
    println!("{}", if flags.json { figures.to_string() } else { format!("{figures:#}") });
}

/// Gives the figures, the cores used, and the mean sizes of messages down and up.
async fn game(flags: &Flags) -> (serde_json::Value, f64, [usize; 2]) {
    let server = Rc::new(on_server_cores(flags, Server::start));
    let (traffic, others) = (Rc::new(Traffic::default()), Rc::new(Traffic::default()));
    let first_rooms = if flags.until_full { 1 } else { flags.rooms };
    let rooms: Vec<String> = (0..first_rooms).map(|_| room_for_programs(&server)).collect();
    if flags.seekers > 0 {
        crowd::play_a_short_round(&server, &rooms[0]).await;
    }
    let mut players = Vec::new();
    for (index, room) in rooms.iter().enumerate() {
        for number in 0..PLAYERS_A_ROOM {
            if flags.programs {
                players.push(spawn_local(crowd::program(
                    Rc::clone(&server),
                    room.clone(),
                    number,
                    Rc::clone(&traffic),
                )));
                continue;
            }
            let client = crowd::enter(&server, room).await;
            match number {
                28 if flags.troublemakers && index == 0 => {
                    _ = spawn_local(crowd::stall(client, number))
                }
                29 if flags.troublemakers && index == 0 => {
                    _ = spawn_local(crowd::flood(Rc::clone(&server), room.clone()))
                }
                _ => {
                    let seed = players.len() as u64;
                    players.push(spawn_local(crowd::play(
                        client,
                        number,
                        seed,
                        Rc::clone(&traffic),
                    )));
                }
            }
        }
    }
    for number in 0..flags.spectators + flags.seekers {
        let client = server.painter(&rooms[0]).await;
        spawn_local(crowd::watch(client, number, number >= flags.spectators, Rc::clone(&others)));
    }
    while flags.until_full
        && let Some(room) = server.room_unless_full()
    {
        for number in 0..PLAYERS_A_ROOM {
            let (client, seed) = (crowd::enter(&server, &room).await, players.len() as u64);
            players.push(spawn_local(crowd::play(client, number, seed, Rc::clone(&traffic))));
        }
        sleep(Duration::from_secs(8)).await;
    }
    sleep(WARM_UP).await;

    let process = server.process.id();
    let (rss_before, late_before) = (rss_mb(process), lateness(&server));
    let stolen_before = stolen_seconds();
    traffic.reset();
    let cores = cores_used(process, Duration::from_secs(flags.seconds)).await;
    assert!(!players.iter().any(|player| player.is_finished()), "a player was cut off");
    let players = players.len();
    let each = |count: usize| count as f64 / players as f64 / flags.seconds as f64;
    let (down, up) = (traffic.down.get(), traffic.up.get());
    let figures = json!({
        "players": players,
        "cores": (cores * 1000.0).round() / 1000.0,
        "players_per_core": (players as f64 / cores).round(),
        "frames_per_player_second": rounded(each(down.messages)),
        "reports_per_player_second": rounded(each(up.messages)),
        // With the WebSocket's own headers.
        "down_bytes_per_player_second": each(down.bytes + 2 * down.messages).round(),
        "up_bytes_per_player_second": each(up.bytes + 6 * up.messages).round(),
        "step_late_p99_ms": percentile_99(&late_before, &lateness(&server)) * 1000.0,
        "cores_stolen": rounded((stolen_seconds() - stolen_before) / flags.seconds as f64),
        "rss_mb_at_start": rounded(rss_before),
        "rss_mb": rounded(rss_mb(process)),
    });
    (figures, cores, [down, up].map(|flow| flow.bytes / flow.messages))
}

fn room_for_programs(server: &Server) -> String {
    let path = server.post("/rooms", &[]).location;
    assert_eq!(server.post(&path, &[("programs", "on")]).status, 303);
    path
}

/// A process inherits the cores of the one that starts it.
fn on_server_cores<T>(flags: &Flags, start: impl FnOnce() -> T) -> T {
    let keep_to = |core| {
        let mut taskset = Command::new("taskset");
        taskset.args(["-cp", core, &std::process::id().to_string()]);
        assert!(!flags.one_core || taskset.output().unwrap().status.success());
    };
    keep_to("0");
    let server = start();
    keep_to("1");
    server
}

async fn cores_used(process: u32, time: Duration) -> f64 {
    let nanoseconds = || -> f64 {
        let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap();
        let stats = threads.filter_map(|thread| {
            std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()
        });
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    };
    let (before, began) = (nanoseconds(), Instant::now());
    sleep(time).await;
    (nanoseconds() - before) / began.elapsed().as_nanos() as f64
}

/// The time for which a virtual machine's host held its cores back, which makes steps late.
fn stolen_seconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    stat.split_whitespace().nth(8).unwrap().parse::<f64>().unwrap() / 100.0
}

fn rss_mb(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Each bucket's upper bound in seconds, and how many steps were no later than that.
fn lateness(server: &Server) -> Vec<(f64, f64)> {
    let metrics = server.get("/metrics").body;
    let buckets = metrics.lines().filter_map(|line| {
        line.strip_prefix("space_stratego_step_lateness_seconds_bucket{le=\"")?.split_once("\"} ")
    });
    buckets.map(|(bound, count)| (bound.parse().unwrap(), count.parse().unwrap())).collect()
}

fn percentile_99(before: &[(f64, f64)], after: &[(f64, f64)]) -> f64 {
    let buckets: Vec<(f64, f64)> =
        after.iter().zip(before).map(|(&(bound, now), (_, then))| (bound, now - then)).collect();
    buckets.iter().find(|(_, count)| *count >= 0.99 * buckets.last().unwrap().1).unwrap().0
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}
