//! The X-squares, diagonal to the corners: turning one, and playing on one.

use super::{AllNotes, Lanes};
use crate::playout::batch::{ANTIDIAGONAL, COLUMN, Cells, DIAGONAL, ROW};
use crate::playout::policy::Feature::{GivesCorner, TurnsXSquare};

#[inline(always)]
pub fn find<L: Lanes>(cells: &Cells<L>, notes: &mut AllNotes<L>) {
    for notes in notes.iter_mut() {
        notes.features[TurnsXSquare as usize] = L::ZERO;
    }
    corner::<L, 0>(cells, notes);
    corner::<L, 7>(cells, notes);
    corner::<L, 56>(cells, notes);
    corner::<L, 63>(cells, notes);
}

#[inline(never)]
fn corner<L: Lanes, const CORNER: usize>(cells: &Cells<L>, notes: &mut AllNotes<L>) {
    // Rows and columns are counted from the corner.
    let at = |row: usize, column: usize| (8 * row + column) ^ CORNER;
    let (inwards, across) =
        if CORNER.is_multiple_of(9) { (DIAGONAL, ANTIDIAGONAL) } else { (ANTIDIAGONAL, DIAGONAL) };
    let open = !(cells[CORNER].own | cells[CORNER].other);
    let mut mark = |square: usize, games: L| {
        let turns = &mut notes[square].features[TurnsXSquare as usize];
        *turns = *turns | games;
    };
    let [mut in_row, mut in_column, in_diagonal] =
        [ROW, COLUMN, across].map(|axis| open & cells[at(1, 1)].anchored[axis]);
    mark(at(1, 0), in_row);
    mark(at(0, 1), in_column);
    mark(at(2, 0), in_diagonal);
    mark(at(0, 2), in_diagonal);
    for place in 2..8 {
        mark(at(1, place), in_row);
        mark(at(place, 1), in_column);
        in_row = in_row & cells[at(1, place)].anchored[ROW];
        in_column = in_column & cells[at(place, 1)].anchored[COLUMN];
    }

    // Whether the mover's run along the diagonal ends at the opponent's disc, as `edges` finds it.
    let (mut standing, mut turned) = (L::ZERO, L::ZERO);
    for from_end in 0..6 {
        let cell = &cells[at(7 - from_end, 7 - from_end)];
        standing = cell.other | (cell.own & standing);
        turned = cell.anchored[inwards].pick(standing, turned);
    }
    notes[at(1, 1)].features[GivesCorner as usize] = open & turned;
}
