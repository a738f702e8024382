//! How a game tells its room what a host can do. The room shows the tools and guards them.

use std::collections::BTreeMap;

use super::roster::SeatId;
use crate::draw::{Action, AnyAction, Color};
use crate::words::Words;

/// What a game shows and offers on the host's dashboard.
#[derive(Debug, Default, PartialEq)]
pub struct HostTools {
    /// The game's own words for the room's two buttons that hold the start and release it.
    pub start_labels: Option<[Words; 2]>,
    /// A few ways to play, for the host's first screen.
    pub presets: Vec<Tool>,
    /// A line on the host's first screen that says what Start will begin.
    pub plan: Words,
    /// The teams, or none in a game without teams.
    pub squads: Vec<Squad>,
    /// The game's settings and buttons, a row at a time.
    pub rows: Vec<ToolRow>,
    /// One line that tells the host how things stand.
    pub situation: Words,
    /// What the host sees of each player, and can do with them.
    pub profiles: BTreeMap<SeatId, Profile>,
    /// A round or a match is on, which a change of game would end. The host is then asked first.
    pub is_in_play: bool,
}

/// A button on the host's dashboard.
///
/// ```
/// use space_stratego::game::Tool;
/// use space_stratego::prelude::*;
///
/// #[derive(Debug, Hash)]
/// struct ResetScores;
/// impl Action for ResetScores {}
///
/// let tool = Tool::button(ResetScores, "Reset the scores".into(), true).kept_from_stand_in();
/// assert!(tool.action.get::<ResetScores>().is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tool {
    /// What the game gets when the button is pressed.
    pub action: AnyAction,
    /// The words on the button.
    pub label: Words,
    /// Whether the button shows the setting in force.
    pub is_lit: bool,
    /// Whether the button can be pressed.
    pub is_available: bool,
    /// Only the host may use the tool, and not a player who stands in.
    pub is_kept_from_stand_in: bool,
    /// The host is asked before the tool is used.
    pub asks_first: bool,
}

/// A team, as the host's first screen lists it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Squad {
    /// The team's heading.
    pub title: Words,
    /// A short remark beside the heading, such as a score.
    pub note: Words,
    /// The team's colour.
    pub color: Color,
    /// A label for each member.
    pub members: Vec<Words>,
}

/// Tools that belong together, such as the values of one setting.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ToolRow {
    /// The name of the row, such as that of the setting.
    pub label: Words,
    /// The row's buttons, from the left.
    pub tools: Vec<Tool>,
    /// Where the host finds the row.
    pub topic: Topic,
}

/// The pages of the host's tools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The first page, for the few tools that every lesson needs.
    Lesson,
    /// Teams and bots.
    Teams,
    /// How the game is played and scored.
    #[default]
    Rules,
    /// What holds for the room in any game.
    Room,
}

/// What the host sees of one player, and can do with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    /// A label for the player, such as their team, with its colour. It must give away no secret, as a host may play
    /// too.
    pub side: Option<(Words, Color)>,
    /// Why the player is not playing, if the host might think that they are.
    pub remark: Option<Words>,
    /// Whether the player has passed each of the game's goals, in order, for the host's board.
    pub passed: Vec<bool>,
    /// The buttons that the host gets on selecting this player.
    pub tools: Vec<Tool>,
}

impl Tool {
    /// A button for one value of a setting, lit while that value is in force.
    pub fn switch(action: impl Action, label: Words, is_lit: bool, is_available: bool) -> Self {
        Self {
            action: action.into(),
            label,
            is_lit,
            is_available,
            is_kept_from_stand_in: false,
            asks_first: false,
        }
    }

    /// A button that does something, and is never lit.
    pub fn button(action: impl Action, label: Words, is_available: bool) -> Self {
        Self::switch(action, label, false, is_available)
    }

    /// Keeps the tool from a player who stands in for the host. Use it for a tool that gives power over people, or
    /// destroys something lasting.
    pub fn kept_from_stand_in(self) -> Self {
        Self { is_kept_from_stand_in: true, ..self }
    }

    /// Has the host asked first. Use it for a tool that throws scores away.
    pub fn asking_first(self) -> Self {
        Self { asks_first: true, ..self }
    }
}

impl ToolRow {
    /// A row of these tools.
    pub fn new(label: Words, tools: impl IntoIterator<Item = Tool>) -> Self {
        Self { label, tools: tools.into_iter().collect(), topic: Topic::default() }
    }

    /// Puts the row on another page of the host's tools than Rules.
    pub fn under(self, topic: Topic) -> Self {
        Self { topic, ..self }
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

    /// Keeps every tool in the row from a player who stands in for the host.
    pub fn kept_from_stand_in(self) -> Self {
        Self { tools: self.tools.into_iter().map(Tool::kept_from_stand_in).collect(), ..self }
    }
}
