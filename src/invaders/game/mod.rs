//! Joins the people of a room, their boards and the view.

mod contest;
mod contestant;
mod hall;
mod hosting;
mod record;
mod results;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use self::contest::Contest;
use self::contestant::Contestant;
use self::hall::Hall;
use self::hosting::HallTool;
use super::scores::{Best, Placing};
use super::sight::{Mishap, Showing};
use super::{program, view};
use crate::draw::List;
use crate::game::{
    BadOrder, Company, Event, Frozen, Game, HostTools, Input, Orders, Results, Saved, Screen,
    SeatId, Viewpoint,
};
use crate::time::Steps;

const MAX_PLAYERS: usize = 40;

pub struct Invaders {
    hall: Hall,
}

impl Invaders {
    pub fn new(seed: u64) -> Self {
        Self { hall: Hall::new(seed) }
    }

    pub fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        Ok(Self { hall: record::restore(seed, saved)? })
    }

    fn read(&mut self, seat: SeatId, input: Input) {
        if let Some(contestant) = self.hall.contestants.get_mut(&seat)
            && contestant.controls.read(input).is_some()
            && contestant.board.is_over()
        {
            contestant.start_over(self.hall.seed, self.hall.now, None);
        }
    }

    fn use_tool(&mut self, tool: HallTool, company: &Company) {
        let hall = &mut self.hall;
        match tool {
            HallTool::ContestMinutes(minutes) => hall.contest_minutes = minutes,
            HallTool::FinishContest => {
                hall.contest.iter_mut().for_each(|it| it.time_left = Steps(0))
            }
            // In a contest that is a false start, and the contest begins again.
            HallTool::RestartAll => {
                hall.set_contest(hall.contest.is_some().then(|| new_contest(hall)), company)
            }
            HallTool::ClearScores => hall.clear_scores(),
        }
    }
}

fn new_contest(hall: &Hall) -> Contest {
    Contest::new(hall.contest_minutes, Default::default())
}

impl Game for Invaders {
    fn handle(&mut self, event: Event, company: &Company) {
        let hall = &mut self.hall;
        match event {
            Event::Input(seat, input) => return self.read(seat, input),
            Event::Joined(seat, _) => {
                hall.contestants
                    .entry(seat)
                    .or_insert_with(|| Contestant::new(hall.seed, hall.now, None));
            }
            // They may never be back to finish it.
            Event::Left(seat)
                if hall.contestants.get(&seat).is_some_and(Contestant::is_under_way) =>
            {
                hall.note_score(seat, company)
            }
            Event::Forgotten(seat) => hall.forget(seat),
            Event::Renamed(seat) => hall.scores.rename(seat, &company.people[&seat].name),
            Event::Started => hall.set_contest(Some(new_contest(hall)), company),
            Event::Lobby | Event::Shelved => hall.set_contest(None, company),
            Event::Tool(action) => {
                action.get().into_iter().for_each(|&it| self.use_tool(it, company))
            }
            Event::Fault => hall.start_all_over(Some(Mishap::Fault)),
            Event::Dropped(..) | Event::Left(_) | Event::Idle(..) | Event::StartHeld(_) => {}
        }
        self.hall.rank(company);
    }

    fn step(&mut self, company: &Company) {
        self.hall.step(company);
    }

    fn poll_match_end(&mut self, company: &Company) -> bool {
        let is_over = self.hall.contest.as_ref().is_some_and(Contest::is_over);
        if is_over {
            self.hall.close_contest(company);
        }
        is_over
    }

    fn results(&self, company: &Company) -> Option<Results> {
        results::results(&self.hall.last_contest, company)
    }

    fn draw(&self, screen: Screen, company: &Company, list: &mut List) {
        let hall = &self.hall;
        let showing = match screen.viewpoint {
            Viewpoint::Newcomer(_, newcomer) => Showing::StartScreen(newcomer),
            Viewpoint::Player(seat) if let Some(player) = hall.player(seat, company) => {
                Showing::OwnBoard(player)
            }
            _ => {
                let ranking = hall.scores.ranking().iter();
                Showing::Wall(ranking.filter_map(|it| hall.player(it.seat, company)).collect())
            }
        };
        view::draw(showing, &hall.scores, hall.contest.as_ref().map(Contest::clock), screen, list);
    }

    fn most_players(&self) -> usize {
        MAX_PLAYERS
    }

    fn host_tools(&self, company: &Company) -> HostTools {
        hosting::tools(&self.hall, company)
    }

    fn summary(&self, company: &Company) -> Value {
        let player = |Placing { name, score, is_program, .. }: &Placing| {
            let mut player = json!({ "name": name, "team": null, "bot": false, "score": score });
            if *is_program {
                player["program"] = true.into();
            }
            player
        };
        let best = self
            .hall
            .scores
            .best()
            .iter()
            .map(|Best { name, score, .. }| json!({ "name": name, "score": score }));
        json!({
            "game": "invaders",
            "state": if company.start_is_held { "setup" } else { "in_game" },
            "score": { "best": best.collect::<Value>() },
            "players": self.hall.scores.ranking().iter().map(player).collect::<Value>(),
            "events": [],
        })
    }

    fn sight_for_program(&self, seat: SeatId, company: &Company) -> Value {
        let player = self.hall.player(seat, company).expect("a player has a board");
        program::sight(player.board, player.halt.is_some())
    }

    fn obey_program(&mut self, seat: SeatId, mut orders: Orders) -> Result<(), BadOrder> {
        let starts = orders.take_switch("start")? == Some(true);
        let Some(contestant) = self.hall.contestants.get_mut(&seat) else { return Ok(()) };
        contestant.controls.lever.obey(orders)?;
        if starts && contestant.board.is_over() {
            contestant.start_over(self.hall.seed, self.hall.now, None);
        }
        Ok(())
    }

    fn save(&self, company: &Company) -> Saved {
        record::save(&self.hall, company)
    }

    fn snapshot(&self) -> Option<Frozen> {
        self.hall.is_in_play().then(|| Frozen::of(&self.hall))
    }

    fn resume(&mut self, frozen: &Frozen, company: &Company) -> bool {
        let Some(hall) = frozen.thaw() else { return false };
        self.hall = hall;
        self.hall.rank(company);
        true
    }

    fn is_worth_keeping_open(&self) -> bool {
        self.hall.contestants.values().any(Contestant::is_under_way)
    }
}
