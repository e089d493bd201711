//! Plain recursion, for endings small enough to finish at once.

use super::last;
use super::order::{by_mobility, by_parity};
use super::stability::stable_limit;
use crate::rules::{Board, Move, Square, Squares};

/// The mover's margin under perfect play; only a bound if outside the window `alpha` to `beta`.
///
/// It cannot be interrupted, and takes about a millisecond at 12 empty squares.
pub fn solve_shallow(board: Board, alpha: i32, beta: i32) -> i32 {
    narrow(alpha, beta, |threshold| shallow_bound(board, threshold))
}

/// Finds a margin, or a bound outside the window, from bounds on one side of odd thresholds.
pub fn narrow(alpha: i32, beta: i32, mut bound: impl FnMut(i32) -> i32) -> i32 {
    let (mut lower, mut upper) = (-64, 64);
    while lower < upper && lower < beta && upper > alpha {
        let threshold = (alpha | 1).clamp(lower + 1, upper - 1);
        let found = bound(threshold);
        *(if found > threshold { &mut lower } else { &mut upper }) = found;
    }
    if upper <= alpha { upper } else { lower }
}

/// A bound on the mover's margin, on one side of an odd `threshold`.
pub fn shallow_bound(board: Board, threshold: i32) -> i32 {
    // A function for each size calls the next directly, and has branches of its own to predict.
    match board.empty().len() {
        ..=1 => last::one(board),
        2 => last::two(board, threshold),
        3 => last::three(board, threshold),
        4 => last::four(board, threshold),
        5 => five(board, threshold),
        6 => six(board, threshold),
        _ => many(board, threshold),
    }
}

fn five(board: Board, threshold: i32) -> i32 {
    try_moves(board, threshold, by_parity, last::four)
}

fn six(board: Board, threshold: i32) -> i32 {
    try_moves(board, threshold, by_parity, five)
}

fn many(board: Board, threshold: i32) -> i32 {
    let order = |board, legal| by_mobility(board, legal, Move::Pass).map(|(square, _)| square);
    try_moves(board, threshold, order, shallow_bound)
}

#[inline(always)]
fn try_moves<Order: Iterator<Item = Square>>(
    board: Board,
    threshold: i32,
    order: impl Fn(Board, Squares) -> Order,
    after_move: impl Fn(Board, i32) -> i32,
) -> i32 {
    if let Some(limit) = stable_limit(board, threshold) {
        return limit;
    }
    let legal = board.legal();
    if legal.is_empty() {
        if board.pass().legal().is_empty() {
            return board.final_margin();
        }
        return -shallow_bound(board.pass(), -threshold);
    }
    let mut best = -64;
    for square in order(board, legal) {
        best = best.max(-after_move(board.place(square), -threshold));
        if best > threshold {
            break;
        }
    }
    best
}
