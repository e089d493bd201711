//! The last few empty squares, where trying each costs less than generating moves.

use super::last_flips::last_flips;
use crate::rules::{Board, Square, Squares};

/// The most empty squares that [`solve_last`] takes.
pub const LAST_EMPTIES: usize = 4;
const QUADRANT: u64 = 0x0f0f_0f0f;
const NO_MOVE: i32 = -65;

/// The quadrants with an odd number of empty squares, where the mover can hope to play last.
#[inline(always)]
pub fn odd_quadrants(empty: Squares) -> u64 {
    empty.quadrant_parity() * QUADRANT
}

/// The margin of a board with at most [`LAST_EMPTIES`] empty squares; a bound outside the window.
#[inline]
pub fn solve_last(board: Board, alpha: i32, beta: i32) -> i32 {
    match board.empty().len() {
        0 => board.final_margin(),
        1 => one(board),
        2 => two(board, alpha, beta),
        3 => three(board, alpha, beta),
        _ => four(board, alpha, beta),
    }
}

fn four(board: Board, alpha: i32, beta: i32) -> i32 {
    try_each::<true>(board, alpha, beta, three, four)
}

fn three(board: Board, alpha: i32, beta: i32) -> i32 {
    try_each::<true>(board, alpha, beta, two, three)
}

fn two(board: Board, alpha: i32, beta: i32) -> i32 {
    try_each::<false>(board, alpha, beta, |board, _, _| one(board), two)
}

#[inline(always)]
fn one(board: Board) -> i32 {
    let Some(square) = board.empty().next() else { return board.final_margin() };
    let margin = 2 * board.own.count_ones() as i32 - 64;
    match last_flips(board.own, square) {
        0 => match last_flips(board.other, square) {
            0 if margin >= 0 => margin + 2,
            lost => margin - 2 * lost,
        },
        won => margin + 2 + 2 * won,
    }
}

#[inline(always)]
fn try_each<const BY_PARITY: bool>(
    board: Board,
    alpha: i32,
    beta: i32,
    after_move: impl Fn(Board, i32, i32) -> i32,
    after_pass: impl Fn(Board, i32, i32) -> i32,
) -> i32 {
    let mut untried = board.empty().0 & neighbours(board.other);
    let odd = if BY_PARITY { odd_quadrants(board.empty()) } else { 0 };
    let mut best = NO_MOVE;
    while let Some(square) = first_preferring(untried, odd) {
        untried ^= square.bit();
        let flips = board.flips(square);
        if flips != 0 {
            best = best.max(-after_move(board.with_flips(square, flips), -beta, -alpha.max(best)));
            if best >= beta {
                break;
            }
        }
    }
    if best != NO_MOVE {
        best
    } else if board.pass().legal().is_empty() {
        board.final_margin()
    } else {
        -after_pass(board.pass(), -beta, -alpha)
    }
}

#[inline(always)]
fn first_preferring(squares: u64, preferred: u64) -> Option<Square> {
    Squares(if squares & preferred != 0 { squares & preferred } else { squares }).next()
}

/// The `discs` and the squares that touch them.
#[inline(always)]
pub fn neighbours(discs: u64) -> u64 {
    let row = discs | (discs << 1 & 0xfefe_fefe_fefe_fefe) | (discs >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}
