//! How many sketches run on this server, and how much memory they have between them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use space_stratego::game::Network;

use super::fault::Cause;
use super::limits::{MAX_FOR_NETWORK, MAX_FOR_SERVER, OWN_MEMORY_BYTES, SHARED_MEMORY_BYTES};

pub static SERVER: Capacity = Capacity::new();

pub struct Capacity {
    running: Mutex<BTreeMap<Network, usize>>,
    shared_bytes: AtomicUsize,
}

/// Counts one sketch as running until it is dropped.
pub struct Permit(&'static Capacity, Network);

/// One sketch's memory, which is given back when this is dropped.
pub struct Allotment {
    capacity: &'static Capacity,
    shared_bytes: usize,
}

impl Capacity {
    pub const fn new() -> Self {
        Self { running: Mutex::new(BTreeMap::new()), shared_bytes: AtomicUsize::new(0) }
    }

    pub fn admit(&'static self, network: Network) -> Result<(Permit, Allotment), Cause> {
        let mut running = self.running.lock();
        if running.values().sum::<usize>() >= MAX_FOR_SERVER {
            return Err(Cause::ServerFull);
        }
        let of_network = running.entry(network).or_default();
        if *of_network >= MAX_FOR_NETWORK {
            return Err(Cause::NetworkFull);
        }
        *of_network += 1;
        Ok((Permit(self, network), Allotment { capacity: self, shared_bytes: 0 }))
    }
}

impl Allotment {
    /// Returns whether the server can spare that much.
    pub fn grow_to(&mut self, bytes: usize) -> bool {
        let more = bytes.saturating_sub(OWN_MEMORY_BYTES + self.shared_bytes);
        let add = |used| Some(used + more).filter(|&sum| sum <= SHARED_MEMORY_BYTES);
        let shared = &self.capacity.shared_bytes;
        let is_granted = shared.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add).is_ok();
        self.shared_bytes += if is_granted { more } else { 0 };
        is_granted
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut running = self.0.running.lock();
        running.entry(self.1).and_modify(|count| *count -= 1);
        running.retain(|_, count| *count > 0);
    }
}

impl Drop for Allotment {
    fn drop(&mut self) {
        self.capacity.shared_bytes.fetch_sub(self.shared_bytes, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_network_cannot_fill_the_server_and_a_sketch_that_ends_frees_its_place() {
        static CAPACITY: Capacity = Capacity::new();
        let fill = |network| Vec::from_iter(std::iter::from_fn(|| CAPACITY.admit(network).ok()));
        let (mut first, second) = (fill(Network(1)), fill(Network(2)));
        assert_eq!([first.len(), second.len()], [120, 80]);
        assert_eq!(CAPACITY.admit(Network(3)).err(), Some(Cause::ServerFull));
        drop(second);
        assert_eq!(CAPACITY.admit(Network(1)).err(), Some(Cause::NetworkFull));
        first.pop();
        assert_eq!(fill(Network(1)).len(), 1);
    }

    #[test]
    fn greedy_sketches_share_what_is_spare_and_leave_an_ordinary_one_its_own() {
        static CAPACITY: Capacity = Capacity::new();
        let [mut greedy, mut ordinary] = [1, 2].map(|it| CAPACITY.admit(Network(it)).unwrap().1);
        assert!(greedy.grow_to(OWN_MEMORY_BYTES + SHARED_MEMORY_BYTES));
        assert!(ordinary.grow_to(OWN_MEMORY_BYTES));
        assert!(!ordinary.grow_to(OWN_MEMORY_BYTES + 1));
        drop(greedy);
        assert!(ordinary.grow_to(OWN_MEMORY_BYTES + 1));
    }
}
