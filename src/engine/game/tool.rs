//! How a game tells its room what a host can do. The room shows the tools and guards them.

use std::collections::BTreeMap;

use super::roster::SeatId;
use crate::draw::{Action, AnyAction, Color};
use crate::words::Words;

#[derive(Debug, Default, PartialEq)]
pub struct HostTools {
    /// The game's own words for the room's two buttons that hold the start and release it.
    pub start_labels: Option<[Words; 2]>,
    /// For the host's first screen: a few ways to play, and a line on what Start will begin.
    pub presets: Vec<Tool>,
    pub plan: Words,
    /// None in a game without teams.
    pub squads: Vec<Squad>,
    pub rows: Vec<ToolRow>,
    /// One line that tells the host how things stand.
    pub situation: Words,
    pub profiles: BTreeMap<SeatId, Profile>,
    /// A round or a match is on, which a change of game would end. The host is then asked first.
    pub is_in_play: bool,
}

/// A button on the host's dashboard.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tool {
    pub action: AnyAction,
    pub label: Words,
    /// Whether it is the setting in force.
    pub is_lit: bool,
    pub is_available: bool,
    pub is_kept_from_stand_in: bool,
}

/// A team, as the host's first screen lists it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Squad {
    pub title: Words,
    pub note: Words,
    pub color: Color,
    pub members: Vec<Words>,
}

/// Tools that belong together, such as the values of one setting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ToolRow {
    pub label: Words,
    pub tools: Vec<Tool>,
}

/// What the host sees of one player, and can do with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    /// Such as their team. It must give away no secret, as a host may play too.
    pub side: Option<(Words, Color)>,
    /// Why they are not playing, if the host might think that they are.
    pub remark: Option<Words>,
    pub tools: Vec<Tool>,
}

impl Tool {
    pub fn switch(action: impl Action, label: Words, is_lit: bool, is_available: bool) -> Self {
        Self { action: action.into(), label, is_lit, is_available, is_kept_from_stand_in: false }
    }

    pub fn button(action: impl Action, label: Words, is_available: bool) -> Self {
        Self::switch(action, label, false, is_available)
    }

    /// For one that gives power over people, or destroys what lasts: a player who stands in for
    /// the host has none of those.
    pub fn kept_from_stand_in(self) -> Self {
        Self { is_kept_from_stand_in: true, ..self }
    }
}

impl ToolRow {
    pub fn new(label: Words, tools: impl IntoIterator<Item = Tool>) -> Self {
        Self { label, tools: tools.into_iter().collect() }
    }

    /// A button for each of a setting's values. Choosing the current one again must do no harm.
    pub fn setting<Value: Copy + PartialEq, A: Action>(
        label: Words,
        set: fn(Value) -> A,
        current: Value,
        values: impl IntoIterator<Item = (Value, Words)>,
    ) -> Self {
        let choice = |(value, label)| Tool::switch(set(value), label, value == current, true);
        Self::new(label, values.into_iter().map(choice))
    }

    pub fn kept_from_stand_in(self) -> Self {
        Self::new(self.label, self.tools.into_iter().map(Tool::kept_from_stand_in))
    }
}
