//! Keeps batches moving between a tree and the pool, whatever the tree's style.

use std::sync::Arc;

use super::mailbox::Mailbox;
use super::pool::Pool;
use super::report::Report;
use crate::playout::{LANES, Rng};
use crate::rules::Board;

/// Work that any thread can do without touching the tree. It should take well under 10 ms.
pub(super) trait Batch: Send + 'static {
    /// The playouts that `run` plays.
    fn playouts(&self) -> u32;
    fn run(&mut self);
}

/// A style of search.
pub(super) trait Tree {
    type Batch: Batch;

    /// Chooses the next work, with at most `allowed` playouts, which may be none. `None` means
    /// that nothing can be chosen until a batch returns or, with none out, that the search is over.
    fn select(&mut self, allowed: u32) -> Option<Self::Batch>;
    fn back_up(&mut self, batch: Self::Batch);
    /// The moves and the line; the caller fills in the playouts and the time.
    fn report(&self) -> Report;
    /// Frees what a later search will not need.
    fn rest(&mut self) {}
    /// Readies the tree for a search of `board`, keeping the subtree if that lies two plies down.
    fn reuse(&mut self, board: Board, rng: Rng);
}

/// A [`Scheduler`] of any style.
pub(super) trait Steps {
    /// Does a small, bounded amount of work, and returns whether any is left.
    fn advance(&mut self) -> bool;
    /// Waits for the batches in flight.
    fn drain(&mut self);
    fn report(&self) -> Report;
    /// Begins another search after a drained one.
    fn restart(&mut self, board: Board, limit: u32, rng: Rng);
}

pub(super) struct Scheduler<T: Tree> {
    tree: T,
    pool: Pool,
    /// The most batches that the pool is given at once, and how many it has.
    queue: u32,
    in_flight: u32,
    returns: Arc<Mailbox<T::Batch>>,
    unassigned: u32,
    played: u32,
}

impl<T: Tree> Scheduler<T> {
    pub fn new(tree: T, pool: Pool, queue: u32, limit: u32) -> Self {
        Self {
            tree,
            pool,
            queue,
            in_flight: 0,
            returns: Arc::new(Mailbox::new()),
            unassigned: limit,
            played: 0,
        }
    }

    /// Does the most pressing thing, and returns the playouts that it handled, or `None` at the end.
    fn step(&mut self) -> Option<u32> {
        if self.returns.has_mail() {
            return self.receive();
        }
        let Some(mut batch) = self.tree.select(self.unassigned) else {
            return self.receive();
        };
        let playouts = batch.playouts();
        self.unassigned -= playouts;
        if self.in_flight < self.queue {
            self.in_flight += 1;
            let returns = self.returns.clone();
            self.pool.spawn(move || {
                batch.run();
                returns.post(batch);
            });
        } else {
            batch.run();
            self.back_up(batch);
        }
        Some(playouts)
    }

    /// Backs up the next batch to return, if any is in flight.
    fn receive(&mut self) -> Option<u32> {
        self.in_flight = self.in_flight.checked_sub(1)?;
        let batch = self.returns.take();
        Some(self.back_up(batch))
    }

    fn back_up(&mut self, batch: T::Batch) -> u32 {
        let playouts = batch.playouts();
        self.played += playouts;
        self.tree.back_up(batch);
        playouts
    }
}

impl<T: Tree> Steps for Scheduler<T> {
    fn advance(&mut self) -> bool {
        // Tiny batches are grouped, or the caller's look at the clock would slow them.
        let mut handled = 0;
        while handled < LANES as u32 / 2 {
            match self.step() {
                None => return false,
                Some(0) => break,
                Some(playouts) => handled += playouts,
            }
        }
        true
    }

    fn drain(&mut self) {
        while self.receive().is_some() {}
        self.tree.rest();
    }

    fn report(&self) -> Report {
        Report { playouts: self.played, ..self.tree.report() }
    }

    fn restart(&mut self, board: Board, limit: u32, rng: Rng) {
        self.tree.reuse(board, rng);
        (self.unassigned, self.played) = (limit, 0);
    }
}
