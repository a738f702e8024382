//! One line of the host's list of people, with the tools for that person.

use std::sync::Arc;

use super::dashboard::{RoomTool, Tab};
use super::people::{Admission, Passcode, Seat};
use super::signing_in::claimed_members;
use super::state::RoomState;
use crate::draw::Color;
use crate::game::{Presence, Profile, SeatId, Tool};
use crate::name::Name;
use crate::words::{MESSAGES, Words, words};

#[derive(Debug, PartialEq, Hash)]
pub struct Listing {
    pub seat: SeatId,
    pub name: Name,
    /// Someone who waits for the host to vouch for them counts as outside.
    pub admission: Admission,
    pub presence: Presence,
    pub is_idle: bool,
    pub is_program: bool,
    pub gives_way: bool,
    pub side: Option<(Words, Color)>,
    pub remark: Option<Words>,
    pub passcode: Option<Passcode>,
    /// For someone who has opened the editor.
    pub progress: Option<Progress>,
    /// The buttons under the list.
    pub tools: Vec<Tool>,
    /// The buttons on the tabs that those open.
    pub further_tools: Vec<Tool>,
}

/// How a pupil is getting on. Of one who is away, only what they have passed is known.
#[derive(Debug, Default, PartialEq, Hash)]
pub struct Progress {
    pub passed: Vec<bool>,
    pub task: Option<Words>,
    pub text: Arc<str>,
    pub error: Option<Arc<str>>,
    pub stuck_minutes: u64,
    pub has_hand_up: bool,
    pub is_projected: bool,
}

impl Listing {
    pub fn of(seat: &Seat, profile: Option<Profile>, room: &RoomState) -> Option<Self> {
        let &Seat { id, admission, presence, agent, .. } = seat;
        let claimed = claimed_members(room, id).into_iter();
        let claimed = Vec::from_iter(claimed.filter_map(|it| Some((it, room.people.name(it)?))));
        let name = claimed
            .first()
            .map(|&(_, name)| name)
            .or(seat.claimed_name())
            .or(room.people.known_name(seat))?
            .clone();
        let Profile { side, remark, passed, tools: of_game } = profile.unwrap_or_default();
        let remark =
            remark.or_else(|| seat.last_error.clone().filter(|_| !room.people.has_joined(id)));
        let person = room.people.runner.roster().people.get(&id);
        let listing = Self {
            seat: id,
            name,
            admission,
            presence,
            is_idle: person.is_some_and(|person| person.is_idle),
            is_program: agent.is_program(),
            gives_way: agent.gives_way(),
            side,
            remark,
            passcode: seat.member.as_ref().map(|member| member.passcode),
            progress: seat.work.map(|_| Progress::of(seat, passed, room)),
            tools: tools(seat, of_game),
            further_tools: further_tools(seat, room),
        };
        Some(if seat.claimed_name().is_none() { listing } else { listing.of_claimant(&claimed) })
    }

    /// Anyone can type a name, so the host is given a number to look for on the screen of whoever asks.
    fn of_claimant(self, claimed: &[(SeatId, &Name)]) -> Self {
        let vouch = |&(member, name): &(SeatId, &Name)| {
            Tool::button(
                RoomTool::Vouch { claimant: self.seat, member },
                words!("tool-let-in-as", name = name),
                true,
            )
        };
        let turn_down = Tool::button(RoomTool::TurnDown(self.seat), words!("tool-turn-away"), true);
        let tools = claimed.iter().map(vouch).chain([turn_down]).collect();
        let remark = Some(match claimed {
            [] => words!("dashboard-nobody-has-name"),
            _ => words!("dashboard-has-forgotten", number = self.seat.0),
        });
        let (admission, further_tools) = (Admission::Outside, Vec::new());
        Self { admission, is_program: false, remark, tools, further_tools, ..self }
    }

    pub fn label(&self) -> Words {
        self.name.marked(self.is_program)
    }

    pub fn is_inside(&self) -> bool {
        self.admission == Admission::Inside && !self.presence.is_gone()
    }

    pub fn has_hand_up(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.has_hand_up)
    }

    /// That tool, if this person has it.
    pub fn tool(&self, wanted: RoomTool) -> Option<&Tool> {
        let mut all = self.tools.iter().chain(&self.further_tools);
        all.find(|tool| tool.action.get() == Some(&wanted))
    }
}

impl Progress {
    fn of(seat: &Seat, passed: Vec<bool>, room: &RoomState) -> Self {
        let Some(status) = &seat.pupil else { return Self { passed, ..Self::default() } };
        Self {
            passed,
            task: status.task.as_ref().map(|task| task.title.clone()),
            text: Arc::clone(&status.text),
            error: status.error.clone(),
            stuck_minutes: status.stuck_since.map_or(0, |it| (room.now - it).seconds_passed() / 60),
            has_hand_up: status.has_hand_up,
            is_projected: room.policy.projected == Some(seat.id),
        }
    }
}

fn tools(seat: &Seat, of_game: Vec<Tool>) -> Vec<Tool> {
    let (id, tool) = (seat.id, |action, label| Tool::button(action, label, true));
    let open = |tab, label, is_available| Tool::button(RoomTool::Open(tab), label, is_available);
    let first = match seat.admission {
        Admission::Outside => {
            return vec![
                tool(RoomTool::Admit(id), words!("tool-let-in")),
                tool(RoomTool::Remove(id), words!("tool-turn-away")),
            ];
        }
        Admission::Removed => vec![tool(RoomTool::Admit(id), words!("tool-readmit"))],
        Admission::Inside => {
            let remove = Tool::button(RoomTool::Remove(id), words!("tool-remove"), !seat.is_host);
            of_game.into_iter().chain([remove]).collect()
        }
    };
    let passcode =
        seat.member.as_ref().map(|_| open(Tab::Passcode(id), words!("tool-passcode"), true));
    let delete = open(Tab::DeletionOf(id), words!("tool-delete-person"), !seat.is_host);
    let rename = tool(RoomTool::Rename(id), words!("tool-rename"));
    first.into_iter().chain(passcode).chain([delete, rename]).collect()
}

fn further_tools(seat: &Seat, room: &RoomState) -> Vec<Tool> {
    let (id, is_projected) = (seat.id, room.policy.projected == Some(seat.id));
    let project = match is_projected {
        true => (RoomTool::Project(None), words!("tool-stop-projecting")),
        false => (RoomTool::Project(Some(id)), words!("tool-project")),
    };
    let has_hand_up = seat.pupil.as_ref().is_some_and(|status| status.has_hand_up);
    let may_reset = seat.member.is_some() && !seat.is_host;
    vec![
        Tool::switch(project.0, project.1, is_projected, seat.pupil.is_some()),
        Tool::button(RoomTool::LowerHand(id), words!("tool-lower-hand"), has_hand_up),
        Tool::button(RoomTool::NewPasscode(id), words!("tool-new-passcode"), may_reset),
        Tool::button(RoomTool::DeletePerson(id), words!("tool-delete"), !seat.is_host),
    ]
}
