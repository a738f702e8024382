//! The kinds of enemy. Each is hostile to both teams.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Enemy {
    Cannon,
    Volcano,
    Spider,
    Storm,
    Boss,
}
