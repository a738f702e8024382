//! Those who watch the game or its replay.

use super::*;

#[test]
fn a_spectators_choice_is_their_own_and_lasts_until_escape() {
    let mut table = Table::new(Mirror::default());
    let (chooser, other) = (table.watch(), table.watch());
    table.press_once_shown(chooser, DiaryAction::Button(1), "");
    table.key(chooser, "KeyW", true);
    table.settle();
    table.assert_shows(chooser, "has chosen true");
    table.assert_shows(other, "has chosen false");
    table.key(chooser, "Escape", true);
    table.settle();
    table.assert_shows(chooser, "has chosen false");
}

#[test]
fn the_game_and_its_players_know_of_spectators_but_not_of_those_in_the_replay() {
    let mut table = Table::new(Mirror::default());
    let is_watched = |table: &Table| table.room.state.people.runner.roster().is_watched;
    let (ida, _) = (table.enter("Ida"), table.watch_replay());
    table.settle();
    assert!(!is_watched(&table) && !table.shows(ida, "watching"));
    let spectator = table.watch();
    table.settle();
    assert!(is_watched(&table) && !table.shows(spectator, "watching"));
    table.assert_shows(ida, "1 watching");
    assert_eq!(table.room.census(), Census { seats: 1, players: 1, spectators: 2 });
}

#[test]
fn spectators_who_see_the_same_cost_one_picture() {
    let mut table = Table::new(Mirror::default());
    let spectators = [(); 20].map(|()| table.watch());
    table.step();
    assert_eq!(table.game::<Mirror>().pictures_drawn.0.get(), 1);
    spectators.into_iter().for_each(|id| table.assert_shows(id, "step 1."));
}

#[test]
fn past_twelve_different_pictures_in_a_step_spectators_note_frames_and_players_never_do() {
    for (watching, served) in [(true, [12, 24, 30]), (false, [30; 3])] {
        let mut table = Table::new(Mirror::default());
        for width in 1000..1030 {
            table
                .greet((watching, (width, 650, false, false, false), (), (), "", false, ()))
                .unwrap();
        }
        let served_so_far = [(); 3].map(|()| {
            table.step();
            table.painters.values().filter(|painter| !painter.received.is_empty()).count()
        });
        assert_eq!(served_so_far, served);
    }
}

#[test]
fn a_replay_starts_soon_after_the_game_has_one_and_obeys_its_own_viewer_alone() {
    let mut table = Table::new(Mirror::default());
    let (pauser, other) = (table.watch_replay(), table.watch_replay());
    table.run(1.0);
    table.assert_shows(pauser, "There is no replay yet");
    table.game::<Mirror>().has_replay = true;
    table.run(0.5);
    table.key(pauser, "Space", true);
    table.run(0.5);
    table.step();
    table.assert_shows(pauser, "replayed 20.");
    table.assert_shows(other, "replayed 51.");
    assert!(!table.shows(pauser, "There is no replay yet"));
}

#[test]
fn a_replay_goes_on_where_it_was_after_a_break_noticed_or_not() {
    for is_noticed in [true, false] {
        let mut table = Table::new(Mirror { has_replay: true, ..Mirror::default() });
        let viewer = table.watch_replay();
        table.run(1.0);
        table.key(viewer, "Space", true);
        if is_noticed {
            table.room.handle_close(viewer);
        }
        table.run(30.0);
        let token = table.painters[&viewer].token.clone();
        let viewer = table.greet((true, WINDOW, token, (), "", true, ())).unwrap();
        table.settle();
        table.assert_shows(viewer, "replayed 50.");
        assert_eq!(table.room.census().spectators, 1);
    }
}

#[test]
fn a_replay_that_is_left_open_offers_the_newer_round() {
    let mut table = Table::new(Mirror { has_replay: true, ..Mirror::default() });
    let viewer = table.watch_replay();
    table.run(5.0);
    assert!(!table.shows(viewer, "Another round"));
    table.game::<Mirror>().round += 1;
    table.click(viewer, "Another round has ended", "");
    assert!(table.shows(viewer, "replayed 1") && !table.shows(viewer, "Another round"));
}

#[test]
fn forty_may_be_in_the_replay_and_they_keep_no_other_spectator_out() {
    let mut table = Table::new(Mirror::default());
    table.watch();
    for _ in 0..40 {
        table.watch_replay();
    }
    assert_eq!(table.greet((true, WINDOW, (), (), "", true, ())), Err(Refusal::RoomFull));
    table.watch();
}

#[test]
fn the_summary_is_the_games() {
    let mut table = Table::new(Mirror::default());
    table.enter("Ida");
    assert_eq!(table.room.summary(None), Ok(serde_json::json!({ "players": [{ "name": "Ida" }] })));
}

#[test]
fn a_wrong_key_is_no_invitation() {
    let (mut table, host) = Table::hosted(Mirror::default());
    table.click(host, "With my link", "");
    let wrong = host_key().for_spectators().for_spectators();
    assert_eq!(table.room.summary(Some(&wrong)), Err(Refusal::NotInvited));
    assert_eq!(table.hello(true, None, Some(wrong)), Err(Refusal::NotInvited));
}
