//! What outlasts a room's time in memory. `web::store::document` says how its format may change.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;
use std::sync::Arc;

use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::audience::Audience;
use super::code::Code;
use super::dashboard::Tab;
use super::guesses::Guesses;
use super::host::Host;
use super::people::{
    Admission, Agent, BrowserClaim, Door, EntryRules, GameRunner, Games, Member, People,
    SEAT_MEMORY, Season, Seat, Seats, Stage, memory,
};
use super::policy::{Policy, Programs};
use super::secret::{Fingerprint, Sealed};
use super::state::RoomState;
use super::unknown::Unknown;
use crate::game::{Catalog, Preferences, RunningGame, Saved, SeatId};
use crate::name::Name;
use crate::time::{Date, LONG_MEMORY, Step};
use crate::work::{LinkKey, WorkId};

/// A room as it is stored. Dates are to the minute, so that time alone changes the record only once a minute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    used: Date,
    /// When someone was last inside.
    occupied: Date,
    host_key: Fingerprint,
    spectator_key: Fingerprint,
    /// Whether a host leads the room. None in an older record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    class: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    host_seen: Option<Date>,
    #[serde(rename = "desk")]
    dashboard: Tab,
    #[serde(default, skip_serializing_if = "Not::not")]
    host_is_watching: bool,
    host_has_seen_link: bool,
    door: Door,
    audience: Audience,
    muted: bool,
    generated_names: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    programs: Option<Programs>,
    seats: Vec<SeatRecord>,
    game: GamePart,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stage: Option<Stage>,
    /// What the inactive games have saved, by game id.
    #[serde(rename = "shelved", default, skip_serializing_if = "BTreeMap::is_empty")]
    inactive: BTreeMap<String, Map<String, Value>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_finished: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    for_one: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    owner: Option<SeatId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<LinkKey>,
    #[serde(default, skip_serializing_if = "Not::not")]
    keeps_group: bool,
    #[serde(default, skip_serializing_if = "Season::is_empty")]
    season: Arc<Season>,
    #[serde(default, skip_serializing_if = "Guesses::is_empty")]
    guesses: Guesses,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub deleted_work: BTreeSet<WorkId>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct GamePart {
    held: bool,
    #[serde(flatten)]
    own: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SeatRecord {
    number: u32,
    token: Fingerprint,
    seen: Date,
    #[serde(rename = "standing")]
    admission: Admission,
    is_host: bool,
    muted: bool,
    plain: bool,
    /// The name that the person has joined the game under.
    name: Option<Name>,
    own_name: Option<Name>,
    #[serde(default, skip_serializing_if = "Not::not")]
    named_by_host: bool,
    #[serde(rename = "keepsake", default, skip_serializing_if = "Option::is_none")]
    browser_claim: Option<BrowserClaim>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    host_key: Option<Sealed>,
    #[serde(default, skip_serializing_if = "Not::not")]
    met_host: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    bot_socket: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    remembered: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    member: Option<Member>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    work: Option<WorkId>,
    game: Value,
    #[serde(rename = "shelved", default, skip_serializing_if = "BTreeMap::is_empty")]
    inactive: BTreeMap<String, Value>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// A hash of the parts of a record that a snapshot must agree with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordHash([u8; 32]);

impl Record {
    pub(super) fn of(room: &RoomState) -> Self {
        let RoomState { host, people, unknown, .. } = room;
        let (Policy { audience, muted, programs, .. }, entry) = (room.policy, people.entry());
        let date = |step: Step| Date(room.date_of(step).0 / 60 * 60);
        let roster = people.runner.roster();
        let mut saved = people.runner.game().save(roster);
        let inactive = people.runner.games().inactive();
        let kept = people.seats().all().iter().filter(|seat| people.is_worth_keeping(seat));
        let seats = kept.map(|seat| {
            let inactive = inactive.clone().filter_map(|(id, saved)| {
                Some((id.to_string(), saved.people.get(&seat.id)?.clone()))
            });
            let game = saved.people.remove(&seat.id).filter(|_| people.name(seat.id).is_some());
            SeatRecord {
                number: seat.id.0,
                token: seat.token.clone(),
                seen: date(if seat.has_connection() { room.now } else { seat.vacated }),
                admission: seat.admission,
                is_host: seat.is_host,
                muted: seat.preferences.muted,
                plain: seat.preferences.plain,
                name: people.name(seat.id).cloned(),
                own_name: seat.own_name.clone(),
                named_by_host: seat.is_named_by_host,
                browser_claim: seat.browser_claim.clone(),
                host_key: seat.host_key.clone(),
                met_host: seat.has_met_host,
                bot_socket: seat.agent == Agent::BotSocket,
                remembered: seat.is_remembered,
                member: seat.member.clone(),
                work: seat.work,
                game: game.unwrap_or_default(),
                inactive: inactive.collect(),
                unknown: unknown.of_seats.get(&seat.id).cloned().unwrap_or_default(),
            }
        });
        Record {
            used: date(room.now),
            occupied: date(people.last_occupied()),
            host_key: host.key.clone(),
            spectator_key: host.spectator_key.clone(),
            class: Some(host.leads_class),
            host_seen: host.leads_class.then(|| date(host.last_seen)),
            dashboard: host.tab.as_stored(),
            host_is_watching: host.is_watching,
            host_has_seen_link: host.has_seen_link,
            door: entry.door,
            audience,
            muted,
            generated_names: entry.names_are_generated,
            programs: Some(programs).filter(|&programs| programs != Programs::default()),
            seats: seats.collect(),
            game: GamePart { held: roster.start_is_held, own: saved.game },
            stage: Some(people.runner.stage).filter(|&stage| stage != Stage::default()),
            inactive: inactive.clone().map(|(id, saved)| (id.into(), saved.game.clone())).collect(),
            last_finished: people.runner.last_finished.clone(),
            for_one: people.is_for_one,
            owner: host.owner,
            link: room.link.clone(),
            keeps_group: people.keeps_group,
            season: Arc::clone(&people.season),
            guesses: room.guesses.clone(),
            deleted_work: people.deleted_work.clone(),
            unknown: unknown.of_room.clone(),
        }
    }

    pub(super) fn record_hash(&self) -> RecordHash {
        let people = self.joined().map(|it| (it.number, it.admission, &it.name, &it.game));
        let matters = (&self.game, self.stage, Vec::from_iter(people));
        RecordHash(
            Sha256::digest(serde_json::to_vec(&matters).expect("a record is plain data")).into(),
        )
    }

    /// The record without its expired seats, or none if the whole room has expired.
    pub fn aged(mut self, today: Date) -> Option<Self> {
        self.seats.retain(|it| today - it.seen < memory(it.member.is_some() || it.remembered));
        let is_forgotten = |id: SeatId| self.seats.iter().all(|seat| seat.number != id.0);
        Arc::make_mut(&mut self.season).forget(is_forgotten);
        self.owner.take_if(|&mut owner| is_forgotten(owner));
        self.guesses.drop_old(today);
        let is_only_visited = self.for_one && self.seats.is_empty();
        (today - self.used < if is_only_visited { SEAT_MEMORY } else { LONG_MEMORY })
            .then_some(self)
    }

    /// Whether a member of the room can come back to this work.
    pub fn keeps(&self, work: WorkId) -> bool {
        self.seats.iter().any(|seat| seat.work == Some(work) && seat.member.is_some())
    }

    /// Restores the room's games. `on` is the id of the one that was on, which gives way to the first if it is
    /// switched off. An error means that the active game's part of the record is damaged.
    pub fn games(&self, catalog: Catalog, on: &str, seed: u64) -> serde_json::Result<Games> {
        let people = self.joined().map(|seat| (SeatId(seat.number), seat.game.clone())).collect();
        let inactive = self.inactive.iter().map(|(id, game)| {
            let own = |it: &SeatRecord| Some((SeatId(it.number), it.inactive.get(id)?.clone()));
            (
                id.clone(),
                Saved { game: game.clone(), people: self.joined().filter_map(own).collect() },
            )
        });
        let mut all = BTreeMap::from_iter(inactive);
        all.insert(on.into(), Saved { game: self.game.own.clone(), people });
        let kind = catalog.iter().find(|kind| kind.id == on).unwrap_or(&catalog[0]);
        let game = RunningGame::reopen(kind, seed, all.remove(kind.id).as_ref())?;
        Ok(Games::new(catalog, game, seed, all))
    }

    fn joined(&self) -> impl Iterator<Item = &SeatRecord> {
        self.seats.iter().filter(|seat| seat.name.is_some())
    }

    pub(super) fn restore(
        self,
        code: Code,
        games: Games,
        today: Date,
        secrets: StdRng,
    ) -> RoomState {
        // The clock starts so far back that every date which still matters has its step.
        let epoch = Date(today.0.saturating_sub(LONG_MEMORY.seconds_passed()));
        let step = |date: Date| Step::default() + (date.min(today) - epoch);
        let now = step(today);
        let of_seats = self.seats.iter().map(|seat| (SeatId(seat.number), seat.unknown.clone()));
        let unknown = Unknown { of_room: self.unknown, of_seats: of_seats.collect() };

        let name = |seat: &SeatRecord| Some((SeatId(seat.number), seat.name.clone()?));
        let mut runner = GameRunner::new(games, self.seats.iter().filter_map(name));
        runner.hold_start(self.game.held);
        runner.stage = self.stage.unwrap_or_default();
        runner.last_finished = self.last_finished;
        let mut seats = Seats::default();
        for seat in self.seats {
            seats.add(Seat {
                is_host: seat.is_host,
                preferences: Preferences { muted: seat.muted, plain: seat.plain, touch: false },
                own_name: seat.own_name,
                is_named_by_host: seat.named_by_host,
                browser_claim: seat.browser_claim,
                host_key: seat.host_key,
                has_met_host: seat.met_host,
                agent: if seat.bot_socket { Agent::BotSocket } else { Agent::Hands },
                is_remembered: seat.remembered,
                member: seat.member,
                work: seat.work,
                vacated: step(seat.seen),
                ..Seat::new(SeatId(seat.number), seat.token, seat.admission, now)
            });
        }
        let mut host = Host::new(self.host_key, self.spectator_key, self.dashboard, now);
        (host.is_watching, host.has_seen_link) = (self.host_is_watching, self.host_has_seen_link);
        // Where the record does not say, a room that goes by its host's Start counts as a class's.
        host.leads_class = self.class.unwrap_or(self.game.held || self.stage.is_some());
        host.owner = self.owner;
        host.last_seen = step(self.host_seen.unwrap_or(self.occupied));
        let entry = EntryRules {
            door: self.door,
            names_are_generated: self.generated_names,
            awaits_host: host.is_awaited(now),
        };
        let mut people = People::new(seats, runner, entry, step(self.occupied), secrets);
        (people.is_for_one, people.keeps_group) = (self.for_one, self.keeps_group);
        (people.season, people.deleted_work) = (self.season, self.deleted_work);
        people.end_rights(now);
        let programs = self.programs.unwrap_or_default();
        let policy =
            Policy { audience: self.audience, muted: self.muted, programs, ..Policy::default() };
        let mut room = RoomState {
            code,
            epoch,
            now,
            host,
            people,
            policy,
            resumption: None,
            link: self.link,
            is_unsaved: false,
            guesses: self.guesses,
            unknown,
        };
        // A record that has no season can still have a finished match.
        if room.people.season.is_empty() {
            room.count_last_match();
        }
        room
    }
}
