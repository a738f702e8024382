//! The world with its bots: all that a round's course depends on, and the only ways to change it.
//!
//! A copy that is given the same deeds in the same steps goes the same way. Delayed spectating and
//! replays are built on that.

use super::bot::Bots;
use super::hosting::HostTool;
use super::rules::{Order, PlayerId, Team, World};
use crate::name::Name;

#[derive(Clone)]
pub struct Arena {
    pub world: World,
    pub bots: Bots,
}

/// Something that comes from outside. What the bots do follows from the seed.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Order(PlayerId, Order),
    Join(PlayerId, Name, Team),
    Disconnect(PlayerId),
    /// Unlike a disconnect, it costs the team no round.
    Bar(PlayerId),
    Rename(PlayerId, Name),
    SetIdle(PlayerId, bool),
    Host(HostTool, Option<PlayerId>),
}

impl Arena {
    /// Bots fill each team to `bot_team_size`.
    pub fn new(seed: u64, bot_team_size: usize) -> Self {
        let mut arena = Self { world: World::new(seed), bots: Bots::new(seed, bot_team_size) };
        arena.bots.fill_teams(&mut arena.world);
        arena
    }

    pub fn step(&mut self) {
        self.bots.play(&mut self.world);
        self.world.step();
    }

    pub fn apply(&mut self, deed: &Deed) {
        match *deed {
            Deed::Order(id, order @ Order::Steer(_)) => return self.world.order(id, order),
            Deed::Order(id, order) => self.world.order(id, order),
            Deed::Join(id, ref name, team) => _ = self.world.join(id, name, team),
            Deed::Disconnect(id) => self.world.leave(id),
            Deed::Bar(id) => {
                self.relieve_core_commander(id);
                self.world.leave(id);
            }
            Deed::Rename(id, ref name) => self.world.rename(id, name),
            Deed::SetIdle(id, is_idle) => {
                _ = self.world.players.entry(id).and_modify(|player| player.is_idle = is_idle)
            }
            Deed::Host(tool, player) => self.use_tool(tool, player),
        }
        self.bots.fill_teams(&mut self.world);
    }

    pub fn smaller_team(&self) -> Team {
        let people = |team| self.world.people(team).count();
        if people(Team::Green) < people(Team::Purple) { Team::Green } else { Team::Purple }
    }

    pub fn has_people(&self) -> bool {
        self.world.players.keys().any(|id| !id.is_bot())
    }
}
