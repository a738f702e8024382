//! All that the host's screens show, gathered from the room.

use super::addresses;
use crate::game::{GameId, studio_in};
use crate::room::code::Code;
use crate::room::dashboard::{Dashboard, Tab};
use crate::room::host::Authority;
use crate::room::people::{Door, SEAT_MEMORY, Standing};
use crate::room::secret::Secret;
use crate::room::site::Address;
use crate::room::state::RoomState;
use crate::room::tools::Toolbox;
use crate::room::viewers::{Browser, Occupant};
use crate::time::LONG_MEMORY;
use crate::words::{MESSAGES, Words, words};

#[derive(Hash)]
pub struct DashboardView<'a> {
    pub dashboard: &'a Dashboard,
    pub toolbox: Toolbox,
    /// Each game of the server, with its title.
    pub games: Vec<(GameId, &'static Words)>,
    pub site: &'a Address,
    pub code: Code,
    pub is_locked: bool,
    /// False for a stand-in.
    pub is_host: bool,
    /// None for a stand-in, and for the owner of a room for one.
    pub host_key: Option<&'a Secret>,
    /// None where a host cannot be remembered.
    pub is_remembered: Option<bool>,
    pub plays: bool,
    pub should_save_link: bool,
    pub watch_address: Option<String>,
    pub results_address: Option<String>,
    pub waiting: usize,
    /// The room has pupils in the editor, or is about to.
    pub has_board: bool,
    /// Pupils can make games of their own on this server.
    pub has_games: bool,
    pub has_members: bool,
    pub season: SeasonView,
    /// Only while the season's tab is open.
    pub standings: Vec<Standing>,
}

/// What the room keeps of its matches, and for how long.
#[derive(Hash)]
pub struct SeasonView {
    pub matches: usize,
    pub retention: Words,
    /// The group is not kept, and the server could keep it.
    pub can_be_kept: bool,
}

impl<'a> DashboardView<'a> {
    pub fn of(
        room: &'a RoomState,
        occupant: &'a Occupant,
        authority: Authority,
        browser: &'a Browser,
    ) -> Self {
        let (people, runner) = (&room.people, &room.people.runner);
        let seat = people.seats().get(occupant.seat);
        let seat = seat.filter(|seat| seat.keeps_host_key() && browser.site.keeps_rooms());
        let has_pupils = people.seats().all().iter().any(|seat| seat.work.is_some());
        let has_editor = runner.game().kind.editor.is_some() || runner.game().kind.studio.is_some();
        let is_at_season = occupant.dashboard.tab == Tab::Season;
        Self {
            dashboard: &occupant.dashboard,
            toolbox: Toolbox::of(room, authority),
            games: runner.games().catalog.iter().map(|kind| (kind.id, &kind.title)).collect(),
            site: &browser.site,
            code: room.code,
            is_locked: people.entry().door == Door::Locked,
            is_host: authority == Authority::Host,
            host_key: occupant.host_key.as_ref(),
            is_remembered: seat.map(|seat| seat.is_remembered),
            plays: people.has_joined(occupant.seat),
            should_save_link: should_save_link(room, browser),
            watch_address: addresses::for_spectators(
                room,
                "watch",
                browser,
                browser.secret.is_some(),
            ),
            results_address: runner
                .results()
                .and_then(|_| addresses::of_results(room, occupant, browser)),
            waiting: people.waiting(),
            has_board: occupant.host_key.is_some() && (has_pupils || has_editor),
            has_games: studio_in(runner.games().catalog).is_some(),
            has_members: people.members().next().is_some(),
            season: SeasonView::of(room, browser),
            standings: if is_at_season { people.season.table(runner.roster()) } else { Vec::new() },
        }
    }

    pub fn room_path(&self) -> String {
        self.site.path_of(self.code)
    }
}

impl SeasonView {
    pub fn of(room: &RoomState, browser: &Browser) -> Self {
        let (keeps_rooms, keeps_group) = (browser.site.keeps_rooms(), room.people.keeps_group);
        let retention = match (keeps_rooms, keeps_group) {
            (false, _) => words!("season-not-kept"),
            (true, false) => words!("season-hours", hours = SEAT_MEMORY.hours()),
            (true, true) => words!("season-days", days = LONG_MEMORY.hours() / 24),
        };
        let matches = room.people.season.match_count();
        Self { matches, retention, can_be_kept: keeps_rooms && !keeps_group }
    }
}

/// A link is not worth saving on a server that will lose the room.
pub fn should_save_link(room: &RoomState, browser: &Browser) -> bool {
    !room.host.has_seen_link && browser.site.keeps_rooms()
}
