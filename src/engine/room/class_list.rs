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
}

impl ClassList {
    pub(super) fn of(room: &RoomState, language: Language) -> Self {
        let (people, roster) = (&room.people, room.people.runner.roster());
        let mut members = Vec::from_iter(people.members().map(|(seat, name, member)| {
            ListedMember { name: name.clone(), passcode: member.passcode, work: seat.work }
        }));
        members.sort_by_cached_key(|member| member.name.folded());
        let matches = people.season.sheet(roster, language);
        Self { members, standings: people.season.table(roster), matches }
    }
}
