//! Proves on which side of a threshold a margin lies, on a stack of its own so that it can pause.
//!
//! Margins are even and thresholds are odd, so a margin is always above or below.

use super::order::by_mobility;
use super::ranking::Ranking;
use super::shallow::shallow_bound;
use super::stability::stable_limit;
use super::table::Table;
use crate::rules::{Board, Move};

/// With this many empty squares or fewer, plain recursion is quicker than the table.
const SHALLOW_EMPTIES: usize = 8;
/// With this many or more, it pays to look up every move before searching any.
const CUTOFF_EMPTIES: usize = 12;

/// A board whose moves are being tried.
struct Frame {
    board: Board,
    threshold: i32,
    trying: Move,
    untried: Ranking,
    best: i32,
    work_before: u64,
}

/// The answer to one question.
pub struct Bound {
    pub value: i32,
    /// If the margin is at least `value`, a move that gets it. If there is none, it is at most that.
    pub reached: Option<Move>,
}

pub struct Prover {
    pub table: Table,
    /// The effort so far, in units of roughly a microsecond.
    pub work: u64,
    stack: Vec<Frame>,
}

impl Prover {
    pub fn new(table: Table) -> Self {
        Self { table, work: 0, stack: Vec::new() }
    }

    pub fn is_idle(&self) -> bool {
        self.stack.is_empty()
    }

    /// Starts on the moves of an unfinished game.
    pub fn open(&mut self, board: Board, threshold: i32, first: Move) {
        let mut untried = by_mobility(board, board.legal(), first);
        let trying = untried.next().map_or(Move::Pass, |(square, _)| Move::Place(square));
        self.stack.push(Frame {
            board,
            threshold,
            trying,
            untried,
            best: -64,
            work_before: self.work,
        });
        self.work += 1;
    }

    /// Tries one move, and gives the answer if that ends the proof.
    pub fn step(&mut self) -> Option<Bound> {
        let frame = self.stack.last()?;
        let mut value = -self.settle_or_open(frame.board.play(frame.trying), -frame.threshold)?;
        loop {
            let frame = self.stack.last_mut()?;
            frame.best = frame.best.max(value);
            let reached = (value > frame.threshold).then_some(frame.trying);
            if reached.is_none()
                && let Some((square, _)) = frame.untried.next()
            {
                frame.trying = Move::Place(square);
                return None;
            }
            self.table.record(frame.board, frame.best, reached, self.work - frame.work_before);
            value = -frame.best;
            self.stack.pop();
            if self.stack.is_empty() {
                return Some(Bound { value: -value, reached });
            }
        }
    }

    /// A bound beyond `threshold` if one comes cheaply. Otherwise the board goes on the stack.
    fn settle_or_open(&mut self, board: Board, threshold: i32) -> Option<i32> {
        let empties = board.empty().len();
        if empties <= SHALLOW_EMPTIES {
            self.work += 2;
            return Some(shallow_bound(board, threshold));
        }
        let known = self.table.get(board);
        let bound = known
            .settles(threshold)
            .or_else(|| stable_limit(board, threshold))
            .or_else(|| board.is_over().then(|| board.final_margin()))
            .or_else(|| self.transposition_cutoff(board, threshold));
        if bound.is_none() {
            self.open(board, threshold, known.best);
        }
        bound
    }

    /// A margin above `threshold` that the table already promises after some move.
    fn transposition_cutoff(&self, board: Board, threshold: i32) -> Option<i32> {
        if board.empty().len() < CUTOFF_EMPTIES {
            return None;
        }
        let promised = |square| -i32::from(self.table.get(board.place(square)).upper);
        board.legal().map(promised).find(|&value| value > threshold)
    }
}
