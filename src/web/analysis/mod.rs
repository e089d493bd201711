//! The analysis module, which has workers of its own.

mod analyse;
mod memory;
mod solve;

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::worker::read_position;
use crate::analysis::{Analysis, Book, Limits, Moves};
use crate::eval::Weights;
use analyse::{Analyse, Scheduler};
use solve::Solve;

/// The weights and the book, and the threads and memory that jobs share.
#[wasm_bindgen]
pub struct Analyser {
    weights: Arc<Weights>,
    book: Book,
    scheduler: std::rc::Rc<Scheduler>,
}

#[wasm_bindgen]
impl Analyser {
    /// Checks and unpacks the two files. With several `threads`, the pool must be running.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: &[u8], book: &[u8], threads: usize) -> Result<Self, JsError> {
        let (weights, book) = (Arc::new(Weights::from_bytes(weights)?), Book::from_bytes(book)?);
        Ok(Self { weights, book, scheduler: Scheduler::new(threads) })
    }

    /// Starts analysing a position.
    #[allow(clippy::too_many_arguments, reason = "they are the options of `engine.analyse`")]
    pub fn analyse(
        &self,
        position: &str,
        ms: Option<f64>,
        depth: Option<u32>,
        all_moves: bool,
        book: bool,
        seed: Option<f64>,
        nodes: Option<f64>,
    ) -> Result<Analyse, JsError> {
        let board = read_position(position)?.board;
        let moves = if all_moves { Moves::All } else { Moves::Best };
        let analysis = Analysis::new(board, Limits { ms, depth }, moves, self.weights.clone())?;
        let analysis = analysis.with_nodes(nodes.map_or(u64::MAX, |nodes| nodes as u64));
        let seed = seed.map(|seed| seed as i64 as u64);
        Ok(self.scheduler.add(if book { analysis.with_book(&self.book, seed) } else { analysis }))
    }

    /// Starts solving a position.
    pub fn solve(&self, position: &str) -> Result<Solve, JsError> {
        let board = read_position(position)?.board;
        // Only a finished game is refused, and that is solved already.
        let analysis = Analysis::new(board, Limits::SOLVE, Moves::Best, self.weights.clone()).ok();
        Ok(Solve::new(board, analysis.map(|analysis| self.scheduler.add(analysis))))
    }
}
