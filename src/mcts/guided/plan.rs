//! What a budget buys. Knowledge and solving grow with it, so that a small one is easy to beat.
//!
//! docs/strength.md has the matches behind the numbers.

use crate::mcts::settings::{MAX_PLAYOUTS, Settings};
use crate::playout::{Kernel, LANES};

/// The `c` of UCB1, in discs.
const EXPLORATION: f32 = 3.0;
/// At most this share of a search is in flight at once.
const ROUNDS: u32 = 64;
const MOST_LEAVES: u32 = 16;
/// What one thread roughly plays. A fixed figure keeps seeded searches repeatable.
const PLAYOUTS_PER_MS: f64 = 450.0;
/// The solver is not started on more empty squares than this, whatever the budget.
const MOST_SOLVED: u32 = 26;

#[derive(Clone, Copy)]
pub struct Plan {
    pub kernel: Kernel,
    pub exploration: f32,
    /// How many moves the patterns look past a new node.
    pub depth: u32,
    pub per_leaf: u32,
    /// Leaves in the whole search, roughly, and in one batch.
    pub all_leaves: u32,
    pub batch_leaves: u32,
    /// Batches that may be with the pool at once.
    pub queue: u32,
    /// The most empty squares at which the root is given to the solver, and a leaf is solved.
    pub root_empties: usize,
    pub leaf_empties: usize,
    /// Each of the root's moves is favoured at random by up to this many discs.
    pub whim: f32,
}

impl Plan {
    pub fn new(settings: &Settings, threads: u32) -> Self {
        let asked = settings.playouts.unwrap_or(MAX_PLAYOUTS);
        let in_time = |ms: f64| (ms * PLAYOUTS_PER_MS * f64::from(threads)) as u32;
        let budget = settings.ms.map_or(asked, in_time).clamp(1, asked);
        // Deeper leaves with more playouts each keep the tree small and a playout's time steady.
        let (depth, per_leaf) = match budget {
            ..2_000 => (0, 4),
            2_000..400_000 => (1, 4),
            400_000..2_000_000 => (2, 8),
            _ => (3, 32),
        };
        let per_leaf = settings.playouts_per_leaf.unwrap_or(per_leaf);
        let all_leaves = budget.div_ceil(per_leaf);
        let in_flight = all_leaves.div_ceil(ROUNDS);
        let batch_leaves = in_flight.min(MOST_LEAVES).min(LANES as u32 / per_leaf);
        let root_empties =
            (3 * budget.ilog2() / 2).min(10 + 4 * budget.ilog2() / 5).min(MOST_SOLVED);
        Self {
            kernel: settings.kernel,
            exploration: settings.exploration.unwrap_or(EXPLORATION),
            depth,
            per_leaf,
            all_leaves,
            batch_leaves,
            queue: if threads > 1 {
                (2 * threads - 1).min(in_flight / batch_leaves - 1)
            } else {
                0
            },
            root_empties: root_empties as usize,
            leaf_empties: (root_empties / 2).min(6 + depth) as usize,
            whim: 0.1 + 320.0 / ((asked as f32).sqrt() + asked as f32 / 150.0),
        }
    }
}
