//! Lays a viewer's screen out in every language and in windows of every kind, and gathers the flaws.

use std::collections::{BTreeMap, BTreeSet};

use glam::uvec2;

use super::table::Table;
use crate::draw::flaws::{Flaw, Painted, flaws, painted};
use crate::game::{Topic, Viewport};
use crate::room::dashboard::Dashboard;
use crate::room::listing::Listing;
use crate::room::view;
use crate::room::viewers::Visit;
use crate::room::*;

/// Width, height, and whether it is a phone or a tablet.
const WINDOWS: [(u32, u32, bool); 11] = [
    (1366, 650, false),
    (1200, 600, false),
    (1920, 1080, false),
    (900, 500, false),
    (360, 640, true),
    (640, 360, true),
    (390, 844, true),
    (844, 390, true),
    (820, 1180, true),
    // What a browser's bars leave of the smallest screen.
    (360, 560, true),
    (640, 300, true),
];

/// More pages than any list has.
pub const PAGES: usize = 8;

/// A test of layouts. It gathers flaws such as cut, tiny or overlapping text, and where each was found.
#[derive(Default)]
pub struct Inspection(BTreeMap<(Flaw, String), BTreeSet<String>>);

impl Table {
    /// What the viewer's screen has on it at this moment, in the order of painting.
    #[doc(hidden)]
    pub fn painted(&mut self, id: ViewerId) -> Vec<Painted> {
        let Room { state, viewers, .. } = &mut self.room;
        let picture =
            view::picture(state, viewers.get_mut(id).unwrap(), &view::ForAll::of(state, 12));
        painted(&picture, state.now)
    }
}

impl Inspection {
    /// Checks the viewer's screen in every language and kind of window. `screen` names it in the report.
    pub fn look(&mut self, table: &mut Table, id: ViewerId, screen: &str) {
        let names = table.names();
        let Room { state, viewers, .. } = &mut table.room;
        let viewer = viewers.get_mut(id).unwrap();
        let browser = &viewer.browser;
        let before = (browser.window, browser.language, browser.preferences);
        for ((width, height, is_handheld), language) in WINDOWS.into_iter().flat_map(|window| {
            Language::all().chain([Language::made_up()]).map(move |it| (window, it))
        }) {
            let browser = &mut viewer.browser;
            browser.window = Viewport { size: uvec2(width, height), is_handheld };
            (browser.language, browser.preferences.touch) = (language, is_handheld);
            let window = browser.window.size.as_vec2();
            for (flaw, text) in flaws(
                &view::picture(state, viewer, &view::ForAll::of(state, 12)),
                window,
                is_handheld,
            ) {
                // Names can be of any length, so a list of them ends in "…" by design.
                let is_name =
                    |part: &str| part.starts_with("Bot ") || names.iter().any(|it| it == part);
                if flaw != Flaw::Cut || !text.split(", ").all(is_name) {
                    let place = format!("{screen} {width}x{height} {}", language.tag());
                    self.0.entry((flaw, text)).or_default().insert(place);
                }
            }
        }
        let browser = &mut viewer.browser;
        (browser.window, browser.language, browser.preferences) = before;
    }

    /// Checks every tab and page of the dashboard, and the tools for each person.
    #[doc(hidden)]
    pub fn look_at_dashboard(&mut self, table: &mut Table, host: ViewerId) {
        let dashboard =
            |tab, page, selected| Dashboard { tab, page, selected, ..Dashboard::default() };
        let change = table.toolbox().other_games.first().map(|(id, _)| Tab::ChangeOfGame(id));
        let topics = [Topic::Teams, Topic::Rules, Topic::Room].map(Tab::Topic);
        let of_member = |member: &Listing| {
            [Tab::Code, Tab::Passcode, Tab::DeletionOf].map(|tab| tab(member.seat))
        };
        let of_member =
            table.toolbox().listings.iter().find(|it| it.passcode.is_some()).map(of_member);
        let single = [Tab::Invitation, Tab::PrivateLink, Tab::PrivateLinkShown, Tab::Deletion];
        let single = single.into_iter().chain(change).chain(of_member.into_iter().flatten());
        let confirmation = table
            .toolbox()
            .tools()
            .find(|it| it.asks_first)
            .map(|it| Tab::Confirmation(it.action.id()));
        let single = single.chain(confirmation).map(|tab| dashboard(tab, 0, None));
        let short = [Tab::Tools, Tab::Board, Tab::Season].into_iter().chain(topics);
        let short =
            short.flat_map(|tab| (0..PAGES / 2).map(move |page| dashboard(tab, page, None)));
        let paged = (0..PAGES).map(|page| dashboard(Tab::People, page, None)).chain(short);
        let mut listings = table.toolbox().listings;
        listings.dedup_by_key(|listing| (listing.admission, listing.tools.len()));
        let selected = listings.iter().map(|listing| dashboard(Tab::People, 0, Some(listing.seat)));
        for mut shown in single.chain(paged).chain(selected) {
            let screen = format!("{:?}", shown.tab);
            swap_dashboard(table, host, &mut shown);
            self.look(table, host, &screen);
            swap_dashboard(table, host, &mut shown);
        }
    }

    /// Panics with a list of the flaws, if any were found.
    #[track_caller]
    pub fn assert_flawless(self) {
        let line = |((flaw, text), places): ((Flaw, String), BTreeSet<String>)| {
            let first = Vec::from_iter(places.iter().take(3).cloned()).join("; ");
            format!("{flaw:?} {text:?} in {}: {first}\n", places.len())
        };
        let report: String = self.0.into_iter().map(line).collect();
        assert!(report.is_empty(), "\n{report}");
    }
}

fn swap_dashboard(table: &mut Table, host: ViewerId, dashboard: &mut Dashboard) {
    let Visit::Seated(occupant) = &mut table.room.viewers.get_mut(host).unwrap().visit else {
        panic!("the host has a seat")
    };
    std::mem::swap(&mut occupant.dashboard, dashboard);
}
