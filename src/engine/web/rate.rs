//! Limits on how often something may happen.

use std::num::NonZeroU32;

use governor::Quota;

/// A limit of `at_once` in a burst, and then `each_second` a second.
pub const fn quota(at_once: u32, each_second: u32) -> Quota {
    let rate = NonZeroU32::new(each_second).expect("a rate is above 0");
    Quota::per_second(rate).allow_burst(NonZeroU32::new(at_once).expect("a burst is above 0"))
}
