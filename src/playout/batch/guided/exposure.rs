//! What a move gives the opponent: the discs that it turns which open a square to them.

use super::{AllNotes, Lanes, Notes};
use crate::playout::batch::{COLUMN, Cell, Cells, DIAGONAL, LinePass, ROW, STEPS, span};
use crate::playout::policy::Feature::Contested;

const CONTEST: u8 = 0;
const EXPOSE: u8 = 1;
const COUNT: u8 = 2;

struct Pass<'a, L, const STAGE: u8>(&'a mut Cells<L>, &'a mut AllNotes<L>);

impl<L: Lanes, const STAGE: u8> LinePass for Pass<'_, L, STAGE> {
    #[inline(always)]
    fn line<const AXIS: usize, const LENGTH: usize>(&mut self, start: usize) {
        let (cells, notes) = (&mut self.0[start..], &mut self.1[start..]);
        match STAGE {
            CONTEST => contest::<L, AXIS, LENGTH>(cells, notes),
            EXPOSE => expose::<L, AXIS, LENGTH>(cells, notes),
            _ => count::<L, AXIS, LENGTH>(cells, notes),
        }
    }
}

impl<L: Lanes, const STAGE: u8> Pass<'_, L, STAGE> {
    /// Columns first and rows last, leaving out those within `inset` of the rim.
    #[inline(always)]
    fn run(mut self, inset: usize) {
        for column in inset..8 - inset {
            self.line::<COLUMN, 8>(column);
        }
        self.diagonals();
        for row in inset..8 - inset {
            self.line::<ROW, 8>(8 * row);
        }
    }
}

#[inline(always)]
pub fn find<L: Lanes>(cells: &mut Cells<L>, notes: &mut AllNotes<L>) {
    Pass::<L, CONTEST>(cells, notes).run(0);
    // A disc on an edge can be turned only along it, so it opens nothing along any other axis.
    Pass::<L, EXPOSE>(cells, notes).run(1);
    Pass::<L, COUNT>(cells, notes).run(1);
}

/// Finds the opponent's legal moves. Until the rows, it collects squares whether empty or not.
#[inline(never)]
fn contest<L: Lanes, const AXIS: usize, const LENGTH: usize>(
    cells: &mut [Cell<L>],
    notes: &mut [Notes<L>],
) {
    let (cells, notes) = (span::<_, AXIS, LENGTH>(cells), span::<_, AXIS, LENGTH>(notes));
    let cell = |place: usize| &cells[place * STEPS[AXIS]];
    let mut reach = [cell(0).other; LENGTH];
    for place in 1..LENGTH - 1 {
        reach[place] = cell(place).other | (cell(place).own & reach[place - 1]);
    }
    let (mut beside, mut behind) = ([L::ZERO; LENGTH], cell(LENGTH - 1).other);
    for from_end in 2..LENGTH {
        let place = LENGTH - from_end;
        let anchored = cell(place).own & (reach[place - 1] | behind);
        behind = cell(place).other | anchored;
        beside[place + 1] = beside[place + 1] | anchored;
        beside[place - 1] = anchored;
    }
    for place in 0..LENGTH {
        let notes = &mut notes[place * STEPS[AXIS]];
        let so_far = if AXIS == COLUMN { L::ZERO } else { notes.features[Contested as usize] };
        notes.features[Contested as usize] = so_far | beside[place];
        if AXIS == ROW {
            notes.closed = !(so_far | beside[place] | cell(place).own | cell(place).other);
        }
    }
}

/// Marks the discs that, once turned, would lie between a closed square and the opponent's reach.
#[inline(never)]
fn expose<L: Lanes, const AXIS: usize, const LENGTH: usize>(
    cells: &mut [Cell<L>],
    notes: &mut [Notes<L>],
) {
    let (cells, notes) = (span::<_, AXIS, LENGTH>(cells), span::<_, AXIS, LENGTH>(notes));
    let step = STEPS[AXIS];
    let extend = |reach: L, at: usize| cells[at].other | (cells[at].own & reach);
    let (mut forwards, mut reach) = ([L::ZERO; LENGTH], L::ZERO);
    for place in 1..LENGTH - 1 {
        reach = extend(reach, (place - 1) * step);
        forwards[place] = reach & notes[(place + 1) * step].closed;
    }
    reach = L::ZERO;
    for from_end in 2..LENGTH {
        let place = LENGTH - from_end;
        reach = extend(reach, (place + 1) * step);
        notes[place * step].exposes[AXIS] =
            forwards[place] | (reach & notes[(place - 1) * step].closed);
    }
}

/// Counts the exposing discs of each anchored run, for the squares at its ends.
#[inline(never)]
fn count<L: Lanes, const AXIS: usize, const LENGTH: usize>(
    cells: &mut [Cell<L>],
    notes: &mut [Notes<L>],
) {
    let (cells, notes) = (span::<_, AXIS, LENGTH>(cells), span::<_, AXIS, LENGTH>(notes));
    let step = STEPS[AXIS];
    let anchored = |place: usize| match (1..LENGTH - 1).contains(&place) {
        true => cells[place * step].anchored[AXIS],
        false => L::ZERO,
    };
    // Along the move's own axis the discs end up between two of the mover's.
    let exposes = |Notes { exposes, .. }: &Notes<L>| {
        exposes[(AXIS + 1) % 4] | exposes[(AXIS + 2) % 4] | exposes[(AXIS + 3) % 4]
    };
    let (mut before, mut exposing) = ([[L::ZERO; 2]; LENGTH], [L::ZERO; LENGTH]);
    for place in 1..LENGTH - 1 {
        exposing[place] = exposes(&notes[place * step]);
        before[place + 1] = extend(before[place], exposing[place], anchored(place));
    }
    let mut after = [L::ZERO; 2];
    for from_end in 1..=LENGTH {
        let place = LENGTH - from_end;
        let notes = &mut notes[place * step];
        notes.exposed[AXIS] = add_up_to_3(before[place], after);
        if AXIS >= DIAGONAL {
            notes.turns_diagonal[AXIS - DIAGONAL] =
                anchored(place.wrapping_sub(1)) | anchored(place + 1);
        }
        after = extend(after, exposing[place], anchored(place));
    }
}

/// A run's count with one more disc, or nothing where the run has ended.
#[inline(always)]
fn extend<L: Lanes>([one, two]: [L; 2], exposing: L, in_run: L) -> [L; 2] {
    [((one ^ exposing) | (one & two)) & in_run, (two | (one & exposing)) & in_run]
}

#[inline(always)]
fn add_up_to_3<L: Lanes>(a: [L; 2], b: [L; 2]) -> [L; 2] {
    let (carry, either) = (a[0] & b[0], a[1] | b[1]);
    [(a[0] ^ b[0]) | (a[1] & b[1]) | (carry & either), either | carry]
}
