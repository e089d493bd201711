//! The order in which to try moves. It decides how long a proof takes, and never what it finds.

use std::hint::select_unpredictable;

use super::ranking::Ranking;
use crate::rules::{Board, CORNERS, EDGES, Move, Square, Squares, X_SQUARES};

const QUADRANT: u64 = 0x0f0f_0f0f;
/// The cost that puts a move before all others.
const FIRST: i32 = -1 << 24;

/// Ranks the `legal` squares, mostly by the replies that they leave, with `first` before the rest.
#[inline(always)]
pub fn by_mobility(board: Board, legal: Squares, first: Move) -> Ranking {
    let odd = odd_quadrants(board.empty());
    Ranking::new(
        legal,
        #[inline(always)]
        |square| {
            let within = |squares: u64| i32::from(squares & square.bit() != 0);
            let child = board.place(square);
            let head_start = if first == Move::Place(square) { FIRST } else { 0 };
            mobility(child) + 6 * within(X_SQUARES)
                - 2 * (child.other & (EDGES | CORNERS)).count_ones() as i32
                - 3 * within(odd)
                - 10 * within(CORNERS)
                + head_start
        },
    )
}

/// The `squares` that are alone or in odd quadrants first, and among those the lone ones and corners.
#[inline(always)]
pub fn by_parity(board: Board, Squares(mut squares): Squares) -> impl Iterator<Item = Square> {
    let lone = !beside(board.empty().0);
    let odd = odd_quadrants(board.empty()) | lone;
    let prefer = |all: u64, some: u64| select_unpredictable(all & some != 0, all & some, all);
    std::iter::from_fn(move || {
        let square = Squares(prefer(prefer(squares, odd), lone | CORNERS)).next()?;
        squares ^= square.bit();
        Some(square)
    })
}

/// How much choice the mover has. Moves that leave little are good, and quick to prove.
#[inline(always)]
pub fn mobility(board: Board) -> i32 {
    let (legal, potential) = (board.legal().0, frontier(board));
    (12 * legal.count_ones() + 6 * (legal & CORNERS).count_ones()) as i32
        + 3 * potential.len() as i32
}

/// The empty squares that touch the opponent's discs. Every legal move is among them.
#[inline(always)]
pub fn frontier(board: Board) -> Squares {
    Squares(beside(board.other) & board.empty().0)
}

/// The squares that touch one of these.
#[inline(always)]
fn beside(squares: u64) -> u64 {
    let sides = (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    sides | (sides | squares) << 8 | (sides | squares) >> 8
}

/// The quadrants with an odd number of empty squares, where the mover can hope to play last.
#[inline(always)]
fn odd_quadrants(empty: Squares) -> u64 {
    empty.quadrant_parity() * QUADRANT
}
