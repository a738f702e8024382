//! What the room tells its game of each screen, and the notices that it puts over it.

use super::*;

fn who_sees<const N: usize>(table: &mut Table, ids: [ViewerId; N], text: &str) -> [bool; N] {
    table.settle();
    ids.map(|id| table.shows(id, text))
}

#[test]
fn the_game_gets_the_name_of_the_host_or_of_whoever_stands_in() {
    let mut table = Table::new(Mirror::default());
    let (host, ida) = (table.sit_as_host(), table.enter("Ida"));
    table.settle();
    table.assert_shows(ida, "in charge none");
    table.press(host, Join(None), "Ms Lund");
    table.settle();
    table.assert_shows(ida, "in charge Ms Lund");
    table.room.handle_close(host);
    table.run(120.1);
    table.assert_shows(ida, "in charge Ida");
}

#[test]
fn a_spectator_gets_a_link_to_join_by_that_others_can_reach_unless_the_room_is_locked() {
    let (mut table, host) = Table::hosted(Mirror::default());
    table.room.site.network_name = Some("10.0.0.7".into());
    let (ida, code) = (table.enter("Ida"), table.room.state.code);
    let spectator = table
        .greet((true, WINDOW, (), host_key().for_spectators(), "http://localhost:8080", false, ()))
        .unwrap();
    let other = table.greet((true, WINDOW, (), (), "http://localhost.example", false, ())).unwrap();
    table.settle();
    table.assert_shows(other, "join at http://localhost.example/r/");
    table.assert_shows(spectator, &format!("join at http://10.0.0.7:8080/r/{}", code.as_str()));
    table.assert_shows(ida, "join at none");
    table.click(host, "Locked", "");
    table.assert_shows(spectator, "join at none");
}

#[test]
fn only_those_who_may_open_the_replay_get_its_address() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let (ida, key) = (table.enter("Ida"), host_key().for_spectators());
    let guest = table.hello(true, None, Some(key.clone())).unwrap();
    let address = format!("replay at /r/{}/replay", table.room.state.code);
    table.settle();
    table.assert_shows(ida, &format!("{address}."));
    table.click(host, "With my link", "");
    table.assert_shows(guest, &format!("{address}?key={}.", key.reveal()));
    table.assert_shows(ida, "replay at none");
    table.click(host, "Nobody", "");
    table.click(host, "To the game", "");
    table.assert_shows(host, "replay at none");
}

#[test]
fn watching_is_offered_only_where_it_works_and_the_hosts_link_always_has_the_key() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let (newcomer, address) = (table.sit(), format!("/r/{}/watch", table.room.state.code));
    let key = table.painters[&host].token.as_ref().unwrap().fingerprint().for_watching();
    let with_key = format!("{address}?key={}", key.reveal());
    for (audience, offered, links) in [
        ("Anyone", &*address, vec![with_key.clone()]),
        ("With my link", "none", vec![with_key.clone()]),
        ("Nobody", "none", vec![]),
    ] {
        table.click(host, audience, "");
        table.assert_shows(newcomer, &format!("watch at {offered}."));
        assert_eq!(table.links(host), links);
    }
}

#[test]
fn a_screen_is_muted_by_its_viewer_or_by_the_host_and_keeps_its_other_preferences() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let (ida, bo) = (
        table.sit(),
        table.greet((false, (1366, 650, false, true, false), (), (), "", false, ())).unwrap(),
    );
    ["KeyM", "KeyP"].into_iter().for_each(|key| table.key(ida, key, true));
    table.settle();
    table.assert_shows(ida, "muted true, plain true, touch false");
    table.assert_shows(bo, "muted false, plain false, touch true");
    table.click(host, "Everyone muted", "");
    table.assert_shows(ida, "muted true, plain true, touch false");
    table.assert_shows(bo, "muted true, plain false, touch true");
}

#[test]
fn a_newcomer_is_told_the_name_that_is_not_theirs_to_choose() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let newcomer = table.sit();
    table.settle();
    table.assert_shows(newcomer, "given name none");
    table.click(host, "Generated", "");
    table.assert_shows(newcomer, "given name Calm Falcon");
}

#[test]
fn the_rooms_own_words_are_in_each_viewers_language() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let english = table.sit();
    table.language = Language::made_up();
    let other = table.sit();
    table.click(host, "Paused", "");
    table.assert_shows(english, "The host has paused");
    table.assert_shows(other, "TThee hoostt haas");
}

#[test]
fn a_host_is_reminded_of_the_private_link_until_they_have_seen_it_or_joined() {
    let reminder = "You are the host. Save";
    let mut table = Table::new(Mirror::default());
    let [host, joined, pupil] = [table.sit_as_host(), table.sit_as_host(), table.sit()];
    table.press_once_shown(joined, Join(None), "Ms Lund");
    table.click(host, "Host tools", "");
    table.click(host, "To the game", "");
    assert_eq!(who_sees(&mut table, [host, joined, pupil], reminder), [true, false, false]);
    table.click(host, reminder, "");
    table.assert_shows(host, "Whoever opens your private link is host");
    table.click(host, "To the game", "");
    assert!(!table.shows(host, reminder));
}

#[test]
fn a_reload_brings_back_the_hosts_tab_but_never_the_private_link() {
    let (mut table, host) = Table::hosted(Mirror::default());
    for (tab, shown) in [("Private link", "Newcomers"), ("Code and QR", "or scan this")] {
        table.click(host, tab, "");
        let reloaded = table.sit_as_host();
        table.settle();
        table.assert_shows(reloaded, shown);
    }
}

#[test]
fn the_host_is_told_how_many_wait_at_the_door() {
    let (mut table, host) = Table::hosted(Mirror::default());
    let ida = table.enter("Ida");
    table.click(host, "Ask me", "");
    let [bo, kim, _silent] = [table.sit(), table.sit(), table.sit()];
    table.click(bo, "Ask to join", "Bo");
    table.click(kim, "Ask to join", "Kim");
    table.assert_shows(host, "Host tools: 2 waiting");
    table.click(host, "To the game", "");
    assert_eq!(who_sees(&mut table, [host, ida], "2 waiting"), [true, false]);
    table.room.handle_close(kim);
    table.run(10.1);
    table.assert_shows(host, "1 waiting");
}

#[test]
fn a_pause_and_a_slow_store_are_announced_to_all_but_those_in_the_replay() {
    let (mut table, host) = Table::hosted(Mirror { has_replay: true, ..Mirror::default() });
    let viewers = [table.enter("Ida"), table.watch(), table.watch_replay()];
    for is_so in [false, true, false] {
        table.room.handle_saving(is_so);
        table.click(host, if is_so { "Paused" } else { "Running" }, "");
        for notice in ["has paused the game", "Score not saved yet"] {
            assert_eq!(who_sees(&mut table, viewers, notice), [is_so, is_so, false], "{notice}");
        }
    }
}

#[test]
fn a_remembered_group_is_not_built_again_for_the_next_picture() {
    let mut table = Table::new(Mirror::default());
    table.sit();
    table.run(1.0);
    let Mirror { pictures_drawn, groups_built, .. } = table.game();
    assert_eq!([pictures_drawn.0.get(), groups_built.0.get()], [20, 1]);
}

#[test]
fn a_server_that_loses_its_rooms_promises_the_host_no_lasting_link() {
    let mut table = Table::new(Mirror::default());
    table.room.site.keeps_rooms = false;
    let host = table.sit_as_host();
    table.settle();
    assert!(!table.shows(host, "Save your"));
    table.click(host, "Host tools", "");
    assert!(!table.shows(host, "Save your"));
    table.click(host, "Private link", "");
    table.assert_shows(host, "This server loses its rooms");
    let mut inspection = Inspection::default();
    inspection.look(&mut table, host, "private link");
    inspection.assert_flawless();
}
