//! A game that shows what the room says of each screen, and has a replay that does the same.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use super::DiaryAction;
use crate::draw::{Area, Button, Color, Group, List, Targets, Text, TextField};
use crate::game::*;
use crate::words::Words;

#[derive(Default)]
pub struct Mirror {
    pub steps: u32,
    pub pictures_drawn: Tally,
    /// Of a remembered group whose inputs never change.
    pub groups_built: Tally,
    pub pointers: Vec<Pointer>,
    pub under_pointers: Targets,
    pub has_replay: bool,
    pub round: u64,
    pub restored_from: Saved,
    /// So many of the next ones panic.
    pub failing_saves: Cell<u8>,
}

/// Its hash is always the same.
#[derive(Default)]
pub struct Tally(pub Cell<usize>);

impl Tally {
    fn add_one(&self) {
        self.0.update(|count| count + 1);
    }
}

impl Hash for Tally {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Default)]
struct ReplayViewer {
    steps: u32,
    is_paused: bool,
}

impl Game for Mirror {
    fn register() -> Registration<Self> {
        let mirror = Registration::new("mirror", "Mirror", |_| Ok(Self::default()));
        mirror.with_start_screen().with_replays().with_snapshots().with_recovery()
    }

    fn handle(&mut self, event: Event, _: &Roster) {
        if let Event::Input(_, Input::Pointers(pointers, targets))
        | Event::NewcomerInput(_, Input::Pointers(pointers, targets)) = event
        {
            (self.pointers, self.under_pointers) = (pointers, targets);
        }
    }

    fn step(&mut self, _: &Roster) {
        self.steps += 1;
    }

    fn draw(&self, screen: Screen, _: &Roster, list: &mut List) {
        self.pictures_drawn.add_one();
        list.remember("still", Group::new(), &self.groups_built, |tally, _| tally.add_one());
        reflect(format!("step {}.", self.steps), screen, list);
        match screen.viewpoint {
            Viewpoint::Newcomer(..) => {
                list.add(TextField::new(Words::verbatim("Name"), 12.0, Join(None)))
            }
            _ => list.add(Button::bare(Area::default(), 1u8, DiaryAction::Button(1))),
        }
    }
}

impl Replays for Mirror {
    fn latest_replay(&self) -> Result<u64, Words> {
        self.has_replay.then_some(self.round).ok_or(Words::verbatim("There is no replay yet"))
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        self.has_replay.then(|| Box::<ReplayViewer>::default() as _)
    }
}

impl Saving for Mirror {
    fn restore(_: u64, saved: &Saved) -> serde_json::Result<Self> {
        let steps = serde_json::from_value(saved.game["steps"].clone())?;
        Ok(Self { steps, restored_from: saved.clone(), ..Self::default() })
    }

    fn save(&self, roster: &Roster) -> Saved {
        assert_eq!(self.failing_saves.replace(self.failing_saves.get().saturating_sub(1)), 0);
        let people = roster.people.iter().map(|(&seat, person)| (seat, &person.name));
        Saved::new(serde_json::json!({ "steps": self.steps }), people)
    }
}

impl Snapshots for Mirror {
    fn snapshot(&self) -> Option<Snapshot> {
        None
    }

    fn resume(&mut self, _: &Snapshot, _: &Roster) -> bool {
        false
    }

    fn is_worth_keeping_open(&self) -> bool {
        self.has_replay
    }
}

impl Recovery for Mirror {
    fn recover(&mut self, _: &Roster) {}
}

impl Replay for ReplayViewer {
    fn input(&mut self, input: Input) {
        self.is_paused ^= input.is_key_down("Space");
    }

    fn step(&mut self) {
        self.steps += u32::from(!self.is_paused);
    }

    fn draw(&self, screen: Screen, _: &Roster, list: &mut List) {
        reflect(format!("replayed {}.", self.steps), screen, list);
    }
}

fn reflect(heading: String, screen: Screen, list: &mut List) {
    let Preferences { muted, plain, touch } = screen.preferences;
    let viewpoint = match screen.viewpoint {
        Viewpoint::Newcomer(_, newcomer) => {
            format!("given name {}", newcomer.given_name.map_or("none", |name| name.as_str()))
        }
        Viewpoint::Player(_) => "playing".into(),
        Viewpoint::Spectator(choice) => format!("has chosen {}", choice.is_some()),
    };
    for text in [
        heading,
        viewpoint,
        format!("in charge {}", screen.host.map_or("none", |name| name.as_str())),
        format!("join at {}", screen.join_link.unwrap_or("none")),
        format!("watch at {}.", screen.watch_address.unwrap_or("none")),
        format!("replay at {}.", screen.replay_address.unwrap_or("none")),
        format!("muted {muted}, plain {plain}, touch {touch}"),
    ] {
        list.add(Text::new(Words::verbatim(text), 12.0, Color::WHITE));
    }
}
