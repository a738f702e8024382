//! The host's tools. One list says both what is shown and what is obeyed.

use super::admission::Door;
use super::audience::Audience;
use super::host::Authority;
use super::seats::{Seat, Standing};
use super::{Policy, Room, texts};
use crate::game::{Presence, SeatId};
use crate::name::{Name, NameError};
use crate::tool::{Profile, Tool, ToolId, ToolRow};

const AUDIENCES: [Audience; 3] = [Audience::Everyone, Audience::Invited, Audience::Nobody];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Pause(bool),
    SetDoor(Door),
    SetAudience(Audience),
    Mute(bool),
    GenerateNames(bool),
    LetAllIn,
    Game(ToolId),
    // These are done to the person who is selected.
    Admit,
    Remove,
    Rename,
    GameOnPerson(ToolId),
}

/// One line of the host's list of people.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Person {
    pub seat: SeatId,
    pub name: Name,
    pub standing: Standing,
    pub presence: Presence,
    pub is_host: bool,
    pub profile: Profile,
}

impl Action {
    pub fn all() -> impl Iterator<Item = Action> {
        let switches = [Action::Pause, Action::Mute, Action::GenerateNames]
            .into_iter()
            .flat_map(|switch| [false, true].map(switch));
        let of_game =
            (0..=u8::MAX).map(ToolId).flat_map(|id| [Action::Game(id), Action::GameOnPerson(id)]);
        [Action::LetAllIn, Action::Admit, Action::Remove, Action::Rename]
            .into_iter()
            .chain([Door::Open, Door::Ask, Door::Locked].map(Action::SetDoor))
            .chain(AUDIENCES.map(Action::SetAudience))
            .chain(switches)
            .chain(of_game)
    }
}

impl Person {
    pub fn has_joined(&self) -> bool {
        self.standing == Standing::Inside && !self.presence.is_gone()
    }

    pub fn tools(&self) -> Vec<Tool<Action>> {
        let tool = |action, label| Tool::action(action, label, true);
        match self.standing {
            Standing::Outside => {
                vec![tool(Action::Admit, texts::LET_IN), tool(Action::Remove, texts::TURN_AWAY)]
            }
            Standing::Removed => vec![tool(Action::Admit, texts::READMIT)],
            Standing::Inside => {
                let of_game =
                    self.profile.tools.iter().map(|tool| tool.clone().map(Action::GameOnPerson));
                let remove = Tool::action(Action::Remove, texts::REMOVE, !self.is_host);
                of_game.chain([remove, tool(Action::Rename, texts::RENAME)]).collect()
            }
        }
    }
}

impl Room {
    /// The game's own come first.
    pub(super) fn tool_rows(&self, authority: Authority) -> Vec<ToolRow<Action>> {
        let Policy { door, audience, paused, muted, generated_names } = self.policy;
        let switch = |(label, [off, on]): texts::Switch,
                      action: fn(bool) -> Action,
                      is_on: bool| {
            ToolRow::new(
                label,
                [Tool::choice(action(false), off, !is_on), Tool::choice(action(true), on, is_on)],
            )
        };
        let doors = [Door::Open, Door::Ask, Door::Locked]
            .map(|each| Tool::choice(Action::SetDoor(each), texts::door(each), each == door));
        let let_all_in =
            Tool::action(Action::LetAllIn, texts::LET_ALL_IN, self.waiting().next().is_some());
        let rows = self.game.tools().into_iter().map(|row| row.map(Action::Game)).chain([
            switch(texts::PAUSE, Action::Pause, paused),
            ToolRow::new(texts::NEWCOMERS, doors.into_iter().chain([let_all_in])).over_people(),
            ToolRow::new(
                texts::SPECTATORS,
                AUDIENCES.map(|each| {
                    Tool::choice(Action::SetAudience(each), texts::audience(each), each == audience)
                }),
            )
            .over_people(),
            switch(texts::NAMES, Action::GenerateNames, generated_names).over_people(),
            switch(texts::SOUND, Action::Mute, muted).over_people(),
        ]);
        rows.filter(|row| authority == Authority::Host || !row.over_people).collect()
    }

    /// Everyone who has given a name: first those at the door, and last those who are gone.
    pub(super) fn people(&self) -> Vec<Person> {
        let person = |seat: &Seat| {
            let name = self.game.name(seat.id).or(seat.own_name.as_ref())?.clone();
            let &Seat { id, standing, presence, is_host, .. } = seat;
            Some(Person {
                seat: id,
                name,
                standing,
                presence,
                is_host,
                profile: self.game.profile(id),
            })
        };
        let mut people: Vec<Person> = self.seats.all().iter().filter_map(person).collect();
        people.sort_by_key(|person| (person.presence.is_gone(), person.standing as u8));
        people
    }

    pub(super) fn waiting(&self) -> impl Iterator<Item = SeatId> {
        let seats = self.seats.all().iter().filter(|seat| seat.standing == Standing::Outside);
        seats.filter(|seat| seat.own_name.is_some() && !seat.presence.is_gone()).map(|seat| seat.id)
    }

    /// Does nothing unless the tool is on offer to that authority now.
    pub(super) fn use_tool(
        &mut self,
        action: Action,
        authority: Authority,
        selected: Option<SeatId>,
        text: &str,
    ) -> Result<(), NameError> {
        let person = self
            .people()
            .into_iter()
            .find(|person| Some(person.seat) == selected && authority == Authority::Host);
        let rows = self.tool_rows(authority).into_iter().flat_map(|row| row.tools);
        let mut offered = rows.chain(person.iter().flat_map(Person::tools));
        if !offered.any(|tool| tool.id == action && tool.is_available) {
            return Ok(());
        }
        match (action, selected) {
            (Action::Pause(paused), _) => self.policy.paused = paused,
            (Action::Mute(muted), _) => self.policy.muted = muted,
            (Action::SetAudience(audience), _) => self.set_audience(audience),
            (Action::SetDoor(door), _) => self.set_door(door),
            (Action::GenerateNames(generated), _) => self.set_generated_names(generated),
            (Action::LetAllIn, _) => {
                for seat in self.waiting().collect::<Vec<_>>() {
                    self.seats.set_standing(seat, Standing::Inside, self.game.as_mut());
                }
            }
            (Action::Game(id), _) => self.game.use_tool(id, None),
            (Action::GameOnPerson(id), seat) => self.game.use_tool(id, seat),
            (Action::Admit, Some(seat)) => {
                self.seats.set_standing(seat, Standing::Inside, self.game.as_mut())
            }
            (Action::Remove, Some(seat)) => {
                self.seats.set_standing(seat, Standing::Removed, self.game.as_mut())
            }
            (Action::Rename, Some(seat)) => return self.rename(seat, text),
            (Action::Admit | Action::Remove | Action::Rename, None) => {}
        }
        Ok(())
    }
}
