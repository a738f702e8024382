//! The people of a room: who is there, what the game is told of them, and when they are forgotten.

mod admitting;
mod attention;
mod claims;
mod door;
mod expiry;
mod games;
mod generated_names;
mod group;
mod member;
mod names;
mod passcode;
mod pupil;
mod runner;
mod season;
mod seats;

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::rngs::StdRng;

pub use self::door::{Door, EntryRules};
pub use self::expiry::{BREAK_TIME, SEAT_MEMORY, memory};
pub use self::games::Games;
pub use self::member::{MAX_MEMBERS, Member, SignIn};
pub use self::passcode::{PASSCODE_LENGTH, Passcode, Symbol};
pub use self::runner::{GameRunner, Stage};
pub use self::season::{MAX_MATCHES, Season, Standing};
pub use self::seats::{Admission, Agent, BrowserClaim, Seat, Seats};
use crate::game::{
    GRACE, Input, Join, Preferences, Presence, RunningGame, SeatId, Snapshot, TeamChoice,
};
use crate::name::Name;
use crate::time::{Step, Steps};
use crate::work::WorkId;

const MAX_SEATS: usize = 320;

const DESERTED_TIME: Steps = Steps::seconds(600.0);

pub struct People {
    seats: Seats,
    pub runner: GameRunner,
    entry: EntryRules,
    /// When somebody was last inside.
    last_occupied: Step,
    /// The room is that of someone alone at the editor, and has no host.
    pub is_for_one: bool,
    /// Everyone who joins becomes a member.
    pub keeps_group: bool,
    /// Shared with the room's record, which is taken five times a second.
    pub season: Arc<Season>,
    /// The work of deleted people that the store may still hold.
    pub deleted_work: BTreeSet<WorkId>,
    /// Draws passcodes. It is apart from the games' chance, which players can watch.
    pub secrets: StdRng,
}

impl People {
    /// None of the `seats` may have a connection yet.
    pub fn new(
        seats: Seats,
        runner: GameRunner,
        entry: EntryRules,
        last_occupied: Step,
        secrets: StdRng,
    ) -> Self {
        let (is_for_one, keeps_group, season, deleted_work) = Default::default();
        Self {
            seats,
            runner,
            entry,
            last_occupied,
            is_for_one,
            keeps_group,
            season,
            deleted_work,
            secrets,
        }
    }

    /// For what the game need not be told of: a seat's membership, its signing in and its editor's status.
    pub fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.get_mut(id)
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn entry(&self) -> EntryRules {
        self.entry
    }

    pub fn last_occupied(&self) -> Step {
        self.last_occupied
    }

    /// False for someone who is back and has found no place, though the game remembers them.
    pub fn has_joined(&self, seat: SeatId) -> bool {
        self.runner.roster().people.get(&seat).is_some_and(|person| {
            !(person.presence.is_gone() && self.seats.get(seat).is_some_and(Seat::is_inside))
        })
    }

    /// Whether the room has been empty for so long that whoever comes is here for another lesson.
    pub fn is_deserted(&self, now: Step) -> bool {
        now - self.last_occupied >= DESERTED_TIME
    }

    /// Whether the seat has a name or the host's rights. Without either there is nothing to come back to.
    pub fn is_worth_keeping(&self, seat: &Seat) -> bool {
        self.known_name(seat).is_some() || seat.keeps_host_key() || seat.host_key.is_some()
    }

    pub fn has_host(&self) -> bool {
        self.seats.all().iter().any(|seat| seat.is_host && seat.has_connection())
    }

    /// The holder of the host key is let in, whatever the door.
    pub fn connect(&mut self, id: SeatId, presence: Presence, is_host: bool, now: Step) {
        self.change(id, |seat| {
            if seat.presence == Presence::Disconnected {
                seat.arrived = now;
            }
            if is_host {
                seat.admission = Admission::Inside;
            }
            (seat.presence, seat.is_host, seat.is_at_dashboard) = (presence, is_host, false);
        });
    }

    pub fn make_host(&mut self, id: SeatId) {
        self.seats.get_mut(id).into_iter().for_each(|seat| seat.is_host = true);
    }

    /// Call this before [`People::connect`], which tells the game.
    pub fn set_agent(&mut self, id: SeatId, agent: Agent) {
        if let Some(seat) = self.seats.get_mut(id) {
            seat.agent = agent;
        }
    }

    pub fn is_program(&self, id: SeatId) -> bool {
        self.seats.get(id).is_some_and(|seat| seat.agent.is_program())
    }

    /// Whether the seat has been let in and has joined the game.
    pub fn is_playing(&self, id: SeatId) -> bool {
        self.seats.get(id).is_some_and(Seat::is_inside) && self.has_joined(id)
    }

    pub fn set_at_dashboard(&mut self, id: SeatId, is_at_dashboard: bool) {
        self.change(id, |seat| seat.is_at_dashboard = is_at_dashboard);
    }

    /// Changes the game. Everyone who is inside joins the new one, under the name that they have.
    pub fn change_game(&mut self, next: RunningGame) {
        self.runner.change_game(next);
        self.seats.select(Seat::is_inside).into_iter().for_each(|id| self.change(id, |_| {}));
    }

    /// The seat's tab has been hidden or shown.
    pub fn set_presence(&mut self, id: SeatId, presence: Presence) {
        if self.seats.get(id).is_some_and(|seat| seat.presence != presence) {
            self.change(id, |seat| seat.presence = presence);
        }
    }

    pub fn keep_preferences(&mut self, id: SeatId, preferences: Preferences) {
        if let Some(seat) = self.seats.get_mut(id) {
            seat.preferences = preferences;
        }
    }

    pub fn vacate(&mut self, id: SeatId, now: Step) {
        self.change(id, |seat| (seat.presence, seat.vacated) = (Presence::Dropped, now));
    }

    pub fn forget(&mut self, id: SeatId) {
        self.change(id, |seat| seat.presence = Presence::Disconnected);
        self.runner.forget(id);
        self.seats.remove(id);
        if self.season.knows(id) {
            Arc::make_mut(&mut self.season).forget(|seat| seat == id);
        }
    }

    /// Resumes a round from its snapshot, and returns whether the game could. Its players then count as
    /// reconnecting.
    pub fn resume(&mut self, round: &Snapshot, players: &[SeatId], now: Step) -> bool {
        let goes_on = self.runner.resume(round, players);
        for seat in self.seats.all_mut().filter(|seat| goes_on && players.contains(&seat.id)) {
            (seat.presence, seat.vacated) = (Presence::Dropped, now);
        }
        goes_on
    }

    /// Counts everyone as gone without telling the game, which cannot be trusted after a panic.
    pub fn abandon(&mut self) {
        self.seats.disconnect_all();
    }

    /// Joins the game, unless the name is a member's. The newcomer is then asked whether they are that member.
    pub fn join(&mut self, id: SeatId, typed: &str, side: Option<TeamChoice>) {
        let Some(seat) = self.seats.get(id).filter(|seat| self.is_newcomer(seat)) else { return };
        let may_be_member = self.name(id).is_none() && !seat.agent.gives_way();
        match self.given_name(id).map_or_else(|| Name::parse(typed), Ok) {
            Ok(name) if may_be_member && !self.members_called(&name).is_empty() => {
                let sign_in = SignIn { join: Some(Join(side)), ..SignIn::under(name) };
                self.change(id, |seat| seat.sign_in = Some(sign_in));
            }
            Ok(name) => self.join_as_new(id, &name, side),
            Err(error) => self.change(id, |seat| seat.last_error = Some(error.into())),
        }
    }

    pub fn join_as_new(&mut self, id: SeatId, name: &Name, side: Option<TeamChoice>) {
        let Some(seat) = self.seats.get_mut(id).filter(|seat| seat.is_inside()) else { return };
        let presence = seat.presence_in_game();
        seat.last_error = self.runner.join(id, name, side, presence, seat.agent).err();
        if self.keeps_group && seat.last_error.is_none() && !seat.agent.gives_way() {
            self.enrol(id);
        }
    }

    /// Passes input to the game, but only from someone who has been let in.
    pub fn input(&mut self, id: SeatId, input: Input) {
        if self.seats.get(id).is_some_and(Seat::is_inside) {
            self.runner.input(id, input);
        }
    }

    /// Does what is due by now: disconnects, forgets, and tells the game whom to expect.
    pub fn pass_time(&mut self, now: Step) {
        let is_overdue =
            |seat: &Seat| seat.presence == Presence::Dropped && now - seat.vacated >= GRACE;
        for id in self.seats.select(is_overdue) {
            self.set_presence(id, Presence::Disconnected);
        }
        self.end_rights(now);
        let is_past = |seat: &Seat| {
            let memory = memory(seat.member.is_some() || seat.is_remembered);
            seat.presence == Presence::Disconnected
                && (now - seat.vacated >= memory || !self.is_worth_keeping(seat))
        };
        self.seats.select(is_past).into_iter().for_each(|id| self.forget(id));

        if self.seats.all().iter().any(Seat::is_inside) {
            self.last_occupied = now;
        }
        if self.has_host() {
            self.seats.all_mut().for_each(|seat| seat.has_met_host |= seat.is_inside());
        }

        let is_expected = |it: &&Seat| !it.is_host && !it.agent.gives_way() && self.is_newcomer(it);
        let expected = self.seats.all().iter().filter(is_expected);
        self.runner.expect(expected.map(|seat| (seat.id, self.given_name(seat.id))).collect());
    }

    /// Takes from those who have gone what they may no longer have.
    pub fn end_rights(&mut self, now: Step) {
        let is_for_one = self.is_for_one;
        for seat in self.seats.all_mut().filter(|seat| seat.presence == Presence::Disconnected) {
            seat.pupil = None;
            expiry::end_rights(seat, now - seat.vacated, is_for_one);
        }
    }

    pub fn assert_invariants(&self) {
        let roster = self.runner.roster();
        assert!(self.seats.all().len() <= MAX_SEATS);
        for seat in self.seats.all() {
            assert!(
                seat.admission != Admission::Outside || self.entry.door_in_force() != Door::Open
            );
            assert!(seat.admission == Admission::Inside || !seat.is_host);
            let is_playing = roster.people.get(&seat.id).is_some_and(|it| !it.presence.is_gone());
            let is_newcomer = self.is_newcomer(seat);
            assert_eq!(
                usize::from(is_playing) + usize::from(is_newcomer),
                usize::from(seat.is_inside())
            );
        }
        let mut known = roster.people.keys().chain(roster.newcomers.keys());
        assert!(known.all(|&id| self.seats.get(id).is_some()), "the game knows a lost seat");
        let names = roster.players().map(|(_, person)| unicase::UniCase::new(person.name.as_str()));
        let distinct: std::collections::HashSet<_> = names.collect();
        assert_eq!(distinct.len(), roster.players().count(), "two players share a name");
    }

    fn is_newcomer(&self, seat: &Seat) -> bool {
        seat.is_inside() && !self.has_joined(seat.id)
    }

    /// Changes a seat's presence or admission, and tells the game.
    fn change(&mut self, id: SeatId, change: impl FnOnce(&mut Seat)) {
        let Some(seat) = self.seats.get_mut(id) else { return };
        change(seat);
        if let Err(no_place) = self.runner.set_presence(id, seat.presence_in_game(), seat.agent) {
            seat.last_error = Some(no_place);
        }
    }
}
