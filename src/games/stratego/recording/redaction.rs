//! Applies the host's renamings and removals to views of the past, so that old names do not come back.

use std::borrow::Cow;

use crate::games::stratego::rules::{PlayerId, World};
use space_stratego::name::Name;

#[derive(Default)]
pub struct Redaction {
    pub renamed: Vec<Renamed>,
    pub barred: Vec<PlayerId>,
}

pub struct Renamed {
    pub id: PlayerId,
    pub name: Name,
    pub former_names: Vec<Name>,
}

impl Redaction {
    /// A past world with the players' current names. It is only for viewing, and must not be stepped.
    pub fn redact<'a>(&self, past: &'a World) -> Cow<'a, World> {
        let mut world = Cow::Borrowed(past);
        if !self.renamed.is_empty() {
            world.to_mut().replace_names(|name| self.name_today(name, past));
        }
        world
    }

    /// Like `redact`, but also leaves out players whom the host has removed. A replay needs them, and so keeps them.
    pub fn redact_without_barred<'a>(&self, past: &'a World) -> Cow<'a, World> {
        let mut world = self.redact(past);
        for id in self.barred.iter().filter(|id| past.players.contains_key(id)) {
            world.to_mut().players.remove(id);
        }
        world
    }

    fn name_today(&self, name: &Name, past: &World) -> Option<&Name> {
        let bearer = past.players.values().find(|player| player.name == *name);
        let is_meant = |it: &&Renamed| {
            bearer.map_or(it.former_names.contains(name), |bearer| bearer.id == it.id)
        };
        self.renamed.iter().find(is_meant).map(|it| &it.name)
    }
}
