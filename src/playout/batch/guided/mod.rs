//! A vector of games that follow the policy.
//!
//! Each ply finds the features of every square line by line, scores the squares that are legal in
//! some game, and keeps the best. The games are the very ones that the scalar kernel plays.

mod choice;
mod corners;
mod edges;
mod exposure;
mod mobility;
mod noise;
mod score;

use super::flips::Flips;
use super::lines::Lines;
use super::{Cell, Lanes, most_empty, moves, transpose};
use crate::playout::policy::{FEATURES, Noise, phase};
use crate::playout::{Rng, after_passes, scalar};
use crate::rules::Board;

/// Plies past the last empty square. Games with more passes than this finish one by one.
const PASSES: u32 = 3;

/// What the policy knows of one square, in every game.
#[derive(Clone, Copy)]
struct Notes<L> {
    features: [L; FEATURES],
    /// Empty, and not yet a move for the opponent.
    closed: L,
    /// For each axis, whether turning the disc here would open such a square along it.
    exposes: [L; 4],
    /// For each axis, how many of the discs that a move here turns would do that; at most 3.
    exposed: [[L; 2]; 4],
    /// For each diagonal axis, whether a move here turns discs along it.
    turns_diagonal: [L; 2],
}

type AllNotes<L> = [Notes<L>; 64];

impl<L: Lanes> Notes<L> {
    const BLANK: Self = Self {
        features: [L::ZERO; FEATURES],
        closed: L::ZERO,
        exposes: [L::ZERO; 4],
        exposed: [[L::ZERO; 2]; 4],
        turns_diagonal: [L::ZERO; 2],
    };
}

#[inline(never)]
pub fn play<L: Lanes>(boards: &mut [Board], plies: u32, rng: &mut Rng) {
    // The weights depend on the phase, so a game waits, passing, until the others have caught up.
    let most = most_empty(boards);
    let delays: Vec<u32> = boards.iter().map(|board| most - board.empty().len() as u32).collect();
    let last_delay = delays.iter().fold(0, |last, &delay| last.max(delay));
    let together = plies.saturating_add(last_delay).min(most + PASSES);
    let switches = switches::<L>(&delays, plies, together);
    let seeds: Vec<u64> = boards.iter().map(|_| Noise::new(rng).0).collect();
    for (board, delay) in boards.iter_mut().zip(&delays) {
        *board = after_passes(*board, *delay);
    }

    let (mut cells, mut notes) = ([Cell::EMPTY; 64], [Notes::BLANK; 64]);
    let (mut lines, mut flips, mut in_row) = (Lines::NONE, Flips::NONE, [[L::ZERO; 4]; 8]);
    let (mut noise, mut playing) = (transpose::slice::<L>(&seeds), L::ZERO);
    transpose::load(&mut cells, boards);
    for (ply, &switch) in (0..).zip(&switches) {
        playing = playing ^ switch;
        moves::find(&mut cells, &mut in_row);
        exposure::find(&mut cells, &mut notes);
        edges::find(&mut cells, &mut notes);
        corners::find(&cells, &mut notes);
        let mobility = mobility::find(&cells, &notes, &in_row);
        choice::make(
            &cells,
            &mut notes,
            &mobility,
            &noise,
            phase(most.saturating_sub(ply)),
            playing,
            &mut lines,
        );
        flips.find(&cells, &lines);
        flips.apply(&mut cells, &lines);
        noise::advance(&mut noise, playing);
    }
    transpose::store(&cells, boards);

    for ((board, &seed), &delay) in boards.iter_mut().zip(&seeds).zip(&delays) {
        let played = together - delay;
        if played < plies && !board.empty().is_empty() {
            let noise = (0..played).fold(Noise(seed), |noise, _| noise.next());
            *board = scalar::guided_game(*board, plies - played, 0, noise, Board::flips, None);
        }
        *board = after_passes(*board, played);
    }
}

/// For each ply, the games that start or stop playing there.
fn switches<L: Lanes>(delays: &[u32], plies: u32, together: u32) -> Vec<L> {
    let mut words = vec![0; together as usize * L::WORDS];
    for (game, &delay) in delays.iter().enumerate() {
        for ply in [delay, delay.saturating_add(plies)].into_iter().filter(|&ply| ply < together) {
            words[ply as usize * L::WORDS + game / 64] ^= 1 << (game % 64);
        }
    }
    words.chunks(L::WORDS).map(|words| L::from_words(|word| words[word])).collect()
}
