//! The host's tools. One list says both what is shown and what is obeyed.

use super::audience::Audience;
use super::dashboard::RoomTool;
use super::host::Authority;
use super::listing::Listing;
use super::people::{Door, Seat, Stage};
use super::policy::Programs;
use super::state::RoomState;
use crate::game::{GameId, HostTools, SeatId, Squad, Tool, ToolRow, Topic};
use crate::words::{MESSAGES, Words, words};

/// All that is on offer to one authority.
#[derive(Debug, PartialEq, Hash)]
pub struct Toolbox {
    pub start: Tool,
    /// Start has been pressed, and nothing holds it up.
    pub is_under_way: bool,
    /// A change of game would end a round or a match.
    pub is_in_play: bool,
    pub presets: Vec<Tool>,
    pub plan: Words,
    pub squads: Vec<Squad>,
    pub go_to_lobby: Tool,
    pub other_games: Vec<(GameId, Tool)>,
    pub delete: Tool,
    pub keep_group: Tool,
    pub rows: Vec<ToolRow>,
    pub situation: Words,
    /// Everyone who has given a name: first those at the door, then those inside, those who are gone,
    /// and the programs from the bot socket.
    pub listings: Vec<Listing>,
}

impl Toolbox {
    pub fn of(room: &RoomState, authority: Authority) -> Self {
        let runner = &room.people.runner;
        let HostTools {
            start_labels,
            mut presets,
            plan,
            squads,
            rows,
            situation,
            mut profiles,
            is_in_play,
        } = runner.game().host_tools(runner.roster());
        let is_host = authority == Authority::Host;
        presets.retain(|tool| is_host || !tool.is_kept_from_stand_in);
        let may_start = is_host || !would_replace_results(room);
        let hold = start_row(start_labels, runner.roster().start_is_held);
        let hold = if may_start { hold } else { hold.kept_from_stand_in() };
        let rows =
            [hold, pause_row(room)].into_iter().chain(rows).chain(room_rows(room)).filter_map(
                |mut row| {
                    row.tools.retain(|tool| is_host || !tool.is_kept_from_stand_in);
                    (!row.tools.is_empty()).then_some(row)
                },
            );
        let other_games = runner.games().catalog.iter().filter(|it| it.id != runner.game().kind.id);
        let other_games = other_games.map(|other| {
            let label = words!("tool-change-game", game = &other.title);
            (other.id, Tool::button(RoomTool::ChangeGame(other.id), label, is_host))
        });

        // A program that has been cleared is remembered only for the results.
        let is_listed = |seat: &&Seat| !(seat.agent.gives_way() && seat.is_revoked());
        let seats = room.people.seats().all().iter().filter(is_listed);
        let listing = |seat: &Seat| Listing::of(seat, profiles.remove(&seat.id), room);
        let mut listings: Vec<Listing> = seats.filter_map(listing).collect();
        listings.sort_by_key(|listing| {
            (listing.gives_way, listing.presence.is_gone(), listing.admission)
        });
        if !is_host {
            for listing in &mut listings {
                (listing.tools, listing.further_tools) = Default::default();
                (listing.passcode, listing.progress) = (None, None);
            }
        }
        let start = start(room);
        Self {
            start: Tool { is_available: may_start && start.is_available, ..start },
            is_under_way: is_under_way(room),
            is_in_play,
            presets,
            plan: if may_start { plan } else { words!("dashboard-only-host-starts") },
            squads,
            go_to_lobby: go_to_lobby(room),
            other_games: other_games.collect(),
            delete: Tool::button(RoomTool::Delete, words!("tool-delete"), is_host),
            keep_group: Tool { is_available: is_host, ..keep_group() },
            rows: rows.collect(),
            situation: room.resumption_news().unwrap_or(situation),
            listings,
        }
    }

    pub fn inside(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|listing| listing.is_inside())
    }

    pub fn listing(&self, seat: SeatId) -> Option<&Listing> {
        self.listings.iter().find(|listing| listing.seat == seat)
    }

    pub fn rows_of(&self, topic: Topic) -> Vec<&ToolRow> {
        self.rows.iter().filter(|row| row.topic == topic).collect()
    }

    pub fn change_to(&self, game: &str) -> Option<&Tool> {
        self.other_games.iter().find(|(id, _)| *id == game).map(|(_, tool)| tool)
    }

    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        let on_room = [&self.start, &self.go_to_lobby, &self.delete, &self.keep_group].into_iter();
        let in_rows = self.rows.iter().flat_map(|row| &row.tools);
        let on_people =
            self.listings.iter().flat_map(|it| it.tools.iter().chain(&it.further_tools));
        let changes = self.other_games.iter().map(|(_, tool)| tool);
        on_room.chain(&self.presets).chain(changes).chain(in_rows).chain(on_people)
    }
}

pub fn start(room: &RoomState) -> Tool {
    let runner = &room.people.runner;
    let label = match runner.stage {
        Stage::Podium => words!("tool-play-again"),
        Stage::Open | Stage::Started => words!("tool-start"),
    };
    let has_players = runner.roster().players().next().is_some();
    Tool::button(RoomTool::Start, label, has_players && !is_under_way(room))
}

/// Whether a new match would take the place of the last one's podium, and add to the season.
fn would_replace_results(room: &RoomState) -> bool {
    let runner = &room.people.runner;
    runner.stage != Stage::Started && runner.results().is_some()
}

fn is_under_way(room: &RoomState) -> bool {
    let runner = &room.people.runner;
    runner.stage == Stage::Started && !runner.roster().start_is_held
}

pub fn go_to_lobby(room: &RoomState) -> Tool {
    let is_available = room.people.runner.stage == Stage::Podium;
    Tool::button(RoomTool::GoToLobby, words!("tool-go-to-lobby"), is_available)
}

pub fn keep_group() -> Tool {
    Tool::button(RoomTool::KeepGroup, words!("tool-keep-group"), true)
}

fn start_row(labels: Option<[Words; 2]>, is_held: bool) -> ToolRow {
    let [hold, release] = labels.unwrap_or_else(|| [words!("tool-hold"), words!("tool-release")]);
    ToolRow::setting(
        words!("tool-start"),
        RoomTool::HoldStart,
        is_held,
        [(true, hold), (false, release)],
    )
}

fn pause_row(room: &RoomState) -> ToolRow {
    let pauses = [(false, words!("tool-running")), (true, words!("tool-paused"))];
    ToolRow::setting(words!("tool-game"), RoomTool::Pause, room.policy.paused, pauses)
        .under(Topic::Lesson)
}

fn room_rows(room: &RoomState) -> impl Iterator<Item = ToolRow> {
    let (policy, entry) = (room.policy, room.people.entry());
    let doors = [
        (Door::Open, words!("tool-door-open")),
        (Door::Ask, words!("tool-door-ask")),
        (Door::Locked, words!("tool-door-locked")),
    ];
    let audiences = [
        (Audience::Everyone, words!("tool-spectators-everyone")),
        (Audience::Invited, words!("tool-spectators-invited")),
        (Audience::Nobody, words!("tool-spectators-nobody")),
    ];
    let names = [(false, words!("tool-names-own")), (true, words!("tool-names-generated"))];
    let sounds = [(false, words!("tool-sound-allowed")), (true, words!("tool-sound-muted"))];

    let mut door = ToolRow::setting(words!("tool-newcomers"), RoomTool::SetDoor, entry.door, doors);
    if !room.people.knocking().is_empty() {
        door.tools.push(Tool::button(RoomTool::LetAllIn, words!("tool-let-all-in"), true));
    }
    let are_generated = entry.names_are_generated;
    let others = [
        ToolRow::setting(
            words!("tool-spectators"),
            RoomTool::SetAudience,
            policy.audience,
            audiences,
        ),
        ToolRow::setting(words!("tool-names"), RoomTool::GenerateNames, are_generated, names),
        ToolRow::setting(words!("tool-sound"), RoomTool::Mute, policy.muted, sounds),
        programs_row(room),
    ];
    let for_lesson = [door, bot_socket_row(room)].map(|row| row.under(Topic::Lesson));
    let others = others.map(|row| row.under(Topic::Room));
    for_lesson.into_iter().chain(others).map(ToolRow::kept_from_stand_in)
}

fn programs_row(room: &RoomState) -> ToolRow {
    let choices = [
        (Programs::Off, words!("tool-programs-off")),
        (Programs::Allowed, words!("tool-programs-allowed")),
        (Programs::Only, words!("tool-programs-only")),
    ];
    let kind = room.people.runner.game().kind;
    let takes_programs = kind.casts.programmable.is_some() || room.policy.programs != Programs::Off;
    let has_choice = takes_programs && !kind.is_only_for_programs;
    let choices = choices.into_iter().filter(|_| has_choice);
    ToolRow::setting(words!("tool-programs"), RoomTool::SetPrograms, room.policy.programs, choices)
}

/// The row has a button only while there is a program to remove.
fn bot_socket_row(room: &RoomState) -> ToolRow {
    let count = from_bot_socket(room).len();
    let label = words!("tool-clear-programs", count = count);
    let clear = (count > 0).then(|| Tool::button(RoomTool::ClearPrograms, label, true));
    ToolRow::new(words!("tool-bot-socket"), clear)
}

pub fn from_bot_socket(room: &RoomState) -> Vec<SeatId> {
    room.people.seats().select(|seat| seat.agent.gives_way() && !seat.is_revoked())
}
