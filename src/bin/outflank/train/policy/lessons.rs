//! Positions with a value for every move, the self-play that finds them, and their files.

use anyhow::{Context, ensure};
use fastrand::Rng;
use outflank::analysis::{Analysis, Limits, Moves};
use outflank::eval::Weights;
use outflank::rules::{Board, Move, Position};

use super::SelfPlay;
use super::model::Choice;

const HEADER: &[u8] = b"outflank moves 1\n";
/// In a game, a move's odds fall by `e` for one of these numbers of discs that it loses.
const TEMPERATURES: [f32; 4] = [1.0, 2.0, 3.0, 5.0];
const RANDOM_PLIES: usize = 6;

/// A position with more than one move.
pub struct Lesson {
    pub board: Board,
    /// The mover's margin after each move, from a1 on.
    values: Vec<f32>,
}

/// The positions of one game, played well or carelessly.
pub fn game(play: &SelfPlay, rng: &mut Rng) -> Vec<Lesson> {
    let (mut board, mut lessons) = (Position::OPENING.board, Vec::new());
    let temperature = TEMPERATURES[rng.usize(..TEMPERATURES.len())];
    while let Some(first) = { board.moves().next() } {
        if board.legal().len() < 2 {
            board = board.play(first);
            continue;
        }
        let lesson = Lesson { board, values: values(board, play.depth_for(board)) };
        let temperature = if lessons.len() < RANDOM_PLIES { f32::INFINITY } else { temperature };
        board = board.place(board.legal().select(draw(&lesson.values, temperature, rng)));
        lessons.push(lesson);
    }
    lessons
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

impl Lesson {
    /// The mover's margin after the best move.
    pub fn value(&self) -> f32 {
        self.values.iter().copied().fold(f32::MIN, f32::max)
    }

    /// Each move with its value.
    pub fn choices(&self) -> impl Iterator<Item = (Choice, f32)> {
        let mut choices = Vec::with_capacity(self.values.len());
        Choice::list(self.board, &mut choices);
        choices.sort_unstable_by_key(|choice| choice.square);
        choices.into_iter().zip(self.values.iter().copied())
    }
}

pub fn encode(lessons: &[Lesson]) -> Vec<u8> {
    let mut bytes = HEADER.to_vec();
    for Lesson { board, values } in lessons {
        bytes.extend([board.own, board.other].map(u64::to_le_bytes).as_flattened());
        bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }
    bytes
}

pub fn decode(bytes: &[u8]) -> anyhow::Result<Vec<Lesson>> {
    let mut rest = bytes.strip_prefix(HEADER).context("it is not a file of moves in format 1")?;
    let mut lessons = Vec::new();
    while !rest.is_empty() {
        let mut take = |count| rest.split_off(..count).context("it is cut short");
        let own = u64::from_le_bytes(take(8)?.try_into()?);
        let board = Board { own, other: u64::from_le_bytes(take(8)?.try_into()?) };
        let values = take(4 * board.legal().len())?.as_chunks().0;
        let values: Vec<f32> = values.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let in_range = values.iter().all(|value| value.abs() <= 64.0);
        ensure!(board.own & board.other == 0 && values.len() > 1 && in_range, "it is damaged");
        lessons.push(Lesson { board, values });
    }
    Ok(lessons)
}
