//! The door guards names as well as places, and for as long as it is meant to.

use super::*;

const MINUTE: u64 = 60;

impl Table {
    /// What someone who has only the code is told by `watch.json`, the spectator's page and the replay.
    fn strangers_refusal(&mut self) -> Option<Refusal> {
        let pages = [false, true].map(|replay| self.greet((true, WINDOW, (), (), "", replay, ())));
        let refusal = self.room.summary(None).err();
        assert_eq!(pages.map(Result::err), [refusal; 2]);
        refusal
    }

    fn watch_from(&mut self, browser: &str) -> Result<ViewerId, Refusal> {
        self.greet((true, WINDOW, (), (), "", false, browser))
    }
}

#[test]
fn whoever_could_not_walk_in_watches_only_with_the_key() {
    let (mut table, host) = Table::hosted(Diary::default());
    let key = host_key().for_spectators();
    for door in ["Locked", "Ask me"] {
        table.click(host, "Open", "");
        assert_eq!(table.strangers_refusal(), None);
        let (stranger, guest) =
            (table.watch(), table.hello(true, None, Some(key.clone())).unwrap());
        table.click(host, door, "");
        assert_eq!(table.strangers_refusal(), Some(Refusal::NotInvited));
        let refusals = [stranger, guest].map(|id| table.painters[&id].refusal);
        assert_eq!(refusals, [Some(Refusal::NotInvited), None]);
        assert!(table.room.summary(Some(&key)).is_ok());
    }
}

#[test]
fn a_pupil_of_a_locked_room_may_watch_from_their_own_browser_until_removed() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let (ida, unstored) = (table.enter_from("Ida's", "Ida"), table.enter("Bo"));
    table.open_tab("at the door", None, None);
    table.click(host, "Locked", "");
    table.assert_shows(ida, "replay at /r/");
    table.assert_shows(unstored, "replay at none");
    assert_eq!(table.watch_from("at the door"), Err(Refusal::NotInvited));
    let watching = table.watch_from("Ida's").unwrap();
    ["Ida", "Remove"].into_iter().for_each(|label| table.click(host, label, ""));
    assert_eq!(table.painters[&watching].refusal, Some(Refusal::NotInvited));
}

#[test]
fn a_lock_holds_in_memory_and_in_the_store_until_the_host_lifts_it() {
    let (mut table, host) = Table::hosted(Diary::default());
    table.click(host, "Locked", "");
    table.room.handle_close(host);
    table.run(11.0);
    table.room.handle_rest(Steps::whole_seconds(60 * MINUTE));
    table.restart(7 * 24 * 60 * MINUTE);
    let stranger = table.sit();
    assert!(!table.is_inside(stranger));
    table.assert_shows(stranger, "Are you the host? Open the private link");
    assert_eq!(table.links(stranger), ["/"]);

    let host = table.sit_as_host();
    assert!(!table.is_inside(stranger) && !table.shows(stranger, "Are you the host"));
    table.click(host, "Open", "");
    assert!(table.is_inside(stranger));
}

#[test]
fn a_class_closes_to_strangers_after_half_an_hour_without_its_host_and_other_rooms_do_not() {
    let waits: [fn(&mut Table, u64); 3] = [
        |table, seconds| table.room.handle_rest(Steps::whole_seconds(seconds)),
        |table, seconds| table.restart(seconds),
        |table, seconds| (0..2).for_each(|_| table.restart(seconds / 2)),
    ];
    for wait in waits {
        for (is_class, minutes, is_closed) in
            [(true, 28, false), (true, 30, true), (false, 90, false)]
        {
            let mut table = Table::of_games(games(Diary::default(), Vec::new()), is_class);
            table.visit_as_host();
            wait(&mut table, minutes * MINUTE);
            assert_eq!(table.strangers_refusal(), is_closed.then_some(Refusal::HostAway));
            let stranger = table.sit();
            assert_eq!(table.is_inside(stranger), !is_closed);
        }
    }
}

#[test]
fn the_half_hour_runs_out_also_while_the_rooms_clock_stands_still() {
    let table = Table::of_class(Diary::default());
    let after = |minutes| table.room.summary_after(Steps::whole_seconds(minutes * MINUTE), None);
    assert_eq!([29, 30].map(|minutes| after(minutes).err()), [None, Some(Refusal::HostAway)]);
}

#[test]
fn while_a_class_awaits_its_host_pupils_play_on_and_strangers_wait_and_are_told_why() {
    let mut table = Table::of_class(Mirror::default()).with_programs(Programs::Allowed);
    let (ida, only_open, spectator) = (table.enter("Ida"), table.sit(), table.watch());
    table.visit_as_host();
    table.room.handle_rest(Steps::whole_seconds(30 * MINUTE));
    let (ida, stranger, program) = (table.resume(ida), table.sit(), table.program("Script"));
    assert!(table.next_sight(program)["reason"].as_str().unwrap().contains("host is away"));
    assert!(table.is_inside(ida) && table.painters[&spectator].refusal == Some(Refusal::HostAway));
    for id in [only_open, stranger] {
        table.assert_shows(id, "closed while its host is away");
        table.assert_shows(id, "Start another room");
    }
    table.sit_as_host();
    assert!(table.is_inside(stranger) && table.strangers_refusal().is_none());
}

#[test]
fn a_record_that_does_not_say_counts_as_a_class_if_its_start_is_held() {
    for is_class in [false, true] {
        let table = Table::of_games(games(Diary::default(), Vec::new()), is_class);
        let mut stored = serde_json::to_value(table.room.record()).unwrap();
        stored.as_object_mut().unwrap().retain(|key, _| key != "class" && key != "host_seen");
        let (record, later) =
            (serde_json::from_value(stored).unwrap(), Date(TODAY.0 + 30 * MINUTE));
        let room = Room::restore(
            table.room.state.code,
            record,
            None,
            games(Diary::default(), Vec::new()),
            later,
            secrets(),
        );
        assert_eq!(room.summary(None).is_err(), is_class);
    }
}
