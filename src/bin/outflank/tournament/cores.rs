//! Lends cores to moves, so that every thread of a thinking player has one to itself.

use std::sync::{Condvar, Mutex};

pub struct Cores {
    total: u32,
    queue: Mutex<Queue>,
    changed: Condvar,
}

/// First come, first served: a move that needs many cores is never overtaken.
#[derive(Default)]
struct Queue {
    lent: u32,
    tickets: u64,
    served: u64,
}

impl Cores {
    pub fn new(total: u32) -> Self {
        Self { total, queue: Mutex::default(), changed: Condvar::new() }
    }

    /// Enough games to fill the cores when the player with fewer threads is to move in all.
    pub fn games_at_once(&self, threads: [u32; 2]) -> u32 {
        (self.total / threads[0].min(threads[1])).max(1)
    }

    pub fn with<T>(&self, threads: u32, think: impl FnOnce() -> T) -> T {
        let wanted = threads.min(self.total);
        let lock = || self.queue.lock().expect("no game has panicked");
        let mut queue = lock();
        let ticket = queue.tickets;
        queue.tickets += 1;
        let blocked =
            |queue: &mut Queue| queue.served != ticket || queue.lent + wanted > self.total;
        queue = self.changed.wait_while(queue, blocked).expect("no game has panicked");
        queue.served += 1;
        queue.lent += wanted;
        drop(queue);
        self.changed.notify_all();
        let thought = think();
        lock().lent -= wanted;
        self.changed.notify_all();
        thought
    }
}
