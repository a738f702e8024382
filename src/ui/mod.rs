//! The look and the small parts that every screen shares, whatever its game.

mod page;
mod parts;
pub mod qr;
mod theme;

pub use self::page::Page;
pub use self::parts::*;
pub use self::theme::*;
