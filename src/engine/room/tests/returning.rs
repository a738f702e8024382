//! A new tab of a browser that has held a seat.

use super::*;

impl Table {
    pub(super) fn enter_from(&mut self, browser: &str, name: &str) -> ViewerId {
        let id = self.new_tab(browser);
        self.press_once_shown(id, Join(None), name);
        id
    }

    fn new_tab(&mut self, browser: &str) -> ViewerId {
        let id = self.open_tab(browser, None, None);
        self.settle();
        id
    }

    fn reload(&mut self, browser: &str, id: ViewerId) -> ViewerId {
        let id = self.open_tab(browser, self.painters[&id].token.clone(), None);
        self.settle();
        id
    }
}

#[test]
fn one_press_gives_a_closed_tabs_seat_back_at_once_later_or_after_a_restart() {
    let waits: [fn(&mut Table); 3] = [|it| it.run(4.0), |it| it.run(60.0), |it| it.restart(3600)];
    for wait in waits {
        let mut table = Table::new(Diary::default());
        let closed = table.enter_from("Bo's", "Bo");
        table.room.handle_close(closed);
        wait(&mut table);
        let [bo, stranger] = ["Bo's", "another"].map(|browser| table.new_tab(browser));
        assert!(!table.shows(bo, "step ") && !table.shows(stranger, "Continue"));
        table.click(bo, "Continue as Bo", "");
        table.assert_shows(bo, "seat Some(0)");
        let bo = table.reload("Bo's", bo);
        table.assert_shows(bo, "seat Some(0)");
        assert_eq!((table.names(), table.room.census().seats), (vec!["Bo".into()], 2));
    }
}

#[test]
fn a_second_tab_is_a_second_player_unless_it_asks_for_the_others_seat() {
    let mut table = Table::new(Diary::default());
    table.enter_from("shared", "Ida");
    let bo = table.enter_from("shared", "Bo");
    assert_eq!(table.names(), ["Ida", "Bo"]);
    let third = table.new_tab("shared");
    table.click(third, "Continue as Bo", "");
    table.assert_shows(third, "seat Some(1)");
    assert_eq!(table.painters[&bo].refusal, Some(Refusal::SeatMoved));
}

#[test]
fn the_hosts_rights_come_back_with_the_links_but_only_when_asked_for_and_for_12_hours() {
    for (hours, is_offered) in [(11, true), (12, false)] {
        let mut table = Table::new(Diary::default());
        table.open_tab("teacher's", None, Some(host_key()));
        let stored = serde_json::to_string(&table.room.record()).unwrap();
        assert!(!stored.contains(host_key().reveal()) && !stored.contains("teacher"));
        table.restart(hours * 3600);
        let tab = table.new_tab("teacher's");
        assert!(!table.shows(tab, "Host tools"));
        assert_eq!(table.shows(tab, "Continue as the host"), is_offered);
        if is_offered {
            table.click(tab, "Continue as the host", "");
            let tab = table.reload("teacher's", tab);
            table.click(tab, "You are the host. Save", "");
            assert!(table.links(tab).iter().any(|link| link.ends_with(host_key().reveal())));
        }
    }
}

#[test]
fn someone_else_gets_nothing_and_the_browser_is_not_asked_again() {
    let mut table = Table::new(Diary::default());
    let tabs = [table.enter_from("shared", "Bo"), table.open_tab("shared", None, Some(host_key()))];
    tabs.into_iter().for_each(|id| table.room.handle_close(id));
    let pupil = table.new_tab("shared");
    let offers = ["Continue as Bo", "Continue as the host"].map(|it| table.control(pupil, it));
    table.click(pupil, "I am someone else", "");
    offers.into_iter().for_each(|offer| table.press_control(pupil, offer, ""));
    assert!(table.is_inside(pupil) && table.shows(pupil, "seat Some(2)"));
    let next = table.new_tab("shared");
    assert!(!table.shows(next, "Continue") && !table.shows(pupil, "Host tools"));
}

#[test]
fn a_removed_pupil_who_continues_is_still_removed() {
    let (mut table, host) = Table::hosted(Diary::default());
    let closed = table.enter_from("Bo's", "Bo");
    ["Bo", "Remove"].into_iter().for_each(|label| table.click(host, label, ""));
    table.room.handle_close(closed);
    let bo = table.new_tab("Bo's");
    table.click(bo, "Continue as Bo", "");
    table.assert_shows(bo, "The host has removed you");
}

#[test]
fn a_cut_off_host_link_says_so_also_at_a_locked_door() {
    let (mut table, host) = Table::hosted(Diary::default());
    for door in ["Open", "Locked"] {
        table.click(host, door, "");
        let cut = [&host_key().reveal()[..9], ""]
            .map(|key| table.greet((false, WINDOW, (), key, "", false, ())).unwrap());
        let plain = table.sit();
        table.settle();
        cut.into_iter().for_each(|id| table.assert_shows(id, "This host link is not complete"));
        assert!(!table.shows(plain, "host link"));
    }
}

#[test]
fn a_hosts_tab_needs_only_its_token_also_where_nothing_is_stored_and_after_a_restart() {
    let mut table = Table::new(Diary::default());
    let host = table.sit_as_host();
    table.restart(60);
    let host = table.resume(host);
    table.click(host, "You are the host. Save", "");
    assert!(table.links(host).iter().any(|link| link.ends_with(host_key().reveal())));

    // A page that still has the key is told to give it up.
    let token = table.painters[&host].token.clone();
    let with_key = table.greet((false, WINDOW, &token, host_key(), "", false, ())).unwrap();
    assert_eq!(table.painters[&with_key].token, token);
}

#[test]
fn someone_else_ends_every_token_of_the_browser_in_use_or_not_and_for_good() {
    let mut table = Table::new(Diary::default());
    let [bo, kim] = ["Bo", "Kim"].map(|name| table.enter_from("shared", name));
    let (host, ida) =
        (table.open_tab("shared", None, Some(host_key())), table.enter_from("own", "Ida"));
    table.room.handle_close(bo);
    let next = table.new_tab("shared");
    table.click(next, "I am someone else", "");
    assert_eq!([kim, host].map(|id| table.painters[&id].refusal), [Some(Refusal::SignedOut); 2]);
    table.restart(5);
    for id in [bo, kim, host] {
        let tab = table.reload("shared", id);
        assert!(!table.room.state.people.has_joined(table.seat(tab)));
        assert!(!table.shows(tab, "Host tools") && !table.shows(tab, "Continue"));
    }
    let (ida, teacher) =
        (table.reload("own", ida), table.open_tab("shared", None, Some(host_key())));
    table.settle();
    table.assert_shows(ida, "seat Some(3)");
    table.assert_shows(teacher, "Host tools");
    assert_eq!(table.names(), ["Ida", "Bo", "Kim"]);
}

#[test]
fn the_front_pages_link_gives_the_hosts_seat_until_the_host_signs_out() {
    let (mut table, token) = (Table::new(Diary::default()), Secret::random(&mut rand::rng()));
    table.room.reserve_for_host(&host_key(), &token);
    let host = table.hello(false, None, Some(token.clone())).unwrap();
    table.click(host, "You are the host. Save", "");
    assert!(table.links(host).iter().any(|link| link.ends_with(host_key().reveal())));
    table.click(host, "Sign out", "");
    assert_eq!(table.painters[&host].refusal, Some(Refusal::SignedOut));
    for tab in [table.resume(host), table.hello(false, None, Some(token)).unwrap()] {
        assert!(table.is_inside(tab) && !table.shows(tab, "Host tools"));
    }
}

#[test]
fn the_token_in_a_new_rooms_address_works_only_once() {
    let (mut table, token) = (Table::new(Diary::default()), other_key());
    table.room.reserve_for_host(&host_key(), &token);
    let [host, next] = [(); 2].map(|()| table.hello(false, None, Some(token.clone())).unwrap());
    let host = table.resume(host);
    table.settle();
    assert!(table.shows(host, "Host tools") && !table.shows(next, "Host tools"));
}

#[test]
fn no_link_that_a_host_has_followed_outlasts_their_signing_out() {
    let mut table = Table::of_class(Diary::default());
    let (host, _) = (table.open_tab("shared", None, Some(host_key())), table.enter("Ida"));
    table.game::<Diary>().has_results = true;
    ["More", "With my link"].into_iter().for_each(|label| table.click(host, label, ""));
    let links = table.links(host);
    let [results, watching] = ["results.csv?key=", "watch?key="].map(|start| {
        let key = links.iter().find_map(|link| link.split_once(start)?.1.split('&').next());
        serde_json::from_value::<Secret>(key.unwrap().into()).unwrap()
    });
    assert!(table.room.results(Some(&results)).is_ok());
    assert!(table.room.summary(Some(&watching)).is_ok());

    ["Private link", "Sign out"].into_iter().for_each(|label| table.click(host, label, ""));
    assert_eq!(table.room.summary(Some(&watching)), Err(Refusal::NotInvited));
    for key in [results, Fingerprint::void().for_results()] {
        assert_eq!(table.room.results(Some(&key)).err(), Some(Refusal::NotHost));
    }
}
