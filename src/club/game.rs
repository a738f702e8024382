//! Joins the people of a room to their missions, and keeps who has passed which.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::attempt::{Attempt, State};
use super::mission::Mission;
use super::progress::{self, PupilRow};
use super::trial::Verdict;
use crate::draw::{Group, List};
use crate::game::{
    BadOrder, Company, Event, Game, HostTools, Input, Join, Orders, Person, Profile, Saved, Screen,
    SeatId, Viewpoint,
};
use crate::name::Name;
use crate::ui::{GOLD, Page, name_card};
use crate::words::{Words, words};

const MAX_PUPILS: usize = 40;

pub struct Club {
    rng: Xoshiro256PlusPlus,
    records: BTreeMap<SeatId, PupilRecord>,
    /// Of those who are here.
    desks: BTreeMap<SeatId, (Name, Attempt)>,
}

/// It is stored.
#[derive(Default, Serialize, Deserialize)]
struct PupilRecord {
    passed: BTreeSet<Mission>,
}

impl Club {
    pub fn new(seed: u64) -> Self {
        let (records, desks) = Default::default();
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed), records, desks }
    }

    pub fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Self> {
        Ok(Self { records: saved.people()?.into_iter().collect(), ..Self::new(seed) })
    }

    fn set_up(&mut self, seat: SeatId, name: &Name, mission: Mission) {
        self.desks.insert(seat, (name.clone(), Attempt::new(mission, name, self.rng.random())));
    }

    fn passed(&self, seat: SeatId) -> Vec<usize> {
        let passed = self.records.get(&seat).into_iter().flat_map(|record| &record.passed);
        passed.map(|mission| mission.number()).collect()
    }

    /// With those who have left, as a closed lid is not to wipe a pupil off the list.
    fn rows<'a>(&'a self, company: &'a Company) -> Vec<PupilRow<'a>> {
        let row = |(&seat, record): (&SeatId, &'a PupilRecord)| {
            let at = self.desks.get(&seat).map(|(_, attempt)| attempt.mission);
            let name = company
                .name_unless_barred(seat)
                .filter(|_| at.is_some() || !record.passed.is_empty())?;
            Some(PupilRow { name, passed: &record.passed, at })
        };
        self.records.iter().filter_map(row).collect()
    }
}

impl Game for Club {
    fn handle(&mut self, event: Event, company: &Company) {
        match event {
            Event::Joined(seat, _) => {
                self.records.entry(seat).or_default();
                self.set_up(seat, &company.people[&seat].name, Mission::default());
            }
            Event::Renamed(seat) | Event::Input(seat, Input::LetGo) => {
                let attempt = self.desks.get(&seat).map(|(_, attempt)| attempt);
                if let Some(attempt) = attempt.filter(|it| !matches!(it.state, State::Judged(_))) {
                    self.set_up(seat, &company.people[&seat].name, attempt.mission);
                }
            }
            Event::Left(seat) => _ = self.desks.remove(&seat),
            Event::Forgotten(seat) => _ = self.records.remove(&seat),
            Event::Shelved => self.desks.clear(),
            Event::Fault => company
                .players()
                .for_each(|(seat, it)| self.set_up(seat, &it.name, Mission::default())),
            _ => {}
        }
    }

    fn step(&mut self, _: &Company) {
        for (&seat, (_, attempt)) in &mut self.desks {
            attempt.step();
            if attempt.state == State::Judged(Verdict::Passed) {
                self.records.entry(seat).or_default().passed.insert(attempt.mission);
            }
        }
    }

    fn draw(&self, screen: Screen, company: &Company, list: &mut List) {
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
                (self.rows(company), screen.room_code, page),
                progress::draw,
            ),
        }
    }

    fn most_players(&self) -> usize {
        MAX_PUPILS
    }

    /// Thinking is no idleness.
    fn expects_input(&self, _: &Company) -> bool {
        false
    }

    fn host_tools(&self, _: &Company) -> HostTools {
        let profile = |&seat: &SeatId| {
            let passed = self.passed(seat);
            let count = Words::joined([passed.len(), Mission::ALL.len()], "/");
            let remark = (!passed.is_empty())
                .then(|| words!("club-has-passed", missions = Words::joined(passed, ", ")));
            (seat, Profile { side: Some((count, GOLD)), remark, tools: Vec::new() })
        };
        HostTools {
            plan: words!("club-plan"),
            situation: words!("club-situation"),
            profiles: self.records.keys().map(profile).collect(),
            ..HostTools::default()
        }
    }

    fn summary(&self, company: &Company) -> Value {
        let player = |(seat, person): (SeatId, &Person)| json!({ "name": person.name, "team": null, "bot": false, "passed": self.passed(seat) });
        let players: Value = company.players().map(player).collect();
        json!({ "game": "missions", "state": "in_game", "score": {}, "players": players, "events": [] })
    }

    fn sight_for_program(&self, seat: SeatId, _: &Company) -> Value {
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

    fn is_only_for_programs(&self) -> bool {
        true
    }

    fn save(&self, _: &Company) -> Saved {
        Saved::new(json!({}), self.records.iter().map(|(&seat, record)| (seat, record)))
    }
}
