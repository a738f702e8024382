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
use super::files::Files;
use super::scores::{Best, Placing};
use super::sight::{Mishap, Showing};
use super::{program, view};
use crate::games::invaders::files::MESSAGES;
use crate::games::invaders::scores::BEST_SCORES;
use space_stratego::draw::{AnyAction, List};
use space_stratego::game::*;
use space_stratego::time::Steps;
use space_stratego::words::words;

const MAX_PLAYERS: usize = 40;

pub struct Invaders {
    hall: Hall,
}

impl Invaders {
    pub fn new(seed: u64) -> Self {
        Self { hall: Hall::new(seed) }
    }

    fn read(&mut self, seat: SeatId, input: Input) {
        if let Some(contestant) = self.hall.contestants.get_mut(&seat)
            && contestant.controls.read(input).is_some()
            && contestant.board.is_over()
        {
            contestant.start_over(self.hall.seed, self.hall.now, None);
        }
    }

    fn apply_tool(&mut self, tool: HallTool, roster: &Roster) {
        let hall = &mut self.hall;
        match tool {
            HallTool::ContestMinutes(minutes) => hall.contest_minutes = minutes,
            HallTool::FinishContest => {
                hall.contest.iter_mut().for_each(|it| it.time_left = Steps(0))
            }
            // During a contest, restarting all boards also begins the contest again.
            HallTool::RestartAll => {
                hall.set_contest(hall.contest.is_some().then(|| new_contest(hall)), roster)
            }
            HallTool::ClearScores => hall.clear_scores(),
        }
    }
}

fn new_contest(hall: &Hall) -> Contest {
    Contest::new(hall.contest_minutes, Default::default())
}

impl Game for Invaders {
    fn register() -> Registration<Self> {
        let presentation = Presentation {
            guide: Some(words!("invaders-guide")),
            privacy: Some(words!("invaders-privacy", count = BEST_SCORES)),
            ..Presentation::default()
        };
        Registration::new("invaders", words!("invaders-name"), |setup| Ok(Self::new(setup.seed)))
            .most_players(MAX_PLAYERS)
            .with_files::<Files>()
            .with_presentation(presentation)
            .with_start_screen()
            .with_hosting()
            .with_matches()
            .with_programs()
            .with_snapshots()
            .with_recovery()
    }

    fn handle(&mut self, event: Event, roster: &Roster) {
        let hall = &mut self.hall;
        match event {
            Event::Input(seat, input) => return self.read(seat, input),
            Event::Joined(seat, _) => {
                hall.contestants
                    .entry(seat)
                    .or_insert_with(|| Contestant::new(hall.seed, hall.now, None));
            }
            // The score is recorded at once, as the player may never come back to finish the game.
            Event::Left(seat)
                if hall.contestants.get(&seat).is_some_and(Contestant::is_under_way) =>
            {
                hall.note_score(seat, roster)
            }
            Event::Deleted(seat) => hall.scores.strike(seat),
            Event::Forgotten(seat) => hall.forget(seat),
            Event::Renamed(seat) => hall.scores.rename(seat, &roster.people[&seat].name),
            Event::Left(_) | Event::Changed(_) | Event::StartHeld(_) | Event::NewcomerInput(..) => {
            }
        }
        self.hall.rank(roster);
    }

    fn step(&mut self, roster: &Roster) {
        self.hall.step(roster);
    }

    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List) {
        let hall = &self.hall;
        let showing = match screen.viewpoint {
            Viewpoint::Newcomer(_, newcomer) => Showing::StartScreen(newcomer),
            Viewpoint::Player(seat) if let Some(player) = hall.player(seat, roster) => {
                Showing::OwnBoard(player)
            }
            _ => {
                let ranking = hall.scores.ranking().iter();
                Showing::Wall(ranking.filter_map(|it| hall.player(it.seat, roster)).collect())
            }
        };
        view::draw(showing, &hall.scores, hall.contest.as_ref().map(Contest::clock), screen, list);
    }

    fn summary(&self, roster: &Roster) -> Value {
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
            "state": if roster.start_is_held { "setup" } else { "in_game" },
            "score": { "best": best.collect::<Value>() },
            "players": self.hall.scores.ranking().iter().map(player).collect::<Value>(),
            "events": [],
        })
    }
}

impl Hosting for Invaders {
    fn use_tool(&mut self, action: &AnyAction, roster: &Roster) {
        action.get().into_iter().for_each(|&tool| self.apply_tool(tool, roster));
        self.hall.rank(roster);
    }

    fn host_tools(&self, roster: &Roster) -> HostTools {
        hosting::tools(&self.hall, roster)
    }
}

impl Matches for Invaders {
    fn start_match(&mut self, roster: &Roster) {
        self.hall.set_contest(Some(new_contest(&self.hall)), roster);
        self.hall.rank(roster);
    }

    fn drop_match(&mut self, roster: &Roster) {
        self.hall.set_contest(None, roster);
        self.hall.rank(roster);
    }

    fn poll_match_end(&mut self, roster: &Roster) -> bool {
        let is_over = self.hall.contest.as_ref().is_some_and(Contest::is_over);
        if is_over {
            self.hall.close_contest(roster);
        }
        is_over
    }

    fn results(&self, roster: &Roster) -> Option<Results> {
        results::results(&self.hall.last_contest, roster)
    }
}

impl Programmable for Invaders {
    fn sight_for_program(&self, seat: SeatId, roster: &Roster) -> Value {
        let player = self.hall.player(seat, roster).expect("a player has a board");
        program::sight(player.board, player.halt.is_some())
    }

    fn obey_program(&mut self, seat: SeatId, mut orders: Orders) -> Result<(), BadOrder> {
        let starts = orders.take_switch("start")? == Some(true);
        let Some(contestant) = self.hall.contestants.get_mut(&seat) else { return Ok(()) };
        contestant.controls.held_controls.obey(orders)?;
        if starts && contestant.board.is_over() {
            contestant.start_over(self.hall.seed, self.hall.now, None);
        }
        Ok(())
    }
}

impl Saving for Invaders {
    fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        Ok(Self { hall: record::restore(seed, saved)? })
    }

    fn save(&self, roster: &Roster) -> Saved {
        record::save(&self.hall, roster)
    }
}

impl Snapshots for Invaders {
    fn snapshot(&self) -> Option<Snapshot> {
        self.hall.is_in_play().then(|| Snapshot::of(&self.hall))
    }

    fn resume(&mut self, snapshot: &Snapshot, roster: &Roster) -> bool {
        let Some(hall) = snapshot.decode() else { return false };
        self.hall = hall;
        self.hall.rank(roster);
        true
    }

    fn is_worth_keeping_open(&self) -> bool {
        self.hall.contestants.values().any(Contestant::is_under_way)
    }
}

impl Recovery for Invaders {
    fn recover(&mut self, roster: &Roster) {
        self.hall.start_all_over(Some(Mishap::Fault));
        self.hall.rank(roster);
    }
}
