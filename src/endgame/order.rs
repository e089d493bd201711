//! The order in which to try moves. It decides how long a proof takes, and never what it finds.

use super::last::{neighbours, odd_quadrants};
use super::ranking::Ranking;
use crate::rules::{Board, Move, Square, Squares};

const CORNERS: u64 = 0x8100_0000_0000_0081;
/// With fewer empty squares, parity and corners alone order the moves.
const MOBILITY_EMPTIES: usize = 7;
/// The cost that puts a move before all others.
const FIRST: i32 = -1 << 24;

/// What a [`Solver`](super::Solver) asks before it tries a board's moves.
pub trait MoveOrder {
    /// The legal squares, `first` and then the likeliest to get the margin above `threshold`, and
    /// the work that ranking them took, in units of roughly a microsecond.
    fn rank(&self, board: Board, first: Move, threshold: i32) -> (Ranking, u64);

    /// The margin to try to prove first.
    fn guess(&self, _board: Board) -> i32 {
        0
    }
}

/// Orders by mobility, parity and corners, and so needs no weights.
pub struct PlainOrder;

impl MoveOrder for PlainOrder {
    fn rank(&self, board: Board, first: Move, _threshold: i32) -> (Ranking, u64) {
        (plain(board, board.legal(), first), 1)
    }
}

/// Orders as [`PlainOrder`] does, trying `first` before the rest.
#[inline(always)]
pub fn plain(board: Board, legal: Squares, first: Move) -> Ranking {
    let odd = odd_quadrants(board.empty());
    let by_mobility = board.empty().len() >= MOBILITY_EMPTIES;
    Ranking::new(legal, |square| {
        let within = |squares: u64| i32::from(squares & square.bit() != 0);
        let mobility = if by_mobility { mobility(board.place(square)) } else { 0 };
        mobility - 6 * within(odd) - 4 * within(CORNERS) + head_start(square, first)
    })
}

/// What to add to the cost of `square`, so that `first` comes first.
#[inline(always)]
pub fn head_start(square: Square, first: Move) -> i32 {
    if first == Move::Place(square) { FIRST } else { 0 }
}

/// How much choice the mover has. Moves that leave little are good, and quick to prove.
#[inline(always)]
pub fn mobility(board: Board) -> i32 {
    let legal = board.legal().0;
    let potential = neighbours(board.other) & board.empty().0;
    (12 * (legal.count_ones() + (legal & CORNERS).count_ones()) + 3 * potential.count_ones()) as i32
}
