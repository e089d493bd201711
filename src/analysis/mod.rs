//! The analysis engine: a deep search over the patterns, which runs on into the exact solver.
//!
//! ```
//! use outflank::analysis::{Analysis, Limits, Moves};
//! use outflank::eval::Weights;
//! use outflank::rules::Position;
//!
//! let limits = Limits { depth: Some(6), ms: None };
//! let analysis = Analysis::new(Position::OPENING.board, limits, Moves::All, Weights::built_in())?;
//! let report = analysis.finish();
//! assert_eq!((report.depth, report.moves.len()), (6, 4));
//! # Ok::<(), outflank::analysis::AnalysisError>(())
//! ```

mod deepening;
mod limits;
mod probcut;
mod report;
mod search;
mod steps;
mod table;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub use limits::{AnalysisError, Limits, MAX_DEPTH, Moves};
pub use report::{MoveValue, Report};

use crate::endgame::Solver;
use crate::eval::Weights;
use crate::rules::Board;
use deepening::Root;
use steps::Steps;
use table::Table;

/// Unless a depth is asked for, a forced move gets only enough time to have a margin.
const FORCED_MS: f64 = 20.0;

/// An analysis under way. Dropping it cancels it.
///
/// It shares nothing with any other, so by depth alone a board always gets the same report.
pub struct Analysis {
    steps: Steps,
    report: Rc<RefCell<Report>>,
    table_bytes: usize,
    allowed_ms: f64,
    ms: f64,
}

impl Analysis {
    /// Prepares to analyse `board`. It has a report at once, and takes its tables when first run.
    pub fn new(
        board: Board,
        mut limits: Limits,
        moves: Moves,
        weights: Arc<Weights>,
    ) -> Result<Self, AnalysisError> {
        limits.check()?;
        match board.moves().count() {
            0 => return Err(AnalysisError::GameOver),
            1 if limits.depth.is_none() => limits.ms = limits.ms.map(|ms| ms.min(FORCED_MS)),
            _ => {}
        }
        let root = Root::new(board, moves, &weights);
        let report = root.report();
        let depth = limits.depth.unwrap_or(MAX_DEPTH);
        let search_bytes = Table::bytes_for(limits);
        // The search's table is freed before the solver's is made.
        let solves = depth as usize >= board.empty().len() && board.empty().len() <= 32;
        let table_bytes = search_bytes.max(if solves { Solver::table_bytes(board) } else { 0 });
        let steps = Steps::new(root.deepen(depth, weights, search_bytes, table_bytes));
        let allowed_ms = limits.ms.unwrap_or(f64::INFINITY);
        Ok(Self { steps, report, table_bytes, allowed_ms, ms: 0.0 })
    }

    /// The most memory that its tables take: 6 MB or less.
    pub fn table_bytes(&self) -> usize {
        self.table_bytes
    }

    /// Works for about `slice` milliseconds by `clock`, and returns whether the analysis is over.
    pub fn run(&mut self, slice: f64, clock: impl Fn() -> f64) -> bool {
        let began = clock();
        let left = self.allowed_ms - self.ms;
        loop {
            let more = self.steps.advance();
            let spent = clock() - began;
            if !more || spent >= left.min(slice) {
                self.ms += spent;
                return !more || spent >= left;
            }
        }
    }

    /// Works until a limit is reached or the margins are proven, and gives the result.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> Report {
        let began = std::time::Instant::now();
        self.run(f64::INFINITY, || began.elapsed().as_secs_f64() * 1000.0);
        self.report()
    }

    /// The result so far.
    pub fn report(&self) -> Report {
        Report { ms: self.ms, ..self.report.borrow().clone() }
    }
}
