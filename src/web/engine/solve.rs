//! Exact endgames.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use wasm_bindgen::prelude::*;

use super::clock;
use crate::endgame::Solver;
use crate::rules::Board;
use crate::web::{names, object};

/// Each solver has a table of some megabytes, so further ones wait their turn.
const MOST_AT_WORK: u32 = 4;
static AT_WORK: AtomicU32 = AtomicU32::new(0);

/// A position being solved. Freeing it cancels it.
#[wasm_bindgen]
pub struct Solve {
    board: Board,
    solver: Option<Solver>,
    ms: f64,
}

impl Solve {
    pub(super) fn new(board: Board) -> Self {
        Self { board, solver: None, ms: 0.0 }
    }
}

#[wasm_bindgen]
impl Solve {
    /// Works for about `slice` milliseconds, and returns whether the position is solved.
    pub fn run(&mut self, slice: f64) -> bool {
        let clock = clock();
        let began = clock();
        if self.solver.is_none() && AT_WORK.load(Relaxed) < MOST_AT_WORK {
            AT_WORK.fetch_add(1, Relaxed);
            self.solver = Some(Solver::new(self.board));
        }
        let Some(solver) = &mut self.solver else { return false };
        while solver.advance() && clock() - began < slice {}
        self.ms += clock() - began;
        solver.exact().is_some()
    }

    /// The result, once there is one.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let solved = self.solver.as_ref().filter(|solver| solver.exact().is_some());
        solved.map_or(JsValue::UNDEFINED, |solver| {
            object(&[
                ("move", solver.best().to_string().into()),
                ("score", solver.exact().into()),
                ("ms", self.ms.into()),
                ("line", names(if self.board.is_over() { Vec::new() } else { solver.line() })),
            ])
        })
    }
}

impl Drop for Solve {
    fn drop(&mut self) {
        AT_WORK.fetch_sub(self.solver.is_some().into(), Relaxed);
    }
}
