//! How many discs the last move of a game turns. On a full board, one side's discs tell all.

use crate::rules::Square;

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// For each place in a line and the mover's discs in it, the discs that turn.
static COUNTS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, line) = (entry / 256, entry as u32 % 256);
        let (above, below) = (line >> place >> 1, line & ((1 << place) - 1));
        let upwards = if above == 0 { 0 } else { above.trailing_zeros() };
        let downwards = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][line as usize] = (upwards + downwards) as u8;
        entry += 1;
    }
    counts
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (square, other) = (pair / 64, pair % 64);
        diagonals[square][0] |=
            ((square / 8 + other % 8 == other / 8 + square % 8) as u64) << other;
        diagonals[square][1] |=
            ((square / 8 + square % 8 == other / 8 + other % 8) as u64) << other;
        pair += 1;
    }
    diagonals
};

/// The discs that turn if the side that has `own` plays on the only empty `square`.
#[inline(always)]
pub fn last_flips(own: u64, square: Square) -> i32 {
    let (row, column) = (square.index() / 8, square.index() % 8);
    // A multiplication gathers a line into the top byte.
    let gathered = |line: u64, factor: u64| (line.wrapping_mul(factor) >> 56) as usize;
    let diagonal =
        |which: usize| COUNTS[column][gathered(own & DIAGONALS[square.index()][which], FILE_A)];
    let across = COUNTS[column][usize::from((own >> (8 * row)) as u8)];
    let down = COUNTS[row][gathered(own >> column & FILE_A, 0x0102_0408_1020_4080)];
    (across + down + diagonal(0) + diagonal(1)).into()
}
