//! What a program may order.

use glam::Vec2;

use super::names::{CHARACTERS, PHRASES, TEAMS};
use crate::games::stratego::rules::{Helm, Order, Phrase, Pick, Team};
use space_stratego::game::{BadOrder, Orders};

/// A field that is None leaves its setting unchanged.
pub struct ProgramOrders {
    pub team: Option<Team>,
    pub pick: Option<Order>,
    thrust: Option<Vec2>,
    aim: Option<Vec2>,
    fire: Option<bool>,
    burst: Option<bool>,
    pub cloak: Option<bool>,
    pub minimap: Option<bool>,
    pub signal: Option<Phrase>,
}

impl ProgramOrders {
    pub fn read(mut orders: Orders) -> Result<Self, BadOrder> {
        let picks = CHARACTERS.map(|(name, character)| (name, Order::Pick(Pick::Any(character))));
        let read = Self {
            team: orders.take_word("team", &TEAMS)?,
            pick: orders
                .take_word("character", &[&[("any", Order::PickForMe)], &picks[..]].concat())?,
            thrust: orders.take_way("move")?,
            aim: orders.take_way("aim")?,
            fire: orders.take_switch("fire")?,
            burst: orders.take_switch("burst")?,
            cloak: orders.take_switch("cloak")?,
            minimap: orders.take_switch("minimap")?,
            signal: orders.take_word("signal", &PHRASES)?,
        };
        orders.finish().map(|()| read)
    }

    pub fn steer(&self, held: Helm) -> Helm {
        Helm {
            thrust: self.thrust.unwrap_or(held.thrust),
            aim: self.aim.map_or(held.aim, Vec2::try_normalize),
            firing: self.fire.unwrap_or(held.firing),
            bursting: self.burst.unwrap_or(held.bursting),
        }
    }
}
