use super::*;
use crate::room::desk::Control;
use crate::room::tools::Action;

impl Table {
    pub(super) fn enter(&mut self, name: &str) -> ViewerId {
        let id = self.sit();
        self.press(id, ControlId(0), name);
        id
    }

    /// A room, and its host with the tools open.
    pub fn hosted(game: impl Game + 'static) -> (Table, ViewerId) {
        let mut table = Table::new(game);
        let host = table.sit_as_host();
        table.click(host, "Host tools", "");
        (table, host)
    }

    pub(super) fn is_inside(&mut self, id: ViewerId) -> bool {
        self.settle();
        self.shows(id, "step ")
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.room.people().iter().map(|person| person.name.to_string()).collect()
    }
}

#[test]
fn without_the_key_no_tool_does_anything() {
    let (mut table, host) = Table::hosted(Diary::default());
    let victim = table.enter("Ida");
    let impostor = table.hello(false, None, Some(Secret::random(&mut rand::rng()))).unwrap();
    let (policy, people) = (table.room.policy, table.room.people());
    for action in Action::all() {
        for control in
            [Control::Open(Desk::PrivateLink), Control::select(SeatId(1)), Control::Use(action)]
        {
            table.press(impostor, control.id(), "Mallory");
        }
    }
    assert!(
        table.is_inside(impostor)
            && !table.shows(impostor, "Host tools")
            && !table.shows(victim, "tool ")
    );
    assert_eq!((table.room.policy, table.room.people()), (policy, people));
    table.click(host, "Ida", "");
    table.click(host, "Over one", "");
    table.assert_shows(victim, "tool 2 on Some(1)");
}

#[test]
fn the_key_restores_the_role_on_another_device_even_past_a_lock() {
    let (mut table, first) = Table::hosted(Diary::default());
    table.click(first, "Locked", "");
    table.room.handle_close(first);
    let second = table.sit_as_host();
    table.click(second, "Open", "");
    assert_eq!(table.room.policy.door, Door::Open);
}

#[test]
fn a_lock_keeps_out_newcomers_and_spare_tabs_but_not_a_player_who_reloads() {
    let (mut table, host) = Table::hosted(Diary::default());
    let (player, spare_tab) = (table.enter("Ida"), table.sit());
    table.click(host, "Locked", "");
    let (newcomer, player) = (table.enter("Bo"), table.resume(player));
    table.press(spare_tab, ControlId(0), "Spy");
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
    table.press(ida, ControlId(0), "Somebody else");
    assert_eq!(table.names(), ["Ida", "Bo"]);
}

#[test]
fn a_lock_lapses_once_the_room_has_been_empty_for_ten_minutes() {
    for (rest, is_let_in) in [(590.0, false), (600.0, true)] {
        let (mut table, host) = Table::hosted(Diary::default());
        table.click(host, "Locked", "");
        table.room.handle_close(host);
        table.run(10.0);
        table.room.handle_rest(Steps::seconds(rest));
        let newcomer = table.sit();
        assert_eq!(table.is_inside(newcomer), is_let_in);
    }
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
    table.assert_shows(ida, "1 Barred; 1 Connected");
    assert!(!table.shows(ida, "KeyW"));
}

#[test]
fn names_can_be_changed_and_swapped_for_generated_ones_and_back() {
    let (mut table, host) = Table::hosted(Diary::default());
    table.enter("xX Ida Xx");
    table.click(host, "xX", "");
    table.click(host, "Rename", "");
    table.assert_shows(host, "Type your name first");
    table.click(host, "Rename", " Ida ");
    table.click(host, "Generated", "");
    table.enter("Rude");
    assert_eq!(table.names(), ["Calm Falcon", "Clever Panda"]);
    table.click(host, "Their own", "");
    assert_eq!(table.names(), ["Ida", "Clever Panda"]);
}

#[test]
fn a_pause_stops_the_game_but_does_not_outlast_its_host() {
    let (mut table, host) = Table::hosted(Diary::default());
    let ida = table.enter("Ida");
    table.click(host, "Paused", "");
    table.room.handle_close(host);
    let paused = table.painters[&ida].scene.texts();
    table.run(9.8);
    assert_eq!(table.painters[&ida].scene.texts()[0], paused[0]);
    table.assert_shows(ida, "The host has paused the game");
    table.run(0.3);
    assert!(!table.shows(ida, "paused") && table.shows(ida, "released"));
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
    table.press(ida, Control::select(SeatId(3)).id(), "");
    for action in Action::all().filter(|action| !matches!(action, Action::Pause(_))) {
        table.press(ida, Control::Use(action).id(), "Mallory");
    }
    assert!(
        table.is_inside(bo)
            && table.shows(bo, "tool 0")
            && !table.shows(bo, "tool 1")
            && !table.shows(bo, "tool 2")
    );
    assert_eq!(
        (table.room.policy, table.names()),
        (Policy::default(), vec!["Ida".into(), "Bo".into()])
    );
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
