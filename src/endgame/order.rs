//! The order in which to try moves. It decides how long a proof takes, and never what it finds.

use super::last::{neighbours, odd_quadrants};
use crate::eval::{DISC, Lookahead, PatternIndices, Ranking, Weights};
use crate::rules::{Board, Move, Square, Squares};

const CORNERS: u64 = 0x8100_0000_0000_0081;
/// With fewer empty squares, parity and corners alone order the moves.
const MOBILITY_EMPTIES: usize = 7;
/// With fewer, the patterns cost more than they save.
const PATTERN_EMPTIES: usize = 11;
/// The cost that puts a move before all others.
const FIRST: i32 = -1 << 24;

/// Orders without patterns, trying `first` before the rest.
#[inline(always)]
pub fn plain(board: Board, legal: Squares, first: Move) -> Ranking {
    let odd = odd_quadrants(board.empty());
    let by_mobility = board.empty().len() >= MOBILITY_EMPTIES;
    Ranking::new(legal, |square| {
        let within = |squares: u64| i32::from(squares & square.bit() != 0);
        let freedom = if by_mobility { freedom(board.place(square)) } else { 0 };
        freedom - 6 * within(odd) - 4 * within(CORNERS) + head_start(square, first)
    })
}

/// Orders by whatever pays on this board, and gives the work that it took.
pub fn best(board: Board, first: Move, bar: i32, weights: Option<&Weights>) -> (Ranking, u64) {
    let empties = board.empty().len();
    let Some(weights) = weights.filter(|_| empties >= PATTERN_EMPTIES) else {
        return (plain(board, board.legal(), first), 1);
    };
    let depth = (empties.saturating_sub(13) as u32 / 2).min(4);
    let (at, mut lookahead) = (PatternIndices::new(board), Lookahead::new(weights));
    let (alpha, beta) = ((-bar - 16) * DISC, (-bar + 10) * DISC);
    let ranking = Ranking::new(at.legal, |square| {
        let child = at.place(square);
        let value = lookahead.value(&child, depth, alpha, beta);
        value + freedom(child.board) * DISC / 6 + head_start(square, first)
    });
    (ranking, 3u64.pow(depth))
}

#[inline(always)]
fn head_start(square: Square, first: Move) -> i32 {
    if first == Move::Place(square) { FIRST } else { 0 }
}

/// How much choice the mover has. Moves that leave little are good, and quick to prove.
#[inline(always)]
fn freedom(board: Board) -> i32 {
    let legal = board.legal().0;
    let potential = neighbours(board.other) & board.empty().0;
    (12 * (legal.count_ones() + (legal & CORNERS).count_ones()) + 3 * potential.count_ones()) as i32
}
