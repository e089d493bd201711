//! The rules as a person would apply them, square by square, and boards to try them on.

use outflank::rules::Board;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn flips(board: Board, index: usize) -> u64 {
    let mut flips = 0;
    for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)] {
        let (mut row, mut column) = (index as i32 / 8 + down, index as i32 % 8 + right);
        let mut run = 0;
        while (0..8).contains(&row) && (0..8).contains(&column) {
            let bit = 1 << (row * 8 + column);
            if board.own & bit != 0 {
                flips |= run;
            }
            if board.other & bit == 0 {
                break;
            }
            run |= bit;
            row += down;
            column += right;
        }
    }
    flips
}

pub fn legal(board: Board) -> Vec<usize> {
    let empty = |index: usize| (board.own | board.other) >> index & 1 == 0;
    (0..64).filter(|&index| empty(index) && flips(board, index) != 0).collect()
}

/// Any arrangement of discs. Lopsided and crowded ones give long runs, passes and endings.
pub fn boards() -> impl Strategy<Value = Board> {
    (any::<[u64; 7]>(), 1..=4usize, 1..=3usize, any::<bool>()).prop_map(|(bits, a, b, swap)| {
        let discs = bits[..a].iter().fold(0, |all, more| all | more);
        let most = bits[4..4 + b].iter().fold(0, |all, more| all | more);
        let board = Board { own: discs & !most, other: discs & most };
        if swap { board.pass() } else { board }
    })
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2009),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
