//! What the person who runs the server meets.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::harness::{PROGRAM, Server, WINDOW, signal, until};

const CTRL_C: &[u8] = b"\x03";

#[test]
fn a_taken_port_or_a_bad_setting_is_explained_in_plain_words() {
    let server = Server::start();
    let (_, port) = server.host.split_once(':').unwrap();
    for (setting, explanation) in [
        (("PORT", port), "running already? If not, choose another address with --port"),
        // An address set aside for examples, which no computer has.
        (("BIND", "192.0.2.1"), "). Choose another address with --port or --bind"),
        (("PORT", "eighty"), "invalid value 'eighty' for '--port"),
        (("DATA_DIR", "log"), "/log: File exists"),
        (("BASE_PATH", "/my games"), "it must be like /games"),
        (("PUBLIC_URL", "ftp://school.example"), "it must be like https://"),
        (("TRUST_PROXY", "enabled"), "it must be on or off"),
        (("REDIS_URL", "redis://:#hunter2@cache.example"), "write # as %23"),
        (("REDIS_URL", "https://:hunter2@cache.example"), "REDIS_URL must be like redis://"),
    ] {
        let settings = [("BIND", "127.0.0.1"), ("PORT", "0"), setting];
        let output =
            Command::new(PROGRAM).envs(settings).current_dir(&server.home).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(explanation), "{said}");
        assert!(!said.contains("hunter2") && !said.contains("Panicked"));
    }
}

#[test]
fn after_a_double_click_it_saves_in_the_users_own_folder_and_stays_open_on_an_error() {
    let (server, home) = (Server::start(), tempfile::tempdir().unwrap());
    // As a file manager does, `script` gives it a terminal. Then the test reads up to this line.
    let start = |port: &str, last_line: &str| {
        let mut command = Command::new("script");
        command.args(["-qefc", PROGRAM, "/dev/null"]).env_remove("XDG_DATA_HOME");
        command.envs([("BIND", "127.0.0.1"), ("PORT", port)]).env("HOME", home.path());
        let mut window = command
            .current_dir(&home)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(window.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(last_line)));
        window
    };
    let press = |mut window: Child, key: &[u8]| {
        assert_eq!(window.try_wait().unwrap(), None);
        window.stdin.as_mut().unwrap().write_all(key).unwrap();
        window.wait().unwrap().code()
    };
    let (own, data) = (home.path().join(".local/share/Space Stratego"), home.path().join("data"));
    assert_eq!(press(start(server.host.split_once(':').unwrap().1, "Press Enter"), b"\n"), Some(1));
    press(start("0", &format!("Rooms are saved in {}", own.display())), CTRL_C);
    assert!(own.exists() && !data.exists());

    // Rooms that are in the working folder already stay in use.
    std::fs::rename(&own, &data).unwrap();
    press(start("0", "Keep this window open"), CTRL_C);
    assert!(!own.exists());
}

#[test]
fn a_switch_is_taken_as_people_write_it() {
    for (words, variable) in [
        (&["--trust-proxy"][..], ""),
        (&["--trust-proxy", "on"], ""),
        (&["--trust-proxy=Off"], ""),
        (&[], ""),
        (&[], " TRUE "),
    ] {
        let mut program = Command::new(PROGRAM);
        program.args(words).args(["--redis-self-signed=no", "simulate", "--rounds=1"]);
        assert!(
            program.env("TRUST_PROXY", variable).output().unwrap().status.success(),
            "{words:?}"
        );
    }
}

#[test]
fn help_and_the_manual_list_the_same_settings_and_help_shows_no_password() {
    let help = Command::new(PROGRAM).arg("--help").env("REDIS_URL", "redis://:hunter2@a").output();
    let help = String::from_utf8(help.unwrap().stdout).unwrap();
    let in_help = help.split("[env: ").skip(1).filter_map(|rest| rest.split(['=', ']']).next());
    let rows = include_str!("../../docs/server.md").lines().filter(|row| row.starts_with("| `--"));
    let in_manual = rows.filter_map(|row| row.split('`').nth(3));
    assert_eq!(in_help.collect::<Vec<_>>(), in_manual.collect::<Vec<_>>());
    assert!(help.contains("DATA_DIR") && !help.contains("hunter2"));
}

/// These hold in a container and outside one. `machine/disk.rs` tests volumes, which take root to mount.
#[test]
fn a_folder_that_will_be_wiped_gets_a_warning_unless_there_is_redis_or_the_guess_is_overruled() {
    let in_memory = tempfile::TempDir::new_in("/dev/shm").unwrap();
    let warns = |settings: &[_]| {
        let settings = [&[("KEEPS_ROOMS", "auto")], settings].concat();
        Server::with(&settings).log().contains("can wipe all rooms")
    };
    assert!(warns(&[("DYNO", "web.1")]) && warns(&[("DYNO", "web.1"), ("REDIS_URL", "")]));
    assert!(warns(&[("RENDER", "true")]));
    assert!(warns(&[("DATA_DIR", in_memory.path().to_str().unwrap())]));
    assert!(warns(&[("DYNO", "web.1"), ("KEEPS_ROOMS", "")]));
    assert!(!warns(&[("DYNO", "web.1"), ("KEEPS_ROOMS", "on")]));
    let url = format!("redis://127.0.0.1:{}", crate::stores::free_port());
    assert!(!warns(&[("DYNO", "web.1"), ("REDIS_URL", &url)]));
}

#[tokio::test]
async fn metrics_count_and_logs_are_json_and_neither_holds_a_code_a_name_or_a_secret() {
    let mut server = Server::start();
    let location = server.post("/r/BKTRMX", &[]).location;
    let (room, key) = location.split_once("#host=").unwrap();
    let mut ida = server.enter(room, None).await;
    let token = ida.token().await;
    ida.join(0, "Ida").await;
    ida.until("Switch to Green").await;
    let mut spectator = server.painter(room).await;
    spectator.send((true, WINDOW, (), (), "", false, ())).await;
    spectator.until("BKTRMX").await;

    assert_eq!(["rooms", "players", "spectators"].map(|name| server.metric(name)), [1.0; 3]);
    assert!(
        ["step_seconds_count", "sent_bytes_total"].iter().all(|name| server.metric(name) > 0.0)
    );
    assert_eq!(server.metric("skipped_frames_total"), 0.0);
    let metrics = server.get("/metrics").body;
    signal(&server.process, "TERM");
    until("the exit", || server.process.try_wait().unwrap().is_some()).await;

    let log = server.log();
    assert!(log.contains("Made a room") && log.contains("Stopping"));
    assert!(
        log.lines().all(|line| serde_json::from_str::<Value>(line).unwrap()["level"].is_string())
    );
    for private in ["BKTRMX", "Ida", key, &token] {
        assert!(!metrics.contains(private) && !log.contains(private));
    }
}

#[test]
fn head_is_answered_as_get_is() {
    let server = Server::start();
    let front = server.get("/").body;
    let style = front.split('"').find(|part| part.ends_with("base.css")).unwrap();
    for path in ["/", "/healthz", "/metrics", style] {
        assert_eq!(server.ask("HEAD", path, ("accept", "*/*")).status, 200, "{path}");
    }
}
