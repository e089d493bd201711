//! Discs that can never turn, which limit the margin without any search.

use crate::rules::{Board, INNER_FILES};

const INNER_ROWS: u64 = 0x00ff_ffff_ffff_ff00;
const INNER: u64 = INNER_FILES & INNER_ROWS;
/// Each axis's step, and the squares that have a neighbour on both sides along it.
const AXES: [(u32, u64); 4] = [(1, INNER_FILES), (8, INNER_ROWS), (7, INNER), (9, INNER)];

/// Some of the opponent's discs that no play can turn.
///
/// A disc is safe along an axis if its line is full, or it touches the rim or a stable friend.
pub fn stable_discs(board: Board) -> u64 {
    let sheltered = AXES.map(|(step, inner)| !(inner & open_lines(board.empty().0, step, inner)));
    let mut stable = 0;
    loop {
        let mut found = board.other;
        for ((step, _), sheltered) in AXES.into_iter().zip(sheltered) {
            found &= sheltered | stable << step | stable >> step;
        }
        if found == stable {
            return stable;
        }
        stable = found;
    }
}

/// Among the `inner` squares, those whose line along an axis holds an empty square.
#[inline(always)]
fn open_lines(empty: u64, step: u32, inner: u64) -> u64 {
    let (mut up, mut down, mut up_path, mut down_path) = (empty, empty, inner, inner);
    for reach in [step, 2 * step, 4 * step] {
        up |= up << reach & up_path;
        down |= down >> reach & down_path;
        up_path &= up_path << reach;
        down_path &= down_path >> reach;
    }
    up | down
}

/// A limit on the mover's margin, if stable discs hold it to `alpha` or less.
#[inline(always)]
pub fn stable_limit(board: Board, alpha: i32) -> Option<i32> {
    let limit = |discs: u64| 64 - 2 * discs.count_ones() as i32;
    // With many squares empty, few discs are stable, and counting them is a waste.
    let promising = limit(board.other) + board.empty().len() as i32 <= alpha;
    promising.then(|| limit(stable_discs(board))).filter(|&limit| limit <= alpha)
}
