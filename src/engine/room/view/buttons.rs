//! The host's tools as buttons.

use crate::draw::{Area, Button, Group, Link, List};
use crate::game::Tool;
use crate::room::dashboard::{Dashboard, DashboardAction, SharedLink, Tab};
use crate::ui::{SOFT_INK, TARGET, fit};
use crate::words::{MESSAGES, Words, words};

pub const TOOL_FONT: f32 = 14.0;
pub const TOOL_GAP: f32 = 4.0;

/// A button for a tool that does something, and shows no choice.
pub fn button(tool: &Tool, size: f32) -> Button {
    let action = match tool.asks_first {
        true => DashboardAction::Open(Tab::Confirmation(tool.action.id())),
        false => DashboardAction::Use(tool.action.clone()),
    };
    Button::new(&tool.label, size, action).enabled(tool.is_available)
}

pub fn switch(tool: &Tool, size: f32) -> Button {
    button(tool, size).chosen(tool.is_lit)
}

/// A button that copies a link, and then says so.
pub fn copy(
    label: Words,
    size: f32,
    (kind, link): (SharedLink, String),
    dashboard: &Dashboard,
) -> Button {
    let label = if dashboard.copied == Some(kind) { words!("dashboard-copied") } else { label };
    Button::new(label, size, DashboardAction::Copy(kind)).copying(link)
}

/// A link to one of the room's pages that only a host may have. The page posts its seat's token there, so that no
/// address holds a secret.
pub fn host_link(label: Words, room_path: &str, page: &str) -> Link {
    Link::new(label, TOOL_FONT, format!("{room_path}/{page}#as-host")).fill(SOFT_INK)
}

/// Draws the buttons in equal columns.
pub fn side_by_side(buttons: Vec<Button>, area: Area, list: &mut List) {
    let places = list.flow(area, TOOL_GAP).columns(buttons.len());
    list.add_group(Group::new(), |list| {
        buttons.into_iter().zip(places).for_each(|(it, place)| list.add(fit(it, place, list)))
    });
}

/// Draws the tools side by side. Longer labels get more room, and smaller letters where that is too little.
pub fn row<'a>(tools: impl IntoIterator<Item = &'a Tool>, area: Area, list: &mut List) {
    let row = list.flow(area, TOOL_GAP);
    for button in row.spread(tools.into_iter().map(in_row).collect()) {
        let place = button.area();
        list.add(fit(button, place, list));
    }
}

/// Splits the tools into lines, with as many on each as have room for their labels.
pub fn lines<'a>(
    tools: impl IntoIterator<Item = &'a Tool>,
    width: f32,
    list: &List,
) -> Vec<Vec<&'a Tool>> {
    let (mut lines, mut free) = (Vec::<Vec<&Tool>>::new(), 0.0);
    for tool in tools {
        let needed = list.width_of(&in_row(tool));
        match lines.last_mut() {
            Some(line) if needed <= free => line.push(tool),
            _ => {
                lines.push(vec![tool]);
                free = width;
            }
        }
        free -= needed + TOOL_GAP;
    }
    lines
}

fn in_row(tool: &Tool) -> Button {
    switch(tool, TOOL_FONT).at_least_wide(TARGET)
}
