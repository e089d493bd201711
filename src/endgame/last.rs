//! The last few empty squares, where trying each costs less than generating moves.
//!
//! Each function gives a bound on the mover's margin, on one side of an odd `threshold`.

use super::last_flips::last_flips;
use super::order::{by_parity, frontier};
use crate::rules::{Board, Square};

const NO_MOVE: i32 = -65;

pub fn four(board: Board, threshold: i32) -> i32 {
    try_each(board, threshold, by_parity(board, frontier(board)), three, four)
}

pub fn three(board: Board, threshold: i32) -> i32 {
    try_each(board, threshold, frontier(board), two, three)
}

pub fn two(board: Board, threshold: i32) -> i32 {
    try_each(board, threshold, board.empty(), |board, _| one(board), two)
}

#[inline(always)]
pub fn one(board: Board) -> i32 {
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
fn try_each(
    board: Board,
    threshold: i32,
    squares: impl Iterator<Item = Square>,
    after_move: impl Fn(Board, i32) -> i32,
    after_pass: impl Fn(Board, i32) -> i32,
) -> i32 {
    let mut best = NO_MOVE;
    for square in squares {
        let flips = board.flips(square);
        if flips != 0 {
            best = best.max(-after_move(board.with_flips(square, flips), -threshold));
            if best > threshold {
                break;
            }
        }
    }
    if best != NO_MOVE {
        best
    } else if board.pass().legal().is_empty() {
        board.final_margin()
    } else {
        -after_pass(board.pass(), -threshold)
    }
}
