//! One try at a mission: its world, its clock and its verdict.

use glam::vec2;
use serde_json::Value;

use super::arcade::Arcade;
use super::mission::Mission;
use super::sortie::Sortie;
use super::trial::{Trial, Verdict};
use crate::games::club::files::MESSAGES;
use space_stratego::draw::{Color, Group, List};
use space_stratego::game::{BadOrder, Orders, Screen};
use space_stratego::name::Name;
use space_stratego::time::Steps;
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

pub struct Attempt {
    pub mission: Mission,
    pub state: State,
    seed: u64,
    played: Steps,
    trial: Box<dyn Trial>,
}

#[derive(Debug, PartialEq)]
pub enum State {
    Ready,
    Running,
    Judged(Verdict),
}

impl Attempt {
    pub fn new(mission: Mission, pupil: &Name, seed: u64) -> Self {
        let trial: Box<dyn Trial> = match mission {
            Mission::Shoot | Mission::Move | Mission::Dodge | Mission::Wave => {
                Box::new(Arcade::new(mission, pupil, seed))
            }
            _ => Box::new(Sortie::new(mission, pupil, seed)),
        };
        Self { mission, state: State::Ready, seed, played: Steps(0), trial }
    }

    pub fn obey(&mut self, orders: Orders) -> Result<(), BadOrder> {
        self.trial.obey(orders)
    }

    pub fn step(&mut self) {
        if self.state == State::Running {
            self.played.0 += 1;
            let is_time_up = self.played >= self.mission.time();
            let verdict = self
                .trial
                .step(self.played)
                .or_else(|| is_time_up.then(|| self.trial.verdict_at_time()));
            self.state = verdict.map_or(State::Running, State::Judged);
        }
    }

    pub fn sight(&self) -> Value {
        self.trial.sight(self.state != State::Running)
    }

    pub fn draw(&self, screen: Screen, list: &mut List) {
        list.set_pace(if self.state == State::Running { 1.0 } else { 0.0 });
        // The key differs for each try, so the painter cuts to a new try and does not glide there.
        list.group((self.mission, self.seed), Group::new(), |list| self.trial.draw(screen, list));
        let page = Page::new(screen.window);
        list.group("bar", Group::new().scaled(page.scale()), |list| {
            status_line(self.status(), StatusSize::ForPlayer, page, list);
            if self.state == State::Judged(Verdict::Passed) {
                list.remember("cheer", Group::new(), page, cheer);
            }
        });
    }

    fn status(&self) -> (Words, Color) {
        let left = Steps(self.mission.time().0 - self.played.0);
        match &self.state {
            State::Ready => (words!("mission-ready"), SOFT_INK),
            State::Running => (words!("mission-time-left", seconds = left.seconds_left()), INK),
            State::Judged(Verdict::Passed) => (words!("mission-passed"), GOLD),
            State::Judged(Verdict::Failed(cause)) => (cause.clone(), ALARM),
        }
    }
}

fn cheer(page: Page, list: &mut List) {
    let plate = { page.body }.cut_top(0.4 * page.body.size.y).at_most(vec2(440.0, 76.0));
    list.add(panel(plate).fill(GOLD));
    headline(words!("mission-passed"), 40.0, SPACE, plate.inset(GAP, GAP), list);
}
