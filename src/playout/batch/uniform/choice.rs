//! A uniform choice among each game's legal moves.
//!
//! It draws a rank below the number of moves, and finds the move of that rank by halving the board
//! six times: the move is in the second half if the first half's moves fit in the rank.

use crate::playout::batch::count::{Count, Draws};
use crate::playout::batch::lines::Lines;
use crate::playout::batch::{Cells, ROW};
use crate::playout::lanes::Lanes;

/// Each game's move, and the steps that lead to it.
pub struct Choice<L> {
    /// The number of legal moves in each row, from which the choice starts.
    pub in_row: [[L; 4]; 8],
    /// The games that have a move.
    moved: L,
    /// The legal moves in each two rows, in the top four, and in all.
    quarters: [[L; 5]; 4],
    top_half: [L; 5],
    total: Count<L>,
    rank: Count<L>,
    /// The move's row, lowest bit first, and the legal moves in its row.
    row: [L; 3],
    legal: [L; 8],
}

impl<L: Lanes> Choice<L> {
    pub const NONE: Self = Self {
        in_row: [[L::ZERO; 4]; 8],
        moved: L::ZERO,
        quarters: [[L::ZERO; 5]; 4],
        top_half: [L::ZERO; 5],
        total: Count::ZERO,
        rank: Count::ZERO,
        row: [L::ZERO; 3],
        legal: [L::ZERO; 8],
    };

    #[inline(always)]
    pub fn make(&mut self, cells: &Cells<L>, rng: &mut Draws<L>, lines: &mut Lines<L>) {
        self.count();
        self.moved = self.total.draw_below(rng, &mut self.rank);
        self.find_row(lines);
        self.read_row(cells, lines);
        self.find_column(lines);
    }

    #[inline(never)]
    fn count(&mut self) {
        let in_row = |row: usize| Count::from_bits(self.in_row[row]);
        for quarter in 0..4 {
            self.quarters[quarter] = in_row(2 * quarter).plus(in_row(2 * quarter + 1)).low_bits();
        }
        let quarter = |quarter: usize| Count::from_bits(self.quarters[quarter]);
        // Half a board has under 32 moves, since each needs a disc beside it.
        self.top_half = quarter(0).plus(quarter(1)).low_bits();
        let bottom_half = quarter(2).plus(quarter(3)).low_bits::<5>();
        self.total = Count::from_bits(self.top_half).plus(Count::from_bits(bottom_half));
    }

    #[inline(never)]
    fn find_row(&mut self, lines: &mut Lines<L>) {
        let in_row = |row: usize| Count::from_bits(self.in_row[row]);
        let in_quarter = |quarter: usize| Count::from_bits(self.quarters[quarter]);
        let mut rank = self.rank;
        let half = rank.take::<5>(Count::from_bits(self.top_half));
        self.row[2] = half;
        let quarter = rank.take::<4>(Count::pick(half, in_quarter(0), in_quarter(2)));
        self.row[1] = quarter;
        let upper_row = Count::pick(
            quarter,
            Count::pick(half, in_row(0), in_row(4)),
            Count::pick(half, in_row(2), in_row(6)),
        );
        self.row[0] = rank.take::<3>(upper_row);
        self.rank = rank;
        lines.mark_row(self.moved, self.row);
    }

    #[inline(never)]
    fn read_row(&mut self, cells: &Cells<L>, lines: &Lines<L>) {
        for column in 0..8 {
            let mut legal = L::ZERO;
            for row in 0..8 {
                legal = legal | (lines.0[ROW][row] & cells[row * 8 + column].legal);
            }
            self.legal[column] = legal;
        }
    }

    #[inline(never)]
    fn find_column(&mut self, lines: &mut Lines<L>) {
        let count_two = |a, b| Count::from_bits([a]).plus(Count::from_bits([b]));
        let (legal, mut rank) = (self.legal, Count::from_bits(self.rank.low_bits::<3>()));
        let half =
            rank.take::<2>(count_two(legal[0], legal[1]).plus(count_two(legal[2], legal[3])));
        let legal: [L; 3] = std::array::from_fn(|place| half.pick(legal[place], legal[place + 4]));
        let quarter = rank.take::<1>(count_two(legal[0], legal[1]));
        let column =
            [rank.take::<0>(Count::from_bits([quarter.pick(legal[0], legal[2])])), quarter, half];
        lines.mark_column(self.moved, self.row, column);
    }
}
