//! Why a connection is not taken, or is ended.

use crate::name::NameError;
use crate::words::{MESSAGES, Words, words};

pub const MAX_MESSAGE_BYTES: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownRoom,
    /// The code is not in capitals, so this may be the wrong server.
    Misspelt,
    OtherSite,
    RoomFull,
    /// Another connection has resumed the seat.
    SeatMoved,
    /// The browser has given up its claim to the seat.
    SignedOut,
    Malformed,
    Oversized,
    Flooding,
    TooManyGuesses,
    Fault,
    NoSpectators,
    NotInvited,
    HostAway,
    NotHost,
    NoPrograms,
    ProgramsCleared,
    BadName(NameError),
    Deleted,
    OutOfDate,
    Restarting,
    /// To another server.
    Moved,
    StoreDown,
    ServerFull,
}

impl Refusal {
    /// After these the painter comes back by itself.
    pub fn is_passing(self) -> bool {
        matches!(
            self,
            Refusal::Restarting
                | Refusal::Moved
                | Refusal::StoreDown
                | Refusal::ServerFull
                | Refusal::TooManyGuesses
        )
    }
}

impl From<Refusal> for Words {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::UnknownRoom => words!("refusal-unknown-room"),
            Refusal::OtherSite => words!("refusal-other-site"),
            Refusal::RoomFull => words!("refusal-room-full"),
            Refusal::SeatMoved => words!("refusal-seat-moved"),
            Refusal::Malformed => words!("refusal-malformed"),
            Refusal::Oversized => words!("refusal-oversized", bytes = MAX_MESSAGE_BYTES),
            Refusal::Flooding => words!("refusal-flooding"),
            Refusal::TooManyGuesses => words!("refusal-too-many-guesses"),
            Refusal::Fault => words!("refusal-fault"),
            Refusal::NoSpectators => words!("refusal-no-spectators"),
            Refusal::NotInvited => words!("refusal-not-invited"),
            Refusal::HostAway => words!("refusal-host-away"),
            Refusal::SignedOut => words!("refusal-signed-out"),
            Refusal::ProgramsCleared => words!("refusal-programs-cleared"),
            Refusal::NotHost => words!("refusal-not-host"),
            Refusal::NoPrograms => words!("refusal-no-programs"),
            Refusal::BadName(error) => error.into(),
            Refusal::Misspelt => words!("refusal-misspelt"),
            Refusal::Deleted => words!("refusal-deleted"),
            Refusal::OutOfDate => words!("refusal-out-of-date"),
            Refusal::Restarting => words!("refusal-restarting"),
            Refusal::Moved => words!("refusal-moved"),
            Refusal::StoreDown => words!("refusal-store-down"),
            Refusal::ServerFull => words!("refusal-server-full"),
        }
    }
}
