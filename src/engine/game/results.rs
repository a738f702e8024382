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

#[derive(Clone, Debug, Hash)]
pub struct Results {
    pub headline: (Words, Color),
    pub note: Words,
    /// At most three, best first. None if nobody has earned one.
    pub places: Vec<Place>,
    pub honours: Vec<Honour>,
    /// The headings of each row's cells.
    pub columns: Vec<Words>,
    pub rows: Vec<ResultRow>,
}

/// One step of the podium.
#[derive(Clone, Debug, Hash)]
pub struct Place {
    /// From 1. Two places can share it.
    pub rank: usize,
    pub title: Words,
    pub score: Words,
    pub members: Vec<Name>,
    pub color: Color,
}

#[derive(Clone, Debug, Hash)]
pub struct Honour {
    pub title: Words,
    /// Best first, each with their name and their figure. Someone who is forgotten has no seat.
    pub winners: Vec<(Option<SeatId>, Words, Words)>,
}

#[derive(Clone, Debug, Hash)]
pub struct ResultRow {
    pub seat: SeatId,
    pub name: Name,
    pub cells: Vec<Words>,
    /// What that player's own screen says of them.
    pub summary: Words,
}

impl Honour {
    /// For those with the highest figures. Nobody wins with 0.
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
    /// All who took part, and who each is unless they are forgotten. `figures` has everyone's entry,
    /// and `entries` has those of the people who are remembered once more.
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

    /// The titles of those that this player has won.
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
