//! Starts searches, and keeps each player's tree between its moves.

use super::arena::Memory;
use super::batching::{Batching, MESSAGES_A_WORKER, threads_worth_starting};
use super::pool::{Channel, MessagePool, Pool, SharedPool, Threads};
use super::proof::Proof;
use super::report::Report;
use super::schedule::{Progress, Scheduler};
use super::settings::{MAX_PLAYOUTS, SearchError, Settings};
use super::tree::Tree;
use crate::playout::{Rng, Style};
use crate::rules::Board;

/// The bytes for all of an engine's trees. With tables and stacks, the engine stays within 192 MB.
pub const TREE_MEMORY: usize = 160 << 20;

/// The most players whose trees are kept.
const KEPT_PLAYERS: usize = 64;

/// A forced move gets only enough playouts to have a win rate.
const FORCED_PLAYOUTS: u32 = 4096;

/// Opens a channel to so many playout workers, each of which may have so many requests at once.
type Connect = dyn Fn(u32, u32) -> Box<dyn Channel>;

/// Threads and memory, shared by any number of searches that take turns on the calling thread.
pub struct Engine {
    threads: u32,
    shared: Threads,
    /// Present if the workers do not share memory.
    connect: Option<Box<Connect>>,
    memory: Memory,
    /// Each player's tree, the oldest first.
    kept: Vec<Kept>,
}

struct Kept {
    player: String,
    settings: Settings,
    tree: Tree,
}

/// A search under way. Dropping it cancels it.
pub struct Search {
    scheduler: Scheduler,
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
        let (shared, memory) = (Threads::new(threads - 1), Memory::new(bytes));
        Self { threads, shared, connect: None, memory, kept: Vec::new() }
    }

    /// An engine whose `threads - 1` playout workers are reached by message. A search that is long
    /// enough to gain from some of them calls `connect` with their number, and with the requests that
    /// each may have at once.
    pub fn by_message(
        threads: u32,
        connect: impl Fn(u32, u32) -> Box<dyn Channel> + 'static,
    ) -> Self {
        Self { threads: threads.max(1), connect: Some(Box::new(connect)), ..Self::new(1) }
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
        let last =
            last.filter(|last| Settings { samples: settings.samples, ..last.settings } == settings);
        while !self.kept.is_empty()
            && (self.kept.len() >= KEPT_PLAYERS
                || !self.memory.has_room_for(self.memory.for_one_tree()))
        {
            self.kept.remove(0);
        }
        let (batching, pool) = self.pool(&settings, limit);
        let inherited = last.map(|last| last.tree);
        let tree = Tree::new(board, &settings, batching, &self.memory, Rng::new(seed), inherited);
        let proof = match settings.style {
            Style::Classic => Proof::NONE,
            Style::Guided => Proof::new(board, batching.budget, &self.memory),
        };
        let scheduler = Scheduler::new(tree, proof, pool, limit);
        Ok(Search { scheduler, settings, player: player.map(str::to_owned), ms: 0.0 })
    }

    /// Ends a search that has run at least once, finished or not, and gives its result.
    pub fn conclude(&mut self, mut search: Search) -> Report {
        search.scheduler.drain();
        let report = search.report();
        if let Some(player) = search.player {
            self.forget(&player);
            self.kept.push(Kept { player, settings: search.settings, tree: search.scheduler.tree });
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
        while !search.run(f64::INFINITY, clock) {}
        Ok(self.conclude(search))
    }

    /// Frees a player's tree.
    pub fn forget(&mut self, player: &str) {
        self.take(player);
    }

    /// The workers for a search of at most `limit` playouts, and the batches that suit them.
    fn pool(&self, settings: &Settings, limit: u32) -> (Batching, Box<dyn Pool>) {
        let mut threads = self.threads;
        if let Some(connect) = &self.connect {
            threads =
                threads_worth_starting(&Settings { playouts: Some(limit), ..*settings }, threads);
            if threads > 1 {
                let pool = MessagePool::new(connect(threads - 1, MESSAGES_A_WORKER));
                return (Batching::by_message(settings, threads), Box::new(pool));
            }
        }
        let batching = Batching::new(settings, threads);
        (batching, Box::new(SharedPool::new(self.shared.clone(), batching.queue(threads))))
    }

    fn take(&mut self, player: &str) -> Option<Kept> {
        let place = self.kept.iter().position(|kept| kept.player == player)?;
        Some(self.kept.remove(place))
    }
}

impl Search {
    /// Works for about `slice` milliseconds by `clock`, and returns whether the search is over.
    /// With workers that are reached by message it returns sooner, so that their answers can be read.
    pub fn run(&mut self, slice: f64, clock: impl Fn() -> f64) -> bool {
        let began = clock();
        let left = self.settings.ms.unwrap_or(f64::INFINITY) - self.ms;
        loop {
            let progress = self.scheduler.advance();
            let spent = clock() - began;
            if progress != Progress::Going || spent >= left.min(slice) {
                self.charge(spent);
                return progress == Progress::Over || spent >= left;
            }
        }
    }

    /// Counts time spent outside [`run`](Self::run), such as in starting, against the search.
    pub fn charge(&mut self, ms: f64) {
        self.ms += ms;
    }

    /// The result so far.
    pub fn report(&self) -> Report {
        Report { ms: self.ms, ..self.scheduler.report() }
    }
}
