//! The people of a room: who gets in, and when they are forgotten.

mod attention;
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
use super::secret::{Fingerprint, Sealed, Secret};
use crate::game::{
    GRACE, Input, Join, Preferences, Presence, RunningGame, SeatId, Snapshot, TeamChoice,
};
use crate::name::Name;
use crate::time::{Step, Steps};
use crate::words::Words;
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

    /// The name that this seat has joined the game under.
    pub fn name(&self, seat: SeatId) -> Option<&Name> {
        self.runner.roster().name(seat)
    }

    /// False for someone who is back and has found no place, though the game remembers them.
    pub fn has_joined(&self, seat: SeatId) -> bool {
        self.runner.roster().people.get(&seat).is_some_and(|person| {
            !(person.presence.is_gone() && self.seats.get(seat).is_some_and(Seat::is_inside))
        })
    }

    /// The name that this seat will join under, if it is not theirs to choose.
    pub fn given_name(&self, seat: SeatId) -> Option<Name> {
        let given = || names::given(self.seats.get(seat)?, self.entry.names_are_generated);
        self.name(seat).cloned().or_else(given)
    }

    /// Whether this person plays under a generated name, has never given their own, and may give it.
    pub fn is_asked_for_name(&self, seat: &Seat) -> bool {
        !self.entry.names_are_generated && names::has_only_generated(seat, &self.runner)
    }

    /// Whether the room has been empty for so long that whoever comes is here for another lesson.
    pub fn is_deserted(&self, now: Step) -> bool {
        now - self.last_occupied >= DESERTED_TIME
    }

    /// The name that this person plays under, or else the one that they have given.
    pub fn known_name<'a>(&'a self, seat: &'a Seat) -> Option<&'a Name> {
        self.name(seat.id).or(seat.own_name.as_ref())
    }

    /// Whether the seat has a name or the host's rights. Without either there is nothing to come back to.
    pub fn is_worth_keeping(&self, seat: &Seat) -> bool {
        self.known_name(seat).is_some() || seat.keeps_host_key() || seat.host_key.is_some()
    }

    pub fn knocking(&self) -> Vec<SeatId> {
        self.seats.select(Seat::is_knocking)
    }

    /// How many wait for the host: at the door, or to be vouched for.
    pub fn waiting(&self) -> usize {
        self.seats.select(|seat| seat.is_knocking() || seat.claimed_name().is_some()).len()
    }

    pub fn has_host(&self) -> bool {
        self.seats.all().iter().any(|seat| seat.is_host && seat.has_connection())
    }

    /// Whether this browser holds a seat that has been let in.
    pub fn has_let_in(&self, browser: &Fingerprint) -> bool {
        let mut seats = self.seats.all().iter();
        seats.any(|seat| seat.admission == Admission::Inside && seat.is_of_browser(browser))
    }

    /// Whether this is the key of a link on a host's screen. Such a link stays in the browser's history, so
    /// its key is derived from the host's seat, and ends with that.
    pub fn has_hosts_link(&self, key: &Secret, derive: fn(&Fingerprint) -> Secret) -> bool {
        let mut hosts = self.seats.all().iter().filter(|seat| seat.host_key.is_some());
        hosts.any(|seat| derive(&seat.token).fingerprint() == key.fingerprint())
    }

    pub fn is_full(&self) -> bool {
        self.seats.all().len() >= MAX_SEATS
    }

    /// The seat that a full room gives up for this newcomer, so that nobody can keep a class out by
    /// opening tabs or sockets. A program from the bot socket goes first, and takes no person's seat.
    pub fn spare_seat(&self, newcomer: Agent) -> Option<SeatId> {
        let programs = self.middle_of_flood(|seat| seat.agent.gives_way());
        programs.or_else(|| self.middle_of_flood(|_| !newcomer.gives_way()))
    }

    /// Picks a seat to evict. Only a flood fills a room, and a flood's seats are alike. So this takes the middle
    /// seat of the most common kind that does not play, which spares people who came before or after the flood.
    fn middle_of_flood(&self, is_meant: impl Fn(&Seat) -> bool) -> Option<SeatId> {
        let of_kind = |kind: (bool, bool)| {
            self.seats.select(|seat| {
                is_meant(seat)
                    && !(seat.is_host || seat.member.is_some() || self.is_playing(seat.id))
                    && (seat.has_connection(), self.is_worth_keeping(seat)) == kind
            })
        };
        let kinds = [(true, true), (false, true), (true, false), (false, false)].map(of_kind);
        let flood = kinds.into_iter().max_by_key(Vec::len)?;
        flood.get(flood.len() / 2).copied()
    }

    pub fn add_seat(&mut self, token: &Secret, now: Step) -> SeatId {
        let id = self.seats.next_id();
        let admission = if self.entry.door_in_force() == Door::Open {
            Admission::Inside
        } else {
            Admission::Outside
        };
        self.seats.add(Seat::new(id, token.fingerprint(), admission, now));
        id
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

    /// Sets the name to knock or to join under, if the seat has none.
    pub fn suggest_name(&mut self, id: SeatId, name: Name) {
        let has_name = self.name(id).is_some();
        if let Some(seat) = self.seats.get_mut(id).filter(|_| !has_name) {
            seat.own_name.get_or_insert(name);
        }
    }

    /// Stores the browser claim that lets a new tab have the seat back, and the host key sealed with the seat's
    /// token.
    pub fn set_claims(
        &mut self,
        id: SeatId,
        browser_claim: Option<BrowserClaim>,
        host_key: Option<Sealed>,
    ) {
        if let Some(seat) = self.seats.get_mut(id) {
            if let Some((member, claim)) = seat.member.as_mut().zip(browser_claim.as_ref()) {
                member.note_browser(&claim.browser);
            }
            seat.is_remembered &= host_key.is_some();
            (seat.browser_claim, seat.host_key) = (browser_claim, host_key);
        }
    }

    /// Voids the seat's token and claims. Its name and results stay until they are due to be forgotten.
    pub fn revoke(&mut self, id: SeatId, now: Step) {
        self.set_claims(id, None, None);
        self.change(id, |seat| {
            if seat.has_connection() {
                seat.vacated = now;
            }
            seat.presence = Presence::Disconnected;
            (seat.token, seat.is_host) = (Fingerprint::void(), false);
        });
    }

    pub fn replace_token(&mut self, id: SeatId, old: &Secret, new: &Secret) {
        if let Some(seat) = self.seats.get_mut(id) {
            let host_key = seat.host_key.as_ref().and_then(|sealed| old.open(sealed));
            (seat.token, seat.host_key) = (new.fingerprint(), host_key.map(|key| new.seal(&key)));
        }
    }

    /// Gives up one seat, and lets its token resume another. If another browser has the host's rights by that seat,
    /// it keeps them in a seat of their own.
    pub fn pass_token(&mut self, from: SeatId, to: SeatId, now: Step) {
        let Some(own) = self.seats.get(from) else { return };
        let (token, is_remembered) = (own.token.clone(), own.is_remembered);
        let browser = own.browser_claim.as_ref().map(|claim| claim.browser.clone());
        self.forget(from);
        let spare = self.seats.next_id();
        let Some(seat) = self.seats.get_mut(to) else { return };
        let old_token = std::mem::replace(&mut seat.token, token);
        let is_others =
            seat.host_key.is_some() && !browser.is_some_and(|it| seat.is_of_browser(&it));
        let rights = is_others.then(|| Seat {
            is_host: true,
            host_key: seat.host_key.take(),
            browser_claim: seat.browser_claim.take(),
            is_remembered: std::mem::take(&mut seat.is_remembered),
            vacated: if seat.has_connection() { now } else { seat.vacated },
            ..Seat::new(spare, old_token, Admission::Inside, now)
        });
        seat.is_remembered |= is_remembered;
        rights.into_iter().for_each(|rights| self.seats.add(rights));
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

    pub fn knock(&mut self, id: SeatId, typed: &str) {
        if let Some(seat) =
            self.seats.get_mut(id).filter(|seat| seat.admission == Admission::Outside)
        {
            match Name::parse(typed) {
                Ok(name) => (seat.own_name, seat.last_error) = (Some(name), None),
                Err(error) => seat.last_error = Some(error.into()),
            }
        }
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

    pub fn set_admission(&mut self, id: SeatId, admission: Admission) {
        self.change(id, |seat| (seat.admission, seat.last_error) = (admission, None));
    }

    pub fn set_door(&mut self, door: Door) {
        self.set_entry(EntryRules { door, ..self.entry });
    }

    pub fn await_host(&mut self, awaits_host: bool) {
        self.set_entry(EntryRules { awaits_host, ..self.entry });
    }

    /// Changes the entry rules. When the door closes, visitors who have not joined yet are put outside.
    fn set_entry(&mut self, entry: EntryRules) {
        let earlier = std::mem::replace(&mut self.entry, entry);
        let (moved, admission) = match (earlier.door_in_force(), entry.door_in_force()) {
            (_, Door::Open) => {
                (self.seats.select(|seat| seat.admission == Admission::Outside), Admission::Inside)
            }
            (Door::Open, _) => {
                let is_only_open = |seat: &Seat| {
                    seat.admission == Admission::Inside
                        && !seat.is_host
                        && self.name(seat.id).is_none()
                };
                (self.seats.select(is_only_open), Admission::Outside)
            }
            _ => return,
        };
        moved.into_iter().for_each(|id| self.set_admission(id, admission));
    }

    pub fn generate_names(&mut self, are_generated: bool) {
        if std::mem::replace(&mut self.entry.names_are_generated, are_generated) != are_generated {
            self.seats.all_mut().for_each(|it| names::switch(it, are_generated, &mut self.runner));
        }
    }

    pub fn rename(&mut self, id: SeatId, name: Name) {
        if let Some(seat) = self.seats.get_mut(id) {
            names::replace(seat, name, &mut self.runner);
            seat.is_named_by_host = true;
        }
    }

    /// Renames a person to what they typed, but only if they are being asked for their own name.
    pub fn give_own_name(&mut self, id: SeatId, typed: &str) {
        let is_asked = self.seats.get(id).is_some_and(|seat| self.is_asked_for_name(seat));
        if let Some(seat) = self.seats.get_mut(id).filter(|_| is_asked) {
            let named = Name::parse(typed).map(|name| names::replace(seat, name, &mut self.runner));
            seat.last_error = named.err().map(Words::from);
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
