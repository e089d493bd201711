//! Keeps work moving between the tree and the pool.

use super::job::Job;
use super::pool::Pool;
use super::proof::Proof;
use super::report::Report;
use super::tree::Tree;
use crate::playout::LANES;

/// Where a search stands after some work.
#[derive(PartialEq)]
pub(super) enum Progress {
    Going,
    /// It goes on once the tree's thread has read its messages.
    Listening,
    Over,
}

pub(super) struct Scheduler {
    pub tree: Tree,
    proof: Proof,
    pool: Box<dyn Pool>,
    /// The playouts to run, those handed out, and those that have come back.
    limit: u32,
    assigned: u32,
    played: u32,
}

impl Scheduler {
    pub fn new(tree: Tree, proof: Proof, pool: Box<dyn Pool>, limit: u32) -> Self {
        Self { tree, proof, pool, limit, assigned: 0, played: 0 }
    }

    /// Does a small, bounded amount of work.
    pub fn advance(&mut self) -> Progress {
        // Tiny batches are grouped, or the caller's look at the clock would slow them.
        let enough = self.played + LANES as u32 / 2;
        while self.proof.exact().is_none() {
            let (job, after) = if let Some(job) = self.pool.collect() {
                (job, Progress::Going)
            } else if let Some(job) = self.next_job() {
                self.assigned += job.playouts();
                let Some(mut job) = self.pool.offer(job) else { continue };
                job.run();
                (job, self.after_own_work())
            } else if let Some(job) = self.pool.complete() {
                (job, self.after_own_work())
            } else {
                break;
            };
            if self.finish(job) == 0 || self.played >= enough {
                return after;
            }
        }
        Progress::Over
    }

    /// Takes in the jobs that are out. Those that went by message are given up, unless they are back.
    pub fn drain(&mut self) {
        let by_message = self.pool.is_by_message();
        while let Some(job) = if by_message { self.pool.collect() } else { self.pool.complete() } {
            self.finish(job);
        }
    }

    /// The result so far; the caller fills in the time.
    pub fn report(&self) -> Report {
        let mut report = Report { playouts: self.played, ..self.tree.report() };
        self.proof.correct(&mut report);
        report
    }

    fn after_own_work(&self) -> Progress {
        if self.pool.is_by_message() { Progress::Listening } else { Progress::Going }
    }

    fn next_job(&mut self) -> Option<Job> {
        let left = self.limit - self.assigned;
        match self.proof.take_if_due(self.assigned, left) {
            Some(solver) => Some(Job::SolverStep(solver)),
            None => (left > 0).then(|| Job::Playouts(self.tree.select(left))),
        }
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
