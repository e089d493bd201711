//! Playouts one game at a time.

use super::Rng;
use crate::rules::{Board, Square};

pub(super) fn play(
    boards: &mut [Board],
    plies: u32,
    rng: &mut Rng,
    flips: impl Fn(Board, Square) -> u64,
) {
    // Browsers count and scan bits in one instruction, which plain x86-64 does not promise.
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
    {
        // SAFETY: the processor has these instructions, and AVX2 implies POPCNT.
        return unsafe { with_bit_instructions(boards, plies, rng, flips) };
    }
    play_each(boards, plies, rng, flips);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_bit_instructions(
    boards: &mut [Board],
    plies: u32,
    rng: &mut Rng,
    flips: impl Fn(Board, Square) -> u64,
) {
    play_each(boards, plies, rng, flips);
}

#[inline(always)]
fn play_each(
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
