//! Workers that share the tree's memory, so that a job travels as a pointer.

use std::sync::Arc;

use super::mailbox::Mailbox;
use super::{Job, Pool, Threads};

pub struct SharedPool {
    threads: Threads,
    /// The most jobs that the workers are given at once, and how many they have.
    queue: u32,
    in_flight: u32,
    returns: Arc<Mailbox<Job>>,
}

impl SharedPool {
    pub fn new(threads: Threads, queue: u32) -> Self {
        Self { threads, queue, in_flight: 0, returns: Arc::new(Mailbox::new()) }
    }
}

impl Pool for SharedPool {
    fn offer(&mut self, mut job: Job) -> Option<Job> {
        if self.in_flight == self.queue {
            return Some(job);
        }
        self.in_flight += 1;
        let returns = self.returns.clone();
        self.threads.spawn(move || {
            job.run();
            returns.post(job);
        });
        None
    }

    fn collect(&mut self) -> Option<Job> {
        if self.returns.has_mail() { self.complete() } else { None }
    }

    fn complete(&mut self) -> Option<Job> {
        self.in_flight = self.in_flight.checked_sub(1)?;
        Some(self.returns.take())
    }

    fn is_by_message(&self) -> bool {
        false
    }
}
