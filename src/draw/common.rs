//! The groups that viewers have in common, each kept once for as long as any picture has it.

use std::sync::{Arc, LazyLock, Weak};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::node::Node;

#[derive(Default)]
struct Common {
    /// By the hash of what each was made from.
    groups: FxHashMap<u64, Weak<[Node]>>,
    added_since_tidying: usize,
}

/// Until it is tidied away, an unused group holds on to its memory.
const TIDYING_PERIOD: usize = 256;

static COMMON: LazyLock<Mutex<Common>> = LazyLock::new(Mutex::default);

pub fn find_or_build(recipe: u64, build: impl FnOnce() -> Arc<[Node]>) -> Arc<[Node]> {
    let found = COMMON.lock().groups.get(&recipe).and_then(Weak::upgrade);
    found.unwrap_or_else(|| {
        let built = build();
        let mut common = COMMON.lock();
        common.groups.insert(recipe, Arc::downgrade(&built));
        common.added_since_tidying += 1;
        if common.added_since_tidying == TIDYING_PERIOD {
            common.added_since_tidying = 0;
            common.groups.retain(|_, group| group.strong_count() > 0);
        }
        built
    })
}
