//! The policy that guided playouts follow.
//!
//! A move's score is a sum of small whole weights, one for each [`Feature`] that it has, which
//! depend on the kind of square and on the phase of the game. A playout takes the move with the
//! best score plus noise. That needs only adders and comparisons, so it can be bit-sliced.
//! `outflank train policy` tunes the weights, so that the mistakes of the playouts cancel out.

mod features;
mod scores;

pub use features::{FEATURES, FEW_MOVES, Feature, WIDE_LEAD, for_each_move};
pub(super) use scores::Scores;

use super::Rng;
use crate::rules::Square;

/// The phases of a game, from the endgame back.
pub const PHASES: usize = 3;
/// The kinds of square under the board's symmetries: a1 to d1, b2 to d2, c3 and d3.
pub const CLASSES: usize = 9;
/// Noise is a uniform number of this many bits.
pub const NOISE_BITS: usize = 4;
pub(super) const NOISE_SHIFTS: [usize; 3] = [13, 7, 17];

/// The weights for one kind of square in one phase.
#[derive(Clone, Copy)]
pub struct Weights {
    /// The score of a move with no feature.
    pub base: i16,
    /// What each feature adds.
    pub features: [i16; FEATURES],
}

/// The weights that playouts follow.
pub const WEIGHTS: [[Weights; CLASSES]; PHASES] = include!("policy.txt");

const fn row(base: i16, features: [i16; FEATURES]) -> Weights {
    Weights { base, features }
}

/// The bits that hold any score with its noise.
pub(super) const SCORE_BITS: usize = {
    let (mut all, mut at) = (0, 0);
    while at < PHASES * CLASSES {
        let weights = &WEIGHTS[at / CLASSES][at % CLASSES];
        assert!(weights.lowest() > 0, "a score of 0 stands for no move");
        all |= weights.highest() + (1 << NOISE_BITS) - 1;
        at += 1;
    }
    all.ilog2() as usize + 1
};

impl Weights {
    /// The score of a move with every bad feature and no good one.
    pub const fn lowest(&self) -> i16 {
        self.total_of_sign(-1)
    }

    const fn highest(&self) -> i16 {
        self.total_of_sign(1)
    }

    const fn total_of_sign(&self, sign: i16) -> i16 {
        let (mut total, mut feature) = (self.base, 0);
        while feature < FEATURES {
            if self.features[feature].signum() == sign {
                total += self.features[feature];
            }
            feature += 1;
        }
        total
    }
}

/// The phase with this many empty squares. In a playout a pass counts as filling one, so that
/// games which are played together stay in the same phase.
#[inline]
pub const fn phase(empties: u32) -> usize {
    (empties > 14) as usize + (empties > 32) as usize
}

/// A square's kind. The centre, which is empty only in a position that was set up, counts as d3.
#[inline]
pub const fn class(square: Square) -> usize {
    const QUADRANT: [[u8; 4]; 4] = [[0, 1, 2, 3], [1, 4, 5, 6], [2, 5, 7, 8], [3, 6, 8, 8]];
    let folded = square.index() ^ nearest_corner(square.index());
    QUADRANT[folded / 8 % 4][folded % 4] as usize
}

#[inline]
pub(super) const fn nearest_corner(square: usize) -> usize {
    (square >> 2 & 0o11) * 7
}

/// One game's random numbers for one ply (xorshift64), which cost little bit-sliced too. So every
/// kernel can use the same ones, and play the same game.
#[derive(Clone, Copy)]
pub(super) struct Noise(pub u64);

impl Noise {
    #[inline]
    pub fn new(rng: &mut Rng) -> Self {
        Self(rng.bits() | 1 << 63)
    }

    #[inline]
    pub fn next(self) -> Self {
        let bits = self.0 ^ self.0 << NOISE_SHIFTS[0];
        let bits = bits ^ bits >> NOISE_SHIFTS[1];
        Self(bits ^ bits << NOISE_SHIFTS[2])
    }

    /// A square's number, from its row's and its column's. Any three squares' are independent.
    #[inline]
    pub fn on(self, square: Square) -> u32 {
        let (row, column) = (square.index() / 8, square.index() % 8);
        (self.0 >> (NOISE_BITS * row) ^ self.0 >> (NOISE_BITS * (8 + column))) as u32
            % (1 << NOISE_BITS)
    }
}
