//! The matches that a room has finished, and how each person has done over all of them.
//!
//! It knows people only by their seats, so a name that is changed or forgotten is so here too.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::game::{Results, Roster, SeatId};
use crate::name::Name;
use crate::time::Date;
use crate::words::{Language, MESSAGES, Words, words};

pub const MAX_MATCHES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    played: u32,
    /// The latest, oldest first.
    matches: VecDeque<Match>,
    /// Over all matches, also those that are no longer listed.
    tallies: BTreeMap<SeatId, Tally>,
    /// The matches' words are stored in English, as a later release may lack their messages. This has each in the
    /// other languages, by tag.
    translations: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Match {
    number: u32,
    date: Date,
    game: String,
    columns: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Row {
    seat: SeatId,
    cells: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    honours: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tally {
    pub matches: u32,
    pub wins: u32,
    pub honours: u32,
}

/// One line of the season's table.
pub type Standing = (Name, Tally);

impl Season {
    pub fn is_empty(&self) -> bool {
        self.matches.is_empty() && self.tallies.is_empty()
    }

    pub fn match_count(&self) -> usize {
        self.matches.len()
    }

    pub fn knows(&self, seat: SeatId) -> bool {
        self.tallies.contains_key(&seat)
    }

    pub fn add(&mut self, game: &Words, results: &Results, date: Date) {
        if results.rows.is_empty() {
            return;
        }
        let mut rows = Vec::new();
        for row in &results.rows {
            let honours = Vec::from_iter(results.honours_of(row.seat).map(|it| self.store(it)));
            let tally = self.tallies.entry(row.seat).or_default();
            tally.matches += 1;
            tally.wins += u32::from(row.has_won);
            tally.honours += honours.len() as u32;
            let cells = row.cells.iter().map(|cell| self.store(cell)).collect();
            rows.push(Row { seat: row.seat, cells, honours });
        }
        let columns = results.columns.iter().map(|column| self.store(column)).collect();
        self.played += 1;
        let finished = Match { number: self.played, date, game: self.store(game), columns, rows };
        self.matches.push_back(finished);
        self.matches.drain(..self.matches.len().saturating_sub(MAX_MATCHES));
    }

    pub fn forget(&mut self, is_forgotten: impl Fn(SeatId) -> bool) {
        self.tallies.retain(|&seat, _| !is_forgotten(seat));
        self.matches.retain_mut(|finished| {
            finished.rows.retain(|row| !is_forgotten(row.seat));
            !finished.rows.is_empty()
        });
    }

    /// Most wins first, and then most honours.
    pub fn table(&self, roster: &Roster) -> Vec<Standing> {
        let standing = |(&seat, &tally)| Some((roster.name(seat)?.clone(), tally));
        let mut table = Vec::from_iter(self.tallies.iter().filter_map(standing));
        table
            .sort_by_key(|(_, it): &Standing| std::cmp::Reverse((it.wins, it.honours, it.matches)));
        table
    }

    /// The listed matches as one table: its headings after the name's, and each row's name and cells. A column that
    /// only some of the games have is empty for the others.
    pub fn sheet(
        &self,
        roster: &Roster,
        language: Language,
    ) -> (Vec<Words>, Vec<(Name, Vec<Words>)>) {
        let say = |english: &String| {
            let translated = self.translations.get(english).and_then(|it| it.get(language.tag()));
            Words::from(translated.unwrap_or(english).as_str())
        };
        let mut columns: Vec<&String> = Vec::new();
        for column in self.matches.iter().flat_map(|finished| &finished.columns) {
            columns.extend((!columns.contains(&column)).then_some(column));
        }
        let mut rows = Vec::new();
        for Match { number, date, game, columns: own, rows: players } in &self.matches {
            for Row { seat, cells, honours } in players {
                let cell = |column: &&String| {
                    let cell = own.iter().zip(cells).find(|(heading, _)| heading == column);
                    cell.map(|(_, cell)| say(cell)).unwrap_or_default()
                };
                let about = [Words::from(*number), date.to_string().into(), say(game)];
                let honours = Words::joined(honours.iter().map(say), " + ");
                let cells = about.into_iter().chain(columns.iter().map(cell)).chain([honours]);
                rows.extend(roster.name(*seat).map(|name| (name.clone(), cells.collect())));
            }
        }
        let about = [words!("season-match"), words!("season-date"), words!("season-game")];
        let headings = about.into_iter().chain(columns.into_iter().map(say));
        (headings.chain([words!("results-honours")]).collect(), rows)
    }

    fn store(&mut self, words: &Words) -> String {
        let english = Language::ENGLISH.say(words);
        for language in Language::all() {
            let said = language.say(words);
            if said != english {
                let translations = self.translations.entry(english.clone()).or_default();
                translations.insert(language.tag().into(), said);
            }
        }
        english
    }
}
