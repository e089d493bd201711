//! Squares, sets of squares, and moves.

use std::fmt;

/// One of the 64 squares, numbered from a1 at top left along each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square with this number, if it is below 64.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// The square with a letter from a to h, in either case, and a digit from 1 to 8.
    pub fn from_name(letter: char, digit: char) -> Option<Self> {
        let column = u32::from(letter.to_ascii_lowercase()).wrapping_sub('a'.into());
        let row = u32::from(digit).wrapping_sub('1'.into());
        (column < 8 && row < 8).then(|| Self((row * 8 + column) as u8))
    }

    /// Its letter and digit.
    pub fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        NAMES.get(2 * self.index()..2 * self.index() + 2).unwrap_or_default()
    }

    /// The square's number, from 0 to 63.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop the bounds checks on tables.
        (self.0 & 63) as usize
    }

    /// The bitboard that holds this square alone.
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A bitboard seen as a set, which yields its squares from a1 to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares(pub u64);

/// For each byte, the places of its set bits.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut rank) = (byte as u8, 0);
        while rest != 0 {
            table[byte][rank] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            rank += 1;
        }
        byte += 1;
    }
    table
};

impl Squares {
    /// The first square of each quadrant that holds an odd number of these.
    #[inline(always)]
    pub fn quadrant_parity(self) -> u64 {
        [16, 8, 2, 1].iter().fold(self.0, |odd, shift| odd ^ odd >> shift) & 0x11_0000_0011
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `square`.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The square with `rank` squares before it, where `rank` is below the size of the set.
    ///
    /// It has no branch, because a random rank would mispredict one.
    #[inline]
    pub fn select(self, rank: u32) -> Square {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let pairs = self.0 - (self.0 >> 1 & (0x55 * BYTES));
        let nibbles = (pairs & (0x33 * BYTES)) + (pairs >> 2 & (0x33 * BYTES));
        let running_totals = ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
        let rows_passed = ((u64::from(rank | 0x80) * BYTES) - running_totals) & (0x80 * BYTES);
        let shift = rows_passed.count_ones() * 8;
        let rank_in_row = rank as u8 - (running_totals << 8 >> shift) as u8;
        let row = (self.0 >> shift) as u8;
        Square(shift as u8 + SET_BITS[usize::from(row)][usize::from(rank_in_row & 7)])
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let first = Square::new(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Passes, which is legal only when no disc can be placed.
    #[default]
    Pass,
}

impl Move {
    /// The square's name, or "pass".
    pub fn name(self) -> &'static str {
        match self {
            Self::Place(square) => square.name(),
            Self::Pass => "pass",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
