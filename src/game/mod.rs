//! All that passes between a room and its game. `docs/adding-a-game.md` walks through it.

mod company;
mod event;
mod orders;
mod results;
mod screen;
mod tool;

use std::any::Any;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

pub use self::company::{Company, Person, Presence, SeatId};
pub use self::event::{Event, Input, Join, Pointer, Side};
pub use self::orders::{BadOrder, Orders};
pub use self::results::{Honour, Place, ResultRow, Results};
pub use self::screen::{Newcomer, Preferences, Screen, Viewpoint, Viewport};
pub use self::tool::{HostTools, Profile, Squad, Tool, ToolRow};
use crate::draw::List;
use crate::name::Name;
use crate::words::{Words, words};

/// Events in, a step, and a picture out. The rest is for a game that has more to say.
pub trait Game: Any + Send {
    /// `company` is as the event has left it.
    fn handle(&mut self, event: Event, company: &Company);

    /// Sixty times a second, unless the host has paused.
    fn step(&mut self, company: &Company);

    fn draw(&self, screen: Screen, company: &Company, list: &mut List);

    /// In place of each step of a pause: for what is no play, such as showing how a round ended.
    fn step_in_pause(&mut self, _: &Company) {}

    /// True once for each match that ends. The room then holds the start, and shows the podium.
    fn poll_match_end(&mut self, _: &Company) -> bool {
        false
    }

    /// Of the last match that has ended, with the players who are still remembered.
    fn results(&self, _: &Company) -> Option<Results> {
        None
    }

    /// Whether spectators are still being shown the end of the match. Their podium waits for that.
    fn is_broadcast_behind(&self) -> bool {
        false
    }

    /// Past this many, a person takes the place of a player who [gives way](Person::gives_way), and
    /// anyone else is told that the room is full.
    fn most_players(&self) -> usize {
        usize::MAX
    }

    /// Why there is no place for someone who asks to join, or who is back after having left.
    fn no_place_for(&self, _seat: SeatId, _side: Option<Side>, _: &Company) -> Option<Words> {
        None
    }

    /// Names that no person is to have, such as those of bots.
    fn names_in_use(&self) -> Vec<&Name> {
        Vec::new()
    }

    /// While it does not, nobody becomes idle.
    fn expects_input(&self, company: &Company) -> bool {
        !company.start_is_held
    }

    fn host_tools(&self, _: &Company) -> HostTools {
        HostTools::default()
    }

    /// What a spectator may know, for `watch.json`.
    fn summary(&self, company: &Company) -> Value {
        let players = company.players().map(|(_, person)| json!({ "name": person.name }));
        json!({ "players": players.collect::<Value>() })
    }

    /// What a program on this seat may know, as an object. `docs/programming.md` promises each field.
    fn sight_for_program(&self, _seat: SeatId, _: &Company) -> Value {
        json!({})
    }

    fn obey_program(&mut self, _seat: SeatId, orders: Orders) -> Result<(), BadOrder> {
        orders.finish()
    }

    /// Whether it cannot be played by hand.
    fn is_only_for_programs(&self) -> bool {
        false
    }

    /// A number that tells the round that [`Game::replay`] gives from others, or why there is none.
    fn latest_replay(&self) -> Result<u64, Words> {
        Err(words!("room-no-replays"))
    }

    fn replay(&self) -> Option<Box<dyn Replay>> {
        None
    }

    fn save(&self, _: &Company) -> Saved {
        Saved::default()
    }

    /// The round that is on, if there is one to go on with after a restart.
    fn snapshot(&self) -> Option<Frozen> {
        None
    }

    /// Just after being restored from what it saved together with this. False if it is of no use, as
    /// another release's may be, and then nothing may have changed.
    fn resume(&mut self, _: &Frozen, _: &Company) -> bool {
        false
    }

    /// Whether an empty room should stay in memory for longer, as saving it would lose something of
    /// worth: a paused game, say, or a replay.
    fn is_worth_keeping_open(&self) -> bool {
        false
    }
}

/// What is to outlast a restart: settings and scores, but no round. It is stored, so every later
/// release must read it.
#[derive(Debug, Default)]
pub struct Saved {
    /// The room adds the key `held`.
    pub game: Map<String, Value>,
    /// It is forgotten with the person.
    pub people: BTreeMap<SeatId, Value>,
}

impl Saved {
    pub fn new<P: Serialize>(
        game: impl Serialize,
        people: impl IntoIterator<Item = (SeatId, P)>,
    ) -> Self {
        let Value::Object(game) = json!(game) else { panic!("a game is saved as a struct") };
        Self { game, people: people.into_iter().map(|(seat, own)| (seat, json!(own))).collect() }
    }

    /// Without those who came and went while the room played another game.
    pub fn people<P: DeserializeOwned>(&self) -> serde_json::Result<Vec<(SeatId, P)>> {
        let known = self.people.iter().filter(|(_, own)| !own.is_null());
        known.map(|(&seat, own)| Ok((seat, P::deserialize(own)?))).collect()
    }
}

/// A round in mid-play, secrets and all. Unlike what is [`Saved`], no later release need read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frozen(#[serde(with = "serde_bytes")] Vec<u8>);

impl Frozen {
    /// With the names of its fields, so that a release which has changed them can tell.
    pub fn of(round: impl Serialize) -> Self {
        Self(rmp_serde::to_vec_named(&round).expect("a round is plain data"))
    }

    pub fn thaw<T: DeserializeOwned>(&self) -> Option<T> {
        rmp_serde::from_slice(&self.0).ok()
    }
}

/// A finished round, as one viewer plays it back.
pub trait Replay: Send {
    fn input(&mut self, input: Input);
    fn step(&mut self);
    fn draw(&self, screen: Screen, company: &Company, list: &mut List);
}
