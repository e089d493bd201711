//! Playouts one game at a time.

use super::Rng;
use crate::rules::{Board, Square};

#[inline(always)]
pub(super) fn play(
    boards: &mut [Board],
    plies: u32,
    rng: &mut Rng,
    flips: impl Fn(Board, Square) -> u64,
) {
    // A copy stays in a register, where the original would be stored after every move.
    let mut rng = rng.split();
    for start in boards {
        let mut board = *start;
        let mut played = 0;
        while played < plies {
            let legal = board.legal();
            if !legal.is_empty() {
                let square = legal.select(rng.below(legal.len() as u32));
                board = board.with_flips(square, flips(board, square));
            } else if board.empty().is_empty() || board.pass().legal().is_empty() {
                break;
            } else {
                board = board.pass();
            }
            played += 1;
        }
        *start = if played % 2 == 0 { board } else { board.pass() };
    }
}
