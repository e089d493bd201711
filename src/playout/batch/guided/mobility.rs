//! The features that compare the two sides' numbers of moves, which all squares share.

use std::array;

use super::{AllNotes, Lanes};
use crate::playout::batch::Cells;
use crate::playout::batch::count::Count;
use crate::playout::policy::{FEW_MOVES, WIDE_LEAD};

/// From `FewMoves` to `FarBehind`.
pub type Mobility<L> = [L; 5];

/// `in_row` counts the mover's moves. The opponent's are the empty squares that are not closed.
#[inline(never)]
pub fn find<L: Lanes>(cells: &Cells<L>, notes: &AllNotes<L>, in_row: &[[L; 4]; 8]) -> Mobility<L> {
    let (mut own, mut other) = (Count::ZERO, Count::ZERO);
    for row in 0..8 {
        let reply = |at: usize| !(cells[at].own | cells[at].other | notes[at].closed);
        own = own.plus(Count::from_bits(in_row[row]));
        other = other.plus(Count::of_eight(array::from_fn(|column| reply(8 * row + column))));
    }
    let at_most = |count: Count<L>, mut limit: Count<L>| limit.take::<0>(count);
    let (few, lead) = (Count::splat(FEW_MOVES), Count::splat(WIDE_LEAD));
    [
        at_most(own, few),
        at_most(other, few),
        !at_most(own, other),
        !at_most(own, other.plus(lead)),
        !at_most(other, own.plus(lead)),
    ]
}
