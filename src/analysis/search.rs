//! Principal-variation search, with a transposition table and ProbCut.

use std::cell::RefCell;

use super::probcut::ProbCut;
use super::report::Report;
use super::steps::pause;
use super::table::Table;
use crate::endgame::{Ranking, mobility, solve_shallow};
use crate::eval::{DISC, Lookahead, PatternIndices, Weights};
use crate::rules::{Move, Square, Squares};

/// The value of winning every disc. No estimate reaches it, so it is always proven.
pub const WIPEOUT: i32 = 64 * DISC;
/// Beyond every value.
pub const INFINITY: i32 = WIPEOUT + DISC;

/// Up to this depth, the table costs more than it saves.
const PLAIN_DEPTH: u32 = 2;
/// A search that reaches the end leaves this many empty squares to the solver.
const SOLVED_EMPTIES: u32 = 7;
/// Such an ending takes about as long as this many nodes.
const ENDING_NODES: u64 = 40;
/// A step takes a fraction of a millisecond.
const STEP_NODES: u64 = 2000;

pub struct Search<'a> {
    pub table: Table,
    lookahead: Lookahead<'a>,
    report: &'a RefCell<Report>,
    /// The work since the last pause, apart from the look-ahead's nodes.
    work: u64,
}

impl<'a> Search<'a> {
    /// A search that counts its nodes in `report`.
    pub fn new(weights: &'a Weights, table: Table, report: &'a RefCell<Report>) -> Self {
        Self { table, lookahead: Lookahead::new(weights), report, work: 0 }
    }

    /// Adds the nodes since the last call to the report.
    pub fn count_nodes(&mut self) {
        self.report.borrow_mut().nodes += std::mem::take(&mut self.lookahead.nodes);
        self.work = 0;
    }

    /// The value `depth` moves ahead, in units of [`DISC`]; only a bound if outside the window.
    pub async fn value(&mut self, at: &PatternIndices, depth: u32, alpha: i32, beta: i32) -> i32 {
        let empties = at.board.empty().len() as u32;
        if depth >= empties && empties <= SOLVED_EMPTIES {
            self.work += ENDING_NODES;
            let (alpha, beta) = (alpha.div_euclid(DISC), -(-beta).div_euclid(DISC));
            return solve_shallow(at.board, alpha, beta) * DISC;
        }
        if depth <= PLAIN_DEPTH {
            let cutoff = (depth > 0 && beta - alpha == 1).then(|| self.static_cut(at, depth, beta));
            return cutoff
                .flatten()
                .unwrap_or_else(|| self.lookahead.value(at, depth, alpha, beta));
        }
        self.lookahead.nodes += 1;
        if self.work + self.lookahead.nodes >= STEP_NODES {
            self.count_nodes();
            pause().await;
        }
        let known = self.table.get(at.board);
        // The principal variation is always searched, so that it has a value and a line.
        if beta - alpha == 1
            && let Some(bound) = known.cutoff(depth, alpha, beta)
        {
            return bound;
        }
        Box::pin(self.expand(at, depth, alpha, beta, known.best)).await
    }

    async fn expand(
        &mut self,
        at: &PatternIndices,
        depth: u32,
        alpha: i32,
        beta: i32,
        first: Move,
    ) -> i32 {
        if at.legal.is_empty() {
            let passed = at.pass();
            if passed.legal.is_empty() {
                return at.board.final_margin() * DISC;
            }
            return -self.value(&passed, depth, -beta, -alpha).await;
        }
        if beta - alpha == 1
            && let Some(bound) = self.probcut(at, depth, beta).await
        {
            return bound;
        }
        let (mut best, mut best_move) = (-INFINITY, first);
        // The table's move often ends the search, and then the others need no ranking.
        let mut others = None;
        let mut next = if let Move::Place(square) = first { Some(square) } else { None };
        let untried = Squares(at.legal.0 & !next.map_or(0, Square::bit));
        while best < beta
            && let Some(square) = next.take().or_else(|| {
                let others = others.get_or_insert_with(|| self.rank(at, untried, depth, alpha));
                Some(others.next()?.0)
            })
        {
            let (child, floor) = (at.place(square), alpha.max(best));
            let ceiling = if best == -INFINITY { beta } else { floor + 1 };
            let mut value = -self.value(&child, depth - 1, -ceiling, -floor).await;
            if ceiling <= value && value < beta {
                value = -self.value(&child, depth - 1, -beta, -floor).await;
            }
            if value > best {
                (best, best_move) = (value, Move::Place(square));
            }
        }
        self.table.record(at.board, depth, (alpha, beta), best, best_move);
        best
    }

    /// A bound on one side of `beta`, if a shallow search makes that side very likely.
    async fn probcut(&mut self, at: &PatternIndices, depth: u32, beta: i32) -> Option<i32> {
        let ProbCut { depth, margin } = ProbCut::new(depth, at.board.empty().len() as u32);
        let (high, low) = (beta + margin, beta - 1 - margin);
        let estimate = self.lookahead.static_eval(at);
        if estimate >= beta && high < WIPEOUT {
            (self.value(at, depth, high - 1, high).await >= high).then_some(beta)
        } else if estimate < beta && low > -WIPEOUT {
            (self.value(at, depth, low, low + 1).await <= low).then_some(beta - 1)
        } else {
            None
        }
    }

    /// As [`probcut`](Self::probcut), where the only shallower search is the static value.
    fn static_cut(&mut self, at: &PatternIndices, depth: u32, beta: i32) -> Option<i32> {
        let ProbCut { margin, .. } = ProbCut::new(depth, at.board.empty().len() as u32);
        let estimate = self.lookahead.static_eval(at);
        (estimate >= beta + margin)
            .then_some(beta)
            .or((estimate < beta - margin).then_some(beta - 1))
    }

    /// Ranks moves by a look that grows with the search below them, and by the replies they leave.
    fn rank(&mut self, at: &PatternIndices, squares: Squares, depth: u32, alpha: i32) -> Ranking {
        let plies = depth.min((at.board.empty().len() as u32).saturating_sub(3));
        let look = (plies.saturating_sub(5) / 3).min(3);
        Ranking::new(squares, |square| {
            let child = at.place(square);
            let value = self.lookahead.value(&child, look, -INFINITY, 8 * DISC - alpha);
            value + mobility(child.board) * DISC / 24
        })
    }
}
