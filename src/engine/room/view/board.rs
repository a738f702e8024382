//! The host's board: how each pupil in the editor is getting on.

use super::buttons::TOOL_FONT;
use crate::draw::{Area, Button, Circle, Group, Link, List, Rect, Text};
use crate::room::dashboard::{DashboardAction, Tab};
use crate::room::listing::{Listing, Progress};
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

pub const RAISED_HAND: &str = "✋";

const NARROWEST_CARD: f32 = 340.0;
const LOWEST_CARD: f32 = 52.0;
const TALLEST_CARD: f32 = 96.0;
/// A pupil is not stuck just because they have read the task.
const STUCK_MINUTES: u64 = 2;
const LONG_STUCK_MINUTES: u64 = 5;

/// `links` go under the pupils.
pub fn draw(listings: &[Listing], open: usize, links: Vec<Link>, page: Page, list: &mut List) {
    let mut body = list.flow(page.body, NARROW_GAP);
    let rows = if page.format == Format::Upright { links.len().div_ceil(2) } else { 1 };
    let places = body.cut_bottom(rows as f32 * TARGET).rows(rows);
    let places = Vec::from_iter(
        places.flat_map(|row| list.flow(row, NARROW_GAP).columns(links.len().div_ceil(rows))),
    );
    let pupils = Vec::from_iter(listings.iter().filter_map(|it| Some((it, it.progress.as_ref()?))));
    if pupils.is_empty() {
        list.add(fit(Text::new(words!("board-empty"), 22.0, SOFT_INK).centered(), body.rest, list));
    }
    let columns = ((body.rest.size.x / NARROWEST_CARD) as usize).max(1);
    let height = body.rest.size.y / pupils.len().div_ceil(columns).max(1) as f32;
    let height = height.floor().clamp(LOWEST_CARD, TALLEST_CARD);
    let pager = Pager { open, go_to: |page| DashboardAction::GoTo { page } };
    for (&(listing, progress), cell) in
        paged(&pupils, (body.rest, NARROWEST_CARD), |_, _, _| height, pager, list)
    {
        list.group(listing.seat, Group::new(), |list| {
            card(listing, progress, cell.inset(0.0, 2.0), list)
        });
    }
    list.group("links", Group::new(), |list| {
        links.into_iter().zip(places).for_each(|(link, place)| list.add(fit(link, place, list)))
    });
}

fn card(listing: &Listing, progress: &Progress, area: Area, list: &mut List) {
    let plate = Rect::new(area).rounded(8.0).fill(RAISED);
    list.add(if progress.has_hand_up { plate.stroke(GOLD, 3.0) } else { plate });
    let mut lines = area.inset(8.0, 3.0);
    let mut first = list.flow(lines.cut_top((0.5 * lines.size.y).min(30.0)), NARROW_GAP);
    let (state, color) = match progress.stuck_minutes {
        _ if !listing.is_inside() => (words!("dashboard-is-away"), SOFT_INK),
        _ if progress.is_projected => (words!("board-projected"), GOLD),
        minutes @ LONG_STUCK_MINUTES.. => (words!("board-stuck", minutes = minutes), ALARM),
        minutes @ STUCK_MINUTES.. => (words!("board-stuck", minutes = minutes), SOFT_INK),
        _ => (Words::default(), INK),
    };
    marks(&progress.passed, first.cut_right(12.0 * progress.passed.len() as f32), list);
    list.add(first.right(Text::new(&state, SMALL, color).right_aligned()));
    let hand = progress.has_hand_up.then(|| Words::from(RAISED_HAND));
    let name = Words::joined(hand.into_iter().chain([(&listing.name).into()]), " ");
    let ink = if listing.is_inside() { INK } else { SOFT_INK };
    let name = list.shrink(Text::new(name, HEADING, ink).bold(), first.rest.size.x, SMALL);
    list.add(name.within(first.rest));

    let error = progress.error.clone().map(Words::verbatim);
    let ink = if error.is_some() { ALARM } else { SOFT_INK };
    let news = Words::joined(progress.task.iter().cloned().chain(error), " · ");
    list.add(fit(Text::new(&news, TOOL_FONT, ink).top_aligned(), lines, list));
    let hand = progress.has_hand_up.then(|| words!("board-hand-up"));
    let label = [(&listing.name).into()].into_iter().chain(hand).chain([news, state]);
    let action = DashboardAction::Open(Tab::Code(listing.seat));
    list.add(Button::bare(area, Words::joined(label.filter(|it| !it.is_empty()), ", "), action));
}

/// A dot for each goal, which is gold once it is passed.
fn marks(passed: &[bool], area: Area, list: &mut List) {
    list.add_group(Group::new(), |list| {
        for (&is_passed, place) in passed.iter().zip(area.columns(passed.len())) {
            list.add(Circle::new(place.center(), 5.0).fill(if is_passed { GOLD } else { SPACE }));
        }
    });
}
