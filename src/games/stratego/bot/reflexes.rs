//! The orders that a bot has decided on, and that its reaction time still holds back.

use std::collections::VecDeque;

use glam::Vec2;

use crate::games::stratego::rules::Order;
use space_stratego::time::{Step, Steps};

/// A person changes keys about this often when it matters.
pub const THINKING_PERIOD: Steps = Steps::seconds(0.2);

#[derive(Clone, Default)]
pub struct Reflexes {
    /// Each order with the step when it is due, soonest first.
    waiting: VecDeque<(Step, Order)>,
    held: Vec2,
}

impl Reflexes {
    pub fn give(&mut self, due: Step, order: Order) {
        self.waiting.push_back((due, order));
    }

    pub fn take_due(&mut self, now: Step) -> Option<Order> {
        let (_, order) = self.waiting.pop_front_if(|(due, _)| *due <= now)?;
        if let Order::Steer(helm) = order {
            self.held = helm.thrust;
        }
        Some(order)
    }

    pub fn is_about_to(&self, order: Order) -> bool {
        self.waiting.iter().any(|(_, waiting)| *waiting == order)
    }

    /// The keys that it last decided on.
    pub fn keys(&self) -> Vec2 {
        self.changes().last().map_or(self.held, |(_, keys)| keys)
    }

    /// How far its keys will have taken it by `until`, at a speed of 1.
    pub fn travel(&self, mut from: Step, until: Step) -> Vec2 {
        let (mut way, mut keys) = (Vec2::ZERO, self.held);
        for (due, next) in self.changes().chain([(until, Vec2::ZERO)]) {
            way += keys.normalize_or_zero() * (due - from).as_seconds();
            (from, keys) = (due, next);
        }
        way
    }

    fn changes(&self) -> impl Iterator<Item = (Step, Vec2)> {
        self.waiting.iter().filter_map(|&(due, order)| match order {
            Order::Steer(helm) => Some((due, helm.thrust)),
            _ => None,
        })
    }
}
