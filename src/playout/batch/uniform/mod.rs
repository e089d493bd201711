//! A vector of games with uniformly random moves.

mod choice;

use choice::Choice;

use super::flips::Flips;
use super::lines::Lines;
use super::{Cell, Lanes, most_empty, moves, transpose};
use crate::playout::rng::LaneRng;
use crate::playout::{Kernel, Rng, Style, after_passes};
use crate::rules::Board;

#[inline(never)]
pub fn play<L: Lanes>(boards: &mut [Board], plies: u32, rng: &mut Rng) {
    // By then only a few games that had several passes go on, and those are quicker one by one.
    let together = plies.min(most_empty(boards) + 1);
    let mut lane_rng = std::array::from_fn(|_| LaneRng::<L>::new(rng));
    let mut cells = [Cell::EMPTY; 64];
    let (mut choice, mut lines, mut flips) = (Choice::NONE, Lines::NONE, Flips::NONE);
    transpose::load(&mut cells, boards);
    for _ in 0..together {
        moves::find(&mut cells, &mut choice.in_row);
        choice.make(&cells, &mut lane_rng, &mut lines);
        flips.find(&cells, &lines);
        flips.apply(&mut cells, &lines);
    }
    transpose::store(&cells, boards);
    for board in boards {
        if !board.empty().is_empty() {
            Kernel::Scalar.play(Style::Classic, std::slice::from_mut(board), plies - together, rng);
        }
        *board = after_passes(*board, together);
    }
}
