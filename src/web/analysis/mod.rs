//! The analysis module, which has a worker of its own.

mod analyse;
mod memory;
mod solve;

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::worker::read_position;
use crate::analysis::{Analysis, Limits, Moves};
use crate::eval::Weights;
use analyse::Analyse;
use memory::Budget;
use solve::Solve;

/// The weights, and the memory that jobs share.
#[wasm_bindgen]
pub struct Analyser {
    weights: Arc<Weights>,
    analyses: Budget,
    solves: Budget,
}

#[wasm_bindgen]
impl Analyser {
    /// Checks and unpacks a weights file.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8]) -> Result<Self, JsError> {
        Ok(Self {
            weights: Arc::new(Weights::from_bytes(weights)?),
            // Four tables of the largest size each, and some room for short analyses beside them.
            analyses: Budget::new(28 << 20),
            solves: Budget::new(24 << 20),
        })
    }

    /// Starts analysing a position.
    pub fn analyse(
        &self,
        position: &str,
        ms: Option<f64>,
        depth: Option<u32>,
        all_moves: bool,
    ) -> Result<Analyse, JsError> {
        let board = read_position(position)?.board;
        let moves = if all_moves { Moves::All } else { Moves::Best };
        let analysis = Analysis::new(board, Limits { ms, depth }, moves, self.weights.clone())?;
        Ok(Analyse::new(analysis, &self.analyses))
    }

    /// Starts solving a position.
    pub fn solve(&self, position: &str) -> Result<Solve, JsError> {
        Ok(Solve::new(read_position(position)?.board, self.weights.clone(), &self.solves))
    }
}
