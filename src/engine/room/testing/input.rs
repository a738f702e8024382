//! What a viewer at a table does: keys, pointers and presses.

use serde::Serialize;

use super::table::Table;
use crate::draw::{Action, ControlId};
use crate::game::Topic;
use crate::room::ViewerId;
use crate::room::dashboard::{DashboardAction, Tab};

impl Table {
    #[doc(hidden)]
    pub fn report(&mut self, id: ViewerId, report: impl Serialize) {
        self.room.handle_report(id, &rmp_serde::to_vec(&report).unwrap()).unwrap();
    }

    /// Presses or releases a viewer's key, such as `"Space"` or `"KeyA"`.
    pub fn key(&mut self, id: ViewerId, code: &str, down: bool) {
        self.report(id, (0, (), [(code, down)]));
    }

    #[doc(hidden)]
    pub fn point(&mut self, id: ViewerId, x: i16, y: i16, down: bool) {
        self.report(id, (0, [(x, y, down)]));
    }

    /// Sends a press of this action whatever is on the screen, as a script could.
    #[doc(hidden)]
    pub fn press(&mut self, id: ViewerId, action: impl Action, text: &str) {
        self.press_control(id, action.id(), text);
    }

    #[doc(hidden)]
    pub fn press_control(&mut self, id: ViewerId, control: ControlId, text: &str) {
        self.report(id, (0, (), (), [(control.0, text)]));
    }

    /// Steps until the control comes up, and then presses it.
    #[track_caller]
    #[doc(hidden)]
    pub fn press_once_shown(&mut self, id: ViewerId, action: impl Action, text: &str) {
        for _ in 0..30 {
            if self.painters[&id].scene.controls().iter().any(|(shown, _)| *shown == action.id()) {
                return self.press(id, action, text);
            }
            self.step();
        }
        panic!("{action:?} is not among {:?}", self.painters[&id].scene.controls());
    }

    /// The first control on the viewer's screen whose label starts like this.
    #[track_caller]
    #[doc(hidden)]
    pub fn control(&self, id: ViewerId, label: &str) -> ControlId {
        let controls = self.painters[&id].scene.controls();
        let found = controls.iter().find(|(_, shown)| shown.starts_with(label));
        found.unwrap_or_else(|| panic!("{label:?} is not among {controls:?}")).0
    }

    /// Presses the first control whose label starts with `label`, with `text` in the screen's text field. It lets
    /// the screens settle before and after, and panics if there is no such control.
    #[track_caller]
    pub fn click(&mut self, id: ViewerId, label: &str, text: &str) {
        self.settle();
        self.find_among_topics(id, label);
        self.press_control(id, self.control(id, label), text);
        self.settle();
    }

    /// On the host's tools, opens each topic in turn until one has a control that starts like this.
    #[doc(hidden)]
    pub fn find_among_topics(&mut self, id: ViewerId, label: &str) -> bool {
        let has = |table: &Self, is_meant: &dyn Fn(ControlId, &str) -> bool| {
            table.painters[&id].scene.controls().iter().any(|(id, shown)| is_meant(*id, shown))
        };
        let is_found = |table: &Self| has(table, &|_, shown| shown.starts_with(label));
        let opens = |tab| DashboardAction::Open(tab);
        let topics = [Topic::Teams, Topic::Rules, Topic::Room].map(Tab::Topic);
        let is_at_tools = topics.iter().any(|&tab| has(self, &|id, _| id == opens(tab).id()));
        for tab in topics.into_iter().chain([Tab::Tools]).filter(|_| is_at_tools) {
            if is_found(self) {
                break;
            }
            self.press(id, opens(tab), "");
            self.settle();
        }
        is_found(self)
    }
}
