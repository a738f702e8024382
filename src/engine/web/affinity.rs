//! Keeps a room's clock and its WebSockets on one thread, so that no message has to wake another.

use std::collections::HashMap;
use std::net::TcpStream;
use std::rc::Rc;
use std::sync::LazyLock;

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use super::batch::Batch;
use crate::room::Code;

static THREADS: LazyLock<Mutex<Threads>> = LazyLock::new(Mutex::default);

pub enum Job {
    /// The sender is to be dropped when the socket has closed.
    Serve(TcpStream, oneshot::Sender<()>),
    Call(Box<dyn FnOnce(Rc<Batch>) + Send>),
}

#[derive(Default)]
struct Threads {
    all: Vec<Thread>,
    by_room: HashMap<Code, Assignment>,
}

struct Thread {
    jobs: mpsc::UnboundedSender<Job>,
    rooms: usize,
}

struct Assignment {
    thread: usize,
    holders: usize,
}

/// A room keeps its thread for as long as any of these lives.
pub struct RoomThread {
    code: Code,
    pub jobs: mpsc::UnboundedSender<Job>,
}

/// Offers a thread to rooms. It must do the jobs that come.
pub fn add_thread() -> mpsc::UnboundedReceiver<Job> {
    THREADS.lock().add()
}

impl RoomThread {
    pub fn of(code: Code) -> Self {
        let mut threads = THREADS.lock();
        let thread = threads.hold(code);
        Self { code, jobs: threads.all[thread].jobs.clone() }
    }
}

impl Drop for RoomThread {
    fn drop(&mut self) {
        THREADS.lock().release(self.code);
    }
}

impl Threads {
    fn add(&mut self) -> mpsc::UnboundedReceiver<Job> {
        let (jobs, receiver) = mpsc::unbounded_channel();
        self.all.push(Thread { jobs, rooms: 0 });
        receiver
    }

    fn hold(&mut self, code: Code) -> usize {
        let assignment = self.by_room.entry(code).or_insert_with(|| {
            let freest = (0..self.all.len()).min_by_key(|&thread| self.all[thread].rooms);
            let thread = freest.expect("the thread that asks has been added");
            self.all[thread].rooms += 1;
            Assignment { thread, holders: 0 }
        });
        assignment.holders += 1;
        assignment.thread
    }

    fn release(&mut self, code: Code) {
        let assignment = self.by_room.get_mut(&code).expect("it is held");
        assignment.holders -= 1;
        if assignment.holders == 0 {
            self.all[assignment.thread].rooms -= 1;
            self.by_room.remove(&code);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_gets_the_thread_with_fewest_and_keeps_it_while_it_is_held() {
        let mut threads = Threads::default();
        let _jobs = [threads.add(), threads.add()];
        let [b, c, d] = ["BBBBBB", "CCCCCC", "DDDDDD"].map(|code| Code::parse(code).unwrap());
        assert_eq!([b, c, c, b].map(|code| threads.hold(code)), [0, 1, 1, 0]);
        threads.release(c);
        assert_eq!(threads.hold(d), 0);
        [c, d].into_iter().for_each(|code| threads.release(code));
        assert_eq!((threads.by_room.len(), threads.hold(d)), (1, 1));
    }
}
