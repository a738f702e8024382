//! The host's tools. One list says both what is shown and what is obeyed.

use super::audience::Audience;
use super::host::Authority;
use super::people::{Admission, Door, Seat, Stage};
use super::state::{Programs, RoomState};
use crate::draw::{Action, AnyAction, Color};
use crate::game::{GameId, HostTools, Presence, Profile, SeatId, Squad, Tool, ToolRow};
use crate::name::{Name, NameError};
use crate::words::{MESSAGES, Words, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RoomTool {
    Start,
    GoToLobby,
    ChangeGame(GameId),
    Delete,
    HoldStart(bool),
    Pause(bool),
    SetDoor(Door),
    SetAudience(Audience),
    SetPrograms(Programs),
    Mute(bool),
    GenerateNames(bool),
    LetAllIn,
    /// Removes the programs that came from the bot socket.
    ClearPrograms,
    Admit(SeatId),
    Remove(SeatId),
    Rename(SeatId),
}

impl Action for RoomTool {}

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
    pub rows: Vec<ToolRow>,
    pub situation: Words,
    /// Everyone who has given a name: first those at the door, then those inside, those who are gone,
    /// and the programs from the bot socket.
    pub listings: Vec<Listing>,
}

/// One line of the host's list of people.
#[derive(Debug, PartialEq, Hash)]
pub struct Listing {
    pub seat: SeatId,
    pub name: Name,
    pub admission: Admission,
    pub presence: Presence,
    pub is_idle: bool,
    pub is_program: bool,
    pub gives_way: bool,
    pub side: Option<(Words, Color)>,
    pub remark: Option<Words>,
    pub tools: Vec<Tool>,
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
        let other_games = runner.games().catalog.iter().filter(|other| {
            other.id != runner.game().kind.id
                && (room.policy.programs != Programs::Off || !other.is_only_for_programs)
        });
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
            listings.iter_mut().for_each(|listing| listing.tools.clear());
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
            rows: rows.collect(),
            situation: room.resumption_news().unwrap_or(situation),
            listings,
        }
    }

    pub fn inside(&self) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(|listing| listing.is_inside())
    }

    pub fn change_to(&self, game: &str) -> Option<&Tool> {
        self.other_games.iter().find(|(id, _)| *id == game).map(|(_, tool)| tool)
    }

    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        let on_room = [&self.start, &self.go_to_lobby, &self.delete].into_iter();
        let in_rows = self.rows.iter().flat_map(|row| &row.tools);
        let on_people = self.listings.iter().flat_map(|listing| &listing.tools);
        let changes = self.other_games.iter().map(|(_, tool)| tool);
        on_room.chain(&self.presets).chain(changes).chain(in_rows).chain(on_people)
    }
}

impl Listing {
    fn of(seat: &Seat, profile: Option<Profile>, room: &RoomState) -> Option<Self> {
        let &Seat { id, admission, presence, is_host, agent, .. } = seat;
        let (is_program, gives_way) = (agent.is_program(), agent.gives_way());
        let person = room.people.runner.roster().people.get(&id);
        let name = room.people.known_name(seat)?.clone();
        let Profile { side, remark, tools: of_game } = profile.unwrap_or_default();
        let remark =
            remark.or_else(|| seat.last_error.clone().filter(|_| !room.people.has_joined(id)));
        let tool = |action, label| Tool::button(action, label, true);
        let rename = tool(RoomTool::Rename(id), words!("tool-rename"));
        let tools = match admission {
            Admission::Outside => vec![
                tool(RoomTool::Admit(id), words!("tool-let-in")),
                tool(RoomTool::Remove(id), words!("tool-turn-away")),
            ],
            Admission::Removed => vec![tool(RoomTool::Admit(id), words!("tool-readmit")), rename],
            Admission::Inside => {
                let remove = Tool::button(RoomTool::Remove(id), words!("tool-remove"), !is_host);
                of_game.into_iter().chain([remove, rename]).collect()
            }
        };
        let is_idle = person.is_some_and(|person| person.is_idle);
        Some(Self {
            seat: id,
            name,
            admission,
            presence,
            is_idle,
            is_program,
            gives_way,
            side,
            remark,
            tools,
        })
    }

    pub fn label(&self) -> Words {
        self.name.marked(self.is_program)
    }

    pub fn is_inside(&self) -> bool {
        self.admission == Admission::Inside && !self.presence.is_gone()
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

/// Whether a new match would replace results that the host may not have downloaded yet.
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
}

fn room_rows(room: &RoomState) -> [ToolRow; 6] {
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
    let anyone_knocks = !room.people.knocking().is_empty();
    door.tools.push(Tool::button(RoomTool::LetAllIn, words!("tool-let-all-in"), anyone_knocks));
    [
        door.kept_from_stand_in(),
        ToolRow::setting(
            words!("tool-spectators"),
            RoomTool::SetAudience,
            policy.audience,
            audiences,
        )
        .kept_from_stand_in(),
        ToolRow::setting(
            words!("tool-names"),
            RoomTool::GenerateNames,
            entry.names_are_generated,
            names,
        )
        .kept_from_stand_in(),
        ToolRow::setting(words!("tool-sound"), RoomTool::Mute, policy.muted, sounds)
            .kept_from_stand_in(),
        programs_row(room).kept_from_stand_in(),
        bot_socket_row(room).kept_from_stand_in(),
    ]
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

fn from_bot_socket(room: &RoomState) -> Vec<SeatId> {
    room.people.seats().select(|seat| seat.agent.gives_way() && !seat.is_revoked())
}

/// Does nothing unless the tool is on offer to that authority now. `typed` is for a new name.
pub fn use_tool(
    room: &mut RoomState,
    action: &AnyAction,
    authority: Authority,
    typed: &str,
) -> Result<(), Words> {
    if !Toolbox::of(room, authority).tools().any(|tool| tool.action == *action && tool.is_available)
    {
        return Ok(());
    }
    let people = &mut room.people;
    match action.get().copied() {
        None => people.runner.use_tool(action.clone()),
        Some(RoomTool::Start) => {
            room.policy.paused = false;
            people.runner.start();
        }
        Some(RoomTool::GoToLobby) => people.runner.go_to_lobby(),
        Some(RoomTool::ChangeGame(game)) => {
            room.policy.paused = false;
            people.change_game(game)?;
            room.set_programs(room.policy.programs);
        }
        Some(RoomTool::Delete) => room.policy.is_deleted = true,
        Some(RoomTool::HoldStart(is_held)) => people.runner.hold_start(is_held),
        Some(RoomTool::Pause(paused)) => room.policy.paused = paused,
        Some(RoomTool::Mute(muted)) => room.policy.muted = muted,
        Some(RoomTool::SetAudience(audience)) => room.policy.audience = audience,
        Some(RoomTool::SetPrograms(programs)) => room.set_programs(programs),
        Some(RoomTool::SetDoor(door)) => people.set_door(door),
        Some(RoomTool::GenerateNames(are_generated)) => people.generate_names(are_generated),
        Some(RoomTool::LetAllIn) => {
            for seat in people.knocking() {
                people.set_admission(seat, Admission::Inside);
            }
        }
        Some(RoomTool::ClearPrograms) => {
            for seat in from_bot_socket(room) {
                // Removed first, so that the game does not count this as a lost connection.
                room.people.set_admission(seat, Admission::Removed);
                room.people.revoke(seat, room.now);
            }
        }
        Some(RoomTool::Admit(seat)) => people.set_admission(seat, Admission::Inside),
        Some(RoomTool::Remove(seat)) => people.set_admission(seat, Admission::Removed),
        Some(RoomTool::Rename(seat)) => people.rename(seat, new_name(typed)?),
    }
    Ok(())
}

fn new_name(typed: &str) -> Result<Name, Words> {
    Name::parse(typed).map_err(|error| match error {
        NameError::Empty => words!("dashboard-new-name-empty"),
        _ => error.into(),
    })
}
