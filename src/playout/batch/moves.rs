//! Legal moves, line by line.
//!
//! A run of the opponent's discs is *anchored* if one of the mover's discs touches either end.
//! An empty square beside an anchored run is a legal move, and playing there turns the run.

use super::count::Count;
use super::{COLUMN, Cell, Cells, Lanes, LinePass, ROW, STEPS, span};

/// Marks the anchored runs and the legal moves, and counts the moves in each row.
///
/// Until the rows come last, `legal` collects the squares beside runs, empty or not.
#[inline(always)]
pub fn find<L: Lanes>(cells: &mut Cells<L>, in_row: &mut [[L; 4]; 8]) {
    for start in 0..8 {
        column(line_from(cells, start));
    }
    cells.diagonals();
    for number in 0..8 {
        row(line_from(cells, 8 * number), &mut in_row[number]);
    }
}

#[inline(always)]
fn line_from<L, const SPAN: usize>(cells: &mut Cells<L>, start: usize) -> &mut [Cell<L>; SPAN] {
    cells[start..].first_chunk_mut().expect("the line is on the board")
}

impl<L: Lanes> LinePass for Cells<L> {
    #[inline(always)]
    fn line<const AXIS: usize, const LENGTH: usize>(&mut self, start: usize) {
        diagonal::<L, AXIS, LENGTH>(&mut self[start..]);
    }
}

#[inline(never)]
fn column<L: Lanes>(cells: &mut [Cell<L>; 57]) {
    let beside = anchor::<L, COLUMN, 8>(cells);
    for row in 0..8 {
        cells[8 * row].legal = beside[row];
    }
}

#[inline(never)]
fn diagonal<L: Lanes, const AXIS: usize, const LENGTH: usize>(cells: &mut [Cell<L>]) {
    let cells = span::<_, AXIS, LENGTH>(cells);
    let beside = anchor::<L, AXIS, LENGTH>(cells);
    for place in 0..LENGTH {
        let legal = &mut cells[place * STEPS[AXIS]].legal;
        *legal = *legal | beside[place];
    }
}

#[inline(never)]
fn row<L: Lanes>(cells: &mut [Cell<L>; 8], count: &mut [L; 4]) {
    let mut legal = anchor::<L, ROW, 8>(cells);
    for (cell, legal) in cells.iter_mut().zip(&mut legal) {
        *legal = (*legal | cell.legal) & !(cell.own | cell.other);
        cell.legal = *legal;
    }
    *count = Count::of_eight(legal).low_bits();
}

/// Marks the anchored runs of the line from the first cell, and returns the squares beside them.
#[inline(always)]
fn anchor<L: Lanes, const AXIS: usize, const LENGTH: usize>(cells: &mut [Cell<L>]) -> [L; LENGTH] {
    // The mover's discs, spread over the opponent's: first forwards, then back as well.
    let mut reach = [cells[0].own; LENGTH];
    for place in 1..LENGTH - 1 {
        let cell = &cells[place * STEPS[AXIS]];
        reach[place] = cell.own | (cell.other & reach[place - 1]);
    }
    reach[LENGTH - 1] = cells[(LENGTH - 1) * STEPS[AXIS]].own;
    let mut beside = [L::ZERO; LENGTH];
    for from_end in 2..LENGTH {
        let place = LENGTH - from_end;
        let cell = &mut cells[place * STEPS[AXIS]];
        let anchored = cell.other & (reach[place - 1] | reach[place + 1]);
        cell.anchored[AXIS] = anchored;
        reach[place] = reach[place] | anchored;
        beside[place + 1] = beside[place + 1] | anchored;
        beside[place - 1] = anchored;
    }
    beside
}
