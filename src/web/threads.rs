//! Spreads the running rooms over the server's threads, as all of a room's work is done by one.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::runtime::Handle;

use super::metrics::{Counted, TASKS};

/// Each room holds its thread's, and so they are counted.
static THREADS: Mutex<Vec<Arc<Handle>>> = Mutex::new(Vec::new());

pub fn enlist_this_one() {
    THREADS.lock().push(Arc::new(Handle::current()));
}

/// On the thread that has the fewest.
pub fn run_room(clock: impl Future<Output = ()> + Send + 'static) {
    let least_used = THREADS.lock().iter().min_by_key(|it| Arc::strong_count(it)).cloned();
    let thread = least_used.expect("a room is woken by one of them");
    let counted = (Arc::clone(&thread), Counted::among(&TASKS));
    thread.spawn(async {
        let _counted = counted;
        clock.await;
    });
}
