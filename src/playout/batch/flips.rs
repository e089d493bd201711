//! Playing the chosen moves.
//!
//! A move touches one line on each axis. So each game's four lines are gathered, flipped as four
//! lines of eight squares, and spread back, which is less work than flipping all 38 lines.
//! Diagonals are numbered modulo 8: the two that share a number meet only at their ends, which are
//! never in a run, so no flip crosses from one to the other.

use super::lines::Lines;
use super::{ANTIDIAGONAL, COLUMN, Cell, Cells, DIAGONAL, Lanes, ROW};

/// On each axis, the squares of the move's line that become the mover's. Along a row a place is a
/// column, and on the other axes it is a row.
pub struct Flips<L>([[L; 8]; 4]);

impl<L: Lanes> Flips<L> {
    pub const NONE: Self = Self([[L::ZERO; 8]; 4]);

    #[inline(always)]
    pub fn find(&mut self, cells: &Cells<L>, lines: &Lines<L>) {
        self.gather::<ROW>(cells, lines);
        self.gather::<COLUMN>(cells, lines);
        self.gather::<DIAGONAL>(cells, lines);
        self.gather::<ANTIDIAGONAL>(cells, lines);
        for axis in 0..4 {
            spread(&mut self.0[axis], &lines.0[if axis == ROW { COLUMN } else { ROW }]);
        }
    }

    /// Copies the anchored runs of each game's own line.
    #[inline(never)]
    fn gather<const AXIS: usize>(&mut self, cells: &Cells<L>, Lines(lines): &Lines<L>) {
        for place in 1..7 {
            let mut found = L::ZERO;
            for across in if AXIS == ROW || AXIS == COLUMN { 0..8 } else { 1..7 } {
                let (row, column) = if AXIS == ROW { (across, place) } else { (place, across) };
                let line = [row, column, column + 8 - row, column + row][AXIS] % 8;
                found = found | (lines[AXIS][line] & cells[row * 8 + column].anchored[AXIS]);
            }
            self.0[AXIS][place] = found;
        }
    }

    /// Plays each game's move, and changes sides.
    #[inline(always)]
    pub fn apply(&self, cells: &mut Cells<L>, lines: &Lines<L>) {
        let rows = cells.as_chunks_mut().0;
        for row in [0, 7] {
            self.turn_row::<true>(&mut rows[row], row, lines);
        }
        for row in 1..7 {
            self.turn_row::<false>(&mut rows[row], row, lines);
        }
    }

    #[inline(never)]
    fn turn_row<const EDGE: bool>(
        &self,
        cells: &mut [Cell<L>; 8],
        row: usize,
        Lines(lines): &Lines<L>,
    ) {
        let (Self(flips), row) = (self, row % 8);
        let (diagonals, antidiagonals) = (&lines[DIAGONAL][8 - row..], &lines[ANTIDIAGONAL][row..]);
        for column in 0..8 {
            // A square can be inside a run only on the axes where it has two neighbours.
            let mut turned = lines[ROW][row] & flips[ROW][column];
            if !EDGE {
                turned = turned | (lines[COLUMN][column] & flips[COLUMN][row]);
            }
            if !EDGE && column > 0 && column < 7 {
                turned = turned
                    | (diagonals[column] & flips[DIAGONAL][row])
                    | (antidiagonals[column] & flips[ANTIDIAGONAL][row]);
            }
            let cell = &mut cells[column];
            (cell.own, cell.other) = (cell.other & !turned, cell.own | turned);
        }
    }
}

/// From the anchored runs of a line, keeps those beside the move, and adds the move's own place.
#[inline(never)]
fn spread<L: Lanes>(line: &mut [L; 8], places: &[L; 16]) {
    let mut turned: [L; 8] = std::array::from_fn(|place| places[place]);
    for place in 1..7 {
        turned[place] = turned[place] | (line[place] & turned[place - 1]);
    }
    for from_end in 1..7 {
        let place = 7 - from_end;
        turned[place] = turned[place] | (line[place] & turned[place + 1]);
    }
    *line = turned;
}
