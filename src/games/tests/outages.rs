//! Dropped connections, restarts and a failing store.

use space_stratego::testing::outages::{Counts, Subject, simulate};

use super::*;

const STRATEGO: Subject<Stratego> = Subject {
    new: |seed| Stratego::new(seed, 0).for_class(true).first_to(2),
    end_round: Stratego::finish_round,
    lasting: [
        &["/purple", "/green", "/draws", "/matches/won"],
        &["/team", "/this_match", "/last_match"],
    ],
};

const INVADERS: Subject<Invaders> = Subject {
    new: Invaders::new,
    end_round: |_| {},
    lasting: [&["/best"], &["/best", "/this_contest", "/last_contest"]],
};

/// `SEEDS=10000 cargo test outages` runs more.
#[test]
fn no_score_seat_or_secret_is_lost() {
    let seeds = std::env::var("SEEDS").map_or(40, |it| it.parse().unwrap());
    let mut counts = Counts::default();
    for seed in 0..seeds {
        match seed % 3 {
            0 => simulate(&INVADERS, seed, &mut counts),
            _ => simulate(&STRATEGO, seed, &mut counts),
        }
    }
    println!("{seeds} seeds: {counts:?}");
    let Counts { restarts, resumed, failed_writes, old_snapshots } = counts;
    assert!(resumed > restarts / 4 && resumed < restarts && failed_writes > 0 && old_snapshots > 0);
}
