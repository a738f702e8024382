//! Small samples, with wide margins. `docs/balance.md` has the real figures.

use clap::Parser;

use super::*;
use crate::games::stratego::bot::{Plan, Style};

fn simulate(flags: &str) -> Findings {
    Findings::of(rounds(flags).play())
}

fn rounds(flags: &str) -> Rounds {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        rounds: Rounds,
    }
    Flags::parse_from(["simulate"].into_iter().chain(flags.split(' '))).rounds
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
        ("hard", "sit"),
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
    report.rounds_with.retain(|part, _| !["boss_slain", "escape"].contains(part));
    assert!(report.rounds_with.values().all(|&rounds| rounds > 3), "{report}");
}

#[test]
fn one_sniper_does_not_beat_hard_bots() {
    let rounds = Rounds {
        purple: Style::One(Plan::SNIPE),
        ..rounds("--rounds 24 --preset classic --green hard")
    };
    let report = Findings::of(rounds.play());
    assert!(report.purple <= 12, "{report}");
}

#[test]
fn sitting_still_seldom_wins_and_two_rushes_last_beyond_30_s() {
    let sit = simulate("--rounds 12 --preset classic --purple sit --green rush");
    assert!(sit.purple <= 2 && sit.green >= 6, "{sit}");
    let share = |escape| {
        simulate(&format!("--rounds 12 --purple rush --green rush --escape {escape}"))
            .share_under_30_seconds
    };
    assert!(share("on") <= 0.15 && share("off") > 0.5);
}

#[test]
fn bots_decide_rounds_under_every_twist() {
    let report = simulate("--rounds 40 --preset surprise --team-size 3");
    let is_decided =
        |results: &std::collections::BTreeMap<_, _>| results.keys().any(|&it| it != "draws");
    assert_eq!(report.results_by_twist.values().filter(|it| is_decided(it)).count(), 7, "{report}");
}

#[test]
fn of_plans_that_stay_at_home_and_one_that_attacks_the_search_keeps_that_one() {
    let mut search =
        search::Search::new(Scope::Team, rounds("--preset classic --team-size 3 --green easy"));
    let idle = Plan { leaves: None, ..Plan::SNIPE };
    assert_eq!(search.best_of(vec![Plan::SIT, idle, Plan::SNIPE, idle]), Plan::SNIPE);
}
