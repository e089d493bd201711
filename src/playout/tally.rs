//! Counts of how playouts from one board ended, for the side that was to move there.

use crate::rules::Board;

/// The games' results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Tally {
    /// Counts the games that ended with these boards.
    pub fn add(&mut self, ends: &[Board]) {
        for board in ends {
            let (own, other) = (board.own.count_ones(), board.other.count_ones());
            self.wins += u32::from(own > other);
            self.draws += u32::from(own == other);
            self.losses += u32::from(own < other);
        }
    }
}

/// How each square from a1 to h8 ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Owners {
    /// The games that the side ended holding it, less its opponent's.
    pub lead: [i32; 64],
    /// The games that left it empty.
    pub empty: [i32; 64],
}

impl Default for Owners {
    fn default() -> Self {
        Self { lead: [0; 64], empty: [0; 64] }
    }
}

impl Owners {
    /// Counts the games that ended with these boards.
    pub fn add(&mut self, ends: &[Board]) {
        const FIRST_FILE: u64 = 0x0101_0101_0101_0101;
        // A word counts a file's eight squares at once, in a byte each.
        for ends in ends.chunks(u8::MAX.into()) {
            for file in 0..8 {
                let count = |discs: fn(&Board) -> u64| {
                    let sum: u64 = ends.iter().map(|end| discs(end) >> file & FIRST_FILE).sum();
                    sum.to_le_bytes().map(i32::from)
                };
                let (own, other) = (count(|end| end.own), count(|end| end.other));
                for rank in 0..8 {
                    self.lead[8 * rank + file] += own[rank] - other[rank];
                    self.empty[8 * rank + file] += ends.len() as i32 - own[rank] - other[rank];
                }
            }
        }
    }
}
