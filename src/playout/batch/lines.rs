//! Each game's chosen move, as the four lines that cross at it.

use super::count::Count;
use super::{ANTIDIAGONAL, COLUMN, DIAGONAL, Lanes, ROW};

/// For each axis and each of its eight lines, the games that move on it. A pass is on none.
///
/// Diagonals are numbered by column minus row, and antidiagonals by their sum, modulo 8, and are
/// listed twice over, so that those through any row lie side by side.
pub struct Lines<L>(pub [[L; 16]; 4]);

impl<L: Lanes> Lines<L> {
    pub const NONE: Self = Self([[L::ZERO; 16]; 4]);

    /// Records the row of the games that `moved`, from its three bits, the lowest first.
    #[inline(always)]
    pub fn mark_row(&mut self, moved: L, row: [L; 3]) {
        self.mark::<ROW>(moved, row);
    }

    /// Records their column, and with it their diagonals.
    #[inline(always)]
    pub fn mark_column(&mut self, moved: L, row: [L; 3], column: [L; 3]) {
        self.mark::<COLUMN>(moved, column);
        let minus_row = Count::from_bits(row.map(|bit| !bit)).plus(Count::from_bits([!L::ZERO]));
        let (row, column) = (Count::from_bits(row), Count::from_bits(column));
        self.mark::<DIAGONAL>(moved, column.plus(minus_row).low_bits());
        self.mark::<ANTIDIAGONAL>(moved, column.plus(row).low_bits());
    }

    #[inline(always)]
    fn mark<const AXIS: usize>(&mut self, moved: L, number: [L; 3]) {
        for line in 0..8 {
            let matches =
                |bit: usize| if line >> bit & 1 == 1 { number[bit] } else { !number[bit] };
            let games = moved & matches(2) & matches(1) & matches(0);
            self.0[AXIS][line] = games;
            if AXIS == DIAGONAL || AXIS == ANTIDIAGONAL {
                self.0[AXIS][line + 8] = games;
            }
        }
    }
}
