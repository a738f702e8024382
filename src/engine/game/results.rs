//! How a match ended. The room makes a podium of it, and a table for the host to download.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::roster::{Roster, SeatId};
use crate::draw::Color;
use crate::name::Name;
use crate::words::Words;

/// An honour goes to one player in this many, within these bounds, and to all who tie with the last.
const PLAYERS_PER_WINNER: usize = 5;
const FEWEST_WINNERS: usize = 3;
const MOST_WINNERS: usize = 6;

/// How a match ended. The room makes a podium of it, and a table for the host to download.
#[derive(Clone, Debug, Hash)]
pub struct Results {
    /// The podium's headline, and its colour.
    pub headline: (Words, Color),
    /// A smaller line that goes with the headline.
    pub note: Words,
    /// The podium's steps: at most three, best first, and none if nobody has earned one.
    pub places: Vec<Place>,
    /// The awards that are shown beside the podium.
    pub honours: Vec<Honour>,
    /// The headings of each row's cells.
    pub columns: Vec<Words>,
    /// The table's rows, one for each player.
    pub rows: Vec<ResultRow>,
}

/// One step of the podium.
#[derive(Clone, Debug, Hash)]
pub struct Place {
    /// The rank, from 1. Two places can share a rank.
    pub rank: usize,
    /// The name over the step, of a player or a team.
    pub title: Words,
    /// The score as it is shown on the step.
    pub score: Words,
    /// The names to list on the step, such as a team's members.
    pub members: Vec<Name>,
    /// The colour of the step and its title.
    pub color: Color,
}

/// An award for the players who did best at one thing.
#[derive(Clone, Debug, Hash)]
pub struct Honour {
    /// The name of the award.
    pub title: Words,
    /// The winners, best first, each with their seat, name and figure. Someone who is forgotten has no seat.
    pub winners: Vec<(Option<SeatId>, Words, Words)>,
}

/// One player's row in the table of results.
#[derive(Clone, Debug, Hash)]
pub struct ResultRow {
    /// The player's seat.
    pub seat: SeatId,
    /// The player's name.
    pub name: Name,
    /// Whether the player, or their team, has won.
    pub has_won: bool,
    /// One cell for each of [`Results::columns`].
    pub cells: Vec<Words>,
    /// The line about this player on their own screen at the podium.
    pub summary: Words,
}

impl Honour {
    /// An honour for the players with the highest figures, which `say` puts into words. Nobody wins with 0.
    pub fn among(
        title: Words,
        figures: impl Iterator<Item = (impl Into<Option<SeatId>>, impl Into<Words>, u32)>,
        say: fn(u32) -> Words,
    ) -> Self {
        let mut figures: Vec<_> = figures.collect();
        figures.sort_by_key(|&(.., figure)| Reverse(figure));
        let count = figures.len().div_ceil(PLAYERS_PER_WINNER).clamp(FEWEST_WINNERS, MOST_WINNERS);
        let lowest = figures.get(count - 1).map_or(0, |&(.., figure)| figure).max(1);
        let winners = figures.into_iter().take_while(|&(.., figure)| figure >= lowest);
        let winners = winners.map(|(seat, name, figure)| (seat.into(), name.into(), say(figure)));
        Self { title, winners: winners.collect() }
    }
}

impl Results {
    /// All who took part, each with their seat and name unless they are forgotten. `figures` has everyone's entry,
    /// and `entries` repeats by seat the entries of the people who are still remembered.
    pub fn finishers<'a, Entry: PartialEq>(
        entries: &'a BTreeMap<SeatId, Entry>,
        figures: &'a [Entry],
        roster: &'a Roster,
    ) -> Vec<(Option<(SeatId, &'a Name)>, &'a Entry)> {
        let (mut all, mut nameless) = (Vec::new(), Vec::from_iter(figures));
        for (&seat, entry) in entries {
            if let Some(index) = nameless.iter().position(|it| *it == entry) {
                nameless.remove(index);
            }
            all.push((roster.name(seat).map(|name| (seat, name)), entry));
        }
        all.extend(nameless.into_iter().map(|entry| (None, entry)));
        all
    }

    /// The titles of the honours that this player has won.
    pub(crate) fn honours_of(&self, seat: SeatId) -> impl Iterator<Item = &Words> {
        let has_won =
            move |honour: &&Honour| honour.winners.iter().any(|(it, ..)| *it == Some(seat));
        self.honours.iter().filter(has_won).map(|honour| &honour.title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winners(figures: impl IntoIterator<Item = u32>) -> Vec<u32> {
        let name = Name::parse("Kim").unwrap();
        let figures = (0..).zip(figures).map(|(seat, figure)| (SeatId(seat), &name, figure));
        let honour = Honour::among(Words::default(), figures, Words::from);
        honour.winners.iter().map(|(seat, ..)| seat.unwrap().0).collect()
    }

    #[test]
    fn an_honour_goes_to_the_best_three_or_the_best_fifth_with_ties_and_never_for_nothing() {
        assert_eq!(winners([1, 5, 2, 9, 2]), [3, 1, 2, 4]);
        assert_eq!(winners([0, 4, 0, 0]), [1]);
        assert_eq!(winners(0..28), [27, 26, 25, 24, 23, 22]);
    }
}
