//! Each viewer reads their own language, and the layout makes room for it.

use space_stratego::time::Steps;
use space_stratego::words::Language;

use super::*;

#[test]
fn players_and_spectators_of_one_room_each_read_their_own_language() {
    let mut table = Table::new(Stratego::new(1, 0));
    let viewers = [Language::ENGLISH, Language::made_up()].map(|language| {
        table.language = language;
        (table.enter("Ida"), table.watch())
    });
    table.settle();
    let texts = [["Who beats whom", "Join with"], ["WWhoo beeatts", "JJoiin"]];
    for ((player, spectator), [shared, watched]) in viewers.into_iter().zip(texts) {
        table.assert_shows(player, shared);
        table.assert_shows(player, "Ida 2");
        table.assert_shows(spectator, watched);
    }
}

#[test]
fn the_rooms_own_screens_are_laid_out_without_a_flaw_in_every_language_and_window() {
    let (mut inspection, mut table) = (Inspection::default(), Table::new(Invaders::new(1)));
    let host = table.sit_as_host();
    inspection.look(&mut table, host, "reminder");
    let cut_off = table.hello(false, None, Some(other_key())).unwrap();
    inspection.look(&mut table, cut_off, "broken link");
    for (name, key) in [("Ms Lund", Some(host_key())), ("Frederikke", None), ("Bo", None)] {
        let tab = table.open_tab("shared", None, key);
        table.settle();
        inspection.look(&mut table, tab, "welcome");
        if table.is_offered(tab, "I am someone else") {
            table.click(tab, "I am someone else", "");
        }
        if table.is_offered(tab, "To the game") {
            table.click(tab, "To the game", "");
        }
        table.press_once_shown(tab, Join(None), name);
        table.room.handle_close(tab);
    }
    let tab = table.open_tab("shared", None, None);
    inspection.look(&mut table, tab, "welcome");

    table.click(host, "Host tools", "");
    table.click(host, "Generated", "");
    let pupil = table.enter("");
    for label in ["Their own", "Ask me", "Paused"] {
        table.click(host, label, "");
    }
    inspection.look(&mut table, pupil, "name request");
    table.click(pupil, "Use this name", "Kim");
    table.room.handle_saving(true);
    inspection.look(&mut table, pupil, "warnings");
    let knocker = table.sit();
    let replay = table
        .greet((
            true,
            (1366, 650, false, false, false),
            (),
            host_key().for_spectators(),
            "",
            true,
            (),
        ))
        .unwrap();
    for name in ["A name that is far too long to be one", "Ida"] {
        inspection.look(&mut table, knocker, "door");
        table.click(knocker, "Ask to join", name);
    }
    inspection.look(&mut table, knocker, "door");
    inspection.look(&mut table, replay, "no replay");
    table = table.with_programs(Programs::Allowed);
    table.program("Al");
    inspection.look_at_dashboard(&mut table, host);
    table.room.handle_close(host);
    table.run(121.0);
    inspection.look_at_dashboard(&mut table, pupil);
    let stranger = table.sit();
    inspection.look(&mut table, stranger, "door with no host");

    let mut table = Table::of_class_with(Invaders::new(1), vec![kind::<Stratego>()]);
    let (host, pupil) = (table.sit_as_host(), table.enter("Ida"));
    table.click(host, "Start", "");
    inspection.look_at_dashboard(&mut table, host);
    let (_, snapshot) = (table.enter("Bo"), table.snapshot());
    table.restart_from(&snapshot, 5);
    let pupil = table.resume(pupil);
    for (seconds, news) in [(1.0, "to be back"), (10.0, "goes on in")] {
        table.run(seconds);
        table.assert_shows(pupil, news);
        inspection.look(&mut table, pupil, "resumption");
    }
    let stranger = table.sit();
    table.room.handle_rest(Steps::whole_seconds(1800));
    inspection.look(&mut table, stranger, "closed class");
    inspection.assert_flawless();
}

#[test]
fn space_invaders_is_laid_out_without_a_flaw_in_every_language_and_window() {
    let (mut inspection, mut table) = (Inspection::default(), Table::of_class(Invaders::new(1)));
    let (host, newcomer, spectator) = (table.sit_as_host(), table.sit(), table.watch());
    inspection.look(&mut table, spectator, "empty wall");
    table.press_once_shown(newcomer, Join(None), "");
    let players = Vec::from_iter((1..=30).map(|number| table.enter(&format!("Pupil {number}"))));
    table.key(players[0], "Space", true);
    inspection.look_at_dashboard(&mut table, host);
    let mut viewers = vec![
        (newcomer, "start"),
        (spectator, "wall"),
        (players[0], "board"),
        (players[29], "board"),
    ];
    table.click(host, "Start", "");
    viewers.push((host, "host"));
    for look in 0.. {
        viewers.iter().for_each(|&(id, screen)| inspection.look(&mut table, id, screen));
        if table.is_at_podium() {
            break;
        }
        table.run(if look < 4 { 2.0 } else { 15.0 });
    }
    inspection.look_at_dashboard(&mut table, host);
    inspection.assert_flawless();
}
