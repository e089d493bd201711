//! Bit-sliced playouts: the board on its side, with a vector for each square and a game in each bit.
//!
//! Every step is plain AND, OR and XOR on whole vectors. A game with no move gets an empty one,
//! which is a pass, so all games change sides together.

// Several arrays share each index, and constant ranges are what makes the compiler unroll.
#![allow(clippy::needless_range_loop)]

mod choice;
mod count;
mod flips;
mod moves;
mod transpose;

use super::Rng;
use super::lanes::{Lanes, Simd128};
use super::rng::LaneRng;
use crate::rules::Board;
use moves::Moves;

/// A vector for each square, from a1 to h8.
type Planes<L> = [L; 64];

/// The discs of every game.
struct Games<L> {
    own: Planes<L>,
    other: Planes<L>,
}

/// Plays up to one vector of games.
#[inline(always)]
fn play_vector<L: Lanes>(boards: &mut [Board], plies: u32, rng: &mut Rng) {
    let mut rng = LaneRng::<L>::new(rng);
    let mut games = Games::load(boards);
    let mut moves = Moves::NONE;
    let mut just_moved = !L::ZERO;
    let mut played = 0;
    while played < plies {
        moves.find(&games);
        let choice = choice::choose(&moves, &mut rng);
        if !(choice.moved | just_moved).any() {
            break;
        }
        flips::apply(&mut games, &moves, &choice);
        just_moved = choice.moved;
        played += 1;
    }
    games.store(boards, played % 2 == 1);
}

/// The most games that the `batch` kernel plays at once on this machine.
pub fn widest_lanes() -> usize {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        return 512;
    } else if is_x86_feature_detected!("avx2") {
        return 256;
    }
    super::LANES
}

pub(super) fn play(boards: &mut [Board], plies: u32, rng: &mut Rng) {
    for boards in boards.chunks_mut(widest_lanes()) {
        #[cfg(target_arch = "x86_64")]
        if x86::play(boards, plies, rng) {
            continue;
        }
        play_vector::<Simd128>(boards, plies, rng);
    }
}

/// The same kernel, compiled for wider vectors.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::super::lanes::Words;
    use super::{Board, Rng, play_vector};

    /// Plays in the narrowest vector that holds the boards, if the processor has AVX2 or more.
    pub fn play(boards: &mut [Board], plies: u32, rng: &mut Rng) -> bool {
        let avx2 = is_x86_feature_detected!("avx2");
        // SAFETY: each arm's guard checks for the instructions that its function was compiled to.
        unsafe {
            match boards.len() {
                ..=128 if avx2 => with_avx2::<2>(boards, plies, rng),
                ..=256 if avx2 => with_avx2::<4>(boards, plies, rng),
                _ if is_x86_feature_detected!("avx512f") => with_avx512(boards, plies, rng),
                _ => return false,
            }
        }
        true
    }

    #[target_feature(enable = "avx2")]
    fn with_avx2<const WORDS: usize>(boards: &mut [Board], plies: u32, rng: &mut Rng) {
        play_vector::<Words<WORDS>>(boards, plies, rng);
    }

    #[target_feature(enable = "avx512f")]
    fn with_avx512(boards: &mut [Board], plies: u32, rng: &mut Rng) {
        play_vector::<Words<8>>(boards, plies, rng);
    }
}
