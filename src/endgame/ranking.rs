//! Moves in order of promise.

use crate::rules::{Square, Squares};

/// Yields squares and their costs, from the lowest cost up. It sorts lazily, as most searches stop at the first.
#[derive(Clone)]
pub struct Ranking {
    /// Costs, with the square in the low six bits.
    keys: [i32; 64],
    left: usize,
}

impl Ranking {
    /// Ranks `squares` by `cost`, whose size must be below 2^25.
    #[inline(always)]
    pub fn new(squares: Squares, mut cost: impl FnMut(Square) -> i32) -> Self {
        let mut ranking = Self { keys: [0; _], left: 0 };
        for square in squares {
            ranking.keys[ranking.left % 64] = cost(square) << 6 | square.index() as i32;
            ranking.left += 1;
        }
        ranking
    }
}

impl Iterator for Ranking {
    type Item = (Square, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (&mut mut least, rest) = self.keys[..self.left].split_last_mut()?;
        for key in rest {
            (least, *key) = (least.min(*key), least.max(*key));
        }
        self.left -= 1;
        Some((Square::new(least as u8 & 63)?, least >> 6))
    }
}
