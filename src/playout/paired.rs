//! The flips of Kubota, Sato and Takahashi (2009): both directions of an axis in one vector.
//!
//! A disc turns if it lies in a run that grows out from the move, and in one that grows back from
//! the mover's discs. Shifting {move, own} one way and {own, move} the other grows all four runs
//! of an axis, and their intersection holds one direction's flips in each word.

use super::lanes::{Lanes, Simd128};
use crate::rules::{Board, INNER_FILES, Square};

#[inline(always)]
pub(super) fn flips(board: Board, square: Square) -> u64 {
    let rising = Simd128::from_words(|word| [square.bit(), board.own][word]);
    let falling = Simd128::from_words(|word| [board.own, square.bit()][word]);
    let other = Simd128::splat(board.other);
    let inner = Simd128::splat(board.other & INNER_FILES);
    let mut flips = Simd128::ZERO;
    for (step, other) in [(1, inner), (7, inner), (8, other), (9, inner)] {
        let both = run(rising, other, step, Lanes::shl) & run(falling, other, step, Lanes::shr);
        flips = flips | both;
    }
    flips.word(0) | flips.word(1)
}

/// The runs of `other`, up to six long, that start one step from `seeds`.
#[inline(always)]
fn run<L: Lanes>(seeds: L, other: L, step: u32, shift: impl Fn(L, u32) -> L) -> L {
    let pairs = other & shift(other, step);
    let one = other & shift(seeds, step);
    let two = one | (other & shift(one, step));
    let four = two | (pairs & shift(two, 2 * step));
    four | (pairs & shift(four, 2 * step))
}
