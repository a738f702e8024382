//! All that passes between a room and its game. `docs/adding-a-game.md` walks through it.

mod authoring;
mod contract;
mod event;
mod optional;
mod orders;
mod pages;
mod results;
mod roster;
mod running;
mod saved;
mod screen;
mod setup;
mod tool;

pub use self::authoring::{Authoring, Origin, Script, Studio};
pub(crate) use self::contract::{Catalog, GameId, GameKind, editor_in, studio_in, tasks_in};
pub use self::contract::{Game, Registration};
pub use self::event::{Event, Input, Join, Pointer, TeamChoice};
pub use self::optional::{
    Hosting, Matches, Offloading, Programmable, Recovery, Replay, Replays, Saving, Snapshots, Teams,
};
pub use self::orders::{BadOrder, Orders};
pub use self::pages::{Banner, Editor, Fields, PageContext, Presentation, Task};
pub use self::results::{Honour, Place, ResultRow, Results};
pub use self::roster::{GRACE, Network, Person, Presence, Roster, SeatId};
pub(crate) use self::running::RunningGame;
pub use self::saved::{Saved, Snapshot};
pub use self::screen::{Newcomer, Preferences, Screen, Viewpoint, Viewport};
pub use self::setup::{Form, Setup};
pub use self::tool::{HostTools, Profile, Squad, Tool, ToolRow, Topic};
