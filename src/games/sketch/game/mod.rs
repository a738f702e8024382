//! Joins the people of a room to its sketches.

mod authors;
mod hall;
mod record;
mod showing;

use std::task::{Context, Poll};

use serde_json::{Value, json};
use space_stratego::draw::{Action, AnyAction, List};
use space_stratego::game::*;
use space_stratego::words::{Language, Words, words};

use self::hall::{Hall, Visitor, Whereabouts};
use super::controls::Controls;
use super::course::{Judging, STEPS, Step};
use super::files::{Files, MESSAGES};
use super::limits::MAX_PLAYERS;
use super::pages;
use super::podium::{self, Score};
use super::session::State;
use super::view::{self, Choice};

pub struct Sketches {
    hall: Hall,
    /// The room has been told that its sketch has ended.
    is_at_podium: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
enum SketchTool {
    StartOver,
    BackToMaking,
    Stop(SeatId),
}

impl Action for SketchTool {}

impl Sketches {
    pub fn new(seed: u64) -> Self {
        Self { hall: Hall::new(seed), is_at_podium: false }
    }

    #[cfg(test)]
    pub fn main(&self) -> Option<&super::session::Session> {
        self.hall.main.as_ref()
    }

    fn read(&mut self, seat: SeatId, input: Input) -> Option<()> {
        let place = self.hall.place_of(seat)?;
        let lends_letters = self.hall.get(place)?.ignores_letters;
        let events = self.hall.visitor_mut(seat)?.controls.read(input, lends_letters);
        let session = self.hall.get_mut(place)?;
        events.into_iter().for_each(|event| session.tell(event));
        Some(())
    }

    fn choose(&mut self, seat: SeatId, choice: Choice) -> Option<()> {
        let hall = &mut self.hall;
        match choice {
            Choice::List => hall.visitor_mut(seat)?.whereabouts = Whereabouts::List,
            Choice::Visit(author) => {
                hall.visitor_mut(seat)?.whereabouts = Whereabouts::Visiting(author)
            }
            Choice::TestPlayer(is_wanted) => hall.by_mut(seat)?.has_test_player = is_wanted,
            Choice::PlayAgain => {
                let session = hall
                    .get_mut(hall.place_of(seat)?)
                    .filter(|it| matches!(it.state, State::Finished(_)) || it.is_beyond_mending());
                session?.state = State::Ready;
            }
        }
        Some(())
    }

    fn start_over(&mut self) {
        self.hall.main.iter_mut().for_each(|main| main.state = State::Ready);
    }
}

impl Game for Sketches {
    fn register() -> Registration<Self> {
        Registration::new("sketch", words!("sketch-name"), |setup| Ok(Self::new(setup.seed)))
            .most_players(MAX_PLAYERS)
            .with_files::<Files>()
            .with_presentation(pages::presentation())
            .with_studio(pages::studio())
            .with_start_screen()
            .taking_all_keys()
            .with_offloading()
            .with_hosting()
            .with_matches()
            .with_saving()
    }

    fn handle(&mut self, event: Event, roster: &Roster) {
        let hall = &mut self.hall;
        match event {
            Event::Input(seat, input) => match input.pressed() {
                Some(&choice) => _ = self.choose(seat, choice),
                None => return self.read(seat, input).unwrap_or_default(),
            },
            Event::Joined(seat, _) => {
                let whereabouts = hall.absent.remove(&seat).unwrap_or_default();
                hall.visitors.push(Visitor {
                    seat,
                    whereabouts,
                    controls: Controls::new(seat.into()),
                });
            }
            Event::Left(seat) => {
                hall.visitors.retain(|visitor| visitor.seat != seat);
                hall.absent.insert(seat, Whereabouts::Own);
                hall.own.remove(&seat);
            }
            Event::Forgotten(seat) => {
                hall.drop_by(seat);
                hall.absent.remove(&seat);
                hall.finish.remove(&seat);
                hall.passed.remove(&seat);
            }
            Event::StartHeld(false)
                if hall.main.as_ref().is_some_and(|it| matches!(it.state, State::Finished(_))) =>
            {
                self.start_over()
            }
            _ => {}
        }
        self.hall.reseat(roster);
    }

    fn step(&mut self, roster: &Roster) {
        self.hall.step(roster);
    }

    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List) {
        view::draw(showing::sight(&self.hall, screen, roster), screen, list);
    }

    /// A pupil who is thinking about their code must not count as idle.
    fn expects_input(&self, _: &Roster) -> bool {
        false
    }

    fn summary(&self, roster: &Roster) -> Value {
        let player = |(seat, person): (SeatId, &Person)| {
            let mut players =
                self.hall.session_of(seat).into_iter().flat_map(|session| &session.players);
            let score =
                players.find(|player| player.id == seat.into()).map_or(0.0, |player| player.score);
            let score =
                if score as i64 as f64 == score { json!(score as i64) } else { json!(score) };
            json!({ "name": person.name, "team": null, "bot": false, "score": score })
        };
        let is_stopped = self.hall.main.as_ref().is_some_and(|main| main.is_stopped());
        json!({
            "game": "sketch",
            "state": if is_stopped { "stopped" } else { "in_game" },
            "score": {},
            "players": roster.players().map(player).collect::<Value>(),
            "events": [],
        })
    }
}

impl Offloading for Sketches {
    fn poll_step(&mut self, context: &mut Context) -> Poll<()> {
        let busy = self
            .hall
            .all_mut()
            .map(|session| session.poll_step(context))
            .filter(Poll::is_pending)
            .count();
        if busy == 0 { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl Authoring for Sketches {
    fn run(&mut self, script: Script, roster: &Roster) -> Result<(), Words> {
        authors::run(&mut self.hall, script, roster)
    }

    fn stop(&mut self, author: SeatId, is_by_host: bool, roster: &Roster) {
        authors::stop(&mut self.hall, author, is_by_host);
        self.hall.reseat(roster);
    }

    fn check(&mut self, author: SeatId, step: &str, roster: &Roster) {
        if let Some((session, step)) = self.hall.by_mut(author).zip(Step::with_id(step)) {
            let network = roster.networks.get(&author).copied().unwrap_or_default();
            session.check =
                Some((step, Judging::start(step.checks, session.script.source.clone(), network)));
        }
    }

    fn credit(&mut self, author: SeatId, tasks: &[String]) {
        for step in tasks.iter().filter_map(|task| Step::with_id(task)) {
            self.hall.passed.entry(author).or_default().insert(step.number);
        }
    }

    fn discard(&mut self, author: SeatId, game: &str, roster: &Roster) {
        if authors::game_of(&self.hall, author) == Some(game) {
            self.hall.drop_by(author);
            self.hall.reseat(roster);
        }
    }

    fn running(&self, author: SeatId) -> Option<&str> {
        authors::game_of(&self.hall, author)
            .filter(|_| self.hall.by(author).is_some_and(|it| !it.is_stopped()))
    }

    fn poll_news(&mut self, author: SeatId, language: Language) -> Value {
        authors::poll_news(&mut self.hall, author, language)
    }
}

impl Hosting for Sketches {
    fn use_tool(&mut self, action: &AnyAction, roster: &Roster) {
        match action.get() {
            Some(SketchTool::StartOver) => self.start_over(),
            Some(SketchTool::BackToMaking) => self.drop_match(roster),
            Some(&SketchTool::Stop(author)) => self.stop(author, true, roster),
            None => {}
        }
    }

    fn host_tools(&self, _: &Roster) -> HostTools {
        let profile = |&author: &SeatId| {
            let stop = Tool::button(
                SketchTool::Stop(author),
                words!("sketch-stop-theirs"),
                self.running(author).is_some(),
            );
            let tools = Vec::from_iter(self.hall.own.contains_key(&author).then_some(stop));
            let steps = self.hall.passed.get(&author).into_iter();
            let passed = steps
                .flat_map(|passed| STEPS.iter().map(|step| passed.contains(&step.number)))
                .collect();
            (author, Profile { tools, passed, ..Profile::default() })
        };
        let profiles = self.hall.own.keys().chain(self.hall.passed.keys()).map(profile).collect();
        let Some(main) = &self.hall.main else {
            let (plan, situation) = (words!("sketch-plan"), words!("sketch-situation"));
            return HostTools { plan, situation, profiles, ..HostTools::default() };
        };
        let start_over = Tool::button(SketchTool::StartOver, words!("sketch-start-over"), true);
        let back = Tool::button(SketchTool::BackToMaking, words!("sketch-back-to-making"), true)
            .kept_from_stand_in();
        let tools =
            [start_over].into_iter().chain((main.script.origin == Origin::Host).then_some(back));
        HostTools {
            rows: vec![ToolRow::new(words!("sketch-on-for-all"), tools).under(Topic::Lesson)],
            is_in_play: true,
            profiles,
            ..HostTools::default()
        }
    }
}

impl Matches for Sketches {
    fn start_match(&mut self, _: &Roster) {
        self.start_over();
    }

    fn drop_match(&mut self, roster: &Roster) {
        self.hall.main.take_if(|main| main.script.origin == Origin::Host);
        self.start_over();
        self.hall.reseat(roster);
    }

    fn poll_match_end(&mut self, _: &Roster) -> bool {
        let state = self.hall.main.as_ref().map(|main| &main.state);
        let was_at_podium =
            std::mem::replace(&mut self.is_at_podium, matches!(state, Some(State::Finished(_))));
        let Some(State::Finished(players)) = state.filter(|_| !was_at_podium) else { return false };
        self.hall.finish =
            players.iter().filter_map(|it| Some((it.id.seat()?, Score(it.score)))).collect();
        true
    }

    fn results(&self, roster: &Roster) -> Option<Results> {
        let named = |(&seat, &score)| Some((Some(seat), roster.name_unless_barred(seat)?, score));
        let mut finishers = Vec::from_iter(self.hall.finish.iter().filter_map(named));
        if let Some(State::Finished(players)) = self.hall.main.as_ref().map(|main| &main.state) {
            let test_player = players.iter().find(|player| player.id.seat().is_none());
            finishers.extend(test_player.map(|it| (None, &it.name, Score(it.score))));
        }
        podium::results(finishers)
    }
}

impl Saving for Sketches {
    fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        Ok(Self { hall: record::restore(seed, saved)?, is_at_podium: false })
    }

    fn save(&self, _: &Roster) -> Saved {
        record::save(&self.hall)
    }
}
