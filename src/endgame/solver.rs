//! Closes in on the exact margin, one proof at a time.

use std::ops::RangeInclusive;

use super::order::{MoveOrder, PlainOrder};
use super::proof::{Bound, Prover};
use super::table::Table;
use crate::rules::{Board, Move};

/// The work in one call of [`Solver::advance`].
const STEP_WORK: u64 = 500;

/// A search for a board's margin under perfect play. Dropping it cancels it.
///
/// It proves who wins before it proves by how much. Its memory is at most 6 MB on any board, but
/// each empty square more than doubles its time: 20 take a fraction of a second, and 30 an hour.
pub struct Solver<O = PlainOrder> {
    board: Board,
    prover: Prover<O>,
    guess: i32,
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
        Self::with_order(board, PlainOrder, bytes)
    }
}

impl<O: MoveOrder> Solver<O> {
    /// A solver that tries moves in another `order`, which changes its time and no margin.
    pub fn with_order(board: Board, order: O, bytes: usize) -> Self {
        let guess = order.guess(board);
        let prover = Prover::new(Table::new(bytes), order);
        let mut solver = Self { board, prover, guess, lower: 0, upper: 0, best: None };
        solver.restart(board, guess, None);
        solver
    }

    /// Turns to another board and keeps the table. A good `guess` at the margin saves time.
    ///
    /// A legal `favourite` stays the [best](Self::best) move until another is proven better.
    pub fn restart(&mut self, board: Board, guess: i32, favourite: Option<Move>) {
        self.prover.abandon();
        (self.board, self.guess, self.best) = (board, guess, favourite);
        (self.lower, self.upper) = match board.is_over() {
            true => (board.final_margin(), board.final_margin()),
            false => (-64, 64),
        };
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

    /// An odd number between the bounds: beside zero until the winner is known, then the guess.
    fn next_threshold(&self) -> i32 {
        let undecided = self.lower <= 0 && 0 <= self.upper;
        let aim = if undecided { self.guess.clamp(-1, 1) } else { self.guess };
        (aim | 1).clamp(self.lower + 1, self.upper - 1)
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

    /// The positions visited so far, apart from those within a few moves of the end.
    pub fn nodes(&self) -> u64 {
        self.prover.nodes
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
