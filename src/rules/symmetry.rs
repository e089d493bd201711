//! The eight ways to turn and mirror the board.

use super::Board;

/// One of the board's symmetries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Where it takes a set of squares.
    pub fn apply(self, mut squares: u64) -> u64 {
        if self.0 & 1 != 0 {
            squares = squares.swap_bytes();
        }
        if self.0 & 2 != 0 {
            squares = squares.reverse_bits();
        }
        if self.0 & 4 != 0 {
            // Rows become columns by swapping blocks of 4, 2 and 1 across the diagonal.
            for (shift, blocks) in [
                (28, 0x0000_0000_f0f0_f0f0),
                (14, 0x0000_cccc_0000_cccc),
                (7, 0x00aa_00aa_00aa_00aa),
            ] {
                let differing = (squares ^ squares >> shift) & blocks;
                squares ^= differing | differing << shift;
            }
        }
        squares
    }
}

impl Board {
    /// Its image under a symmetry.
    pub fn image(self, symmetry: Symmetry) -> Self {
        Self { own: symmetry.apply(self.own), other: symmetry.apply(self.other) }
    }

    /// The one image that stands for all eight, and a symmetry that gives it.
    pub fn canonical(self) -> (Self, Symmetry) {
        let images = Symmetry::all().map(|symmetry| (self.image(symmetry), symmetry));
        images.min_by_key(|&(image, _)| image).unwrap_or((self, Symmetry(0)))
    }
}
