//! Keeps the moves of a few of a search's playouts, to be shown.

use std::collections::VecDeque;

use crate::mcts::report::Sample;
use crate::rules::{Board, Move, Square};

/// A playout that keeps its moves is played alone, and costs as much as eight others.
const ONE_IN: u32 = 2048;

/// A search's first playouts, of which each later sample replaces the oldest.
pub struct Samples {
    wanted: u32,
    /// The playouts that have set out.
    started: u32,
    kept: VecDeque<Sample>,
}

impl Samples {
    pub fn new(wanted: u32) -> Self {
        Self { wanted, started: 0, kept: VecDeque::new() }
    }

    /// How many of the next `playouts` are to keep their moves.
    pub fn due(&mut self, playouts: u32) -> u32 {
        let due_among = |first: u32| first.min(self.wanted) + first / ONE_IN;
        let due = due_among(self.started + playouts) - due_among(self.started);
        self.started += playouts;
        due.min(playouts).min(self.wanted)
    }

    /// Keeps the game that goes from `root` along `path`, and then takes `squares` until it is over.
    pub fn keep(
        &mut self,
        root: Board,
        path: impl Iterator<Item = Move>,
        squares: &mut impl Iterator<Item = Square>,
    ) {
        let mut line: Vec<Move> = path.collect();
        let mut board = line.iter().fold(root, |board, &chosen| board.play(chosen));
        while !board.is_over() {
            let chosen = match board.legal().is_empty() {
                true => Move::Pass,
                false => Move::Place(squares.next().expect("a game is recorded to its end")),
            };
            board = board.play(chosen);
            line.push(chosen);
        }
        let margin = if line.len().is_multiple_of(2) { board } else { board.pass() }.final_margin();
        if self.kept.len() == self.wanted as usize {
            self.kept.pop_front();
        }
        self.kept.push_back(Sample { line, margin });
    }

    /// The oldest first.
    pub fn all(&self) -> Vec<Sample> {
        self.kept.iter().cloned().collect()
    }
}
