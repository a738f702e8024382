//! The results of a game that has called `showPodium`.

use serde::{Deserialize, Serialize};
use space_stratego::game::{Place, ResultRow, Results, SeatId};
use space_stratego::name::Name;
use space_stratego::ui::{GOLD, MEDALS, first_few};
use space_stratego::words::{Words, words};

use super::files::MESSAGES;

/// The most names shown above one step of the podium. A larger tie is listed on the step itself.
const MOST_NAMES: usize = 2;

/// A score as a sketch has left it, which may have a fraction or be below 0.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Score(pub f64);

/// The test player has no seat.
pub type Finisher<'a> = (Option<SeatId>, &'a Name, Score);

impl Score {
    fn words(self) -> Words {
        let rounded = (self.0 * 100.0).round() / 100.0;
        if rounded.fract() == 0.0 {
            Words::Number(rounded as i64)
        } else {
            rounded.to_string().into()
        }
    }
}

pub fn results(mut finishers: Vec<Finisher>) -> Option<Results> {
    finishers.sort_by(|(.., a), (.., b)| b.0.total_cmp(&a.0));
    let rank = |score: Score| 1 + finishers.partition_point(|&(.., other)| other > score);
    let ties = finishers.chunk_by(|(.., a), (.., b)| a == b);
    let places = Vec::from_iter(ties.map_while(|tie| place(tie, rank(tie[0].2))));
    let winners = finishers.iter().filter(|&&(.., score)| rank(score) == 1).count();
    let row = |&(seat, name, score): &Finisher| {
        Some(ResultRow {
            seat: seat?,
            name: name.clone(),
            has_won: rank(score) == 1,
            cells: vec![rank(score).into(), score.words()],
            summary: words!(
                "podium-own",
                rank = rank(score),
                count = finishers.len(),
                points = score.words()
            ),
        })
    };
    Some(Results {
        headline: (words!("podium-winner", names = &places.first()?.title, count = winners), GOLD),
        note: Words::default(),
        places,
        honours: Vec::new(),
        columns: vec![words!("podium-column-place"), words!("podium-column-score")],
        rows: finishers.iter().filter_map(row).collect(),
    })
}

fn place(tie: &[Finisher], rank: usize) -> Option<Place> {
    let names = || tie.iter().map(|&(_, name, _)| name);
    Some(Place {
        rank,
        title: first_few(names(), MOST_NAMES),
        score: words!("podium-points", points = tie[0].2.words()),
        members: names().filter(|_| tie.len() > MOST_NAMES).cloned().collect(),
        color: *MEDALS.get(rank - 1)?,
    })
}
