//! Bit-sliced playouts: the board on its side, with a vector for each square and a game in each bit.
//!
//! Every step is plain AND, OR and XOR on whole vectors. A game with no move gets an empty one,
//! which is a pass, so all games change sides together.
//!
//! A ply is a chain of small functions that talk through memory, and most are never inlined.
//! Inlined, their loads are hoisted and V8 spills them, and in a loop each address costs an
//! instruction.

// Several arrays share each index, and constant ranges are what makes the compiler unroll.
#![allow(clippy::needless_range_loop)]

mod count;
mod flips;
mod guided;
mod lines;
mod moves;
mod transpose;
mod uniform;

use super::lanes::{self, Lanes};
use super::{Kernel, Rng, Style};
use crate::rules::Board;

/// The four axes, and the step from one square to the next along each.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DIAGONAL: usize = 2;
const ANTIDIAGONAL: usize = 3;
const STEPS: [usize; 4] = [1, 8, 9, 7];

/// The numbers of games that the `batch` kernel can play at once in this build.
pub const WIDTHS: &[usize] = &[
    128,
    #[cfg(target_feature = "avx2")]
    256,
    #[cfg(target_feature = "avx512f")]
    512,
];

/// A vector takes as long for one game as for all its lanes. So many games are quicker one by one.
const FEW: usize = 20;

/// One square, in every game.
#[derive(Clone, Copy)]
struct Cell<L> {
    own: L,
    other: L,
    legal: L,
    /// For each axis, whether the disc is in a run that a move could turn; never at a line's ends.
    anchored: [L; 4],
}

impl<L: Lanes> Cell<L> {
    const EMPTY: Self =
        Self { own: L::ZERO, other: L::ZERO, legal: L::ZERO, anchored: [L::ZERO; 4] };
}

/// The squares from a1 to h8.
type Cells<L> = [Cell<L>; 64];

/// Work on each line of an axis.
trait LinePass {
    fn line<const AXIS: usize, const LENGTH: usize>(&mut self, start: usize);

    /// Does it for the diagonals and antidiagonals that are long enough to hold a run.
    #[inline(always)]
    fn diagonals(&mut self) {
        self.diagonals_of::<3>();
        self.diagonals_of::<4>();
        self.diagonals_of::<5>();
        self.diagonals_of::<6>();
        self.diagonals_of::<7>();
        self.diagonals_of::<8>();
    }

    /// The diagonals of one length: four of them, or two of the longest.
    #[inline(always)]
    fn diagonals_of<const LENGTH: usize>(&mut self) {
        let inset = 8 - LENGTH;
        self.line::<DIAGONAL, LENGTH>(inset);
        if inset > 0 {
            self.line::<DIAGONAL, LENGTH>(8 * inset);
            self.line::<ANTIDIAGONAL, LENGTH>(8 * inset + 7);
        }
        self.line::<ANTIDIAGONAL, LENGTH>(7 - inset);
    }
}

/// The squares from the first of a line to its last, so that one check covers every index.
#[inline(always)]
fn span<T, const AXIS: usize, const LENGTH: usize>(squares: &mut [T]) -> &mut [T] {
    &mut squares[..=(LENGTH - 1) * STEPS[AXIS]]
}

/// Plays each group of boards in the narrowest vector that holds it.
pub(super) fn play(style: Style, boards: &mut [Board], plies: u32, rng: &mut Rng) {
    for boards in boards.chunks_mut(WIDTHS[WIDTHS.len() - 1]) {
        match boards.len() {
            ..=FEW => Kernel::Scalar.play(style, boards, plies, rng),
            #[cfg(target_feature = "avx512f")]
            257.. => play_vector::<lanes::Simd512>(style, boards, plies, rng),
            #[cfg(target_feature = "avx2")]
            129.. => play_vector::<lanes::Simd256>(style, boards, plies, rng),
            _ => play_vector::<lanes::Simd128>(style, boards, plies, rng),
        }
    }
}

fn play_vector<L: Lanes>(style: Style, boards: &mut [Board], plies: u32, rng: &mut Rng) {
    match style {
        Style::Classic => uniform::play::<L>(boards, plies, rng),
        Style::Guided => guided::play::<L>(boards, plies, rng),
    }
}

fn most_empty(boards: &[Board]) -> u32 {
    boards.iter().fold(0, |most, board| most.max(board.empty().len() as u32))
}
