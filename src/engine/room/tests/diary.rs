//! A game that shows its step, its viewer's seat and window, and all that the room has told it.

use crate::draw::{Action, AnyAction, Area, Button, Color, List, Status, Text, TextField};
use crate::game::*;
use crate::name::Name;
use crate::words::Words;

#[derive(Default)]
pub struct Diary {
    pub steps: u32,
    pub entries: Vec<String>,
    /// On the screens of players and spectators, each with whether it is enabled.
    pub buttons: Vec<(u8, bool)>,
    pub is_full: bool,
    pub ends_match: bool,
    pub has_results: bool,
    pub idle: Vec<SeatId>,
    pub bot: Option<Name>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub enum DiaryAction {
    Button(u8),
    OverRounds,
    OverPeople,
    OverOne(SeatId),
}

impl Action for DiaryAction {}

impl Game for Diary {
    fn register() -> Registration<Self> {
        let diary = Registration::new("diary", "Diary", |_| Ok(Self::default()));
        diary
            .with_start_screen()
            .with_teams()
            .with_hosting()
            .with_matches()
            .with_programs()
            .with_recovery()
    }

    fn handle(&mut self, event: Event, roster: &Roster) {
        self.entries.push(match event {
            Event::Joined(seat, _) => format!("{} joined", seat.0),
            Event::Left(seat) => format!("{} {:?}", seat.0, roster.people[&seat].presence),
            Event::Forgotten(seat) => format!("{} forgotten", seat.0),
            Event::Deleted(seat) => format!("{} deleted", seat.0),
            Event::Renamed(seat) => format!("{} is {}", seat.0, roster.people[&seat].name),
            Event::Changed(seat) => match (self.idle.contains(&seat), roster.people[&seat].is_idle)
            {
                (was_idle, is_idle) if was_idle == is_idle => return,
                (_, is_idle) => {
                    self.idle.retain(|other| *other != seat);
                    self.idle.extend(is_idle.then_some(seat));
                    format!("{} idle {is_idle}", seat.0)
                }
            },
            Event::NewcomerInput(seat, input) => {
                return self.handle(Event::Input(seat, input), roster);
            }
            Event::Input(_, input) if input.is_key_down("Panic") => panic!("asked for"),
            Event::Input(seat, Input::LetGo) => {
                format!("{} let go, {:?}", seat.0, roster.people[&seat].presence)
            }
            Event::Input(seat, Input::KeyStillDown(code)) => format!("{} {code} still", seat.0),
            Event::Input(seat, Input::Press(action)) => {
                format!("{} {:?}", seat.0, action.get::<DiaryAction>().unwrap())
            }
            Event::Input(seat, Input::Key { code, down }) => format!("{} {code} {down}", seat.0),
            Event::Input(seat, Input::Typed(typed)) => format!("{} typed {typed}", seat.0),
            Event::Input(seat, Input::Pointers(..)) => format!("{} pointed", seat.0),
            Event::StartHeld(is_held) => format!("held {is_held}"),
        });
    }

    fn step(&mut self, _: &Roster) {
        self.steps += 1;
    }

    fn draw(&self, screen: Screen, _: &Roster, list: &mut List) {
        let seat = match screen.viewpoint {
            Viewpoint::Newcomer(seat, _) | Viewpoint::Player(seat) => Some(seat.0),
            Viewpoint::Spectator(_) => None,
        };
        let heading = format!("step {}, seat {seat:?}, window {}", self.steps, screen.window.size);
        for text in [heading, self.entries.join("; ")] {
            list.add(Text::new(Words::verbatim(text), 12.0, Color::WHITE));
        }
        if let Viewpoint::Newcomer(_, newcomer) = screen.viewpoint {
            list.add(TextField::new(Words::verbatim("Name"), 12.0, Join(None)));
            return list.add(Status::new(newcomer.last_error.cloned().unwrap_or_default(), 12.0));
        }
        for &(number, is_enabled) in &self.buttons {
            list.add(
                Button::bare(Area::default(), number, DiaryAction::Button(number))
                    .enabled(is_enabled),
            );
        }
    }
}

impl Teams for Diary {
    fn no_place_for(&self, _: SeatId, _: Option<TeamChoice>, _: &Roster) -> Option<Words> {
        self.is_full.then(|| Words::verbatim("No place"))
    }

    fn names_in_use(&self) -> Vec<&Name> {
        self.bot.iter().collect()
    }
}

impl Hosting for Diary {
    fn use_tool(&mut self, action: &AnyAction, _: &Roster) {
        self.entries.push(format!("{:?}", action.get::<DiaryAction>().unwrap()));
    }

    fn host_tools(&self, roster: &Roster) -> HostTools {
        let tool = |action, label| Tool::button(action, Words::verbatim(label), true);
        let row = |action, label| ToolRow::new(Words::verbatim(label), [tool(action, label)]);
        let profile = |&seat| {
            (
                seat,
                Profile {
                    tools: vec![tool(DiaryAction::OverOne(seat), "Over one")],
                    ..Profile::default()
                },
            )
        };
        HostTools {
            rows: vec![
                row(DiaryAction::OverRounds, "Over rounds"),
                row(DiaryAction::OverPeople, "Over people").kept_from_stand_in(),
            ],
            profiles: roster.people.keys().map(profile).collect(),
            ..HostTools::default()
        }
    }
}

impl Matches for Diary {
    fn start_match(&mut self, _: &Roster) {
        self.entries.push("started".into());
    }

    fn drop_match(&mut self, _: &Roster) {
        self.entries.push("lobby".into());
    }

    fn poll_match_end(&mut self, _: &Roster) -> bool {
        self.has_results |= self.ends_match;
        std::mem::take(&mut self.ends_match)
    }

    fn results(&self, roster: &Roster) -> Option<Results> {
        let (headline, (note, places, honours, columns)) =
            (("Over".into(), Color::WHITE), Default::default());
        let row = |(&seat, person): (&SeatId, &Person)| ResultRow {
            has_won: true,
            seat,
            name: person.name.clone(),
            cells: Vec::new(),
            summary: Words::default(),
        };
        let rows = roster.people.iter().map(row).collect();
        self.has_results.then_some(Results { headline, note, places, honours, columns, rows })
    }
}

impl Programmable for Diary {
    fn sight_for_program(&self, _: SeatId, _: &Roster) -> serde_json::Value {
        serde_json::json!({})
    }

    fn obey_program(&mut self, _: SeatId, orders: Orders) -> Result<(), BadOrder> {
        orders.finish()
    }
}

impl Recovery for Diary {
    fn recover(&mut self, _: &Roster) {
        self.entries.push("recovered".into());
    }
}
