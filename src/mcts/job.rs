//! Work that any thread can do without touching the tree, in well under 10 ms.

use super::batch::Batch;
use crate::endgame::Solver;

pub(super) enum Job {
    Playouts(Box<Batch>),
    SolverStep(Box<Solver>),
}

impl Job {
    pub fn run(&mut self) {
        match self {
            Self::Playouts(batch) => batch.run(),
            Self::SolverStep(solver) => _ = solver.advance(),
        }
    }

    pub fn playouts(&self) -> u32 {
        match self {
            Self::Playouts(batch) => batch.playouts,
            Self::SolverStep(_) => 0,
        }
    }
}
