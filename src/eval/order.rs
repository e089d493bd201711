//! Move ordering by the patterns, which makes the solver several times quicker.

use std::sync::Arc;

use super::{DISC, Lookahead, PatternIndices, Weights};
use crate::endgame::{MoveOrder, PlainOrder, Ranking, Solver, head_start, mobility};
use crate::rules::{Board, Move};

/// With fewer empty squares, the patterns cost more than they save.
const PATTERN_EMPTIES: usize = 11;

/// Orders the solver's moves by a short search, which is deeper the more squares are empty.
pub struct PatternOrder(pub Arc<Weights>);

impl PatternOrder {
    /// A solver for `board` that orders its moves this way.
    pub fn solver(self, board: Board) -> Solver<Self> {
        Solver::with_order(board, self, Solver::table_bytes(board))
    }
}

impl MoveOrder for PatternOrder {
    fn rank(&self, board: Board, first: Move, threshold: i32) -> (Ranking, u64) {
        let empties = board.empty().len();
        if empties < PATTERN_EMPTIES {
            return PlainOrder.rank(board, first, threshold);
        }
        let depth = (empties.saturating_sub(13) as u32 / 2).min(4);
        let (at, mut lookahead) = (PatternIndices::new(board), Lookahead::new(&self.0));
        let (alpha, beta) = ((-threshold - 16) * DISC, (-threshold + 10) * DISC);
        let ranking = Ranking::new(at.legal, |square| {
            let child = at.place(square);
            let value = lookahead.value(&child, depth, alpha, beta);
            value + mobility(child.board) * DISC / 6 + head_start(square, first)
        });
        (ranking, 3u64.pow(depth))
    }

    fn guess(&self, board: Board) -> i32 {
        let depth = (board.empty().len() as u32 / 4).min(5);
        let at = PatternIndices::new(board);
        Lookahead::new(&self.0).value(&at, depth, -64 * DISC, 64 * DISC) / DISC
    }
}
