//! What the host can print and download about the room's people.

use super::people::{Passcode, Standing};
use super::state::RoomState;
use crate::name::Name;
use crate::words::{Language, Words};
use crate::work::WorkId;

pub struct ClassList {
    /// By name.
    pub members: Vec<ListedMember>,
    pub standings: Vec<Standing>,
    /// The headings and the rows of the last matches.
    pub matches: (Vec<Words>, Vec<(Name, Vec<Words>)>),
}

pub struct ListedMember {
    pub name: Name,
    pub passcode: Passcode,
    pub work: Option<WorkId>,
    /// The id of their own game that is running.
    pub running: Option<String>,
}

impl ClassList {
    pub(super) fn of(room: &RoomState, language: Language) -> Self {
        let (people, roster) = (&room.people, room.people.runner.roster());
        let mut members = Vec::from_iter(people.members().map(|(seat, name, member)| {
            let running = people
                .runner
                .game()
                .authoring()
                .and_then(|it| it.running(seat.id))
                .map(String::from);
            ListedMember { name: name.clone(), passcode: member.passcode, work: seat.work, running }
        }));
        members.sort_by_cached_key(|member| member.name.folded());
        let matches = people.season.sheet(roster, language);
        Self { members, standings: people.season.table(roster), matches }
    }
}
