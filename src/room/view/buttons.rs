//! The host's tools as buttons.

use crate::draw::{Area, Button, List};
use crate::game::Tool;
use crate::room::desk::DeskAction;

pub const TOOL_FONT: f32 = 14.0;
pub const TOOL_GAP: f32 = 4.0;

pub fn button(tool: &Tool) -> Button {
    let button = Button::new(&tool.label, TOOL_FONT, DeskAction::Use(tool.action.clone()));
    button.chosen(tool.is_lit).enabled(tool.is_available)
}

/// Side by side, with the longer labels given more room.
pub fn row<'a>(tools: impl IntoIterator<Item = &'a Tool>, area: Area, list: &mut List) {
    let row = list.flow(area.inset(TOOL_GAP / 2.0, 0.0), TOOL_GAP);
    list.add_all(row.spread(tools.into_iter().map(button).collect()));
}
