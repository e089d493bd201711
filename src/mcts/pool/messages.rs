//! Workers with memories of their own, which are sent a batch's boards and send back its results.
//!
//! The tree's thread keeps each batch that it sends, and runs it itself sooner than wait for it. So a
//! worker that is slow, stalled or dead holds nothing up.

use super::{Job, Pool};
use crate::mcts::batch::Batch;

/// Carries one search's messages to its playout workers and back.
pub trait Channel {
    /// Whether a worker can take another request.
    fn has_room(&self) -> bool;
    /// Sends a request to a worker, which answers it with [`serve`].
    fn send(&self, request: Vec<u64>);
    /// An answer that has arrived, if there is one.
    fn receive(&self) -> Option<Vec<u64>>;
}

/// What a playout worker answers to a request.
pub fn serve(request: &[u64]) -> Vec<u64> {
    let mut batch = Batch::from_request(request);
    batch.run();
    batch.answer()
}

pub struct MessagePool {
    channel: Box<dyn Channel>,
    /// The batches that are unanswered, the oldest first.
    #[allow(clippy::vec_box, reason = "batches travel as boxes")]
    sent: Vec<Box<Batch>>,
}

impl MessagePool {
    pub fn new(channel: Box<dyn Channel>) -> Self {
        Self { channel, sent: Vec::new() }
    }
}

impl Pool for MessagePool {
    /// The solver's table cannot travel, so its steps stay with the tree.
    fn offer(&mut self, job: Job) -> Option<Job> {
        match job {
            Job::Playouts(batch) if self.channel.has_room() => {
                self.channel.send(batch.request());
                self.sent.push(batch);
                None
            }
            _ => Some(job),
        }
    }

    fn collect(&mut self) -> Option<Job> {
        loop {
            let answer = self.channel.receive()?;
            // An answer finds no batch if `complete` has been there first.
            if let Some(place) = self.sent.iter_mut().position(|batch| batch.accept(&answer)) {
                return Some(Job::Playouts(self.sent.remove(place)));
            }
        }
    }

    /// The newest is the least likely to be under way.
    fn complete(&mut self) -> Option<Job> {
        let mut job = Job::Playouts(self.sent.pop()?);
        job.run();
        Some(job)
    }

    fn is_by_message(&self) -> bool {
        true
    }
}
