//! What one viewer is to see, and what they can choose there.

use space_stratego::draw::Action;
use space_stratego::game::{Newcomer, Results, SeatId};
use space_stratego::name::Name;
use space_stratego::words::Words;

use crate::games::sketch::event::PlayerId;
use crate::games::sketch::run::Run;
use crate::games::sketch::session::{Player, Session};

pub struct Sight<'a> {
    pub showing: Showing<'a>,
    /// For the top bar.
    pub choices: Vec<Choice>,
    pub studio_address: Option<&'a str>,
}

pub enum Showing<'a> {
    Welcome(Newcomer<'a>),
    /// Each game has its author, and the count of its players.
    List {
        games: Vec<(SeatId, &'a Name, usize)>,
        viewer: Option<SeatId>,
    },
    Note(Words),
    Play(Play<'a>),
    Podium {
        results: Results,
        can_play_again: bool,
    },
}

pub struct Play<'a> {
    pub session: &'a Session,
    pub run: &'a Run,
    /// The viewer's own, and their test player. A spectator has none.
    pub players: Vec<&'a Player>,
    /// The one of them that has the keyboard.
    pub focus: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Choice {
    List,
    Visit(SeatId),
    TestPlayer(bool),
    PlayAgain,
}

impl Action for Choice {}
