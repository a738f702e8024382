use super::*;

const HOUR: u64 = 60 * 60;

fn restart(table: &mut Table, seconds: u64) {
    table.restart(seconds, |_| Diary::default());
}

#[test]
fn the_key_the_hosts_settings_and_each_seats_standing_outlast_a_restart() {
    let (mut table, host) = Table::hosted(Diary::default());
    let [ida, bo] = ["Ida", "Bo"].map(|name| table.enter(name));
    for label in ["Bo", "Remove", "Locked", "With my link", "Everyone muted", "Generated"] {
        table.click(host, label, "");
    }
    let (settings, names) = (table.toolbox().rows, table.names());
    restart(&mut table, 5);

    let (ida, bo, stranger) = (table.resume(ida), table.resume(bo), table.sit());
    assert_eq!((table.toolbox().rows, table.names()), (settings, names));
    assert!(table.is_inside(ida) && table.shows(ida, "seat Some(1)"));
    table.assert_shows(bo, "removed you");
    table.assert_shows(stranger, "locked");
    assert_eq!(table.room.summary(None), Err(Refusal::NotInvited));
    assert!(table.room.summary(Some(&host_key().for_spectators())).is_ok());
    let host = table.sit_as_host();
    table.click(host, "Their own", "");
    assert_eq!(table.names(), ["Ida", "Bo"]);
}

#[test]
fn a_record_holds_no_secret_and_no_tab_that_is_only_open() {
    let (mut table, _) = Table::hosted(Diary::default());
    let ida = table.enter("Ida");
    let record = table.room.record();
    table.sit();
    table.run(50.0);
    assert_eq!(table.room.record(), record);

    let stored = serde_json::to_string(&record).unwrap();
    let token = table.painters[&ida].token.clone().unwrap();
    assert!(stored.contains("Ida"));
    for secret in [host_key(), host_key().for_spectators(), token] {
        assert!(!stored.contains(secret.reveal()));
    }
}

#[test]
fn a_seat_is_kept_for_12_hours_in_memory_or_out_of_it() {
    let ways: [fn(&mut Table, u64); 3] = [
        restart,
        |table, seconds| table.room.handle_rest(Steps::whole_seconds(seconds)),
        |table, seconds| {
            restart(table, seconds / 2);
            restart(table, seconds / 4);
            table.room.handle_rest(Steps::whole_seconds(seconds / 4));
        },
    ];
    for wait in ways {
        for (seconds, seats) in [(12 * HOUR - 120, 1), (12 * HOUR, 0)] {
            let mut table = Table::new(Diary::default());
            let ida = table.enter("Ida");
            table.room.handle_close(ida);
            table.run(11.0);
            wait(&mut table, seconds);
            assert_eq!(table.room.census().seats, seats);
        }
    }
}

#[test]
fn a_room_is_kept_for_180_days_after_its_last_use() {
    let mut table = Table::new(Diary::default());
    restart(&mut table, 100 * 24 * HOUR);
    let is_kept = |days: u64| table.room.record().aged(Date(TODAY.0 + days * 24 * HOUR)).is_some();
    assert_eq!([279, 280].map(is_kept), [true, false]);
}

#[test]
fn a_lock_lapses_after_ten_minutes_in_the_store() {
    for (seconds, is_open) in [(500, false), (600, true)] {
        let (mut table, host) = Table::hosted(Diary::default());
        table.click(host, "Locked", "");
        restart(&mut table, seconds);
        table.room.handle_rest(Steps(0));
        let stranger = table.sit();
        assert_eq!(table.is_inside(stranger), is_open);
    }
}

#[test]
fn frames_that_a_viewer_is_too_slow_for_are_counted() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.run(1.0);
    assert_eq!(table.room.poll_skipped_frames(), 0);
    table.painters.get_mut(&id).unwrap().stalled = true;
    table.run(2.0);
    assert_eq!(table.room.poll_skipped_frames(), 60 - 16);
}
