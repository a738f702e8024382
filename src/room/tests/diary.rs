//! A game that shows its step, its viewer's seat and window, and all that the room has told it.

use crate::draw::{Action, Area, Button, Color, List, Status, Text, TextField};
use crate::game::{
    Company, Event, Game, HostTools, Input, Join, Profile, Screen, SeatId, Side, Tool, ToolRow,
    Viewpoint,
};
use crate::name::Name;
use crate::words::Words;

#[derive(Default)]
pub struct Diary {
    pub steps: u32,
    pub entries: Vec<String>,
    /// On the screens of players and spectators, each with whether it is enabled.
    pub buttons: Vec<(u8, bool)>,
    pub is_full: bool,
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
    fn handle(&mut self, event: Event, company: &Company) {
        self.entries.push(match event {
            Event::Joined(seat, _) => format!("{} joined", seat.0),
            Event::Left(seat) => format!("{} {:?}", seat.0, company.people[&seat].presence),
            Event::Dropped(..) => return,
            Event::Forgotten(seat) => format!("{} forgotten", seat.0),
            Event::Renamed(seat) => format!("{} is {}", seat.0, company.people[&seat].name),
            Event::Idle(seat, is_idle) => format!("{} idle {is_idle}", seat.0),
            Event::Input(_, input) if input.is_key_down("Panic") => panic!("asked for"),
            Event::Input(seat, Input::LetGo) => {
                format!("{} let go, {:?}", seat.0, company.people[&seat].presence)
            }
            Event::Input(seat, Input::KeyStillDown(code)) => format!("{} {code} still", seat.0),
            Event::Input(seat, Input::Press(action)) => {
                format!("{} {:?}", seat.0, action.get::<DiaryAction>().unwrap())
            }
            Event::Input(seat, Input::Key { code, down }) => format!("{} {code} {down}", seat.0),
            Event::Input(seat, Input::Pointers(..)) => format!("{} pointed", seat.0),
            Event::StartHeld(is_held) => format!("held {is_held}"),
            Event::Tool(action) => format!("{:?}", action.get::<DiaryAction>().unwrap()),
            Event::Started => "started".into(),
            Event::Lobby => "lobby".into(),
            Event::Shelved => "shelved".into(),
            Event::Fault => "recovered".into(),
        });
    }

    fn step(&mut self, _: &Company) {
        self.steps += 1;
    }

    fn draw(&self, screen: Screen, _: &Company, list: &mut List) {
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
            return list.add(Status::new(newcomer.setback.cloned().unwrap_or_default(), 12.0));
        }
        for &(number, is_enabled) in &self.buttons {
            list.add(
                Button::bare(Area::default(), number, DiaryAction::Button(number))
                    .enabled(is_enabled),
            );
        }
    }

    fn no_place_for(&self, _: SeatId, _: Option<Side>, _: &Company) -> Option<Words> {
        self.is_full.then(|| Words::verbatim("No place"))
    }

    fn names_in_use(&self) -> Vec<&Name> {
        self.bot.iter().collect()
    }

    fn host_tools(&self, company: &Company) -> HostTools {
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
            profiles: company.people.keys().map(profile).collect(),
            ..HostTools::default()
        }
    }
}
