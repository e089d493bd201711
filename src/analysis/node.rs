//! A board in the search, with its static value.

use crate::eval::{DISC, PatternIndices, Weights};
use crate::rules::Board;

#[derive(Clone, Copy)]
pub struct Node {
    pub indices: PatternIndices,
    /// The value at depth 0.
    pub estimate: i32,
}

impl Node {
    pub fn new(board: Board, weights: &Weights) -> Self {
        let indices = PatternIndices::new(board);
        Self { estimate: static_eval(&indices, weights), indices }
    }

    #[inline(always)]
    pub fn board(&self) -> Board {
        self.indices.board
    }

    #[inline(always)]
    pub fn empties(&self) -> u32 {
        self.board().empty().len() as u32
    }

    /// The same discs after a forced pass, unless the game is over.
    pub fn pass(&self) -> Option<Self> {
        let indices = self.indices.pass();
        (!indices.legal.is_empty()).then_some(Self { indices, estimate: -self.estimate })
    }
}

/// The estimate, allowing for a pass or the end of the game.
#[inline(always)]
pub fn static_eval(at: &PatternIndices, weights: &Weights) -> i32 {
    if at.legal.is_empty() { without_a_move(at, weights) } else { weights.estimate(at) }
}

#[cold]
fn without_a_move(at: &PatternIndices, weights: &Weights) -> i32 {
    let passed = at.pass();
    if passed.legal.is_empty() {
        at.board.final_margin() * DISC
    } else {
        -weights.estimate(&passed)
    }
}
