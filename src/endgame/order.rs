//! The order in which to try moves. It decides how long a proof takes, and never what it finds.

use super::last::{neighbours, odd_quadrants};
use super::ranking::Ranking;
use crate::rules::{Board, CORNERS, Move, Squares};

/// With fewer empty squares, parity and corners alone order the moves.
const MOBILITY_EMPTIES: usize = 7;
/// The cost that puts a move before all others.
const FIRST: i32 = -1 << 24;

/// Ranks the `legal` squares by mobility, parity and corners, with `first` before the rest.
#[inline(always)]
pub fn by_mobility(board: Board, legal: Squares, first: Move) -> Ranking {
    let odd = odd_quadrants(board.empty());
    let counts_replies = board.empty().len() >= MOBILITY_EMPTIES;
    Ranking::new(legal, |square| {
        let within = |squares: u64| i32::from(squares & square.bit() != 0);
        let child = counts_replies.then(|| board.place(square));
        let head_start = if first == Move::Place(square) { FIRST } else { 0 };
        child.map_or(0, |child| mobility(child, child.legal()))
            - 6 * within(odd)
            - 4 * within(CORNERS)
            + head_start
    })
}

/// How much choice the mover has. Moves that leave little are good, and quick to prove.
#[inline(always)]
pub fn mobility(board: Board, Squares(legal): Squares) -> i32 {
    let potential = neighbours(board.other) & board.empty().0;
    (12 * (legal.count_ones() + (legal & CORNERS).count_ones()) + 3 * potential.count_ones()) as i32
}
