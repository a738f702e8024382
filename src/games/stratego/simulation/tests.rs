//! Small samples, with wide margins. `docs/balance.md` has the real figures.

use clap::Parser;

use super::*;

fn simulate(flags: &str) -> Findings {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        rounds: Rounds,
    }
    Findings::of(Flags::parse_from(["simulate"].into_iter().chain(flags.split(' '))).rounds.play())
}

#[test]
fn a_seed_repeats_its_report_whose_counts_add_up() {
    let report = simulate("--rounds 4 --team-size 2 --veiled on");
    assert_eq!(report, simulate("--rounds 4 --team-size 2 --veiled on"));
    assert_ne!(report, simulate("--rounds 4 --team-size 2 --veiled on --seed 2"));
    assert_eq!(
        [report.purple + report.green + report.draws, report.endings.values().sum()],
        [4, 4]
    );
}

#[test]
fn each_level_beats_the_one_below_and_hard_beats_the_cheap_plans() {
    for (better, worse) in [
        ("normal", "easy"),
        ("hard", "normal"),
        ("hard", "rush"),
        ("hard", "huddle"),
        ("hard", "camp"),
    ] {
        let report = simulate(&format!("--rounds 16 --purple {better} --green {worse}"));
        assert!(report.purple > report.green, "{better} against {worse}: {report}");
    }
}

#[test]
fn a_dash_seldom_beats_hard_bots_and_seldom_ends_a_round_early() {
    let report = simulate("--rounds 24 --purple dash --green hard");
    assert!(report.purple <= 8 && report.share_under_30_seconds <= 0.15, "{report}");
    let pairs = report.wins_by_starting_pair.values().flat_map(|wins| wins.values());
    let by_planet: usize = report.wins_by_starting_planet.values().sum();
    assert_eq!([by_planet, pairs.sum()], [report.purple + report.green; 2]);
}

#[test]
fn the_report_always_has_the_planets_that_scripts_rely_on() {
    let wins = simulate("--rounds 1 --team-size 2").wins_by_starting_planet;
    assert!(wins.contains_key("jungle") && wins.contains_key("ice"));
}

#[test]
fn every_artifact_and_enemy_plays_a_part_in_most_large_rounds() {
    let mut report = simulate("--rounds 7 --team-size 15");
    report.rounds_with.remove("boss_slain");
    assert!(report.rounds_with.values().all(|&rounds| rounds > 3), "{report}");
}
