//! From the host's Start to the podium.

use super::*;
use crate::games::stratego::rules::{Defeat, Outcome, Slot, Tiebreak};
use space_stratego::testing::Refusal;

fn sizes(world: &World) -> [usize; 2] {
    Team::BOTH.map(|team| world.team(team).count())
}

#[test]
fn the_first_screen_has_the_teams_by_name_four_presets_and_start() {
    let (mut table, host, pupils) = Table::class(1, 3, [2, 1]);
    let controls = table.painters[&host].scene.controls();
    let labels = Vec::from_iter(controls.iter().map(|(_, label)| label));
    assert_eq!(
        labels,
        [
            "Play along",
            "More",
            "First time",
            "Classic",
            "Everything on",
            "Surprise",
            "Copy link",
            "Save your private link",
            "Start"
        ]
    );
    let texts = table.painters[&host].scene.texts().join("|");
    assert!(texts.contains("Purple team|P1|P2|") && texts.contains("Green team|P3"), "{texts}");
    assert!(!table.shows(pupils[0], "No team yet"), "the host is no player");

    for (preset, plan) in [
        (
            "First time",
            "Just ships, guns and gates  ·  A round that lasts 3:00 goes to the team with more",
        ),
        ("Classic", "First to 3 wins  ·  Artifacts, Enemies  ·  A round that lasts 5:00"),
        ("Everything on", "Artifacts, Enemies, Veiled ranks"),
    ] {
        table.click(host, preset, "");
        table.assert_shows(host, plan);
    }
}

#[test]
fn start_evens_the_teams_keeps_a_volunteer_and_passes_the_command_on_each_round() {
    for seed in seeds() {
        let (mut table, host, pupils) = Table::class(seed, 9, [10, 0]);
        table.pick(pupils[2], Character::CoreCommander);
        table.click(host, "Start", "");
        assert_eq!(sizes(table.world()), [5, 5]);
        table.assert_shows(pupils[5], "It is your turn to be the Core Commander!");
        let turns = [(); 6].map(|()| {
            table.run_until(World::is_in_game);
            let commanders = table.commanders().join(" ");
            table.win_round(Team::Purple);
            commanders
        });
        assert_eq!(turns, ["P3 P6", "P1 P7", "P2 P8", "P4 P9", "P5 P10", "P3 P6"]);
    }
}

#[test]
fn between_rounds_the_command_can_be_passed_up_but_the_team_cannot_be_left() {
    let (mut table, host, pupils) = Table::class(1, 3, [5, 5]);
    table.click(host, "Start", "");
    table.win_round(Team::Green);
    table.run_until(|world| world.phase == Phase::Setup);
    table.settle();
    assert!(table.commanders()[0] == "P2" && !table.is_offered(pupils[0], "Switch to Green"));
    table.pick(pupils[1], Character::Engineer);
    table.run_until(World::is_in_game);
    assert_eq!(table.commanders()[0], "P3");
}

#[test]
fn one_pupil_alone_gets_bots_to_play_with() {
    let (mut table, host, _) = Table::class(1, 3, [0, 1]);
    table.click(host, "Start", "");
    table.run_until(World::is_in_game);
    assert_eq!(sizes(table.world()), [3, 3]);
}

#[test]
fn a_match_ends_with_a_podium_on_every_screen_that_outlasts_a_restart_and_is_played_again() {
    let (mut table, host, pupils) = Table::class(1, 2, [2, 2]);
    let projector = table.watch();
    table.start_with_commanders(host, [pupils[0], pupils[2]]);
    [Team::Green, Team::Purple, Team::Green].into_iter().for_each(|team| table.win_round(team));
    table.run(30.0);
    for id in [host, projector, pupils[0], pupils[3]] {
        table.assert_shows(id, "GREEN WINS THE MATCH!");
        assert_eq!(table.is_offered(id, "Play again"), id == host);
        assert_eq!(table.links(id).iter().any(|link| link.contains("results.csv")), id == host);
    }
    table.assert_shows(
        pupils[3],
        "You: 2 captures, 0:00 on guard, 0 planets scouted  ·  Honour: Captures",
    );
    let results = [
        "P3 Green won 3 0 0 0",
        "P4 Green won 3 2 0 0",
        "P1 Purple lost 3 1 0 0",
        "P2 Purple lost 3 0 0 0",
    ];
    assert_eq!(table.results(), results);
    assert_eq!(
        table.room.results(Some(&table.painters[&pupils[0]].token.clone().unwrap())).err(),
        Some(Refusal::NotHost)
    );

    table.restart(5);
    let (pupils, host) =
        (Vec::from_iter(pupils.iter().map(|&id| table.resume(id))), table.sit_as_host());
    table.run(20.0);
    table.assert_shows(pupils[0], "Matches won in this room: Purple 0, Green 1");
    assert_eq!(table.results(), results);
    table.click(host, "Play again", "");
    assert_eq!(table.world().score, Default::default());
    (0..2).for_each(|_| table.win_round(Team::Purple));
    table.run(12.0);
    table.assert_shows(pupils[0], "Matches won in this room: Purple 1, Green 1");
    assert!(table.results()[0].starts_with("P1 Purple won 2"));
}

#[test]
fn a_week_later_the_matches_won_are_there_and_the_names_are_not() {
    let (mut table, host, _) = Table::class(1, 1, [2, 2]);
    table.click(host, "Start", "");
    table.win_round(Team::Purple);
    // In the moment between the last round and the podium.
    table.restart(5);
    table.sit_as_host();
    table.run(1.0);
    table.restart(7 * 24 * 3600);
    table.room.handle_rest(Steps(0));
    let host = table.sit_as_host();
    table.settle();
    table.assert_shows(host, "1 match won");
    assert!(
        table.results().is_empty()
            && !serde_json::to_string(&table.room.record()).unwrap().contains("P1")
    );
}

#[test]
fn only_in_a_match_is_a_timed_round_decided_by_the_tiebreak() {
    let behind = |winner, test| Outcome::Win { winner, defeat: Defeat::Behind(test) };
    let other = Slot::all().last().unwrap();
    // Purple has lost a character in each case.
    for (first_to, hits, expected) in [
        (3, [2, 1], behind(Team::Purple, Tiebreak::HitsOnCommander)),
        (3, [1, 1], behind(Team::Green, Tiebreak::CharactersLeft)),
        (3, [0, 0], Outcome::TimeUp),
        (0, [2, 1], Outcome::TimeUp),
    ] {
        let (mut table, host, pupils) = Table::class(1, first_to, [1, 1]);
        table.click(host, "Start", "");
        table.run_until(World::is_in_game);
        let world = table.world();
        world.settings.time_limit = Some(Steps::seconds(5.0));
        (world.fleets[Team::Purple].0[other.index()], world.hits_on_commander) = (0, PerTeam(hits));
        table.settle();
        table.run(2.0);
        assert_eq!(
            table.shows(pupils[0], "more hits on the other's Core Commander wins"),
            first_to > 0
        );
        assert_eq!(table.shows(pupils[0], "Hits on the C: Purple"), first_to > 0 && hits != [0; 2]);
        table.run(3.0);
        assert!(
            matches!(&table.world().phase, Phase::Finished { outcome, .. } if *outcome == expected)
        );
    }
}

#[test]
fn play_without_end_has_no_podium_until_the_host_says_finish_in_10_minutes() {
    let mut game = Bench::new(Stratego::new(1, 0));
    for team in Team::BOTH {
        game.add_person(team);
    }
    game.live.world.score.wins = PerTeam([12, 9]);
    game.runner.start();
    game.run(20.0, false);
    game.host(HostTool::FinishIn(Some(Steps::seconds(600.0))));
    game.run(599.0, false);
    assert!(game.live.world.is_in_game() && game.runner.podium().is_none());
    game.run(7.2, false);
    assert_eq!(english(game.runner.podium().unwrap().headline.0), "PURPLE WINS THE MATCH!");
    game.runner.start();
    assert_eq!((game.live.world.score, game.live.world.goal), Default::default());
}

#[test]
fn finish_now_brings_the_podium_also_in_a_pause() {
    let (mut table, host, pupils) = Table::class(1, 3, [1, 1]);
    table.click(host, "Start", "");
    table.run_until(World::is_in_game);
    table.click_all(host, &["Host tools", "Paused", "Finish now"]);
    table.run(6.5);
    assert!(table.shows(pupils[0], "THE MATCH IS A DRAW!") && !table.shows(pupils[0], "paused"));
    assert!(!table.shows(pupils[0], "1st"), "nobody has won a round");
}

#[test]
fn a_stopped_round_and_a_removed_pupil_are_left_out_and_the_lobby_has_a_clean_score() {
    let (mut table, host, pupils) = Table::class(1, 3, [2, 2]);
    table.assert_shows(pupils[0], "The host is holding the start. Warm up, or pick");
    table.start_with_commanders(host, [pupils[0], pupils[2]]);
    table.win_round(Team::Green);
    table.run_until(World::is_in_game);
    table.click_all(host, &["Host tools", "P1", "Remove", "End the round", "Finish now"]);
    table.run(6.5);
    assert_eq!(
        table.results(),
        ["P3 Green won 1 0 0 0", "P4 Green won 1 1 0 0", "P2 Purple lost 1 0 0 0"]
    );
    // The host watches with the delay.
    table.run(10.0);
    table.click(host, "Back to the lobby", "");
    assert!(table.is_offered(host, "Start") && table.is_offered(pupils[1], "Switch to Green"));
    assert_eq!(table.world().score, Default::default());
}

#[test]
fn guarding_and_scouting_count_also_for_someone_who_leaves_the_round() {
    let (mut table, host, pupils) = Table::class(1, 3, [2, 2]);
    table.start_with_commanders(host, [pupils[0], pupils[2]]);
    table.run_until(World::is_in_game);
    let world = table.world();
    let home = world.ship(PlayerId::Person(1)).planet;
    world.put(PlayerId::Person(4), home, Vec2::ZERO);
    table.room.handle_close(pupils[3]);
    table.run(14.0);
    table.click_all(host, &["Host tools", "Finish now"]);
    table.run(6.5);
    assert_eq!(
        table.results(),
        [
            "P1 Purple draw 1 0 0 0",
            "P2 Purple draw 1 0 10 0",
            "P3 Green draw 1 0 0 0",
            "P4 Green draw 1 0 0 1"
        ]
    );
}

#[test]
fn the_hosts_placing_holds_through_a_restart_until_switching_is_allowed() {
    for tools in [&["P2", "Move to Green"][..], &["Make even"]] {
        let (mut table, host, pupils) = Table::class(1, 3, [2, 0]);
        table.click(host, "More", "");
        table.click_all(host, tools);
        table.restart(5);
        let (moved, host) = (table.resume(pupils[1]), table.sit_as_host());
        table.settle();
        table.press(moved, PlayerAction::SwitchTo(Team::Purple), "");
        table.world().order(PlayerId::Person(2), Order::SwitchTeam);
        assert_eq!(sizes(table.world()), [0, 1]);
        table.click(host, "Allow switching", "");
        table.click(moved, "Switch to Purple", "");
        assert_eq!(sizes(table.world()), [1, 0]);
    }
}

#[test]
fn a_stand_in_is_offered_nothing_that_destroys_a_score_or_the_room() {
    let mut table = Table::new(Stratego::new(1, 0).with_a_score());
    let (ida, host) = (table.join("Ida", Team::Purple), table.sit_as_host());
    table.settle();
    table.room.handle_close(host);
    table.run(120.0);
    table.click(ida, "Host tools", "");
    table.click(ida, "Rules", "");
    table.assert_shows(ida, "End the round");
    for label in
        ["Reset the score", "Clear matches won", "Finish now", "1 win", "Delete", "Change to"]
    {
        assert!(!table.find_among_topics(ida, label) && !table.shows(ida, label), "{label}");
    }
}

#[test]
fn start_moves_nobody_once_the_host_has_placed_someone_or_set_bots_against_the_class() {
    for (sizes, bots, moved, expected) in [
        ([3, 1], 5, Some((4, Team::Purple)), [4, 0]),
        ([3, 1], 0, Some((4, Team::Purple)), [4, 0]),
        ([6, 0], 0, Some((6, Team::Green)), [5, 1]),
        ([4, 0], 5, None, [4, 0]),
        ([5, 1], 5, None, [3, 3]),
    ] {
        let (mut table, host, _) = Table::class(1, 3, sizes);
        let moving = moved.map(|(seat, team)| HostTool::MoveTo(PlayerId::Person(seat), team));
        for tool in moving.into_iter().chain([HostTool::Bots(bots)]) {
            table.game::<Stratego>().apply_tool(&tool.into());
        }
        table.click(host, "Start", "");
        table.run_until(World::is_in_game);
        assert_eq!(Team::BOTH.map(|team| table.world().people(team).count()), expected);
    }
}

#[test]
fn in_a_team_of_under_five_a_bot_commands_unless_someone_asks_to() {
    let (mut table, host, pupils) = Table::class(1, 3, [5, 4]);
    table.click(host, "Start", "");
    table.settle();
    let is_bot = |table: &mut Table| table.commanders().map(|name| name.starts_with("Bot"));
    assert_eq!(is_bot(&mut table), [false, true]);
    table.pick(pupils[8], Character::CoreCommander);
    table.run_until(World::is_in_game);
    assert_eq!(table.commanders()[1], "P9");
}

#[test]
fn surprise_tells_each_rounds_twist_in_the_countdown_and_keeps_its_name_in_view() {
    let (mut table, host, pupils) = Table::class(1, 3, [2, 2]);
    table.click_all(host, &["Surprise", "Start"]);
    table.run(0.5);
    let twist = table.world().twist.unwrap();
    table
        .assert_shows(pupils[0], &format!("{}. Starts in 5", english(texts::twist_in_full(twist))));
    table.run(15.0);
    table.assert_shows(pupils[0], &english(texts::twist(twist)));
    table.run(5.0);
    table.assert_shows(host, &english(texts::twist_in_full(twist)));
}
