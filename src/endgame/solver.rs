//! Closes in on the exact margin, one proof at a time.

use std::ops::RangeInclusive;

use super::proof::{Bound, Prover};
use super::table::Table;
use crate::rules::{Board, Move};

/// The work in one call of [`Solver::advance`].
const STEP_WORK: u64 = 500;

/// A search for a board's margin under perfect play. Dropping it cancels it.
///
/// It proves who wins before it proves by how much. Its memory is at most 6 MB on any board, but
/// each empty square more than doubles its time: 20 take a fraction of a second, and 30 an hour.
pub struct Solver {
    board: Board,
    prover: Prover,
    lower: i32,
    upper: i32,
    best: Option<Move>,
}

impl Solver {
    /// Prepares to solve `board`, with no weights.
    pub fn new(board: Board) -> Self {
        Self::with_table(board, Self::table_bytes(board))
    }

    /// The memory that [`new`](Self::new) takes for its table.
    pub fn table_bytes(board: Board) -> usize {
        Table::bytes_for(board)
    }

    /// A solver whose table keeps within `bytes`. A smaller one is slower, and no less exact.
    pub fn with_table(board: Board, bytes: usize) -> Self {
        let (lower, upper) = match board.is_over() {
            true => (board.final_margin(), board.final_margin()),
            false => (-64, 64),
        };
        Self { board, prover: Prover::new(Table::new(bytes)), lower, upper, best: None }
    }

    /// Works for about a millisecond, and returns whether any work is left.
    pub fn advance(&mut self) -> bool {
        let pause = self.prover.work + STEP_WORK;
        while self.exact().is_none() && self.prover.work < pause {
            if self.prover.is_idle() {
                let first = self.best.unwrap_or_else(|| self.prover.table.get(self.board).best);
                self.prover.open(self.board, self.next_threshold(), first);
            }
            match self.prover.step() {
                Some(Bound { value, reached: Some(best) }) => {
                    (self.lower, self.best) = (value, Some(best))
                }
                Some(Bound { value, reached: None }) => self.upper = value,
                None => {}
            }
        }
        self.exact().is_none()
    }

    /// Works to the end, and gives the mover's margin.
    pub fn finish(&mut self) -> i32 {
        while self.advance() {}
        self.lower
    }

    /// The odd number between the bounds that is nearest to a draw.
    fn next_threshold(&self) -> i32 {
        1.clamp(self.lower + 1, self.upper - 1)
    }

    /// The mover's margin, once it is proven.
    pub fn exact(&self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// What is proven of the margin so far.
    pub fn bounds(&self) -> RangeInclusive<i32> {
        self.lower..=self.upper
    }

    /// A move that gets at least the lower bound; a pass if the mover has no other.
    pub fn best(&self) -> Move {
        self.best.or_else(|| self.board.moves().next()).unwrap_or_default()
    }

    /// [`best`](Self::best), and as much of the perfect play after it as is still remembered.
    /// A finished game has none.
    pub fn line(&self) -> Vec<Move> {
        if self.board.is_over() {
            return Vec::new();
        }
        let (mut line, mut board) = (vec![self.best()], self.board.play(self.best()));
        let mut margin = -self.lower;
        while self.exact().is_some() && margin > -64 && !board.is_over() {
            let known = self.prover.table.get(board);
            if i32::from(known.lower) != margin {
                break;
            }
            line.push(known.best);
            (board, margin) = (board.play(known.best), -margin);
        }
        line
    }
}
