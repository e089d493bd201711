//! Self-play that labels positions, and the files that keep them.

use std::sync::Arc;

use anyhow::{Context, Result};
use fastrand::Rng;
use outflank::analysis::{Analysis, Limits, Moves};
use outflank::eval::Weights;
use outflank::eval::file::Format;
use outflank::rules::{Board, Position};

use crate::train::SelfPlay;

const SAMPLES: Format = Format { name: "samples", number: 5 };
/// As in TD(λ): the share of a label that comes from the next position; the rest is its own search.
const LAMBDA: f32 = 0.85;
/// Positions nearer the end than this are always solved, so they are not worth learning.
const FEWEST_EMPTIES: usize = 5;
/// How often the side that leads, and the side that trails, moves at random: a search meets many
/// positions that good play never would. Most games are kept close, as most searches are.
const RANDOM_RATES: [[f32; 2]; 4] = [[0.08, 0.08], [0.08, 0.01], [0.15, 0.02], [0.25, 0.03]];

/// A board, and the mover's margin in discs as self-play judged it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub margin: f32,
}

pub fn encode<'a>(samples: impl Iterator<Item = &'a Sample>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Sample { board, margin } in samples {
        bytes.extend(board.to_bytes());
        bytes.extend(margin.to_le_bytes());
    }
    SAMPLES.seal(&bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Vec<Sample>> {
    let (mut rest, mut samples) = (SAMPLES.open(bytes)?, Vec::new());
    while !rest.is_empty() {
        let (board, margin) =
            Board::take_from(&mut rest).zip(rest.split_off(..4)).context("it is damaged")?;
        samples.push(Sample { board, margin: f32::from_le_bytes(margin.try_into()?) });
    }
    Ok(samples)
}

/// A random move, or a pass.
fn random_step(board: Board, rng: &mut Rng) -> Board {
    match board.legal().len() as u32 {
        0 => board.pass(),
        count => board.place(board.legal().select(rng.u32(..count))),
    }
}

/// The labelled positions of one game.
pub fn labelled_game(
    play: &SelfPlay,
    weights: &Arc<Weights>,
    rng: &mut Rng,
) -> Result<Vec<Sample>> {
    let mut board =
        (0..rng.u32(1..=10)).fold(Position::OPENING.board, |board, _| random_step(board, rng));
    let random_rates = RANDOM_RATES[rng.usize(..RANDOM_RATES.len())];
    let mut samples = Vec::new();
    // For each sample, what the next one's label counts for: nothing if it tells nothing new.
    let mut links: Vec<f32> = Vec::new();
    while board.empty().len() >= FEWEST_EMPTIES && !board.is_over() {
        if board.legal().is_empty() {
            board = board.pass();
            links.last_mut().into_iter().for_each(|link| *link = -*link);
            continue;
        }
        let limits = Limits::depth(play.depth_for(board));
        let found = &Analysis::new(board, limits, Moves::Best, weights.clone())?.finish(1).moves[0];
        samples.push(Sample { board, margin: found.margin as f32 });
        let best = board.play(found.chosen);
        let is_random = rng.f32() < random_rates[usize::from(found.margin < 0.0)];
        board = if is_random { random_step(board, rng) } else { best };
        links.push(if found.exact || board != best { 0.0 } else { -LAMBDA });
    }
    for later in (1..samples.len()).rev() {
        let (link, next) = (links[later - 1], samples[later].margin);
        let margin = &mut samples[later - 1].margin;
        *margin = (1.0 - link.abs()) * *margin + link * next;
    }
    Ok(samples)
}
