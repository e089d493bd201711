//! Positions with a value for every move, the self-play that finds them, and their files.

use anyhow::{Context, ensure};
use fastrand::Rng;
use outflank::analysis::{Analysis, Limits, Moves};
use outflank::eval::Weights;
use outflank::rules::{Board, Move, Position};
use rayon::prelude::*;

use super::{Generation, SelfPlay, Stage, load, save};

const HEADER: &[u8] = b"outflank moves 1\n";
/// In a game, a move's odds fall by `e` for one of these numbers of discs that it loses.
const TEMPERATURES: [f32; 4] = [1.0, 2.0, 3.0, 5.0];
const RANDOM_PLIES: usize = 6;

/// A position with more than one move.
pub struct Sample {
    pub board: Board,
    /// The mover's margin after each move, from a1 on.
    pub values: Vec<f32>,
}

/// A generation's positions, in order of play. They are made unless their file is there.
pub fn self_play(generation: Generation, play: &SelfPlay) -> anyhow::Result<Vec<Sample>> {
    let path = generation.path("moves");
    if !path.exists() {
        let progress = generation.progress("playing", play.games);
        // A list for each sample would outlive the searches' tables, and leave the heap full of holes.
        let game = |number| {
            progress.inc(1);
            encode(&game(play, &mut generation.rng(Stage::Playing, number)))
        };
        let mut bytes = HEADER.to_vec();
        bytes.par_extend((0..play.games).into_par_iter().flat_map_iter(game));
        save(&path, &bytes)?;
    }
    load(&path, decode)
}

/// The positions of one game, played well or carelessly.
fn game(play: &SelfPlay, rng: &mut Rng) -> Vec<Sample> {
    let (mut board, mut samples) = (Position::OPENING.board, Vec::new());
    let temperature = TEMPERATURES[rng.usize(..TEMPERATURES.len())];
    while let Some(first) = { board.moves().next() } {
        if board.legal().len() < 2 {
            board = board.play(first);
            continue;
        }
        let sample = Sample { board, values: values(board, play.depth_for(board)) };
        let temperature = if samples.len() < RANDOM_PLIES { f32::INFINITY } else { temperature };
        board = board.place(board.legal().select(draw(&sample.values, temperature, rng)));
        samples.push(sample);
    }
    samples
}

fn values(board: Board, depth: u32) -> Vec<f32> {
    let analysis = Analysis::new(board, Limits::depth(depth), Moves::All, Weights::built_in());
    let found = analysis.expect("the board has moves").finish(1).moves;
    let margin = |square| found.iter().find(|it| it.chosen == Move::Place(square));
    board.legal().filter_map(margin).map(|it| it.margin as f32).collect()
}

/// A place, drawn by the softmax of `values`.
fn draw(values: &[f32], temperature: f32, rng: &mut Rng) -> u32 {
    let perturbed = values.iter().map(|value| value / temperature - (-rng.f32().ln()).ln());
    (0..).zip(perturbed).max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
}

impl Sample {
    /// The mover's margin after the best move.
    pub fn value(&self) -> f32 {
        self.values.iter().copied().fold(f32::MIN, f32::max)
    }
}

fn encode(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Sample { board, values } in samples {
        bytes.extend(board.to_bytes());
        bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }
    bytes
}

fn decode(bytes: &[u8]) -> anyhow::Result<Vec<Sample>> {
    let mut rest = bytes.strip_prefix(HEADER).context("it is not a file of moves in format 1")?;
    let mut samples = Vec::new();
    while !rest.is_empty() {
        let board = Board::take_from(&mut rest).context("it is damaged")?;
        let values = rest.split_off(..4 * board.legal().len()).context("it is cut short")?;
        let values: Vec<f32> =
            values.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let in_range = values.iter().all(|value| value.abs() <= 64.0);
        ensure!(values.len() > 1 && in_range, "it is damaged");
        samples.push(Sample { board, values });
    }
    Ok(samples)
}
