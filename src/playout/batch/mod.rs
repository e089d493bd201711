//! Bit-sliced playouts: the board on its side, with a vector for each square and a game in each bit.
//!
//! Every step is plain AND, OR and XOR on whole vectors. A game with no move gets an empty one,
//! which is a pass, so all games change sides together.
//!
//! In wasm a ply is a chain of small functions that are never inlined and talk through memory.
//! Inlined, their loads are hoisted and V8 spills them, and in a loop each address costs an
//! instruction. Natively they are all inlined, so that they get their caller's instruction set.

// Several arrays share each index, and constant ranges are what makes the compiler unroll.
#![allow(clippy::needless_range_loop)]

mod choice;
mod count;
mod flips;
mod moves;
mod transpose;

use choice::Choice;
use flips::Flips;

use super::lanes::{Lanes, Simd128};
use super::rng::LaneRng;
use super::{Kernel, Rng};
use crate::rules::Board;

/// The four axes.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DIAGONAL: usize = 2;
const ANTIDIAGONAL: usize = 3;

/// One square, in every game.
#[derive(Clone, Copy)]
struct Cell<L> {
    own: L,
    other: L,
    legal: L,
    /// For each axis, whether the disc is in a run that a move could turn; never at a line's ends.
    anchored: [L; 4],
}

/// The squares from a1 to h8.
type Cells<L> = [Cell<L>; 64];

/// Plays up to one vector of games.
#[inline(always)]
fn play_vector<L: Lanes>(boards: &mut [Board], plies: u32, rng: &mut Rng) {
    // By then only a few games that had several passes go on, and those are quicker one by one.
    let most_empty = boards.iter().fold(0, |most, board| most.max(board.empty().len() as u32));
    let together = plies.min(most_empty + 1);
    let mut lane_rng = LaneRng::<L>::new(rng);
    let mut cells =
        [Cell { own: L::ZERO, other: L::ZERO, legal: L::ZERO, anchored: [L::ZERO; 4] }; 64];
    let (mut choice, mut flips) = (Choice::NONE, Flips::NONE);
    transpose::load(&mut cells, boards);
    for _ in 0..together {
        moves::find(&mut cells, &mut choice.in_row);
        choice.make(&cells, &mut lane_rng);
        flips.find(&cells, &choice);
        flips.apply(&mut cells, &choice);
    }
    transpose::store(&cells, boards);
    for board in boards {
        if !board.empty().is_empty() {
            Kernel::Scalar.play(std::slice::from_mut(board), plies - together, rng);
        }
        if together % 2 == 1 {
            *board = board.pass();
        }
    }
}

/// The most games that the `batch` kernel plays at once on this machine.
pub fn widest_lanes() -> usize {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        return 512;
    } else if is_x86_feature_detected!("avx2") {
        return 256;
    }
    super::LANES
}

#[inline(never)]
pub(super) fn play(boards: &mut [Board], plies: u32, rng: &mut Rng) {
    for boards in boards.chunks_mut(widest_lanes()) {
        #[cfg(target_arch = "x86_64")]
        if x86::play(boards, plies, rng) {
            continue;
        }
        play_vector::<Simd128>(boards, plies, rng);
    }
}

/// The same kernel, compiled for wider vectors.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::super::lanes::Words;
    use super::{Board, Rng, play_vector};

    /// Plays in the narrowest vector that holds the boards, if the processor has AVX2 or more.
    pub fn play(boards: &mut [Board], plies: u32, rng: &mut Rng) -> bool {
        let avx2 = is_x86_feature_detected!("avx2");
        // SAFETY: each arm's guard checks for the instructions that its function was compiled to.
        unsafe {
            match boards.len() {
                ..=128 if avx2 => with_avx2::<2>(boards, plies, rng),
                ..=256 if avx2 => with_avx2::<4>(boards, plies, rng),
                _ if is_x86_feature_detected!("avx512f") => with_avx512(boards, plies, rng),
                _ => return false,
            }
        }
        true
    }

    #[target_feature(enable = "avx2")]
    fn with_avx2<const WORDS: usize>(boards: &mut [Board], plies: u32, rng: &mut Rng) {
        play_vector::<Words<WORDS>>(boards, plies, rng);
    }

    #[target_feature(enable = "avx512f")]
    fn with_avx512(boards: &mut [Board], plies: u32, rng: &mut Rng) {
        play_vector::<Words<8>>(boards, plies, rng);
    }
}
