//! A round that goes on after a restart.

use super::*;
use crate::games::stratego::broadcast::{ReplayAction, Timeline};

const ENDED: &str = "ROUND ENDED as the server restarted. It does not count.";

/// A host, and three pupils among bots, 12 s into a round.
fn mid_round(seed: u64) -> (Table, ViewerId, Vec<ViewerId>) {
    let mut table =
        Table::of_class(Stratego::new(seed, 8).with(Extras::USUAL, Style::Easy).for_class(true));
    let host = table.sit_as_host();
    let pupils = [("Ida", Team::Purple), ("Bo", Team::Green), ("Kim", Team::Green)];
    let pupils = pupils.map(|(name, team)| table.join(name, team)).to_vec();
    table.click(host, "Start", "");
    table.run_until(World::is_in_game);
    table.run(12.0);
    assert!(table.world().is_in_game());
    (table, host, pupils)
}

#[test]
fn everyone_is_back_in_the_same_world_which_stands_still_until_a_countdown_has_run() {
    for seed in seeds() {
        let (mut table, _, pupils) = mid_round(seed);
        let (before, snapshot) = (table.world().clone(), table.snapshot());
        table.restart_from(&snapshot, 30);
        let ida = table.resume(pupils[0]);
        let spectator = table.watch();
        table.run(3.9);
        table.assert_shows(ida, "Waiting 7 s for 2 players to be back");
        table.assert_shows(spectator, "0:02");
        pupils[1..].iter().for_each(|&id| _ = table.resume(id));
        table.run(2.5);
        table.assert_shows(ida, "The game goes on in 1");
        let mut after = table.world().clone();
        (after.settings.paused, after.incidents) = (false, before.incidents.clone());
        assert_eq!(after, before);

        table.run(1.0);
        assert!(table.world().now > before.now && !table.shows(ida, "goes on"));
        table.world().skip_deployment();
        table.game::<Stratego>().finish_round();
        assert_eq!(table.world().score.draws, 1);
    }
}

#[test]
fn the_round_goes_on_without_someone_who_does_not_come_back_and_a_pause_holds() {
    let (mut table, host, pupils) = mid_round(1);
    table.click_all(host, &["Host tools", "Paused"]);
    let snapshot = table.snapshot();
    table.restart_from(&snapshot, 30);
    let (ida, host) = (table.resume(pupils[0]), table.sit_as_host());
    table.run(14.0);
    table.assert_shows(ida, "The host has paused");
    table.click(host, "Running", "");
    let world = table.world();
    assert!(world.is_in_game() && !world.settings.paused && world.people(Team::Green).count() == 0);
}

#[test]
fn an_old_snapshot_counts_no_round_twice_and_undoes_nothing_that_the_host_has_done() {
    let changes: [fn(&mut Table, ViewerId); 3] = [
        |table, host| table.click_all(host, &["Host tools", "Kim", "Remove"]),
        |table, host| table.click_all(host, &["Host tools", "Kim", "Move to Purple"]),
        |table, _| {
            table.game::<Stratego>().finish_round();
            table.run_until(World::is_in_game);
        },
    ];
    for change in changes {
        let (mut table, host, pupils) = mid_round(1);
        let old = table.snapshot();
        change(&mut table, host);
        let standing = |table: &mut Table| {
            let world = table.world();
            (world.score, Team::BOTH.map(|team| world.people(team).count()))
        };
        let before = standing(&mut table);
        table.restart_from(&old, 3);
        let back = Vec::from_iter(pupils.iter().map(|&id| table.resume(id)));
        table.settle();
        table.assert_shows(back[0], ENDED);
        assert_eq!(standing(&mut table), before);
    }
}

#[test]
fn a_snapshot_that_is_stale_damaged_or_of_another_release_ends_the_round_with_a_message() {
    let renamed = |bytes: Vec<u8>| {
        let place = bytes.windows(6).position(|part| part == b"fleets").unwrap();
        [&bytes[..place], b"flocks", &bytes[place + 6..]].concat()
    };
    type Harm<'a> = &'a dyn Fn(Vec<u8>) -> Vec<u8>;
    let harms: [(u64, Harm); 3] =
        [(601, &|bytes| bytes), (3, &|bytes| bytes[..500].to_vec()), (3, &renamed)];
    for (seconds, harm) in harms {
        let (mut table, players) = Table::duel(1);
        let snapshot = harm(table.snapshot());
        table.restart_from(&snapshot, seconds);
        let ida = table.resume(players[0]);
        table.settle();
        table.assert_shows(ida, ENDED);
    }
}

#[test]
fn picks_a_countdown_and_a_round_of_bots_go_on() {
    let picked = || {
        let (mut table, host, pupils) = Table::class(1, 3, [2, 1]);
        table.pick(pupils[1], Character::Engineer);
        table.settle();
        (table, host, pupils)
    };
    let (mut counting, host, pupils) = picked();
    counting.click(host, "Start", "");
    assert!(matches!(counting.world().phase, Phase::Countdown { .. }));
    let mut of_bots = Table::new(Stratego::new(1, 3));
    of_bots.watch();
    of_bots.run_until(World::is_in_game);
    let (lobby, _, in_lobby) = picked();

    for (mut table, pupils) in [(lobby, in_lobby), (counting, pupils), (of_bots, Vec::new())] {
        let (before, snapshot) = (table.world().clone(), table.snapshot());
        table.restart_from(&snapshot, 5);
        pupils.iter().for_each(|&id| _ = table.resume(id));
        table.watch();
        table.run(4.0);
        let slots = |world: &World| Vec::from_iter(world.players.values().map(|it| it.slot()));
        let after = table.world();
        assert_eq!((&after.phase, slots(after)), (&before.phase, slots(&before)));
        assert!(after.now > before.now);
    }
}

#[test]
fn a_delayed_projector_says_why_it_waits_and_the_replays_bar_covers_what_can_be_played() {
    let (mut table, _, pupils) = mid_round(1);
    let snapshot = table.snapshot();
    table.restart_from(&snapshot, 5);
    pupils.iter().for_each(|&id| _ = table.resume(id));
    let projector = table.watch();
    table.run(6.5);
    table.assert_shows(projector, "The server restarted. This delayed view goes on in 7 s");
    let mut inspection = space_stratego::testing::Inspection::default();
    inspection.look(&mut table, projector, "waiting");
    inspection.assert_flawless();
    table.run(11.0);
    assert!(!table.shows(projector, "restarted"));

    table.game::<Stratego>().finish_round();
    table.step();
    let mut playback = Playback::of(table.game::<Stratego>().live.last_round().unwrap()).unwrap();
    let Timeline { start, time, length, .. } = playback.timeline();
    assert_eq!((start.seconds_passed(), time), (12, start));
    for share in [0.25, 0.0, 1.0] {
        playback.seek(share);
        playback.act(ReplayAction::Pause);
        (0..30).for_each(|_| playback.step());
        let played = playback.playhead.arena.world.round_time().0 - start.0;
        assert!(played.abs_diff((share * (length.0 - start.0) as f32) as u64) <= 1);
    }
}
