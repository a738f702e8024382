//! The host's first screen: how to join, who has, and Start. It is large enough for a projector.

use glam::Vec2;

use super::buttons::{self, TOOL_FONT};
use super::dashboard_view::DashboardView;
use crate::draw::{Area, Button, Group, Link, List, Status, Text};
use crate::game::{Squad, Tool};
use crate::room::dashboard::{DashboardAction, SharedLink, Tab};
use crate::room::listing::Listing;
use crate::room::tools::Toolbox;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const QR_WIDTH: f32 = 360.0;
const FOOT_HEIGHT: f32 = 116.0;
/// The code's height, as a share of the body's.
const CODE_HEIGHT: f32 = 0.38;

/// The columns of names over the whole width, however many teams share it.
const NAME_COLUMNS: usize = 6;
const FEWEST_NAME_ROWS: usize = 5;
/// The presets in one row, in a small format.
const PRESETS_ABREAST: usize = 3;

pub fn draw(view: &DashboardView, page: Page, list: &mut List) {
    let (toolbox, link) = (&view.toolbox, view.site.link_to(view.code));
    let Places { code, qr, links: shared, teams, presets: choices, start } = match page.format {
        Format::Large => Places::large(page.body, list),
        Format::Upright => Places::upright(page.body, preset_rows(toolbox, page).len(), list),
        Format::Sideways => Places::sideways(page.body, preset_rows(toolbox, page).len(), list),
    };
    how_to_join(view, code, page, list);
    let has_choices = !toolbox.presets.is_empty() || !toolbox.plan.is_empty();
    list.add_group(Group::new().shown(has_choices), |list| presets(toolbox, choices, page, list));
    let teams = if has_choices { teams } else { teams.joined(choices) };
    squads(toolbox, teams, page, list);
    if page.is_small() {
        qr::draw(&link, qr.fit(Vec2::ONE), list)
    } else {
        qr_code(&link, qr, list)
    }
    list.group("links", Group::new(), |list| links(view, link, shared, list));
    list.add(fit(start_button(toolbox, page).fill(GOLD), start, list));
}

/// Where the parts go.
struct Places {
    code: Area,
    qr: Area,
    links: Area,
    teams: Area,
    presets: Area,
    start: Area,
}

impl Places {
    fn large(body: Area, list: &List) -> Self {
        let mut left = list.flow(body, GAP);
        let mut right = list.flow(left.cut_right(QR_WIDTH), GAP);
        let code = left.cut_top(CODE_HEIGHT * body.size.y);
        let (presets, start) = (left.cut_bottom(FOOT_HEIGHT), right.cut_bottom(FOOT_HEIGHT));
        let links = right.cut_bottom(TARGET);
        Self { code, qr: right.rest, links, teams: left.rest, presets, start }
    }

    fn upright(body: Area, preset_rows: usize, list: &List) -> Self {
        let mut column = list.flow(body, NARROW_GAP);
        let mut top =
            list.flow(column.cut_top((0.28 * body.size.y).min(0.45 * body.size.x)), NARROW_GAP);
        let qr = top.cut_right(top.rest.size.y);
        let presets_height = 90.0 + preset_rows.max(1) as f32 * (TARGET + NARROW_GAP);
        let (start, presets) = (column.cut_bottom(56.0), column.cut_bottom(presets_height));
        let links = column.cut_top(TARGET);
        Self { code: top.rest, qr, links, teams: column.rest, presets, start }
    }

    fn sideways(body: Area, preset_rows: usize, list: &List) -> Self {
        let mut right = list.flow(body, NARROW_GAP);
        let mut left = list.flow(right.cut_left(0.26 * body.size.x), NARROW_GAP);
        let (code, start) = (left.cut_top(0.34 * body.size.y), left.cut_bottom(TARGET));
        let presets = right.cut_bottom(74.0 + preset_rows.max(1) as f32 * (TARGET + NARROW_GAP));
        let links = right.cut_top(TARGET);
        Self { code, qr: left.rest, links, teams: right.rest, presets, start }
    }
}

/// Start, or while a match is on, a button that leads back to the match.
fn start_button(toolbox: &Toolbox, page: Page) -> Button {
    let size = |large| page.large_or_small(large, 24.0);
    match toolbox.is_under_way {
        true => {
            Button::new(words!("dashboard-close"), size(36.0), DashboardAction::Open(Tab::Closed))
        }
        false => buttons::button(&toolbox.start, size(48.0)),
    }
}

/// The private link's button only opens a tab that does not show the link either.
fn links(view: &DashboardView, invitation: String, place: Area, list: &mut List) {
    let link = (SharedLink::Invitation, invitation);
    let copy = buttons::copy(words!("dashboard-copy-link"), TOOL_FONT, link, view.dashboard);
    let private = view.host_key.map(|_| {
        let open = DashboardAction::Open(Tab::PrivateLink);
        match view.should_save_link {
            true => Button::new(words!("dashboard-save-link"), TOOL_FONT, open).fill(INK),
            false => Button::new(words!("dashboard-private-link"), TOOL_FONT, open).chosen(false),
        }
    });
    let mut row = list.flow(place, NARROW_GAP);
    let guide =
        Link::new(words!("dashboard-guide"), TOOL_FONT, view.site.path_of_front_page() + "guide");
    let guide = fit(guide.fill(SOFT_INK), row.cut_right(0.26 * place.size.x), list);
    buttons::side_by_side(
        [copy.chosen(false)].into_iter().chain(private).collect(),
        row.rest,
        list,
    );
    list.add(guide);
}

fn how_to_join(view: &DashboardView, place: Area, page: Page, list: &mut List) {
    let &DashboardView { site, code, is_locked, .. } = view;
    list.add(panel(place));
    let mut lines = page.large_or_small(place.inset(24.0, 8.0), place.inset(6.0, 2.0));
    let site = Words::verbatim(site.front_page());
    let (call, ink) = if is_locked {
        (words!("dashboard-locked"), ALARM)
    } else {
        (words!("dashboard-go-to", site = site), INK)
    };
    let call = Text::new(call, page.large_or_small(36.0, BODY), ink).bold().centered();
    let line = lines.cut_top(page.large_or_small(54.0, (0.5 * lines.size.y).max(48.0)));
    list.add(fit(call, line, list));
    projected_code(code.as_str(), lines, list);
}

fn qr_code(link: &str, place: Area, list: &mut List) {
    list.add(panel(place));
    let mut column = list.flow(place.inset(18.0, 16.0), GAP);
    list.add(column.top(Text::new(words!("dashboard-or-scan"), 24.0, SOFT_INK).centered()));
    list.add(column.bottom(Text::new(Words::verbatim(link), BODY, SOFT_INK).centered()));
    qr::draw(link, column.rest.fit(Vec2::ONE), list);
}

fn squads(toolbox: &Toolbox, place: Area, page: Page, list: &mut List) {
    let members: Vec<Words> = toolbox.inside().map(Listing::label).collect();
    let title = words!("dashboard-joined", count = members.len());
    let everyone = [Squad { title, note: Words::default(), color: INK, members }];
    let squads = if toolbox.squads.is_empty() { &everyone } else { &toolbox.squads[..] };
    let places = list.flow(place, page.large_or_small(GAP, NARROW_GAP)).columns(squads.len());
    for (one, area) in squads.iter().zip(places) {
        list.add_group(Group::new(), |list| {
            list.add(panel(area).stroke(one.color.alpha(0.7), 2.0));
            match page.is_small() {
                true => small_squad(one, area.inset(8.0, 4.0), list),
                false => {
                    squad(one, NAME_COLUMNS.div_ceil(squads.len()), area.inset(16.0, 8.0), list)
                }
            }
        });
    }
}

fn squad(squad: &Squad, columns: usize, mut area: Area, list: &mut List) {
    let mut heading = list.flow(area.cut_top(38.0), GAP);
    list.add(heading.right(Text::new(&squad.note, BODY, SOFT_INK).right_aligned()));
    list.add(fit(Text::new(&squad.title, 24.0, squad.color).bold(), heading.rest, list));

    let rows = squad.members.len().div_ceil(columns).max(FEWEST_NAME_ROWS);
    let smallest = |member| list.width_of(&Text::new(member, SMALL, INK));
    if squad.members.iter().any(|member| smallest(member) > area.size.x / columns as f32 - 6.0) {
        return list.add(names_within(&squad.members, 22.0, INK, area, list).top_aligned());
    }
    let cells = area.rows(rows).flat_map(|row| row.columns(columns));
    for (member, mut cell) in squad.members.iter().zip(cells) {
        cell.cut_right(6.0);
        let name = Text::new(member, (0.7 * cell.size.y).clamp(SMALL, 22.0), INK);
        list.add(list.shrink(name, cell.size.x, SMALL).within(cell));
    }
}

fn small_squad(squad: &Squad, area: Area, list: &mut List) {
    let mut column = list.flow(area, 2.0);
    let title =
        list.shrink(Text::new(&squad.title, HEADING, squad.color).bold(), area.size.x, SMALL);
    list.add(column.top(title));
    list.add(names_within(&squad.members, BODY, INK, column.rest, list).top_aligned());
}

fn presets(toolbox: &Toolbox, place: Area, page: Page, list: &mut List) {
    list.add(panel(place));
    let gap = page.large_or_small(GAP, NARROW_GAP);
    let mut area = place.inset(gap, 0.0);
    for presets in preset_rows(toolbox, page) {
        area.cut_top(gap);
        let row = area.cut_top(page.large_or_small(46.0, TARGET));
        for (preset, cell) in presets.iter().zip(list.flow(row, gap).columns(presets.len())) {
            let button = buttons::switch(preset, page.large_or_small(20.0, BODY)).fill(INK);
            list.add(fit(button, cell, list));
        }
    }
    let plan = Status::new(&toolbox.plan, page.large_or_small(16.0, 14.0)).fill(SOFT_INK);
    list.add(fit(plan, area, list));
}

fn preset_rows(toolbox: &Toolbox, page: Page) -> std::slice::Chunks<'_, Tool> {
    toolbox.presets.chunks(page.large_or_small(usize::MAX, PRESETS_ABREAST))
}
