//! The last contest, as the podium and the host's table tell of it.

use std::cmp::Reverse;

use super::contest::{Entry, FinishedContest};
use crate::games::invaders::files::MESSAGES;
use space_stratego::game::{Honour, Place, ResultRow, Results, Roster, SeatId};
use space_stratego::name::Name;
use space_stratego::ui::{GOLD, MEDALS, first_few};
use space_stratego::words::{Words, words};

/// The most names shown above one step of the podium. A larger tie is listed on the step itself.
const MOST_NAMES: usize = 2;

/// A person's seat and name, or None if the room has forgotten them, and their entry.
type Finisher<'a> = (Option<(SeatId, &'a Name)>, &'a Entry);

pub fn results(contest: &FinishedContest, roster: &Roster) -> Option<Results> {
    let mut people = Results::finishers(&contest.entries, &contest.figures, roster);
    people.sort_by_key(|(_, entry)| Reverse(entry.best_score));
    let has_winner = people.first()?.1.best_score > 0;
    let rank =
        |entry: &Entry| 1 + people.partition_point(|(_, it)| it.best_score > entry.best_score);

    let ties = people.chunk_by(|(_, a), (_, b)| a.best_score == b.best_score);
    let ties = ties.filter(|tie| tie[0].1.best_score > 0);
    let places: Vec<Place> = ties.map_while(|tie| place(tie, rank(tie[0].1))).collect();
    let winners = people.iter().filter(|(_, entry)| rank(entry) == 1).count();
    let headline = match places.first() {
        Some(first) => words!("contest-winner", names = &first.title, count = winners),
        None => words!("contest-no-winner"),
    };
    let honour = |title, figure: fn(&Entry) -> u32, say| {
        let figures = people.iter().map(|&(who, entry)| match who {
            Some((seat, name)) => (Some(seat), name.into(), figure(entry)),
            None => (None, former_players(1), figure(entry)),
        });
        Honour::among(title, figures, say)
    };
    let row = |&(who, entry): &Finisher| {
        Some(row(who?, entry, has_winner.then(|| rank(entry)), people.len()))
    };
    Some(Results {
        headline: (headline, GOLD),
        note: words!("invaders-name"),
        places,
        honours: vec![
            honour(
                words!("contest-longest"),
                |it| it.longest_seconds,
                |it| Words::clock(it.into()),
            ),
            honour(words!("contest-waves"), |it| it.highest_wave.saturating_sub(1), Words::from),
            honour(words!("contest-lizards"), |it| it.lizards, Words::from),
        ],
        columns: vec![
            words!("contest-column-place"),
            words!("contest-column-score"),
            words!("contest-column-games"),
            words!("contest-column-wave"),
            words!("contest-column-longest"),
            words!("contest-lizards"),
        ],
        rows: people.iter().filter_map(row).collect(),
    })
}

fn place(tie: &[Finisher], rank: usize) -> Option<Place> {
    let names: Vec<&Name> = tie.iter().filter_map(|&(who, _)| Some(who?.1)).collect();
    let title = match names.len().min(MOST_NAMES) {
        0 => former_players(tie.len()),
        // People whom the room has forgotten come last, as a count without names.
        shown => {
            let name = |&(who, _): &Finisher| who.map(|(_, name)| Words::from(name));
            first_few(tie.iter().map(|it| name(it).unwrap_or_default()), shown)
        }
    };
    Some(Place {
        rank,
        title,
        score: words!("invaders-points", points = tie[0].1.best_score),
        members: names.into_iter().filter(|_| tie.len() > MOST_NAMES).cloned().collect(),
        color: *MEDALS.get(rank - 1)?,
    })
}

fn former_players(count: usize) -> Words {
    words!("contest-former-players", count = count)
}

/// Nobody has a rank in a contest where nobody scored.
fn row(
    (seat, name): (SeatId, &Name),
    entry: &Entry,
    rank: Option<usize>,
    count: usize,
) -> ResultRow {
    let &Entry { best_score, games, highest_wave, longest_seconds, lizards } = entry;
    let figures = [best_score, games, highest_wave, longest_seconds, lizards].map(Words::from);
    ResultRow {
        seat,
        name: name.clone(),
        has_won: rank == Some(1),
        cells: [rank.map(Words::from).unwrap_or_default()].into_iter().chain(figures).collect(),
        summary: match rank {
            Some(rank) => words!("contest-own", rank = rank, count = count, points = best_score),
            None => words!("invaders-points", points = best_score),
        },
    }
}
