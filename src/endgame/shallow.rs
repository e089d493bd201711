//! Plain recursion, for endings small enough to finish at once.

use super::last::{LAST_EMPTIES, solve_last};
use super::order::by_mobility;
use super::stability::stable_limit;
use crate::rules::{Board, Move};

/// The mover's margin under perfect play; only a bound if outside the window `alpha` to `beta`.
///
/// It cannot be interrupted, and takes about a millisecond at 12 empty squares.
pub fn solve_shallow(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if let Some(limit) = stable_limit(board, alpha) {
        return limit;
    }
    if board.empty().len() <= LAST_EMPTIES {
        return solve_last(board, alpha, beta);
    }
    let legal = board.legal();
    if legal.is_empty() {
        if board.pass().legal().is_empty() {
            return board.final_margin();
        }
        return -solve_shallow(board.pass(), -beta, -alpha);
    }
    let mut best = -64;
    for (rank, (square, _)) in by_mobility(board, legal, Move::Pass).enumerate() {
        let child = board.place(square);
        let ceiling = if rank > 0 { alpha + 1 } else { beta };
        let mut value = -solve_shallow(child, -ceiling, -alpha);
        if ceiling <= value && value < beta {
            value = -solve_shallow(child, -beta, -value);
        }
        best = best.max(value);
        alpha = alpha.max(value);
        if best >= beta {
            break;
        }
    }
    best
}
