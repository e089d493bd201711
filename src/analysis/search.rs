//! Principal-variation search, with a transposition table and Multi-ProbCut.
//!
//! Threads that share a table search the same tree. Each puts off the moves that another is at
//! (Weill's ABDADA), and leaves a board as soon as another has settled it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::ending::{ENDING_EMPTIES, Endings, stability_cutoff};
use super::estimates::Estimates;
use super::findings::Findings;
use super::node::Node;
use super::order::{Candidate, History, MoveList};
use super::probcut::{ProbCut, Threshold};
use super::table::Table;
use super::tasks::{at_once, pause, unless};
use crate::eval::{DISC, Weights};
use crate::rules::Square;

/// The value of winning every disc. No estimate reaches it, so it is always proven.
pub const WIPEOUT: i32 = 64 * DISC;
/// Beyond every value.
pub const INFINITY: i32 = WIPEOUT + DISC;

/// Searches up to these sizes neither pause nor are shared: they take a fraction of a millisecond.
const SMALL_DEPTH: u32 = 5;
const SMALL_EMPTIES: u32 = 13;
const STEP_NODES: u64 = 1000;

/// One thread's part in an analysis.
pub struct Search<'a> {
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub findings: &'a Findings,
    pub history: History,
    pub endings: Endings,
    estimates: Estimates,
    /// The positions visited.
    pub nodes: u64,
    /// How many of them `findings` knows of. The search's task reads it between steps.
    counted: &'a AtomicU64,
}

fn is_small(depth: u32, empties: u32) -> bool {
    depth <= SMALL_DEPTH || (depth >= empties && empties <= SMALL_EMPTIES)
}

/// The value of a last move, with 5 parts in 16 from the `estimate` before it. The network errs
/// differently on the two boards, so the blend is nearer the truth than either.
#[inline(always)]
fn blend(value: i32, estimate: i32) -> i32 {
    if value.abs() == WIPEOUT { value } else { value + (estimate - value) * 5 / 16 }
}

impl<'a> Search<'a> {
    pub fn new(
        weights: &'a Weights,
        table: &'a Table,
        findings: &'a Findings,
        counted: &'a AtomicU64,
        endings: Endings,
        estimates: Estimates,
    ) -> Self {
        Self {
            weights,
            table,
            findings,
            history: History::new(),
            endings,
            estimates,
            nodes: 0,
            counted,
        }
    }

    /// The static value that a move leaves the opponent. It counts as a node.
    #[inline(always)]
    pub fn estimate_after(&mut self, at: &Node, square: Square) -> i32 {
        self.nodes += 1;
        self.estimates.after(at, square, self.weights)
    }

    /// Adds the nodes since the last call to the findings.
    pub fn count_nodes(&mut self) {
        self.findings.add_nodes(self.nodes - self.counted.swap(self.nodes, Relaxed));
    }

    /// The value `depth` moves ahead, in units of [`DISC`]; only a bound if outside the window.
    pub async fn value(&mut self, at: &Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        if is_small(depth, at.empties()) {
            return self.small_value(at, depth, alpha, beta);
        }
        let (table, board) = (self.table, at.board());
        let known = || table.get(board).cutoff(depth, alpha, beta);
        Box::pin(unless(known, self.expand(at, depth, alpha, beta, table.get(board).best))).await
    }

    /// Pauses if a step's work is done.
    pub async fn pause_if_due(&mut self) {
        if self.nodes - self.counted.load(Relaxed) >= STEP_NODES {
            self.count_nodes();
            pause().await;
        }
    }

    /// As [`value`](Self::value), for a search that never pauses.
    pub fn small_value(&mut self, at: &Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let empties = at.empties();
        if depth >= empties && empties <= ENDING_EMPTIES {
            return self.solve(at.board(), alpha, beta);
        }
        if depth == 0 {
            return at.estimate;
        }
        if depth == 1 && !at.indices.legal.is_empty() {
            return self.frontier(at, beta);
        }
        let known = self.table.get(at.board());
        let expand = || at_once(self.expand(at, depth, alpha, beta, known.best));
        known.cutoff(depth, alpha, beta).unwrap_or_else(expand)
    }

    /// The value at depth 1.
    fn frontier(&mut self, at: &Node, beta: i32) -> i32 {
        let (mut best, mut best_square) = (-INFINITY, None);
        for (square, _) in self.history.rank(at) {
            self.history.tried(at, square);
            let value = blend(-self.estimate_after(at, square), at.estimate);
            if value > best {
                (best, best_square) = (value, Some(square));
                if best >= beta {
                    break;
                }
            }
        }
        best_square.inspect(|&square| self.history.was_best(at, square));
        best
    }

    async fn expand(
        &mut self,
        at: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
        first: Option<Square>,
    ) -> i32 {
        if at.indices.legal.is_empty() {
            let Some(passed) = at.pass() else { return at.estimate };
            return -self.value(&passed, depth, -beta, -alpha).await;
        }
        let (value, best) = match self.shortcut(at, depth, alpha, beta).await {
            Some(found) => found,
            None => self.try_moves(at, depth, alpha, beta, first).await,
        };
        self.table.record(at.board(), depth, (alpha, beta), value, best);
        value
    }

    /// A bound that needs no search of the moves at this depth, with its move if that is known.
    async fn shortcut(
        &mut self,
        at: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<Square>)> {
        let (board, empties) = (at.board(), at.empties());
        if depth >= empties
            && let Some(limit) = stability_cutoff(board, alpha)
        {
            return Some((limit, None));
        }
        if !is_small(depth, empties) {
            for square in at.indices.legal {
                let known = self.table.get(board.place(square)).cutoff(depth - 1, -beta, INFINITY);
                if let Some(value) = known.filter(|&value| -value >= beta) {
                    return Some((-value, Some(square)));
                }
            }
        }
        let threshold = Threshold::under(beta, depth >= empties);
        let cut = ProbCut::new(depth, empties).filter(|cut| cut.depth > 0 && beta - alpha == 1)?;
        // The shallow search is wasted unless the static value is well on its way.
        let lead =
            Some(at.estimate - threshold.middle()).filter(|it| it.abs() >= cut.margin / 2)?;
        let (bound, test) =
            (threshold.side(lead)?, threshold.middle() + cut.margin * lead.signum());
        let clears = test.abs() < WIPEOUT
            && (self.value(at, cut.depth, test - 1, test).await >= test) == (lead > 0);
        clears.then_some((bound, None))
    }

    async fn try_moves(
        &mut self,
        at: &Node,
        depth: u32,
        alpha: i32,
        beta: i32,
        first: Option<Square>,
    ) -> (i32, Option<Square>) {
        let (empties, mut moves) = (at.empties(), MoveList::new(at, first));
        let cut = ProbCut::new(depth - 1, empties - 1).filter(|_| depth > 1);
        let is_large = !is_small(depth, empties);
        let (mut best, mut best_square) = (-INFINITY, None);
        while best < beta
            && let Some(next) = moves.next(self, at, depth, alpha)
        {
            let (floor, is_eldest) = (alpha.max(best), best_square.is_none());
            let ceiling = if is_eldest { beta } else { floor + 1 };
            let predicted = cut.as_ref().filter(|_| ceiling - floor == 1).and_then(|cut| {
                let threshold = Threshold::under(ceiling, depth >= empties);
                let lead = -next.estimate - threshold.middle();
                threshold.side(lead).filter(|_| lead.abs() > cut.static_margin)
            });
            let value = if let Some(bound) = predicted.filter(|&it| it <= floor || it >= beta) {
                bound
            } else {
                let Candidate { square, estimate } = next;
                let child = Node { indices: at.indices.place(square), estimate };
                let mark = is_large.then(|| self.table.mark(child.board()));
                if matches!(mark, Some(None)) && !is_eldest && moves.defer(square) {
                    continue;
                }
                if is_large {
                    self.pause_if_due().await;
                }
                match -self.value(&child, depth - 1, -ceiling, -floor).await {
                    value if value < ceiling || value >= beta => value,
                    _ => -self.value(&child, depth - 1, -beta, -floor).await,
                }
            };
            if value > best {
                (best, best_square) = (value, Some(next.square));
            }
        }
        (best, best_square)
    }
}
