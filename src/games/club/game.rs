//! Joins the people of a room to their missions, and keeps who has passed which.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::attempt::{Attempt, State};
use super::files::Files;
use super::mission::Mission;
use super::pages;
use super::progress::{self, PupilRow};
use super::trial::Verdict;
use crate::games::club::files::MESSAGES;
use space_stratego::draw::{AnyAction, Group, List};
use space_stratego::game::*;
use space_stratego::name::Name;
use space_stratego::ui::{GOLD, Page, name_card};
use space_stratego::words::{Words, words};

const MAX_PUPILS: usize = 40;

pub struct Club {
    rng: Xoshiro256PlusPlus,
    records: BTreeMap<SeatId, PupilRecord>,
    /// The name and current attempt of each pupil who is in the room.
    desks: BTreeMap<SeatId, (Name, Attempt)>,
}

/// What the room stores about one pupil.
#[derive(Default, Serialize, Deserialize)]
struct PupilRecord {
    passed: BTreeSet<Mission>,
}

impl Club {
    pub fn new(seed: u64) -> Self {
        let (records, desks) = Default::default();
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), records, desks }
    }

    fn set_up(&mut self, seat: SeatId, name: &Name, mission: Mission) {
        self.desks.insert(seat, (name.clone(), Attempt::new(mission, name, self.rng.random())));
    }

    fn passed(&self, seat: SeatId) -> Vec<usize> {
        let passed = self.records.get(&seat).into_iter().flat_map(|record| &record.passed);
        passed.map(|mission| mission.number()).collect()
    }

    /// Includes pupils who passed a mission and left, so that closing a laptop does not take them off the list.
    fn rows<'a>(&'a self, roster: &'a Roster) -> Vec<PupilRow<'a>> {
        let row = |(&seat, record): (&SeatId, &'a PupilRecord)| {
            let at = self.desks.get(&seat).map(|(_, attempt)| attempt.mission);
            let name = roster
                .name_unless_barred(seat)
                .filter(|_| at.is_some() || !record.passed.is_empty())?;
            Some(PupilRow { name, passed: &record.passed, at })
        };
        self.records.iter().filter_map(row).collect()
    }
}

impl Game for Club {
    fn register() -> Registration<Self> {
        Registration::new("missions", words!("club-name"), |setup| Ok(Self::new(setup.seed)))
            .most_players(MAX_PUPILS)
            .with_files::<Files>()
            .with_presentation(pages::presentation())
            .with_editor(pages::editor())
            .with_start_screen()
            .with_hosting()
            .only_for_programs()
            .with_saving()
    }

    fn handle(&mut self, event: Event, roster: &Roster) {
        match event {
            Event::Joined(seat, _) => {
                self.records.entry(seat).or_default();
                self.set_up(seat, &roster.people[&seat].name, Mission::default());
            }
            Event::Renamed(seat) | Event::Input(seat, Input::LetGo) => {
                let attempt = self.desks.get(&seat).map(|(_, attempt)| attempt);
                if let Some(attempt) = attempt.filter(|it| !matches!(it.state, State::Judged(_))) {
                    self.set_up(seat, &roster.people[&seat].name, attempt.mission);
                }
            }
            Event::Left(seat) => _ = self.desks.remove(&seat),
            Event::Forgotten(seat) => _ = self.records.remove(&seat),
            _ => {}
        }
    }

    fn step(&mut self, _: &Roster) {
        for (&seat, (_, attempt)) in &mut self.desks {
            attempt.step();
            if attempt.state == State::Judged(Verdict::Passed) {
                self.records.entry(seat).or_default().passed.insert(attempt.mission);
            }
        }
    }

    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List) {
        let page = Page::new(screen.window);
        let whole = Group::new().scaled(page.scale());
        match screen.viewpoint {
            Viewpoint::Player(seat) => self.desks[&seat].1.draw(screen, list),
            Viewpoint::Newcomer(_, newcomer) => {
                list.remember("welcome", whole, (newcomer, page), |(newcomer, page), list| {
                    let join = Some((words!("club-join"), Join(None)));
                    name_card(words!("club-welcome"), newcomer, join, page, list)
                })
            }
            Viewpoint::Spectator(_) => list.remember(
                "progress",
                whole,
                (self.rows(roster), screen.room_code, page),
                progress::draw,
            ),
        }
    }

    /// A pupil who is thinking about their code must not count as idle.
    fn expects_input(&self, _: &Roster) -> bool {
        false
    }

    fn summary(&self, roster: &Roster) -> Value {
        let player = |(seat, person): (SeatId, &Person)| json!({ "name": person.name, "team": null, "bot": false, "passed": self.passed(seat) });
        let players: Value = roster.players().map(player).collect();
        json!({ "game": "missions", "state": "in_game", "score": {}, "players": players, "events": [] })
    }
}

impl Hosting for Club {
    fn use_tool(&mut self, _: &AnyAction, _: &Roster) {}

    fn host_tools(&self, _: &Roster) -> HostTools {
        let profile = |&seat: &SeatId| {
            let passed = self.passed(seat);
            let count = Words::joined([passed.len(), Mission::ALL.len()], "/");
            let marks = Mission::ALL.map(|mission| passed.contains(&mission.number())).into();
            let remark = (!passed.is_empty())
                .then(|| words!("club-has-passed", missions = Words::joined(passed, ", ")));
            (seat, Profile { side: Some((count, GOLD)), remark, passed: marks, tools: Vec::new() })
        };
        HostTools {
            plan: words!("club-plan"),
            situation: words!("club-situation"),
            profiles: self.records.keys().map(profile).collect(),
            ..HostTools::default()
        }
    }
}

impl Programmable for Club {
    fn sight_for_program(&self, seat: SeatId, _: &Roster) -> Value {
        let (_, attempt) = &self.desks[&seat];
        let state = match attempt.state {
            State::Ready => "ready",
            State::Running => "running",
            State::Judged(Verdict::Passed) => "passed",
            State::Judged(Verdict::Failed(_)) => "failed",
        };
        let mut sight = attempt.sight();
        sight["mission"] = json!({ "number": attempt.mission.number(), "state": state, "passed": self.passed(seat) });
        sight
    }

    fn obey_program(&mut self, seat: SeatId, mut orders: Orders) -> Result<(), BadOrder> {
        let wanted = format!("a number from 1 to {}", Mission::ALL.len());
        let known = |number: usize| Mission::ALL.into_iter().find(|it| it.number() == number);
        let chosen = orders.take("mission", &wanted)?;
        let chosen = chosen
            .map(|it| known(it).ok_or_else(|| BadOrder::must_be("mission", &wanted)))
            .transpose()?;
        let starts = orders.take_switch("start")? == Some(true);
        let Some((name, attempt)) = self.desks.get_mut(&seat) else { return Ok(()) };
        if chosen.is_none() && !starts {
            return attempt.obey(orders);
        }
        let mut next = Attempt::new(chosen.unwrap_or(attempt.mission), name, self.rng.random());
        next.obey(orders)?;
        next.state = if starts { State::Running } else { State::Ready };
        *attempt = next;
        Ok(())
    }

    fn credit(&mut self, seat: SeatId, tasks: &[String]) {
        let passed = Mission::ALL.into_iter().filter(|it| tasks.contains(&it.number().to_string()));
        self.records.entry(seat).and_modify(|record| record.passed.extend(passed));
    }
}

impl Saving for Club {
    fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        Ok(Self { records: saved.people()?.into_iter().collect(), ..Self::new(seed) })
    }

    fn save(&self, _: &Roster) -> Saved {
        Saved::new(json!({}), self.records.iter().map(|(&seat, record)| (seat, record)))
    }
}
