//! The two ways in which a job reaches a worker: through shared memory, or by message.

mod mailbox;
mod messages;
mod shared;
mod threads;

pub use messages::{Channel, serve};
pub(super) use {messages::MessagePool, shared::SharedPool, threads::Threads};

use super::job::Job;

/// One search's use of the workers.
pub(super) trait Pool {
    /// Takes a job, or hands it back if no worker has room for it.
    fn offer(&mut self, job: Job) -> Option<Job>;

    /// A job that a worker has done, if there is one.
    fn collect(&mut self) -> Option<Job>;

    /// Sees one of the jobs that are out through to its end, unless none is.
    fn complete(&mut self) -> Option<Job>;

    /// Whether jobs come back only while the tree's thread is away reading its messages.
    fn is_by_message(&self) -> bool;
}
