//! Exact search near the end of the game, where the evaluation costs more than it saves.

use super::depth::exact_depth;
use super::search::{Search, WIPEOUT};
use crate::endgame::{ProofTable, by_mobility, narrow, shallow_bound, stable_limit};
use crate::eval::DISC;
use crate::rules::{Board, Move};

/// Any search that reaches the end of the game is exact from this many empty squares.
pub const ENDING_EMPTIES: u32 = 12;
/// With this many or fewer, plain recursion is quicker than the table.
const SHALLOW_EMPTIES: usize = 7;
/// Such an ending takes about as long as this many nodes.
const SHALLOW_NODES: u64 = 16;

/// The most that a table of endings takes.
pub const TABLE_BYTES: usize = 192 << 10;

/// A limit on the value, if stable discs hold it to `alpha` or less.
#[inline(always)]
pub fn stability_cutoff(board: Board, alpha: i32) -> Option<i32> {
    stable_limit(board, alpha.div_euclid(DISC)).map(|limit| limit * DISC)
}

/// A thread's own solver. Its table is small enough to stay in the processor's cache.
pub struct Endings {
    table: ProofTable,
    nodes: u64,
}

impl Endings {
    pub fn new(bytes: usize) -> Self {
        Self { table: ProofTable::new(bytes), nodes: 0 }
    }

    /// A bound on the margin, on one side of an odd `threshold`.
    fn bound(&mut self, board: Board, threshold: i32) -> i32 {
        if board.empty().len() <= SHALLOW_EMPTIES {
            self.nodes += SHALLOW_NODES;
            return shallow_bound(board, threshold);
        }
        self.nodes += 1;
        let known = self.table.get(board);
        if let Some(bound) = known.settles(threshold).or_else(|| stable_limit(board, threshold)) {
            return bound;
        }
        let legal = board.legal();
        if legal.is_empty() {
            return if board.is_over() {
                board.final_margin()
            } else {
                -self.bound(board.pass(), -threshold)
            };
        }
        let mut best = -64;
        let reached = by_mobility(board, legal, known.best).find(|&(square, _)| {
            best = best.max(-self.bound(board.place(square), -threshold));
            best > threshold
        });
        self.table.record(board, best, reached.map(|(square, _)| Move::Place(square)), 0);
        best
    }
}

impl Search<'_> {
    /// The value under perfect play; only a bound if outside the window.
    pub fn solve(&mut self, board: Board, alpha: i32, beta: i32) -> i32 {
        let window = (alpha.div_euclid(DISC), -(-beta).div_euclid(DISC));
        let margin = narrow(window.0, window.1, |threshold| self.endings.bound(board, threshold));
        self.nodes += std::mem::take(&mut self.endings.nodes);
        margin * DISC
    }

    /// Perfect play from a board whose `value` is proven, as far as it is cheap to find.
    pub fn perfect_line(&mut self, mut board: Board, mut value: i32) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some(next) = self.perfect_move(board, value) {
            line.push(next);
            (board, value) = (board.play(next), -value);
        }
        line
    }

    fn perfect_move(&mut self, board: Board, value: i32) -> Option<Move> {
        let empties = board.empty().len() as u32;
        if board.legal().len() < 2 || value == -WIPEOUT {
            board.moves().next()
        } else if empties <= ENDING_EMPTIES + 1 {
            board
                .moves()
                .find(|&chosen| self.solve(board.play(chosen), -value, 1 - value) <= -value)
        } else {
            self.table.get(board).reaching(exact_depth(empties), value).map(Move::Place)
        }
    }
}
