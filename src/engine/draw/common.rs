//! The groups that viewers have in common, each kept once for as long as any picture has it.

use std::sync::{Arc, LazyLock, Weak};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::node::{Contents, Node};

#[derive(Default)]
struct Common {
    /// Keyed by the hash of each group's view function and inputs.
    groups: FxHashMap<u64, (Weak<[Node]>, Contents)>,
    added_since_tidying: usize,
}

/// Unused groups are dropped after this many additions. Until then they hold on to their memory.
const TIDYING_PERIOD: usize = 256;

static COMMON: LazyLock<Mutex<Common>> = LazyLock::new(Mutex::default);

pub fn find(recipe: u64) -> Option<(Arc<[Node]>, Contents)> {
    let common = COMMON.lock();
    let (group, contents) = common.groups.get(&recipe)?;
    Some((group.upgrade()?, *contents))
}

pub fn add(recipe: u64, group: &Arc<[Node]>, contents: Contents) {
    let mut common = COMMON.lock();
    common.groups.insert(recipe, (Arc::downgrade(group), contents));
    common.added_since_tidying += 1;
    if common.added_since_tidying == TIDYING_PERIOD {
        common.added_since_tidying = 0;
        common.groups.retain(|_, (group, _)| group.strong_count() > 0);
    }
}
