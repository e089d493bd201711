//! How a search's playouts are grouped: the trade between their rate and their worth.
//!
//! More playouts a leaf spare the tree's thread, and more leaves in flight keep the pool fed, but
//! both spend playouts on older statistics. docs/performance.md has the matches behind the numbers.

use super::settings::{MAX_PLAYOUTS, Settings};
use crate::playout::{Kernel, LANES, Style};

/// At most this share of a search is in flight at once.
const ROUNDS: u32 = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Batching {
    /// The playouts that the search is likely to run.
    pub budget: u32,
    pub per_leaf: u32,
    /// Leaves in a batch.
    pub leaves: u32,
    /// Batches that may be with the pool at once.
    pub queue: u32,
}

impl Batching {
    pub fn new(settings: &Settings, threads: u32) -> Self {
        let budget = expected_playouts(settings, threads);
        let per_leaf = settings.playouts_per_leaf.unwrap_or(match settings.kernel {
            Kernel::Batch => default_per_leaf(settings.style, budget, threads),
            _ if threads == 1 => 1,
            _ => 8.min(budget / 2048).max(1),
        });
        let leaves_in_flight = (budget / ROUNDS / per_leaf).max(1);
        let leaves = match settings.kernel {
            Kernel::Batch => leaves_in_flight.min(LANES as u32 / per_leaf),
            Kernel::Scalar | Kernel::Paired => 1,
        };
        // Each worker needs a batch in hand and one waiting while the tree's thread runs its own.
        let queue =
            if threads > 1 { (2 * threads - 1).min(leaves_in_flight / leaves - 1) } else { 0 };
        Self { budget, per_leaf, leaves, queue }
    }
}

/// A rough figure is enough, and a fixed one keeps seeded searches repeatable.
fn expected_playouts(settings: &Settings, threads: u32) -> u32 {
    let per_ms = match (settings.style, settings.kernel) {
        (Style::Classic, Kernel::Batch) => 2500.0,
        (Style::Classic, _) => 500.0,
        (Style::Guided, Kernel::Batch) => 800.0,
        (Style::Guided, _) => 100.0,
    };
    let in_time = settings.ms.map_or(u32::MAX, |ms| (ms * per_ms * f64::from(threads)) as u32);
    settings.playouts.unwrap_or(MAX_PLAYOUTS).min(in_time).max(1)
}

fn default_per_leaf(style: Style, budget: u32, threads: u32) -> u32 {
    // Four plays best. More is needed only so that the tree's thread can keep up with the kernels,
    // or so that a long search does not fill its tree early.
    let (per_thread, least) = match style {
        Style::Classic => (4, if budget < 500_000 { 4 } else { 8 * threads.min(2) }),
        Style::Guided => (2, 4),
    };
    let to_keep_up = (per_thread * threads).next_power_of_two();
    let to_fit = (budget / 250_000).next_power_of_two().clamp(least, 32);
    match (budget, threads) {
        (..256, _) => 1,
        (_, ..=2) => to_fit,
        _ => to_keep_up.min((budget / 4096).next_power_of_two()).min(64).max(to_fit),
    }
}
