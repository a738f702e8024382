//! How a game tells its room what a host can do. The room shows the tools and guards them.

use crate::draw::Color;

/// What a game calls a tool. It comes back when the tool is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ToolId(pub u8);

/// A button on the host's desk.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tool<Id = ToolId> {
    pub id: Id,
    pub label: String,
    /// Whether it is the setting in force.
    pub is_lit: bool,
    pub is_available: bool,
}

/// Tools that belong together, such as the values of one setting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ToolRow<Id = ToolId> {
    pub label: &'static str,
    /// Such tools are kept from a player who stands in for the host.
    pub over_people: bool,
    pub tools: Vec<Tool<Id>>,
}

/// What the host sees of one player, and can do with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    /// Such as their team. It must give away no secret, as a host may play too.
    pub side: Option<(&'static str, Color)>,
    pub is_idle: bool,
    pub tools: Vec<Tool>,
}

impl<Id> Tool<Id> {
    pub fn switch(id: Id, label: impl Into<String>, is_lit: bool, is_available: bool) -> Self {
        Self { id, label: label.into(), is_lit, is_available }
    }

    pub fn action(id: Id, label: impl Into<String>, is_available: bool) -> Self {
        Self::switch(id, label, false, is_available)
    }

    /// One of a setting's values. Choosing the chosen one again must do no harm.
    pub fn choice(id: Id, label: impl Into<String>, is_chosen: bool) -> Self {
        Self::switch(id, label, is_chosen, true)
    }

    pub fn map<Other>(self, change: impl FnOnce(Id) -> Other) -> Tool<Other> {
        Tool::switch(change(self.id), self.label, self.is_lit, self.is_available)
    }
}

impl<Id> ToolRow<Id> {
    pub fn new(label: &'static str, tools: impl IntoIterator<Item = Tool<Id>>) -> Self {
        Self { label, over_people: false, tools: tools.into_iter().collect() }
    }

    pub fn over_people(self) -> Self {
        Self { over_people: true, ..self }
    }

    pub fn map<Other>(self, change: impl Fn(Id) -> Other) -> ToolRow<Other> {
        let tools = self.tools.into_iter().map(|tool| tool.map(&change)).collect();
        ToolRow { label: self.label, over_people: self.over_people, tools }
    }
}
