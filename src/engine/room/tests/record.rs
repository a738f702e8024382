use serde_json::json;

use super::*;

const HOUR: u64 = 60 * 60;

fn restart(table: &mut Table, seconds: u64) {
    table.restart(seconds);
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
fn the_game_gets_back_what_it_saved_of_itself_and_of_each_who_joined() {
    let (mut table, host) = Table::hosted(Mirror::default());
    table.enter("Ida");
    table.click(host, "Ask me", "");
    let bo = table.sit();
    table.click(bo, "Ask to join", "Bo");
    let steps = table.game::<Mirror>().steps;
    table.restart(5);
    let saved = &table.game::<Mirror>().restored_from;
    assert_eq!(saved.game["steps"], steps);
    assert_eq!(saved.people, [(SeatId(1), "Ida".into())].into());
}

#[test]
fn a_seats_preferences_and_whether_it_is_the_hosts_outlast_a_restart() {
    let mut table = Table::new(Mirror::default());
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.press_once_shown(host, Join(None), "Ms Lund");
    ["KeyM", "KeyP"].into_iter().for_each(|key| table.key(ida, key, true));
    table.restart(5);
    let ida = table.resume(ida);
    table.settle();
    table.assert_shows(ida, "muted true, plain true");
    table.assert_shows(ida, "in charge Ms Lund");
}

#[test]
fn a_record_in_the_store_loses_a_name_12_hours_after_its_owner_left() {
    let mut table = Table::new(Diary::default());
    table.enter("Ida");
    let names = |seconds| {
        json!(table.room.record().aged(Date(TODAY.0 + seconds))).to_string().matches("Ida").count()
    };
    assert_eq!([12 * HOUR - 1, 12 * HOUR].map(names), [1, 0]);
}

#[test]
fn what_a_later_release_has_added_is_written_back_whole() {
    let mut table = Table::new(Diary::default());
    table.enter("Ida");
    let mut stored = serde_json::to_value(table.room.record()).unwrap();
    stored["league"] = json!({ "matches": [1, 2] });
    stored["shelved"] = json!({ "chess": { "best": ["Ida"] } });
    stored["seats"][0]["badge"] = json!("gold");
    stored["seats"][0]["shelved"] = json!({ "chess": { "rating": 1200 } });
    let record = serde_json::from_value(stored.clone()).unwrap();
    let games = table.room.restored_games(&record, 1);
    let room = Room::restore(table.room.state.code, record, None, games, TODAY, secrets());
    assert_eq!(serde_json::to_value(room.record()).unwrap(), stored);
}
