//! How a move leaves its edge: what lies at the two ends of the mover's run.

use super::{AllNotes, Lanes, Notes};
use crate::playout::batch::{COLUMN, Cell, Cells, ROW, STEPS, span};
use crate::playout::policy::Feature::*;

/// The first square past a run of the mover's. None of these holds if the run reaches the corner.
#[derive(Clone, Copy)]
struct End<L> {
    other: L,
    empty: L,
    empty_corner: L,
    /// Empty, with the mover's disc or the opponent's after it.
    gap: L,
    facing: L,
}

impl<L: Lanes> End<L> {
    const WALL: Self = Self {
        other: L::ZERO,
        empty: L::ZERO,
        empty_corner: L::ZERO,
        gap: L::ZERO,
        facing: L::ZERO,
    };

    #[inline(always)]
    fn zip(self, with: Self, join: impl Fn(L, L) -> L) -> Self {
        Self {
            other: join(self.other, with.other),
            empty: join(self.empty, with.empty),
            empty_corner: join(self.empty_corner, with.empty_corner),
            gap: join(self.gap, with.gap),
            facing: join(self.facing, with.facing),
        }
    }
}

#[inline(always)]
pub fn find<L: Lanes>(cells: &mut Cells<L>, notes: &mut AllNotes<L>) {
    for side in [0, 7] {
        edge::<L, ROW>(&mut cells[8 * side..], &mut notes[8 * side..]);
        edge::<L, COLUMN>(&mut cells[side..], &mut notes[side..]);
    }
}

#[inline(always)]
fn edge<L: Lanes, const AXIS: usize>(cells: &mut [Cell<L>], notes: &mut [Notes<L>]) {
    if (1..7).fold(L::ZERO, |legal, place| legal | cells[place * STEPS[AXIS]].legal).any() {
        let mut ends = [[End::WALL; 8]; 2];
        find_ends::<L, AXIS, false>(cells, &mut ends[0]);
        find_ends::<L, AXIS, true>(cells, &mut ends[1]);
        describe::<L, AXIS>(cells, notes, &ends);
    }
}

/// For a move at each place, the end towards the edge's first square or, if `LAST`, its last.
#[inline(never)]
fn find_ends<L: Lanes, const AXIS: usize, const LAST: bool>(
    cells: &mut [Cell<L>],
    ends: &mut [End<L>; 8],
) {
    let cells = span::<_, AXIS, 8>(cells);
    let place = |from_corner: usize| if LAST { 7 - from_corner } else { from_corner };
    // The end as it stands, and as it would be once an anchored run had turned.
    let (mut standing, mut turned, mut beyond) = (End::WALL, End::WALL, Cell::EMPTY);
    for from_corner in 0..6 {
        let cell = cells[place(from_corner) * STEPS[AXIS]];
        let empty = !(cell.own | cell.other);
        let here = End {
            other: cell.other,
            empty,
            empty_corner: if from_corner == 0 { empty } else { L::ZERO },
            gap: empty & beyond.own,
            facing: empty & beyond.other,
        };
        let anchored = if from_corner == 0 { L::ZERO } else { cell.anchored[AXIS] };
        standing = here.zip(standing, |here, past| here | (cell.own & past));
        turned = standing.zip(turned, |standing, past| anchored.pick(standing, past));
        (ends[place(from_corner + 1)], beyond) = (turned, cell);
    }
}

#[inline(never)]
fn describe<L: Lanes, const AXIS: usize>(
    cells: &mut [Cell<L>],
    notes: &mut [Notes<L>],
    ends: &[[End<L>; 8]; 2],
) {
    let (cells, notes) = (span::<_, AXIS, 8>(cells), span::<_, AXIS, 8>(notes));
    for place in 1..7 {
        let (a, b) = (ends[0][place], ends[1][place]);
        let (before, after) =
            (&cells[(place - 1) * STEPS[AXIS]], &cells[(place + 1) * STEPS[AXIS]]);
        let features = &mut notes[place * STEPS[AXIS]].features;
        features[Stable as usize] = !((a.other | a.empty) & (b.other | b.empty));
        features[Wedge as usize] = a.other & b.other;
        features[Capturable as usize] = (a.other & b.empty) | (b.other & a.empty);
        features[GivesCorner as usize] = (a.other & b.empty_corner) | (b.other & a.empty_corner);
        features[ReachesCorner as usize] = a.empty_corner | b.empty_corner;
        features[Gap as usize] = a.gap | b.gap;
        features[GapAndCorner as usize] = (a.gap & b.empty_corner) | (b.gap & a.empty_corner);
        features[Facing as usize] = a.facing | b.facing;
        features[TurnsEdge as usize] = before.anchored[AXIS] | after.anchored[AXIS];
        features[Extends as usize] = before.own | after.own;
    }
}
