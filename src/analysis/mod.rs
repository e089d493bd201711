//! The analysis engine: a deep search over the evaluation, which runs on to an exact solution.
//!
//! ```
//! use outflank::analysis::{Analysis, Limits, Moves};
//! use outflank::eval::Weights;
//! use outflank::rules::Position;
//!
//! let limits = Limits::depth(6);
//! let analysis = Analysis::new(Position::OPENING.board, limits, Moves::All, Weights::built_in())?;
//! let report = analysis.finish(2);
//! assert_eq!((report.depth, report.moves.len()), (6, 4));
//! # Ok::<(), outflank::analysis::AnalysisError>(())
//! ```

mod book;
mod deepening;
mod depth;
mod ending;
mod estimates;
mod findings;
mod limits;
mod node;
mod order;
pub mod probcut;
mod report;
mod search;
mod table;
mod tasks;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use book::Book;
pub use limits::{AnalysisError, Limits, MAX_DEPTH, Moves};
pub use report::{MoveValue, Proof, Report};
pub use table::{KeptTable, PAGE_BYTES};
pub use tasks::Clock;

use crate::eval::Weights;
use crate::rules::Board;
use deepening::{Root, RootMove};
use ending::Endings;
use estimates::Estimates;
use findings::{Finding, Findings};
use search::Search;
use table::Table;
use tasks::{Task, unless};

/// Unless a depth is asked for, a forced move gets only enough time to have a margin.
const FORCED_MS: f64 = 20.0;

/// An analysis under way. Dropping it cancels it.
///
/// With a limit of time, every thread searches the same tree. By depth alone a thread takes a whole
/// move or position and shares nothing, so a board always gets the same report.
pub struct Analysis {
    board: Board,
    limits: Limits,
    wanted: Moves,
    weights: Arc<Weights>,
    moves: Vec<RootMove>,
    findings: Arc<Findings>,
    /// The memory that its tables take once it is run. Changing it may change the margins.
    pub table_bytes: usize,
    most_nodes: u64,
    kept_table: Option<Arc<Table>>,
    /// None until it is run.
    tasks: Vec<Task>,
    from_book: Option<Report>,
    ms: f64,
}

impl Analysis {
    /// Prepares to analyse `board`. It has a report at once, of depth 1.
    pub fn new(
        board: Board,
        mut limits: Limits,
        wanted: Moves,
        weights: Arc<Weights>,
    ) -> Result<Self, AnalysisError> {
        limits.check()?;
        let moves = RootMove::list(board, &weights);
        match moves.len() {
            0 => return Err(AnalysisError::GameOver),
            1 if limits.depth.is_none() => limits.ms = limits.ms.map(|ms| ms.min(FORCED_MS)),
            _ => {}
        }
        let (shown, alone) =
            if wanted == Moves::All { (moves.len(), true) } else { (1, moves.len() == 1) };
        let first = |it: &RootMove| Finding {
            depth: 1,
            value: it.value,
            exact: alone && it.is_settled(),
            line: vec![it.chosen],
        };
        let findings = Arc::new(Findings::new(moves[..shown].iter().map(first)));
        findings.add_nodes(moves.len() as u64);
        let table_bytes = limits.table_bytes(board.empty().len() as u32, shown);
        Ok(Self {
            board,
            limits,
            wanted,
            weights,
            moves,
            findings,
            table_bytes,
            most_nodes: u64::MAX,
            kept_table: None,
            tasks: Vec::new(),
            from_book: None,
            ms: 0.0,
        })
    }

    /// Lets a book answer, if it sees as far as the search would. With a `seed`, the move that it
    /// puts first is drawn by lot from those within a disc of the best.
    pub fn with_book(self, book: &Book, seed: Option<u64>) -> Self {
        Self { from_book: book.report(self.board, self.limits, self.wanted, seed), ..self }
    }

    /// Also stops it after about so many nodes. Unlike a time, that leaves it repeatable.
    pub fn with_nodes(self, most_nodes: u64) -> Self {
        Self { most_nodes, ..self }
    }

    /// With time as its only limit, it starts from the table that is `kept`, and leaves its own
    /// there. With another limit it empties `kept`, since deeper values would overstep that.
    pub fn keep_table(&mut self, kept: &mut KeptTable) {
        match self.limits.depth {
            _ if self.from_book.is_some() => {}
            None => self.kept_table = Some(kept.take_up(self.shared_bytes())),
            Some(_) => *kept = KeptTable::default(),
        }
    }

    /// Whether it has no limit of time.
    pub fn is_repeatable(&self) -> bool {
        self.limits.ms.is_none()
    }

    /// Whether a limit is reached or the margins are proven.
    pub fn is_over(&self) -> bool {
        let awaited = if self.is_repeatable() { self.tasks.len() } else { 1 };
        let done = || self.ms_left() <= 0.0 || self.tasks[..awaited].iter().all(Task::is_done);
        self.from_book.is_some() || (!self.tasks.is_empty() && done())
    }

    /// Works for about `slice` milliseconds, and returns whether the analysis is over.
    pub fn run(&mut self, slice: f64, threads: usize, clock: Clock) -> bool {
        self.run_beside([], slice, threads, clock)
    }

    /// As [`run`](Self::run), but threads that it has no use for work on `others`, which must be
    /// repeatable.
    pub fn run_beside<'a>(
        &mut self,
        others: impl IntoIterator<Item = &'a mut Self>,
        slice: f64,
        threads: usize,
        clock: Clock,
    ) -> bool {
        if self.is_over() {
            return true;
        }
        let (began, slice, repeatable) = (clock(), slice.min(self.ms_left()), self.is_repeatable());
        let mut tasks = self.unfinished_tasks(threads);
        let awaited = if repeatable { tasks.len() } else { 1 };
        let mut times = Vec::new();
        for other in others.into_iter().filter(|other| !other.is_over()) {
            if tasks.len() < threads {
                other.start(threads);
                tasks.extend(other.tasks.iter_mut().filter(|task| !task.is_done()));
                times.push(&mut other.ms);
            }
        }
        tasks::run(tasks, awaited, threads, slice, clock);
        let spent = clock() - began;
        times.into_iter().chain([&mut self.ms]).for_each(|ms| *ms += spent);
        self.is_over()
    }

    /// Works until the analysis is over, and gives the result.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self, threads: usize) -> Report {
        while !self.run(f64::INFINITY, threads, &system_clock) {}
        self.report()
    }

    /// The result so far.
    pub fn report(&self) -> Report {
        let limit = self.limits.depth.unwrap_or(MAX_DEPTH).min(self.board.empty().len() as u32);
        self.from_book
            .clone()
            .unwrap_or_else(|| Report { ms: self.ms, ..self.findings.report(limit) })
    }

    /// A quarter of the memory is for the tasks' own tables, of estimates and of endings.
    fn shared_bytes(&self) -> usize {
        self.table_bytes / 4 * 3
    }

    fn ms_left(&self) -> f64 {
        self.limits.ms.unwrap_or(f64::INFINITY) - self.ms
    }

    /// In the order in which they should get a thread.
    fn unfinished_tasks(&mut self, threads: usize) -> Vec<&mut Task> {
        self.start(threads);
        if self.is_repeatable() {
            // Moves take turns, so that the depth that all have reached keeps growing.
            let served = threads % self.tasks.len();
            self.tasks.rotate_left(served);
        }
        self.tasks.iter_mut().filter(|task| !task.is_done()).collect()
    }

    fn start(&mut self, threads: usize) {
        if !self.tasks.is_empty() {
            return;
        }
        let places: Vec<_> = self.moves.iter().copied().enumerate().collect();
        let shared = self.shared_bytes();
        self.tasks = if self.is_repeatable() && self.wanted == Moves::All {
            let table = || Arc::new(Table::new(shared / places.len()));
            places
                .iter()
                .map(|&place| self.task(vec![place], table(), places.len(), true))
                .collect()
        } else {
            let table = self.kept_table.take().unwrap_or_else(|| Arc::new(Table::new(shared)));
            let threads = if self.is_repeatable() { 1 } else { threads };
            (0..threads)
                .map(|thread| self.task(places.clone(), table.clone(), threads, thread == 0))
                .collect()
        };
    }

    /// One of so many `tasks`, which have equal shares of the memory and the nodes.
    fn task(
        &self,
        places: Vec<(usize, RootMove)>,
        table: Arc<Table>,
        tasks: usize,
        leads: bool,
    ) -> Task {
        let (board, wanted, most_nodes) = (self.board, self.wanted, self.most_nodes / tasks as u64);
        let (weights, findings) = (self.weights.clone(), self.findings.clone());
        let depths =
            depth::schedule(board.empty().len() as u32, self.limits.depth.unwrap_or(MAX_DEPTH));
        let endings = Endings::new((self.table_bytes / 8 / tasks).min(ending::TABLE_BYTES));
        let estimates = Estimates::new((self.table_bytes / 8 / tasks).min(estimates::BYTES));
        Task::new(async move {
            let counted = AtomicU64::new(0);
            let search = Search::new(&weights, &table, &findings, &counted, endings, estimates);
            let root = Root { board, search, leads };
            let work = async {
                match wanted {
                    Moves::Best => {
                        root.find_best(places.into_iter().map(|(_, it)| it).collect(), &depths)
                            .await
                    }
                    Moves::All => root.value_each(places, &depths).await,
                }
            };
            unless(|| (counted.load(Relaxed) >= most_nodes).then_some(()), work).await
        })
    }
}

/// The milliseconds since its first call.
#[cfg(not(target_arch = "wasm32"))]
pub fn system_clock() -> f64 {
    use std::{sync::LazyLock, time::Instant};
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
