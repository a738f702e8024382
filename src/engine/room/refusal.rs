//! Why a connection is not taken, or is ended.

use crate::name::NameError;
use crate::words::{MESSAGES, Words, words};

pub const MAX_MESSAGE_BYTES: usize = 2048;

/// Why a connection is not taken, or is ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No room has this code.
    UnknownRoom,
    /// The code is not in capitals, so this may be the wrong server.
    Misspelt,
    /// The request came from another site's page.
    OtherSite,
    /// The room has no seat or spectator's place left.
    RoomFull,
    /// Another connection has resumed the seat.
    SeatMoved,
    /// The browser has given up its claim to the seat.
    SignedOut,
    /// A message could not be read.
    Malformed,
    /// A message was too long.
    Oversized,
    /// The connection sent too many messages or inputs.
    Flooding,
    /// The visitor's address has tried too many wrong codes.
    TooManyGuesses,
    /// The room panicked.
    Fault,
    /// The host allows no spectators.
    NoSpectators,
    /// Watching takes the private link.
    NotInvited,
    /// The class's host has been away for so long that the room is closed to strangers.
    HostAway,
    /// Only the host may ask for this.
    NotHost,
    /// The host allows no programs.
    NoPrograms,
    /// The host has removed the bot socket's programs.
    ProgramsCleared,
    /// A program's name was refused.
    BadName(NameError),
    /// The host has deleted the room.
    Deleted,
    /// The page is from another release, and must reload.
    OutOfDate,
    /// The server is stopping.
    Restarting,
    /// The room has left this server's memory, or moved to another server.
    Moved,
    /// The room could not be read from the store.
    StoreDown,
    /// The server is too busy for newcomers.
    ServerFull,
}

impl Refusal {
    /// Whether the refusal is temporary, so that the painter reconnects by itself.
    pub fn is_temporary(self) -> bool {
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
