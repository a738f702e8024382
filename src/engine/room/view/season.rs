//! The season's table: each person's matches, wins and honours, whichever team they were on.

use crate::draw::{Area, Button, Color, Group, Link, List, Rect, Text};
use crate::room::dashboard::DashboardAction;
use crate::room::people::Standing;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

const LOWEST_ROW: f32 = 32.0;
const TALLEST_ROW: f32 = 56.0;
const NARROWEST_COLUMN: f32 = 560.0;
/// The share of a row's width that its three figures take.
const FIGURES_SHARE: f32 = 0.7;

pub struct Foot {
    pub retention: Words,
    pub links: Vec<Link>,
    pub keep_group: Option<Button>,
}

pub fn draw(standings: &[Standing], open: usize, foot: Foot, page: Page, list: &mut List) {
    let mut body = list.flow(page.body, NARROW_GAP);
    let count = foot.links.len() + foot.keep_group.iter().count();
    let height = if page.format == Format::Upright { 56.0 } else { TARGET };
    let places = Vec::from_iter(list.flow(body.cut_bottom(height), NARROW_GAP).columns(count));
    let retention = Text::new(foot.retention, BODY, SOFT_INK).centered();
    list.add(fit(retention, body.cut_bottom(34.0), list));
    list.add(panel(body.rest));
    let mut table = body.rest.inset(NARROW_GAP, NARROW_GAP);
    let height =
        (table.size.y / (standings.len() + 1) as f32).floor().clamp(LOWEST_ROW, TALLEST_ROW);
    let head = table.cut_top(height);
    let pager = Pager { open, go_to: |page| DashboardAction::GoTo { page } };
    let rows = paged(standings, (table, NARROWEST_COLUMN), |_, _, _| height, pager, list);
    for (index, ((name, tally), area)) in rows.into_iter().enumerate() {
        list.group(index, Group::new(), |list| {
            if area.corner.y == table.corner.y {
                let headings =
                    [words!("season-matches"), words!("season-wins"), words!("results-honours")];
                let above = Area { corner: area.corner.with_y(head.corner.y), ..area };
                row(words!("results-name"), headings, SOFT_INK, above, list);
            }
            list.add(Rect::new(area.inset(0.0, 1.5)).rounded(6.0).fill(RAISED));
            row(
                name.into(),
                [tally.matches, tally.wins, tally.honours].map(Words::from),
                INK,
                area,
                list,
            );
        });
    }
    list.group("foot", Group::new(), |list| {
        foot.links
            .into_iter()
            .zip(&places)
            .for_each(|(link, &place)| list.add(fit(link, place, list)));
        list.add_all(foot.keep_group.map(|button| fit(button, places[count - 1], list)));
    });
}

fn row(name: Words, figures: [Words; 3], ink: Color, mut area: Area, list: &mut List) {
    let cells = area.cut_right(FIGURES_SHARE * area.size.x).columns(figures.len());
    let size = 0.5 * area.size.y;
    list.add(fit(Text::new(name, size, ink).bold(), area.inset(8.0, 0.0), list));
    for (figure, cell) in figures.into_iter().zip(cells) {
        list.add(fit(Text::new(figure, size, ink).centered(), cell, list));
    }
}
