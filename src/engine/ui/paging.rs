//! A list that is too long for its sheet, a page at a time.

use super::icons::{Icon, icon_button};
use super::parts::fit;
use super::theme::*;
use crate::draw::{Action, Area, Group, List, Text};
use crate::words::{MESSAGES, Words, words};

/// Which page is open, and the action that opens another.
pub struct Pager<F> {
    /// The number of the open page, from 0.
    pub open: usize,
    /// Makes the action that opens the page with a given number.
    pub go_to: F,
}

/// Deals the items into columns and pages, and gives those of the open page with their places.
/// `height_of` gets a column's width. Buttons to turn the page come only if there is another.
pub fn paged<'a, T, A: Action>(
    items: &'a [T],
    (mut area, narrowest_column): (Area, f32),
    height_of: impl Fn(&T, f32, &List) -> f32,
    Pager { open, go_to }: Pager<impl Fn(usize) -> A>,
    list: &mut List,
) -> Vec<(&'a T, Area)> {
    let mut pages = deal(items, area, narrowest_column, &height_of, list);
    if pages.len() > 1 {
        let is_wide = area.size.x > 1.5 * area.size.y;
        let mut rest = list.flow(area, NARROW_GAP);
        let strip = if is_wide { rest.cut_right(TARGET) } else { rest.cut_bottom(TARGET) };
        area = rest.rest;
        pages = deal(items, area, narrowest_column, &height_of, list);
        let count = pages.len();
        list.group("pager", Group::new(), |list| pager(open % count, count, go_to, strip, list));
    }
    let open = open % pages.len();
    pages.swap_remove(open)
}

fn deal<'a, T>(
    items: &'a [T],
    area: Area,
    narrowest_column: f32,
    height_of: &impl Fn(&T, f32, &List) -> f32,
    list: &List,
) -> Vec<Vec<(&'a T, Area)>> {
    let count = ((area.size.x / narrowest_column) as usize).max(1);
    let columns: Vec<Area> = list.flow(area, GAP).columns(count).collect();
    let (mut pages, mut column, mut free) = (vec![Vec::new()], 0, columns[0]);
    for item in items {
        let height = height_of(item, free.size.x, list).min(area.size.y);
        if height > free.size.y {
            column = (column + 1) % count;
            pages.extend((column == 0).then(Vec::new));
            free = columns[column];
        }
        pages.last_mut().expect("there is a first page").push((item, free.cut_top(height)));
    }
    pages
}

/// Draws the buttons that turn the page. The pages wrap around, so that neither button is ever disabled.
fn pager<A: Action>(
    open: usize,
    count: usize,
    go_to: impl Fn(usize) -> A,
    strip: Area,
    list: &mut List,
) {
    let thirds = list.flow(strip, 0.0);
    let places: Vec<Area> =
        if strip.is_upright() { thirds.rows(3).collect() } else { thirds.columns(3).collect() };
    let previous = (words!("page-previous"), go_to((open + count - 1) % count));
    icon_button((Icon::Previous, INK), previous, places[0], list);
    let number = Text::new(Words::joined([open + 1, count], "/"), BODY, SOFT_INK).centered();
    list.add(fit(number, places[1], list));
    let next = (words!("page-next"), go_to((open + 1) % count));
    icon_button((Icon::Next, INK), next, places[2], list);
}
