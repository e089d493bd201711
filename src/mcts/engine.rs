//! Starts searches, and keeps each player's tree between its moves.

use std::sync::Arc;

use super::arena::Memory;
use super::classic::Classic;
use super::guided::{Guided, Plan};
use super::pool::Pool;
use super::report::Report;
use super::schedule::{Scheduler, Steps};
use super::settings::{MAX_PLAYOUTS, SearchError, Settings, Style};
use super::shape::Shape;
use crate::eval::Weights;
use crate::playout::Rng;
use crate::rules::Board;

/// The bytes for all of an engine's trees. With tables and stacks, the engine stays within 192 MB.
pub const TREE_MEMORY: usize = 160 << 20;

/// The most players whose trees are kept.
const KEPT_PLAYERS: usize = 64;

/// A forced move gets only enough playouts to have a win rate.
const FORCED_PLAYOUTS: u32 = 4096;

/// Threads and memory, shared by any number of searches that take turns on the calling thread.
pub struct Engine {
    threads: u32,
    pool: Pool,
    memory: Memory,
    weights: Option<Arc<Weights>>,
    /// Each player's last search, the oldest first.
    kept: Vec<Search>,
}

/// A search under way. Dropping it cancels it.
pub struct Search {
    steps: Box<dyn Steps>,
    settings: Settings,
    player: Option<String>,
    ms: f64,
}

impl Engine {
    /// An engine that runs playouts on the calling thread and on `threads - 1` others.
    pub fn new(threads: u32) -> Self {
        Self::with_memory(threads, TREE_MEMORY)
    }

    /// An engine whose trees share `bytes`. One tree may take a third of them.
    pub fn with_memory(threads: u32, bytes: usize) -> Self {
        let threads = threads.max(1);
        #[cfg(not(target_arch = "wasm32"))]
        let weights = Some(Weights::built_in());
        #[cfg(target_arch = "wasm32")]
        let weights = None;
        Self {
            threads,
            pool: Pool::new(threads - 1),
            memory: Memory::new(bytes),
            weights,
            kept: Vec::new(),
        }
    }

    /// Gives the guided style its weights. Outside a browser it starts with the built-in ones.
    pub fn learn(&mut self, weights: Arc<Weights>) {
        self.weights = Some(weights);
    }

    /// The weights, if it has them.
    pub fn weights(&self) -> Option<Arc<Weights>> {
        self.weights.clone()
    }

    /// The bytes that trees take now.
    pub fn memory_used(&self) -> usize {
        self.memory.used()
    }

    /// Starts a search.
    ///
    /// It inherits a subtree only from the same `player`'s last search, with the same settings, two
    /// plies earlier. So no hint, other game or bigger budget can change how well a player plays.
    pub fn start(
        &mut self,
        board: Board,
        settings: Settings,
        seed: u64,
        player: Option<&str>,
    ) -> Result<Search, SearchError> {
        settings.check()?;
        let limit = match board.moves().count() {
            0 => return Err(SearchError::GameOver),
            1 => FORCED_PLAYOUTS,
            _ => MAX_PLAYOUTS,
        };
        let limit = settings.playouts.map_or(limit, |playouts| playouts.min(limit));
        let last = player.and_then(|player| self.take(player));
        let last = last.filter(|last| last.settings == settings);
        while !self.kept.is_empty()
            && (self.kept.len() >= KEPT_PLAYERS
                || !self.memory.has_room_for(self.memory.for_one_tree()))
        {
            self.kept.remove(0);
        }
        let steps = match last {
            Some(Search { mut steps, .. }) => {
                steps.restart(board, limit, Rng::new(seed));
                steps
            }
            None => self.plant(board, &settings, limit, Rng::new(seed))?,
        };
        Ok(Search { steps, settings, player: player.map(str::to_owned), ms: 0.0 })
    }

    fn plant(
        &self,
        board: Board,
        settings: &Settings,
        limit: u32,
        rng: Rng,
    ) -> Result<Box<dyn Steps>, SearchError> {
        Ok(match settings.style {
            Style::Classic => {
                let shape = Shape::new(settings, self.threads);
                let tree = Classic::new(board, settings, shape, &self.memory, rng);
                Box::new(Scheduler::new(tree, self.pool.clone(), shape.queue, limit))
            }
            Style::Guided => {
                let weights = self.weights.clone().ok_or(SearchError::NoWeights)?;
                let plan = Plan::new(settings, self.threads);
                let tree = Guided::new(board, weights, plan, &self.memory, rng);
                Box::new(Scheduler::new(tree, self.pool.clone(), plan.queue, limit))
            }
        })
    }

    /// Ends a search that has run at least once, finished or not, and gives its result.
    pub fn conclude(&mut self, mut search: Search) -> Report {
        search.steps.drain();
        let report = search.report();
        if let Some(player) = &search.player {
            self.forget(player);
            self.kept.push(search);
        }
        report
    }

    /// Runs a search from start to end.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn think(
        &mut self,
        board: Board,
        settings: Settings,
        seed: u64,
        player: Option<&str>,
    ) -> Result<Report, SearchError> {
        let began = std::time::Instant::now();
        let clock = || began.elapsed().as_secs_f64() * 1000.0;
        let mut search = self.start(board, settings, seed, player)?;
        search.charge(clock());
        search.run(f64::INFINITY, clock);
        Ok(self.conclude(search))
    }

    /// Frees a player's tree.
    pub fn forget(&mut self, player: &str) {
        self.take(player);
    }

    fn take(&mut self, player: &str) -> Option<Search> {
        let place = self.kept.iter().position(|kept| kept.player.as_deref() == Some(player))?;
        Some(self.kept.remove(place))
    }
}

impl Search {
    /// Works for about `slice` milliseconds by `clock`, and returns whether the search is over.
    pub fn run(&mut self, slice: f64, clock: impl Fn() -> f64) -> bool {
        let began = clock();
        let left = self.settings.ms.unwrap_or(f64::INFINITY) - self.ms;
        loop {
            let more = self.steps.advance();
            let spent = clock() - began;
            if !more || spent >= left.min(slice) {
                self.charge(spent);
                return !more || spent >= left;
            }
        }
    }

    /// Counts time spent outside [`run`](Self::run), such as in starting, against the search.
    pub fn charge(&mut self, ms: f64) {
        self.ms += ms;
    }

    /// The result so far.
    pub fn report(&self) -> Report {
        Report { ms: self.ms, ..self.steps.report() }
    }
}
