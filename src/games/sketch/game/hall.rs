//! A room's sketches, and who is in which.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use space_stratego::game::{Presence, Roster, Script, SeatId};
use space_stratego::name::Name;

use crate::games::sketch::controls::Controls;
use crate::games::sketch::event::PlayerId;
use crate::games::sketch::podium::Score;
use crate::games::sketch::session::Session;

/// The same in all our languages.
static TEST_PLAYER: LazyLock<Name> = LazyLock::new(|| Name::parse("Test").expect("it is a name"));

pub struct Hall {
    /// The sketch that is on for the whole room. While there is one, there is no other.
    pub main: Option<Session>,
    /// Each pupil's own, by its author.
    pub own: BTreeMap<SeatId, Session>,
    /// In order of joining.
    pub visitors: Vec<Visitor>,
    /// The whereabouts of those who have left, or who are not back yet after a restart.
    pub absent: BTreeMap<SeatId, Whereabouts>,
    /// The scores with which the room's last game has ended.
    pub finish: BTreeMap<SeatId, Score>,
    /// The numbers of the course's steps that each has passed.
    pub passed: BTreeMap<SeatId, BTreeSet<usize>>,
    rng: Xoshiro256PlusPlus,
}

pub struct Visitor {
    pub seat: SeatId,
    pub whereabouts: Whereabouts,
    pub controls: Controls,
}

/// Where someone wants to be while pupils have sketches of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    #[default]
    Own,
    List,
    Visiting(SeatId),
}

/// Names one of the room's sessions: by its author, or else the main one.
pub type SessionId = Option<SeatId>;

impl Hall {
    pub fn new(seed: u64) -> Self {
        let (main, own, visitors, absent, finish, passed) = Default::default();
        Self {
            main,
            own,
            visitors,
            absent,
            finish,
            passed,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// A session that takes the place of the author's last, and keeps its test player.
    pub fn new_session(&mut self, script: Script) -> Session {
        let last = script.author.as_ref().and_then(|&(author, _)| self.by(author));
        let has_test_player =
            last.is_some_and(|it| it.has_test_player && it.script.origin == script.origin);
        let mut session = Session::new(script, self.rng.next_u64());
        session.has_test_player = has_test_player;
        session
    }

    pub fn get(&self, id: SessionId) -> Option<&Session> {
        id.map_or(self.main.as_ref(), |author| self.own.get(&author))
    }

    pub fn get_mut(&mut self, id: SessionId) -> Option<&mut Session> {
        id.map_or(self.main.as_mut(), |author| self.own.get_mut(&author))
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        self.main.iter_mut().chain(self.own.values_mut())
    }

    pub fn by(&self, author: SeatId) -> Option<&Session> {
        self.own.get(&author).or(self.main.as_ref()).filter(|session| session.is_by(author))
    }

    pub fn by_mut(&mut self, author: SeatId) -> Option<&mut Session> {
        self.own.get_mut(&author).or(self.main.as_mut()).filter(|session| session.is_by(author))
    }

    pub fn drop_by(&mut self, author: SeatId) {
        self.own.remove(&author);
        self.main.take_if(|main| main.is_by(author));
    }

    pub fn visitor(&self, seat: SeatId) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.seat == seat)
    }

    pub fn visitor_mut(&mut self, seat: SeatId) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|visitor| visitor.seat == seat)
    }

    /// The session that this person is in. With none they see the list of games.
    pub fn place_of(&self, seat: SeatId) -> Option<SessionId> {
        let author = match self.visitor(seat)?.whereabouts {
            _ if self.main.is_some() => return Some(None),
            Whereabouts::Visiting(author) if self.own.contains_key(&author) => author,
            Whereabouts::Own | Whereabouts::Visiting(_) => seat,
            Whereabouts::List => return None,
        };
        self.own.contains_key(&author).then_some(Some(author))
    }

    pub fn session_of(&self, seat: SeatId) -> Option<&Session> {
        self.get(self.place_of(seat)?)
    }

    /// Brings each session's players in line with where everyone is.
    pub fn reseat(&mut self, roster: &Roster) {
        let places = Vec::from_iter(self.visitors.iter().map(|it| self.place_of(it.seat)));
        let own = self.own.iter_mut().map(|(&author, session)| (Some(author), session));
        for (id, session) in self.main.iter_mut().map(|main| (None, main)).chain(own) {
            let (mut players, mut test_player) = (Vec::new(), None);
            for (visitor, _) in
                self.visitors.iter_mut().zip(&places).filter(|(_, place)| **place == Some(id))
            {
                let has_test_player = session.has_test_player && session.is_by(visitor.seat);
                visitor.controls.set_test_player(has_test_player);
                test_player =
                    test_player.or(has_test_player.then(|| (PlayerId::TEST, &*TEST_PLAYER)));
                players.extend(roster.name(visitor.seat).map(|name| (visitor.seat.into(), name)));
            }
            players.extend(test_player);
            session.seat(&players);
        }
    }

    pub fn step(&mut self, roster: &Roster) {
        let is_looking = |player: PlayerId| {
            let person = player.seat().and_then(|seat| roster.people.get(&seat));
            person.is_some_and(|person| person.presence == Presence::Connected)
        };
        let (is_main, is_held) = (self.main.is_some(), self.main.is_some() && roster.start_is_held);
        for session in self.all_mut() {
            let first =
                session.players.iter().find_map(|player| roster.networks.get(&player.id.seat()?));
            if !is_held
                && (is_main && roster.is_watched
                    || session.players.iter().any(|it| is_looking(it.id)))
            {
                session.step(first.copied().unwrap_or_default());
            } else if session.players.is_empty() {
                session.rest();
            }
        }
    }
}
