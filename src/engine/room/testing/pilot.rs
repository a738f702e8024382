//! Programs that are joined to a table in memory.

use serde_json::Value;

use super::table::{Pilot, Table};
use crate::room::*;

impl Table {
    #[doc(hidden)]
    pub fn with_programs(mut self, programs: Programs) -> Self {
        self.room.state.set_programs(programs);
        self
    }

    pub(crate) fn plug_in(&mut self, hello: ProgramHello) -> Result<ViewerId, Refusal> {
        let token = self.new_token();
        let id = self.room.handle_program(hello, token)?;
        self.programs.insert(id, Pilot::default());
        self.deliver();
        Ok(id)
    }

    #[doc(hidden)]
    pub fn program(&mut self, name: &str) -> ViewerId {
        self.plug_in(ProgramHello { name: Some(name.into()), ..Default::default() }).unwrap()
    }

    #[doc(hidden)]
    pub fn resume_program(&mut self, earlier: ViewerId) -> ViewerId {
        let token = serde_json::from_value(self.programs[&earlier].received[0]["token"].clone());
        self.plug_in(ProgramHello { token: token.unwrap(), ..Default::default() }).unwrap()
    }

    /// A page with the editor: its painter, and its program.
    #[doc(hidden)]
    pub fn editor(&mut self, name: &str) -> (ViewerId, ViewerId) {
        self.has_editor = true;
        let painter = self.sit();
        self.has_editor = false;
        let (name, token) = (Some(name.into()), self.painters[&painter].token.clone());
        (painter, self.plug_in(ProgramHello { name, token, is_in_editor: true }).unwrap())
    }

    /// Sends orders, and returns the answer or null.
    #[doc(hidden)]
    pub fn order(&mut self, id: ViewerId, orders: Value) -> Value {
        let answer = self.room.handle_orders(id, orders.to_string().as_bytes());
        answer.map(|answer| serde_json::from_slice(&answer).unwrap()).unwrap_or_default()
    }

    /// Runs until a new sight is due, and returns the latest message.
    #[doc(hidden)]
    pub fn next_sight(&mut self, id: ViewerId) -> Value {
        self.run(0.1);
        self.programs[&id].received.last().unwrap().clone()
    }
}
