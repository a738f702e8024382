use super::*;
use crate::game::Topic;
use crate::room::dashboard::DashboardAction;
use crate::room::dashboard::RoomTool;
use crate::room::host::Authority;
use crate::room::tool_use::use_tool;

impl Table {
    pub(super) fn is_inside(&mut self, id: ViewerId) -> bool {
        self.settle();
        self.shows(id, "step ")
    }

    /// The host looks in, so that those who are here may stand in, and leaves.
    pub fn visit_as_host(&mut self) {
        let host = self.sit_as_host();
        self.step();
        self.room.handle_close(host);
    }

    /// Sends the press of every tool that a host is offered, but for the pause and the hold.
    fn press_every_tool(&mut self, id: ViewerId) {
        let toolbox = self.toolbox();
        for tab in [Tab::Tools, Tab::Topic(Topic::Room), Tab::Topic(Topic::Rules)] {
            self.press(id, DashboardAction::Open(tab), "");
            self.settle();
            for action in toolbox.tools().map(|tool| tool.action.clone()) {
                if !matches!(action.get(), Some(RoomTool::Pause(_) | RoomTool::HoldStart(_))) {
                    self.press(id, DashboardAction::Use(action), "Mallory");
                }
            }
        }
    }
}

#[test]
fn without_the_key_no_tool_does_anything() {
    let (mut table, host) = Table::hosted(Diary::default());
    let victim = table.enter("Ida");
    let impostor = table.hello(false, None, Some(Secret::random(&mut rand::rng()))).unwrap();
    let before = table.toolbox();
    for tab in [Tab::PrivateLink, Tab::Tools] {
        table.settle();
        table.press(impostor, DashboardAction::Open(tab), "");
        table.press(impostor, DashboardAction::Select(Some(SeatId(1))), "");
        table.press_every_tool(impostor);
    }
    assert!(
        table.is_inside(impostor)
            && !table.shows(impostor, "Host tools")
            && !table.shows(victim, "Over")
    );
    assert_eq!(table.toolbox(), before);
    table.click(host, "Ida", "");
    table.click(host, "Over one", "");
    table.assert_shows(victim, "OverOne(SeatId(1))");
}

#[test]
fn a_stand_in_whose_screen_still_shows_the_tools_has_lost_them_once_the_host_is_back() {
    let mut table = Table::new(Diary::default());
    let ida = table.enter("Ida");
    table.visit_as_host();
    table.run(120.0);
    table.click(ida, "Host tools", "");
    table.click(ida, "Rules", "");
    let tool = table.control(ida, "Over rounds");
    table.painters.get_mut(&ida).unwrap().stalled = true;
    table.run(1.0);
    table.sit_as_host();
    table.step();
    table.press_control(ida, tool, "");
    assert!(!table.game::<Diary>().entries.contains(&"OverRounds".into()));
}

#[test]
fn the_key_restores_the_role_on_another_device_even_past_a_lock() {
    let (mut table, first) = Table::hosted(Diary::default());
    table.click(first, "Locked", "");
    table.room.handle_close(first);
    let second = table.sit_as_host();
    table.click(second, "Open", "");
    assert_eq!(table.room.state.people.entry().door, Door::Open);
}

#[test]
fn a_lock_keeps_out_newcomers_and_spare_tabs_but_not_a_player_who_reloads() {
    let (mut table, host) = Table::hosted(Diary::default());
    let (player, spare_tab) = (table.enter("Ida"), table.sit());
    table.settle();
    table.press_control(host, table.control(host, "Locked"), "");
    table.press(spare_tab, Join(None), "Spy");
    let (newcomer, player) = (table.sit(), table.resume(player));
    table.settle();
    table.press(newcomer, Join(None), "Bo");
    assert_eq!([player, spare_tab, newcomer].map(|id| table.is_inside(id)), [true, false, false]);
    table.assert_shows(newcomer, "The host has locked this room");
    assert_eq!(table.names(), ["Ida"]);
    table.click(host, "Open", "");
    assert!(table.is_inside(newcomer));
}

#[test]
fn the_host_approves_each_newcomer_who_then_has_the_name_that_was_approved() {
    let (mut table, host) = Table::hosted(Diary::default());
    table.click(host, "Ask me", "");
    let [ida, bo] = [table.sit(), table.sit()];
    table.click(ida, "Ask to join", " ");
    table.assert_shows(ida, "Type your name first");
    table.click(ida, "Ask to join", "Ida");
    table.click(bo, "Ask to join", "Bo");
    for (name, verdict) in [("Ida waiting", "Let in"), ("Bo waiting", "Turn away")] {
        table.click(host, name, "");
        table.click(host, verdict, "");
    }
    assert_eq!([ida, bo].map(|id| table.is_inside(id)), [true, false]);
    table.press(ida, Join(None), "Somebody else");
    assert_eq!(table.room.census().players, 1);
    assert_eq!(table.names(), ["Ida", "Bo"]);
}

#[test]
fn a_removed_player_is_told_stays_out_through_a_reload_and_can_be_readmitted() {
    let (mut table, host) = Table::hosted(Diary::default());
    let ida = table.enter("Ida");
    table.click(host, "Ida", "");
    table.click(host, "Remove", "");
    let ida = table.resume(ida);
    table.key(ida, "KeyW", true);
    assert!(!table.is_inside(ida));
    table.assert_shows(ida, "The host has removed you");
    table.click(host, "Readmit", "");
    table.assert_shows(ida, "1 Barred; 1 joined");
    assert!(!table.shows(ida, "KeyW"));
}

#[test]
fn names_can_be_changed_and_swapped_for_generated_ones_and_back() {
    let (mut table, host) = Table::hosted(Diary::default());
    table.enter("xX Ida Xx");
    table.click(host, "xX", "");
    table.click(host, "Rename", "");
    table.assert_shows(host, "Type the new name first");
    table.click(host, "Rename", " Ida ");
    table.click(host, "Generated", "");
    table.enter("Rude");
    assert_eq!(table.names(), ["Calm Falcon", "Clever Panda"]);
    table.click(host, "Their own", "");
    assert_eq!(table.names(), ["Ida", "Clever Panda"]);
}

#[test]
fn a_pause_stops_the_game_and_outlasts_its_host_by_two_minutes() {
    let (mut table, host) = Table::hosted(Diary::default());
    let ida = table.enter("Ida");
    table.click(host, "Paused", "");
    table.room.handle_close(host);
    let paused = table.painters[&ida].scene.texts();
    table.run(119.8);
    assert_eq!(table.painters[&ida].scene.texts()[0], paused[0]);
    table.assert_shows(ida, "The host has paused the game");
    table.run(0.3);
    assert!(!table.shows(ida, "paused") && table.painters[&ida].scene.texts()[0] != paused[0]);
}

#[test]
fn after_two_minutes_the_longest_present_player_stands_in_with_no_power_over_people() {
    let (mut table, host) = Table::hosted(Diary::default());
    let (_onlooker, ida, bo) = (table.sit(), table.enter("Ida"), table.enter("Bo"));
    table.room.handle_close(host);
    table.run(119.5);
    assert!(!table.shows(ida, "Host tools"));
    table.run(0.5);
    table.click(ida, "Host tools", "");
    let before = table.toolbox();
    table.press(ida, DashboardAction::Select(Some(SeatId(3))), "");
    table.settle();
    table.press_every_tool(ida);
    assert!(table.is_inside(bo) && table.shows(bo, "OverRounds"));
    assert!(!table.shows(bo, "OverPeople") && !table.shows(bo, "OverOne"));
    assert_eq!(table.toolbox(), before);
    assert!(!table.shows(bo, "Host tools") && !table.shows(ida, "Bo"));

    table.sit_as_host();
    assert!(table.is_inside(ida) && !table.shows(ida, "Host tools"));
}

#[test]
fn the_host_limits_watching_to_a_private_link_or_turns_it_off() {
    let (mut table, host) = Table::hosted(Diary::default());
    let (ida, key) = (table.enter("Ida"), host_key().for_spectators());
    let (stranger, guest) = (table.watch(), table.hello(true, None, Some(key.clone())).unwrap());
    table.settle();
    table.assert_shows(ida, "2 watching");

    table.click(host, "With my link", "");
    assert_eq!(
        [stranger, guest].map(|id| table.painters[&id].refusal),
        [Some(Refusal::NotInvited), None]
    );
    assert_eq!(table.hello(true, None, None), Err(Refusal::NotInvited));
    assert!(
        table.room.summary(Some(&key)).is_ok()
            && table.room.summary(None) == Err(Refusal::NotInvited)
    );
    let impostor = table.hello(false, None, Some(key.clone())).unwrap();
    assert!(table.is_inside(impostor) && !table.shows(impostor, "Host tools"));

    table.click(host, "Nobody", "");
    assert_eq!(table.painters[&guest].refusal, Some(Refusal::NoSpectators));
    assert_eq!(table.room.summary(Some(&key)), Err(Refusal::NoSpectators));
}

#[test]
fn let_all_in_is_for_those_who_have_knocked_and_on_offer_only_while_there_are_any() {
    let (mut table, host) = Table::hosted(Diary::default());
    let is_on_offer = |table: &Table| {
        table.painters[&host].scene.controls().iter().any(|(_, label)| label == "Let all in")
    };
    table.click(host, "Ask me", "");
    let [ida, bo, silent] = [table.sit(), table.sit(), table.sit()];
    table.settle();
    assert!(!is_on_offer(&table));
    table.click(ida, "Ask to join", "Ida");
    table.click(bo, "Ask to join", "Bo");
    table.click(host, "Let all in", "");
    assert_eq!([ida, bo, silent].map(|id| table.is_inside(id)), [true, true, false]);
    assert!(!is_on_offer(&table));
}

#[test]
fn the_list_has_those_at_the_door_first_and_those_who_are_gone_last_and_counts_neither() {
    let (mut table, host) = Table::hosted(Diary::default());
    let [gone, ..] = ["Gone", "Barred", "Ida"].map(|name| table.enter(name));
    for label in ["Barred", "Remove", "Ask me"] {
        table.click(host, label, "");
    }
    let bo = table.sit();
    table.click(bo, "Ask to join", "Bo");
    table.room.handle_close(gone);
    table.run(10.1);
    assert_eq!(table.names(), ["Bo", "Ida", "Barred", "Gone"]);
    let counted: Vec<_> = table.toolbox().listings.iter().map(|it| it.is_inside()).collect();
    assert_eq!(counted, [false, true, false, false]);
}

#[test]
fn a_host_cannot_be_removed() {
    let mut table = Table::new(Diary::default());
    let host = table.sit_as_host();
    table.press_once_shown(host, Join(None), "Ms Lund");
    table.enter("Ida");
    for (seat, admission) in [(0, Admission::Inside), (1, Admission::Removed)] {
        let (room, remove) = (&mut table.room.state, RoomTool::Remove(SeatId(seat)).into());
        assert_eq!(use_tool(room, &remove, Authority::Host, ""), Ok(()));
        assert_eq!(room.people.seats().get(SeatId(seat)).unwrap().admission, admission);
    }
}

fn stands_in(table: &Table, seat: u32) -> bool {
    table.room.state.host.authority(SeatId(seat), false) == Some(Authority::StandIn)
}

#[test]
fn a_player_stands_in_at_the_hosts_120th_second_away_and_a_hold_lasts() {
    let mut table = Table::of_class(Diary::default());
    let host = table.sit_as_host();
    table.enter("Ida");
    table.room.handle_close(host);
    let (mut held, mut leaderless) = (0, 0);
    for _ in 0..121 * 60 {
        held += u32::from(table.room.state.people.runner.roster().start_is_held);
        leaderless += u32::from(!stands_in(&table, 1));
        table.step();
    }
    assert_eq!([held, leaderless], [121 * 60, 120 * 60]);
}

#[test]
fn a_stand_ins_pause_lasts_while_they_are_there_and_passes_to_a_host_who_is_back() {
    for host_is_back in [false, true] {
        let mut table = Table::new(Diary::default());
        let [ida, bo] = ["Ida", "Bo"].map(|name| table.enter(name));
        table.visit_as_host();
        table.run(120.0);
        table.click(ida, "Host tools", "");
        table.click(ida, "Paused", "");
        table.assert_shows(bo, "has paused");
        if host_is_back {
            table.sit_as_host();
        }
        table.room.handle_close(ida);
        table.run(10.1);
        assert_eq!(table.shows(bo, "has paused"), host_is_back);
    }
}

#[test]
fn a_reload_keeps_ones_turn_to_stand_in_and_a_disconnect_loses_it() {
    for (away, stand_in) in [(1.0, 0), (11.0, 1)] {
        let mut table = Table::new(Diary::default());
        let [ida, _] = ["Ida", "Bo"].map(|name| table.enter(name));
        table.visit_as_host();
        table.room.handle_close(ida);
        table.run(away);
        table.resume(ida);
        table.run(120.0);
        assert!(stands_in(&table, stand_in), "after {away} s away");
    }
}

#[test]
fn only_a_person_who_was_in_the_room_with_the_host_stands_in_also_after_a_restart() {
    let mut table = Table::new(Diary::default()).with_programs(Programs::Allowed);
    let program = table.program("Script");
    let ida = table.enter("Ida");
    table.visit_as_host();
    table.room.handle_close(ida);
    table.restart(60);
    table.resume_program(program);
    let strangers = ["Eve", "Eve"].map(|name| table.enter(name));
    table.run(130.0);
    assert!((0..9).all(|seat| !stands_in(&table, seat)));
    assert!(strangers.iter().all(|&id| !table.shows(id, "Host tools")));
    let ida = table.resume(ida);
    table.settle();
    table.assert_shows(ida, "Host tools");
}
