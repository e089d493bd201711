//! Iterative deepening at the root: ever deeper searches, selective ones to the end, then a proof.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use super::limits::Moves;
use super::probcut::ENDGAME_PASSES;
use super::report::{MoveValue, Report};
use super::search::{INFINITY, Search, WIPEOUT};
use super::steps::pause;
use super::table::Table;
use crate::endgame::Solver;
use crate::eval::{DISC, Lookahead, PatternIndices, PatternOrder, Weights};
use crate::rules::{Board, Move};

/// A search that would stop this near the end costs about as much as one that goes there.
const ENDGAME_JUMP: u32 = 5;
/// How far from a move's last value its next is first looked for.
const ASPIRATION: i32 = 2 * DISC;

#[derive(Clone, Copy)]
struct RootMove {
    chosen: Move,
    value: i32,
    exact: bool,
}

/// The board's moves, and the report that is made from them.
///
/// The report changes only for the better: when a depth is complete, or when another move has
/// beaten the best at the depth under way. So an analysis can be cut short at any step.
pub struct Root {
    board: Board,
    wanted: Moves,
    /// The best first. With [`Moves::Best`] the others' values are stale.
    moves: Vec<RootMove>,
    report: Rc<RefCell<Report>>,
}

impl Root {
    /// Searches an unfinished game to depth 1.
    pub fn new(board: Board, wanted: Moves, weights: &Weights) -> Self {
        let mut root = Self { board, wanted, moves: Vec::new(), report: Rc::default() };
        let mut lookahead = Lookahead::new(weights);
        for chosen in board.moves() {
            let child = PatternIndices::new(board.play(chosen));
            let value = -lookahead.value(&child, depth_after(chosen, 1), -INFINITY, INFINITY);
            root.moves.push(root.valued(chosen, value));
        }
        root.report.borrow_mut().nodes = lookahead.nodes;
        root.sort();
        root.publish(1, vec![root.moves[0].chosen]);
        root
    }

    /// The report, which [`deepen`](Self::deepen) keeps up to date.
    pub fn report(&self) -> Rc<RefCell<Report>> {
        self.report.clone()
    }

    /// Searches up to `limit` moves ahead, and proves the margins if that reaches the end.
    pub async fn deepen(
        mut self,
        limit: u32,
        weights: Arc<Weights>,
        search_bytes: usize,
        solver_bytes: usize,
    ) {
        let empties = self.empties();
        let (midgame, passes) = match limit >= empties {
            true => (empties.saturating_sub(ENDGAME_JUMP), ENDGAME_PASSES),
            false => (limit, 0),
        };
        let report = self.report();
        let mut search = Search::new(&weights, Table::new(search_bytes), &report);
        for depth in (2..=midgame).chain(empties..empties + passes) {
            match self.wanted {
                _ if self.is_settled() => return,
                Moves::Best => self.search_best(&mut search, depth).await,
                Moves::All => self.search_all(&mut search, depth).await,
            }
            search.count_nodes();
            self.publish(depth, search.table.line(self.board, self.moves[0].chosen, depth));
        }
        drop(search);
        if limit >= empties {
            let solver = Solver::with_order(self.board, PatternOrder(weights), solver_bytes);
            match self.wanted {
                Moves::Best => self.solve_best(solver).await,
                Moves::All => self.solve_all(solver).await,
            }
        }
    }

    /// Whether no deeper search could change the report.
    fn is_settled(&self) -> bool {
        match self.wanted {
            Moves::Best => self.moves[0].value == WIPEOUT,
            Moves::All => self.moves.iter().all(|it| it.exact),
        }
    }

    async fn search_best(&mut self, search: &mut Search<'_>, depth: u32) {
        self.moves[0] = self.search_move(search, self.moves[0], depth, -INFINITY).await;
        for place in 1..self.moves.len() {
            let (rival, best) = (self.moves[place], self.moves[0].value);
            let child = PatternIndices::new(self.board.play(rival.chosen));
            let bound = -search.value(&child, depth - 1, -best - 1, -best).await;
            if bound <= best {
                continue;
            }
            let rival = RootMove { value: bound, ..rival };
            let rival = self.search_move(search, rival, depth, best).await;
            if rival.value > best {
                self.moves[place] = rival;
                self.moves[..=place].rotate_right(1);
                let completed = self.report.borrow().depth;
                self.publish(completed, search.table.line(self.board, rival.chosen, depth));
            }
        }
    }

    async fn search_all(&mut self, search: &mut Search<'_>, depth: u32) {
        for place in 0..self.moves.len() {
            self.moves[place] = self.search_move(search, self.moves[place], depth, -INFINITY).await;
        }
        self.sort();
    }

    /// Values a move, first in a window around its last value. At `floor` or below that is a bound.
    async fn search_move(
        &self,
        search: &mut Search<'_>,
        last: RootMove,
        depth: u32,
        floor: i32,
    ) -> RootMove {
        let child = PatternIndices::new(self.board.play(last.chosen));
        let depth = depth_after(last.chosen, depth);
        let (mut value, mut width) = (last.value, ASPIRATION);
        loop {
            let (alpha, beta) = ((value - width).max(floor), (value + width).min(INFINITY));
            value = -search.value(&child, depth, -beta, -alpha).await;
            if value <= floor || (alpha < value && value < beta) {
                return self.valued(last.chosen, value);
            }
            width *= 2;
        }
    }

    async fn solve_best(&mut self, mut solver: Solver<PatternOrder>) {
        let RootMove { chosen, value, .. } = self.moves[0];
        solver.restart(self.board, value / DISC, Some(chosen));
        loop {
            let more = self.advance(&mut solver).await;
            let (lower, upper) = solver.bounds().into_inner();
            let value = value.clamp(lower * DISC, upper * DISC);
            self.moves[0] = RootMove { chosen: solver.best(), value, exact: !more };
            let line = self.longer_line(solver.line(), more);
            self.publish(self.empties(), line);
            if !more {
                return;
            }
        }
    }

    /// The solver has a line only when it is done, so until then the search's stands if it can.
    fn longer_line(&self, proven: Vec<Move>, unfinished: bool) -> Vec<Move> {
        let report = self.report.borrow();
        if unfinished && report.best == proven[0] { report.line.clone() } else { proven }
    }

    async fn solve_all(&mut self, mut solver: Solver<PatternOrder>) {
        let (mut best, mut line) = (-INFINITY, Vec::new());
        for place in 0..self.moves.len() {
            let RootMove { chosen, value, .. } = self.moves[place];
            let child = self.board.play(chosen);
            solver.restart(child, -value / DISC, None);
            while self.advance(&mut solver).await {}
            let value = -solver.finish() * DISC;
            self.moves[place] = RootMove { chosen, value, exact: true };
            if value > best {
                (best, line) = (value, vec![chosen]);
                line.extend(solver.line());
            }
        }
        self.sort();
        self.publish(self.empties(), line);
    }

    /// Gives the solver a step of its own, and returns whether it has work left.
    async fn advance(&self, solver: &mut Solver<PatternOrder>) -> bool {
        pause().await;
        let before = solver.nodes();
        let more = solver.advance();
        self.report.borrow_mut().nodes += solver.nodes() - before;
        more
    }

    fn empties(&self) -> u32 {
        self.board.empty().len() as u32
    }

    fn valued(&self, chosen: Move, value: i32) -> RootMove {
        RootMove {
            chosen,
            value,
            exact: value.abs() == WIPEOUT || self.board.play(chosen).is_over(),
        }
    }

    /// Among equals the earlier stays first, so the choice does not flicker.
    fn sort(&mut self) {
        self.moves.sort_by_key(|it| -it.value);
    }

    fn publish(&self, depth: u32, line: Vec<Move>) {
        let shown = if self.wanted == Moves::All { self.moves.len() } else { 1 };
        let in_discs = |&RootMove { chosen, value, exact }| MoveValue {
            chosen,
            margin: f64::from(value) / f64::from(DISC),
            exact,
        };
        let mut report = self.report.borrow_mut();
        report.moves = self.moves[..shown].iter().map(in_discs).collect();
        (report.best, report.line) = (self.moves[0].chosen, line);
        report.depth = depth.min(self.empties());
    }
}

/// A pass uses up no depth.
fn depth_after(chosen: Move, depth: u32) -> u32 {
    depth - u32::from(chosen != Move::Pass)
}
