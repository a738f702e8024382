//! Limits one player's orders, so that no script can fill the command log. Play by hand never reaches the limit.

use crate::games::stratego::rules::{Helm, Order};
use space_stratego::time::Steps;

/// Orders other than steering may come in a burst of this many, and after that one in each period.
const AT_ONCE: u64 = 20;
const PERIOD: Steps = Steps::seconds(0.2);
/// A tap on the trigger takes two steering orders: the press and the release.
const STEERINGS_A_STEP: u8 = 2;

#[derive(Default)]
pub struct OrderLimit {
    /// The time that it takes to earn back what has been spent.
    debt: Steps,
    steerings: u8,
    /// The latest steering order over the limit. It waits for the next step, as dropping it would leave a key stuck.
    put_off: Option<Helm>,
}

impl OrderLimit {
    pub fn allows(&mut self, order: Order) -> bool {
        if let Order::Steer(helm) = order {
            self.steerings = self.steerings.saturating_add(1);
            self.put_off = (self.steerings > STEERINGS_A_STEP).then_some(helm);
            return self.put_off.is_none();
        }
        let is_allowed = self.debt.0 < AT_ONCE * PERIOD.0;
        self.debt.0 += if is_allowed { PERIOD.0 } else { 0 };
        is_allowed
    }

    pub fn put_off(&self) -> Option<Helm> {
        self.put_off
    }

    /// Gives the steering that was put off.
    pub fn step(&mut self) -> Option<Helm> {
        (self.debt.0, self.steerings) = (self.debt.0.saturating_sub(1), 0);
        self.put_off.take()
    }
}
