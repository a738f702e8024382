//! The room's own controls, which lie over the game: the host's desk, and the door.

use serde::{Deserialize, Serialize};

use super::tools::Action;
use super::{Room, ViewerId};
use crate::draw::ControlId;
use crate::game::{Input, SeatId};

/// A game's controls have lower ids than this.
const FIRST_ID: u16 = 0x8000;
const FIRST_PERSON: u16 = 0x9000;

/// Which of the host's screens a viewer has open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Desk {
    #[default]
    Closed,
    Invitation,
    Tools,
    PrivateLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Knock,
    Open(Desk),
    MorePeople,
    Use(Action),
    /// By the last digits of their seat's number.
    Select(u16),
}

impl Control {
    pub fn select(seat: SeatId) -> Self {
        Control::Select((seat.0 % u32::from(u16::MAX - FIRST_PERSON)) as u16)
    }

    fn fixed() -> impl Iterator<Item = Control> {
        [Control::Knock, Control::MorePeople]
            .into_iter()
            .chain(
                [Desk::Closed, Desk::Invitation, Desk::Tools, Desk::PrivateLink].map(Control::Open),
            )
            .chain(Action::all().map(Control::Use))
    }

    pub fn id(self) -> ControlId {
        ControlId(match self {
            Control::Select(number) => FIRST_PERSON + number,
            _ => FIRST_ID + Control::fixed().take_while(|&other| other != self).count() as u16,
        })
    }

    fn of(ControlId(id): ControlId) -> Option<Self> {
        match id {
            FIRST_PERSON.. => Some(Control::Select(id - FIRST_PERSON)),
            _ => Control::fixed().nth(id.checked_sub(FIRST_ID)?.into()),
        }
    }
}

impl Room {
    /// Gives the input back if it is for the game.
    pub(super) fn intercept(&mut self, id: ViewerId, seat: SeatId, input: Input) -> Option<Input> {
        let viewer = self.viewers.get(&id)?;
        let desk_is_open = viewer.desk != Desk::Closed && self.authority(viewer).is_some();
        match input {
            Input::Press { control, text } if control.0 >= FIRST_ID => {
                self.press(id, seat, Control::of(control)?, &text)
            }
            Input::Key { code, down: true } if desk_is_open && code == "Escape" => {
                self.press(id, seat, Control::Open(Desk::Closed), "")
            }
            // A key that was held when the desk opened must still be let go.
            Input::Key { down: true, .. } | Input::Pointers(_) if desk_is_open => None,
            input => return Some(input),
        };
        None
    }

    fn press(&mut self, id: ViewerId, seat: SeatId, control: Control, text: &str) -> Option<()> {
        let viewer = self.viewers.get(&id)?;
        let (authority, selected) = (self.authority(viewer), viewer.selected);
        let outcome = match control {
            Control::Knock => self.knock(seat, text),
            Control::Use(action) => self.use_tool(action, authority?, selected, text),
            _ => Ok(()),
        };
        let viewer = self.viewers.get_mut(&id)?;
        viewer.name_error = outcome.err();
        match (control, authority?) {
            (Control::Open(desk), _) => {
                viewer.desk = desk;
                if viewer.host_key.is_some() {
                    self.host.has_seen_link |= desk == Desk::PrivateLink;
                    // The link is not to come up on a projector by itself.
                    self.host.desk = if desk == Desk::PrivateLink { Desk::Tools } else { desk };
                }
            }
            (Control::MorePeople, _) => viewer.people_page += 1,
            (Control::Select(_), _) => {
                viewer.selected = self
                    .seats
                    .all()
                    .iter()
                    .map(|seat| seat.id)
                    .find(|&seat| Control::select(seat) == control);
            }
            (Control::Knock | Control::Use(_), _) => {}
        }
        Some(())
    }
}
