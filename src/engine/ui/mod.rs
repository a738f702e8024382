//! The look and the small parts that every screen shares, whatever its game.

mod bar;
mod icons;
mod page;
mod paging;
mod parts;
mod podium;
pub mod qr;
mod theme;

pub use self::bar::*;
pub(crate) use self::icons::{Icon, icon_button};
pub use self::page::{Format, Page};
pub use self::paging::{Pager, paged};
pub use self::parts::*;
pub use self::podium::podium_steps;
pub use self::theme::*;
