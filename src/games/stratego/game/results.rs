//! The last match, as the podium and the host's table tell of it.

use std::cmp::Reverse;

use super::scorebook::{Entry, Scorebook};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Team;
use crate::games::stratego::texts;
use crate::games::stratego::view::team_color;
use space_stratego::game::{Honour, Place, ResultRow, Results, Roster, SeatId};
use space_stratego::name::Name;
use space_stratego::ui::GOLD;
use space_stratego::words::{Words, words};

pub fn results(book: &Scorebook, roster: &Roster) -> Option<Results> {
    let last = book.last_match.as_ref()?;
    let winner = last.winner();
    let mut everyone = Results::finishers(&last.entries, &last.figures, roster);
    everyone.sort_by_key(|(_, entry)| (Some(entry.team) != winner, entry.team as usize));
    let named =
        everyone.iter().filter_map(|&(who, entry)| who.map(|(seat, name)| (seat, name, entry)));
    let people: Vec<(SeatId, &Name, &Entry)> = named.collect();

    let place = |team| Place {
        rank: if winner == Some(Team::other(team)) { 2 } else { 1 },
        title: texts::team(team),
        score: words!("stratego-wins", count = last.wins[team]),
        members: people.iter().filter(|(.., it)| it.team == team).map(|it| it.1.clone()).collect(),
        color: team_color(team),
    };
    let mut teams = Team::BOTH;
    teams.sort_by_key(|&team| Reverse(last.wins[team]));
    let honour = |title, figure: fn(&Entry) -> u32, say| {
        let figures = everyone.iter().map(|&(who, entry)| match who {
            Some((seat, name)) => (Some(seat), name.into(), figure(entry)),
            None => (None, words!("match-former-player"), figure(entry)),
        });
        Honour::among(title, figures, say)
    };
    let [purple, green] = book.matches_won.0;
    Some(Results {
        headline: (texts::match_result(winner), winner.map_or(GOLD, team_color)),
        note: words!("match-all-won", purple = purple, green = green),
        places: if last.wins.0 == [0; 2] { Vec::new() } else { teams.map(place).into() },
        honours: vec![
            honour(words!("match-captures"), |it| it.captures, Words::from),
            honour(words!("match-guarding"), |it| it.seconds_on_guard, time),
            honour(words!("match-scouting"), |it| it.planets_scouted, planets),
        ],
        columns: vec![
            words!("match-column-team"),
            words!("match-column-result"),
            words!("match-column-rounds"),
            words!("match-captures"),
            words!("match-column-guarding"),
            words!("match-column-scouting"),
        ],
        rows: people.iter().map(|&(seat, name, entry)| row(seat, name, entry, winner)).collect(),
    })
}

fn row(seat: SeatId, name: &Name, entry: &Entry, winner: Option<Team>) -> ResultRow {
    let &Entry { team, rounds, captures, seconds_on_guard, planets_scouted, .. } = entry;
    let result = match winner {
        Some(winner) if winner == team => words!("match-won"),
        Some(_) => words!("match-lost"),
        None => words!("match-drew"),
    };
    let figures = [rounds, captures, seconds_on_guard, planets_scouted].map(Words::from);
    ResultRow {
        seat,
        name: name.clone(),
        has_won: winner == Some(team),
        cells: [texts::team(team), result].into_iter().chain(figures).collect(),
        summary: words!(
            "match-own",
            captures = captures,
            guarding = time(seconds_on_guard),
            planets = planets(planets_scouted)
        ),
    }
}

fn time(seconds: u32) -> Words {
    Words::clock(seconds.into())
}

fn planets(count: u32) -> Words {
    words!("match-planets", count = count)
}
