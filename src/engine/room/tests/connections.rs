//! Seats, frames and limits.

use super::*;

#[test]
fn a_viewer_gets_20_frames_a_second_and_one_more_for_their_own_keys() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.run(1.0);
    assert_eq!(table.painters[&id].received.len(), 20);
    table.step();
    table.key(id, "KeyW", true);
    table.step();
    table.assert_shows(id, "step 62");
}

#[test]
fn a_turn_is_answered_in_the_next_step_though_nothing_else_has_changed() {
    let mut table = Table::new(Mirror::default());
    let id = table.sit();
    for turn in [1, 127, 0] {
        table.step();
        table.report(id, (0, (), (), (), (), turn));
        table.step();
        assert_eq!(table.painters[&id].scene.acknowledged_sequence(), Some(turn));
    }
}

#[test]
fn a_viewer_that_paints_nothing_is_skipped_and_then_gets_the_present_in_one_frame() {
    let mut table = Table::new(Diary::default());
    let (stalled, other) = (table.sit(), table.sit());
    table.painters.get_mut(&stalled).unwrap().stalled = true;
    table.run(10.0);
    let frames = |table: &Table, id| {
        table.painters[&id].received.iter().filter(|frame| frame.len() > 3).count()
    };
    assert_eq!([frames(&table, stalled), frames(&table, other)], [16, 200]);
    assert_eq!(table.painters[&stalled].received.len(), 16 + 4, "heartbeats go on");
    table.report(stalled, [16]);
    table.step();
    assert_eq!(frames(&table, stalled), 17);
    table.assert_shows(stalled, "step 601");
}

#[test]
fn a_dropped_connection_is_a_disconnect_after_10_s_and_its_token_resumes_the_seat() {
    let mut table = Table::new(Diary::default());
    let (first, witness) = (table.enter("Ida"), table.watch());
    table.room.handle_close(first);
    table.run(9.9);
    assert!(!table.shows(witness, "Disconnected"));
    table.run(0.2);
    let second = table.resume(first);
    table.step();
    table.assert_shows(second, "seat Some(0)");
    table.assert_shows(
        second,
        "0 let go, Dropped; 0 let go, Disconnected; 0 Disconnected; 0 joined",
    );
}

#[test]
fn resuming_a_seat_ends_its_old_connection_without_a_drop() {
    let mut table = Table::new(Diary::default());
    let old = table.enter("Ida");
    let new = table.resume(old);
    assert_eq!(table.painters[&old].refusal, Some(Refusal::SeatMoved));
    table.key(old, "KeyW", true);
    table.room.handle_close(old);
    table.step();
    assert_eq!(table.painters[&new].scene.texts()[1], "0 joined; 0 let go, Connected");
}

#[test]
fn a_spectator_takes_no_seat_and_changes_nothing() {
    let mut table = Table::new(Diary::default());
    let id = table.watch();
    table.key(id, "KeyW", true);
    table.press(id, Join(None), "Eve");
    table.step();
    assert_eq!(table.painters[&id].scene.texts(), ["step 1, seat None, window [1366, 650]", ""]);
    table.game::<Diary>().buttons = vec![(1, true)];
    table.press_once_shown(id, DiaryAction::Button(1), "");
    assert!(table.game::<Diary>().entries.is_empty());
    assert_eq!(table.room.census(), Census { seats: 0, players: 0, spectators: 1 });
}

#[test]
fn an_absurd_window_is_brought_within_bounds() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.report(id, (0, (), (), (), (0, 65535, false, false, false)));
    table.step();
    table.assert_shows(id, "window [200, 8192]");
}

#[test]
fn a_full_room_reuses_the_seat_of_one_who_is_gone_or_has_not_joined_and_else_refuses() {
    let mut table = Table::new(Diary::default());
    let seated: Vec<ViewerId> = (0..320).map(|_| table.sit()).collect();
    table.step();
    seated[1..].iter().for_each(|&id| table.press(id, Join(None), "Kim"));
    seated[7..].iter().for_each(|&id| table.room.handle_close(id));
    let newcomer = table.sit();
    assert_eq!(table.painters[&seated[0]].refusal, Some(Refusal::RoomFull));
    table.press_once_shown(newcomer, Join(None), "Kim");
    assert_eq!(table.hello(false, None, None), Err(Refusal::RoomFull));
    table.run(10.0);
    let newcomer = table.sit();
    table.step();
    table.assert_shows(newcomer, "seat Some(321)");
    assert_eq!(table.game::<Diary>().entries.last().unwrap(), "163 forgotten");
}

#[test]
fn spectators_have_their_own_limit_and_keep_no_player_out() {
    let mut table = Table::new(Diary::default());
    for _ in 0..400 {
        table.watch();
    }
    assert_eq!(table.hello(true, None, None), Err(Refusal::RoomFull));
    table.sit();
}

#[test]
fn a_tab_that_is_hidden_for_ten_minutes_keeps_its_seat_and_gets_the_present_in_one_frame() {
    let mut table = Table::new(Diary::default());
    let id = table.enter("Ida");
    // The game would wait, were every tab hidden.
    table.hello(true, None, None).unwrap();
    table.key(id, "KeyW", true);
    table.report(id, (0, (), (), (), (1366, 650, true, false, false)));
    table.painters.get_mut(&id).unwrap().stalled = true;
    table.run(600.0);
    table.report(id, (16, (), (), (), (1366, 650, false, false, false)));
    table.step();
    assert_eq!(
        table.painters[&id].scene.texts()[..2],
        [
            "step 36002, seat Some(0), window [1366, 650]",
            "0 joined; 0 KeyW true; 0 let go, Hidden; 0 idle true; 0 let go, Connected"
        ]
    );
}

#[test]
fn a_viewer_is_told_of_a_poor_connection_for_as_long_as_it_lasts() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.painters.get_mut(&id).unwrap().stalled = true;
    for (round_trip, is_poor) in [(0.9, true), (0.15, false)] {
        for _ in 0..4 {
            table.run(round_trip);
            table.report(id, [if is_poor { 4 } else { 16 }]);
        }
        table.run(0.1);
        assert_eq!(table.shows(id, "Poor connection"), is_poor);
    }
}

#[test]
fn a_panic_ends_the_round_and_a_second_one_at_once_ends_the_connections() {
    let mut table = Table::new(Diary::default());
    table.expects_fault = true;
    let (id, other) = (table.sit(), table.sit());
    table.key(id, "Panic", true);
    table.run(2.0);
    table.assert_shows(other, "recovered");
    table.key(id, "Panic", true);
    table.key(id, "Panic", true);
    table.step();
    assert_eq!(table.painters[&other].refusal, Some(Refusal::Fault));
    assert!(table.room.is_idle());
}

#[test]
fn a_room_is_idle_once_nobody_is_there_or_on_their_way_back() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.room.handle_close(id);
    table.run(9.9);
    assert!(!table.room.is_idle());
    table.run(0.1);
    assert!(table.room.is_idle());
}

#[test]
fn a_message_that_is_not_exactly_a_report_is_refused() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    let nan = rmp_serde::to_vec(&(0, [(f32::NAN, 0, true)])).unwrap();
    let huge = rmp_serde::to_vec(&(0, [(1 << 20, 0, true)])).unwrap();
    let (cut_short, trailing, boastful) =
        ([0x92, 0], [0x91, 0, 0], [0x92, 0, 0xdd, 0xff, 0xff, 0xff, 0xff]);
    for message in [&[][..], &cut_short, &trailing, &boastful, &[0x91; 2000], &nan, &huge] {
        assert_eq!(table.room.handle_report(id, message), Err(Refusal::Malformed), "{message:x?}");
    }
}

#[test]
fn the_game_hears_when_a_tab_is_hidden_and_shown_but_not_of_a_resize() {
    let mut table = Table::new(Diary::default());
    let id = table.enter("Ida");
    for (width, hidden) in [(900, false), (900, true), (800, true), (800, false)] {
        table.report(id, (0, (), (), (), (width, 650, hidden, false, false)));
    }
    assert_eq!(
        table.game::<Diary>().entries,
        ["0 joined", "0 let go, Hidden", "0 let go, Connected"]
    );
}

#[test]
fn m_and_p_switch_a_viewers_preferences_which_outlast_a_reload() {
    let mut table = Table::new(Diary::default());
    let (first, other) = (table.sit(), table.sit());
    for key in ["KeyM", "KeyP", "KeyM", "KeyM"] {
        table.key(first, key, true);
        table.key(first, key, false);
    }
    let second = table.resume(first);
    let preferences =
        [second, other].map(|id| table.room.viewers.get_mut(id).unwrap().browser.preferences);
    assert_eq!(preferences.map(|kept| [kept.muted, kept.plain]), [[true; 2], [false; 2]]);
}

#[test]
fn frames_that_a_viewer_is_too_slow_for_are_counted() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.run(1.0);
    assert_eq!(table.room.poll_skipped_frames(), 0);
    table.painters.get_mut(&id).unwrap().stalled = true;
    table.run(2.0);
    assert_eq!(table.room.poll_skipped_frames(), 40 - 16);
}

#[test]
fn a_room_that_closes_tells_everyone_why_and_keeps_its_record() {
    let mut table = Table::new(Diary::default());
    let viewers = [table.enter("Ida"), table.watch()];
    let record = table.room.record();
    table.room.handle_closing(Refusal::Restarting);
    let sent: Vec<_> = std::iter::from_fn(|| table.room.poll_outgoing()).collect();
    assert_eq!(sent, viewers.map(|id| (id, Outgoing::Refusal(Refusal::Restarting))));
    assert_eq!(table.room.record(), record);
}

#[test]
fn the_game_says_whether_its_room_is_worth_keeping_open() {
    for has_replay in [false, true] {
        let table = Table::new(Mirror { has_replay, ..Mirror::default() });
        assert_eq!(table.room.is_worth_keeping_open(), has_replay);
    }
}

#[test]
fn a_room_with_only_a_spectator_is_not_idle() {
    let mut table = Table::new(Diary::default());
    table.watch();
    assert!(!table.room.is_idle());
}

#[test]
fn a_second_panic_ends_the_connections_only_within_a_second_of_the_first() {
    for (steps, refusal) in [(59, Some(Refusal::Fault)), (60, None)] {
        let mut table = Table::new(Diary::default());
        table.expects_fault = true;
        let id = table.sit();
        table.key(id, "Panic", true);
        (0..steps).for_each(|_| table.step());
        table.key(id, "Panic", true);
        table.step();
        assert_eq!(table.painters[&id].refusal, refusal);
    }
}

#[test]
fn a_second_press_of_m_or_p_switches_back() {
    let mut table = Table::new(Mirror::default());
    let id = table.sit();
    for shown in ["muted true, plain true", "muted false, plain false"] {
        ["KeyM", "KeyP"].into_iter().for_each(|key| table.key(id, key, true));
        table.settle();
        table.assert_shows(id, shown);
    }
}

#[test]
fn a_room_that_panics_have_emptied_waits_for_nobody() {
    let mut table = Table::new(Diary::default());
    table.expects_fault = true;
    let [ida, dropped] = ["Ida", "Bo"].map(|name| table.enter(name));
    table.room.handle_close(dropped);
    table.key(ida, "Panic", true);
    table.key(ida, "Panic", true);
    table.step();
    assert!(table.room.is_idle());
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "a connected seat has exactly one viewer"]
fn a_step_notices_a_seat_that_has_lost_its_viewer() {
    let mut table = Table::new(Diary::default());
    let id = table.sit();
    table.room.viewers.remove(id, Step(0));
    table.step();
}

#[test]
fn a_flood_of_connections_costs_no_pupil_their_seat_whether_they_come_before_it_or_after() {
    for (joins, drops) in [(false, false), (false, true), (true, true)] {
        let mut table = Table::new(Diary::default());
        let (away, typing) = (table.enter("Ida"), table.sit());
        table.room.handle_close(away);
        table.run(11.0);
        for number in 0..700 {
            let Ok(id) = table.hello(false, None, None) else { continue };
            let seat = table.seat(id);
            if joins {
                table.room.state.people.join(seat, "Flood", None);
            }
            if drops {
                table.room.handle_close(id);
            }
            if joins && number % 50 == 0 {
                table.run(10.0);
            }
        }
        let late = [(); 20].map(|()| table.sit());
        assert!(late.iter().chain([&typing]).all(|id| table.painters[id].refusal.is_none()));
        let back = table.resume(away);
        assert_eq!(table.seat(back), SeatId(0));
    }
}

#[test]
fn a_server_that_is_overfull_still_takes_back_its_players_and_the_host() {
    let mut table = Table::new(Diary::default());
    let ida = table.enter("Ida");
    table.room.turns_newcomers_away = true;
    let newcomers = [false, true].map(|watches| table.hello(watches, None, None));
    assert_eq!(newcomers, [Err(Refusal::ServerFull); 2]);
    table.resume(ida);
    table.sit_as_host();
}

#[test]
fn a_viewer_who_resizes_without_end_is_laid_out_five_times_a_second_and_gives_no_long_link() {
    let mut table = Table::new(Mirror::default());
    let id = table.greet((true, WINDOW, (), (), "x".repeat(1900), false, ())).unwrap();
    for width in 1000..1120 {
        table.report(id, (0, (), (), (), (width, 650, false, false, false)));
        table.step();
    }
    assert_eq!(table.game::<Mirror>().pictures_drawn.0.get(), 10);
    table.assert_shows(id, "join at /r/");
}

#[test]
fn a_panic_while_the_record_is_built_is_dealt_with_as_one_in_a_step() {
    let mut table = Table::new(Mirror::default());
    let ida = table.enter("Ida");
    table.expects_fault = true;
    table.game::<Mirror>().failing_saves.set(1);
    assert!(table.room.poll_record().is_some());
    table.run(2.0);
    assert_eq!(table.painters[&ida].refusal, None);
    table.game::<Mirror>().failing_saves.set(2);
    assert!(table.room.poll_record().is_none());
    table.step();
    assert_eq!(table.painters[&ida].refusal, Some(Refusal::Fault));
}
