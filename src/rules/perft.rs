//! Counting games, to check the rules against published figures.

use super::Board;

/// The leaves of the game tree `depth` plies deep. A pass is a ply, and a finished game one leaf.
pub fn perft(board: Board, depth: u32) -> u64 {
    let leaves = match depth {
        0 => 1,
        1 => board.legal().len() as u64,
        _ => board.moves().map(|chosen| perft(board.play(chosen), depth - 1)).sum(),
    };
    leaves.max(1)
}
