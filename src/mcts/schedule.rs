//! Keeps work moving between the tree and the pool.

use std::sync::Arc;

use super::batch::Batch;
use super::mailbox::Mailbox;
use super::pool::Pool;
use super::proof::Proof;
use super::report::Report;
use super::tree::Tree;
use crate::endgame::Solver;
use crate::playout::LANES;

/// Work that any thread can do without touching the tree, in well under 10 ms.
enum Job {
    Playouts(Box<Batch>),
    SolverStep(Box<Solver>),
}

impl Job {
    fn run(&mut self) {
        match self {
            Self::Playouts(batch) => batch.run(),
            Self::SolverStep(solver) => _ = solver.advance(),
        }
    }

    fn playouts(&self) -> u32 {
        match self {
            Self::Playouts(batch) => batch.playouts,
            Self::SolverStep(_) => 0,
        }
    }
}

pub(super) struct Scheduler {
    pub tree: Tree,
    proof: Proof,
    pool: Pool,
    /// The most jobs that the pool is given at once, and how many it has.
    queue: u32,
    in_flight: u32,
    returns: Arc<Mailbox<Job>>,
    /// The playouts to run, those handed out, and those that have come back.
    limit: u32,
    assigned: u32,
    played: u32,
}

impl Scheduler {
    pub fn new(tree: Tree, proof: Proof, pool: Pool, queue: u32, limit: u32) -> Self {
        let returns = Arc::new(Mailbox::new());
        Self { tree, proof, pool, queue, in_flight: 0, returns, limit, assigned: 0, played: 0 }
    }

    /// Does a small, bounded amount of work, and returns whether any is left.
    pub fn advance(&mut self) -> bool {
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

    /// Waits for the jobs in flight.
    pub fn drain(&mut self) {
        while self.receive().is_some() {}
    }

    /// The result so far; the caller fills in the time.
    pub fn report(&self) -> Report {
        let mut report = Report { playouts: self.played, ..self.tree.report() };
        self.proof.correct(&mut report);
        report
    }

    /// Does the most pressing thing, and returns the playouts that it handled, or `None` at the end.
    fn step(&mut self) -> Option<u32> {
        if self.returns.has_mail() {
            return self.receive();
        }
        let Some(mut job) = self.next_job() else {
            return self.receive();
        };
        let playouts = job.playouts();
        self.assigned += playouts;
        if self.in_flight < self.queue {
            self.in_flight += 1;
            let returns = self.returns.clone();
            self.pool.spawn(move || {
                job.run();
                returns.post(job);
            });
        } else {
            job.run();
            self.finish(job);
        }
        Some(playouts)
    }

    fn next_job(&mut self) -> Option<Job> {
        let left = self.limit - self.assigned;
        if self.proof.exact().is_some() {
            None
        } else if let Some(solver) = self.proof.take_if_due(self.assigned, left) {
            Some(Job::SolverStep(solver))
        } else {
            (left > 0).then(|| Job::Playouts(self.tree.select(left)))
        }
    }

    /// Finishes the next job to return, if any is in flight.
    fn receive(&mut self) -> Option<u32> {
        self.in_flight = self.in_flight.checked_sub(1)?;
        let job = self.returns.take();
        Some(self.finish(job))
    }

    fn finish(&mut self, job: Job) -> u32 {
        let playouts = job.playouts();
        self.played += playouts;
        match job {
            Job::Playouts(batch) => self.tree.back_up(batch),
            Job::SolverStep(solver) => self.proof.give_back(solver),
        }
        playouts
    }
}
