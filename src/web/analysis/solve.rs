//! Exact endgames.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::memory::{Budget, Claim};
use crate::endgame::Solver;
use crate::eval::{PatternOrder, Weights};
use crate::rules::Board;
use crate::web::worker::clock;
use crate::web::{names, object};

/// A position being solved. Freeing it cancels it.
#[wasm_bindgen]
pub struct Solve {
    board: Board,
    weights: Arc<Weights>,
    solver: Option<Solver<PatternOrder>>,
    memory: Claim,
    ms: f64,
}

impl Solve {
    pub(super) fn new(board: Board, weights: Arc<Weights>, budget: &Budget) -> Self {
        let memory = budget.claim(Solver::table_bytes(board));
        Self { board, weights, solver: None, memory, ms: 0.0 }
    }
}

#[wasm_bindgen]
impl Solve {
    /// Works for about `slice` milliseconds, and returns whether the position is solved.
    pub fn run(&mut self, slice: f64) -> bool {
        if !self.memory.acquire() {
            return false;
        }
        let clock = clock();
        let began = clock();
        let start = || PatternOrder(self.weights.clone()).solver(self.board);
        let solver = self.solver.get_or_insert_with(start);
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
                ("line", names(solver.line())),
            ])
        })
    }
}
