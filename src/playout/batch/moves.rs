//! Legal moves, line by line.
//!
//! A run of the opponent's discs is *anchored* if one of the mover's discs touches either end.
//! An empty square beside an anchored run is a legal move, and playing there turns the run.

use super::count::Count;
use super::{ANTIDIAGONAL, COLUMN, Cell, Cells, DIAGONAL, Lanes, LinePass, ROW, STEPS, span};

/// Marks the anchored runs and the legal moves, and counts the moves in each row.
#[inline(always)]
pub fn find<L: Lanes>(cells: &mut Cells<L>, in_row: &mut [[L; 4]; 8]) {
    for column in 0..8 {
        cells.line::<COLUMN, 8>(column);
    }
    cells.diagonals();
    // The top and bottom rows are in no run but their own.
    for number in [0, 1] {
        row::<L, 0, 16>(rows_from(cells, number), &mut in_row[number]);
    }
    for number in 2..6 {
        row::<L, 8, 24>(rows_from(cells, number - 1), &mut in_row[number]);
    }
    for number in [6, 7] {
        row::<L, 8, 16>(rows_from(cells, number - 1), &mut in_row[number]);
    }
}

#[inline(always)]
fn rows_from<L, const SPAN: usize>(cells: &mut Cells<L>, row: usize) -> &mut [Cell<L>; SPAN] {
    cells[8 * row..].first_chunk_mut().expect("the rows are on the board")
}

impl<L: Lanes> LinePass for Cells<L> {
    #[inline(always)]
    fn line<const AXIS: usize, const LENGTH: usize>(&mut self, start: usize) {
        anchor::<L, AXIS, LENGTH>(span::<_, AXIS, LENGTH>(&mut self[start..]));
    }
}

/// Finishes the row that starts at `FIRST`, from the runs in it and in the rows beside it.
#[inline(never)]
fn row<L: Lanes, const FIRST: usize, const SPAN: usize>(
    cells: &mut [Cell<L>; SPAN],
    count: &mut [L; 4],
) {
    let along = anchor::<L, ROW, 8>(&mut cells[FIRST..]);
    let mut legal = [L::ZERO; 8];
    for column in 0..8 {
        let (square, left, right) = (FIRST + column, column > 1, column < 6);
        let mut beside = L::ZERO;
        let mut add = |wanted: bool, at: usize, axis: usize| {
            if wanted && at < SPAN {
                beside = beside | cells[at].anchored[axis];
            }
        };
        add(true, square.wrapping_sub(8), COLUMN);
        add(left, square.wrapping_sub(9), DIAGONAL);
        add(right, square.wrapping_sub(7), ANTIDIAGONAL);
        add(true, square + 8, COLUMN);
        add(right, square + 9, DIAGONAL);
        add(left, square + 7, ANTIDIAGONAL);
        beside = beside | along[(column + 7) % 8] | along[(column + 1) % 8];
        legal[column] = beside & !(cells[square].own | cells[square].other);
        cells[square].legal = legal[column];
    }
    *count = Count::of_eight(legal).low_bits();
}

/// Marks the anchored runs of the line from the first cell, and returns them.
#[inline(always)]
fn anchor<L: Lanes, const AXIS: usize, const LENGTH: usize>(cells: &mut [Cell<L>]) -> [L; LENGTH] {
    // The mover's discs, spread over the opponent's: first forwards, then back as well.
    let mut reach = [cells[0].own; LENGTH];
    for place in 1..LENGTH - 1 {
        let cell = &cells[place * STEPS[AXIS]];
        reach[place] = cell.own | (cell.other & reach[place - 1]);
    }
    reach[LENGTH - 1] = cells[(LENGTH - 1) * STEPS[AXIS]].own;
    let mut anchored = [L::ZERO; LENGTH];
    for from_end in 2..LENGTH {
        let place = LENGTH - from_end;
        let cell = &mut cells[place * STEPS[AXIS]];
        reach[place] = reach[place] | (cell.other & reach[place + 1]);
        anchored[place] = cell.other & reach[place];
        cell.anchored[AXIS] = anchored[place];
    }
    anchored
}
