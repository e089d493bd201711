//! How a search's playouts are grouped: the trade between their rate and their worth.
//!
//! More playouts a leaf spare the tree's thread, and more leaves in flight keep the pool fed, but
//! both spend playouts on older statistics. docs/inside/performance.md explains the numbers.

use super::settings::{MAX_PLAYOUTS, Settings};
use crate::playout::{Kernel, LANES, Style};

/// At most this share of a search is in flight at once.
const ROUNDS: u32 = 32;
/// The work in one message, in milliseconds. Sending it and its answer takes a twentieth of that.
const MESSAGE_MS: f64 = 1.0;
/// The messages that a worker may have at once: enough to last until the tree's thread is back.
pub(super) const MESSAGES_A_WORKER: u32 = 3;
/// Starting a worker pays once it has so many milliseconds of work.
const WORKER_MS: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Batching {
    /// The playouts that the search is likely to run.
    pub budget: u32,
    pub per_leaf: u32,
    /// Leaves in a batch.
    pub leaves: u32,
}

impl Batching {
    /// For threads that share memory, where a batch fills the kernel once.
    pub fn new(settings: &Settings, threads: u32) -> Self {
        let budget = expected_playouts(settings, threads);
        let per_leaf = settings.playouts_per_leaf.unwrap_or(match settings.kernel {
            Kernel::Batch => default_per_leaf(settings.style, budget, threads),
            _ if threads == 1 => 1,
            _ => 8.min(budget / 2048).max(1),
        });
        let leaves = match settings.kernel {
            Kernel::Batch => (budget / ROUNDS / per_leaf).clamp(1, LANES as u32 / per_leaf),
            Kernel::Scalar | Kernel::Paired => 1,
        };
        Self { budget, per_leaf, leaves }
    }

    /// For workers that are reached by message, where a batch fills the kernel many times.
    pub fn by_message(settings: &Settings, threads: u32) -> Self {
        let small = Self::new(settings, threads);
        let wanted =
            (MESSAGE_MS * playouts_a_ms(settings)) as u32 / (small.leaves * small.per_leaf);
        let allowed = small.most_in_flight() / (MESSAGES_A_WORKER * (threads - 1));
        Self { leaves: small.leaves * wanted.min(allowed).max(1), ..small }
    }

    /// The batches that workers who share memory may have at once. Each needs one in hand and one
    /// waiting while the tree's thread runs its own.
    pub fn queue(&self, threads: u32) -> u32 {
        if threads > 1 { (2 * threads - 1).min(self.most_in_flight() - 1) } else { 0 }
    }

    fn most_in_flight(&self) -> u32 {
        (self.budget / ROUNDS / self.per_leaf / self.leaves).max(1)
    }
}

/// How many of `threads` gain a search more than they cost, if all but one must first be started.
pub(super) fn threads_worth_starting(settings: &Settings, threads: u32) -> u32 {
    if settings.ms.is_some_and(|ms| ms < WORKER_MS) {
        return 1;
    }
    let playouts = f64::from(settings.playouts.unwrap_or(MAX_PLAYOUTS));
    ((playouts / playouts_a_ms(settings) / WORKER_MS) as u32).clamp(1, threads)
}

/// On one thread. A rough figure is enough, and a fixed one keeps seeded searches repeatable.
fn playouts_a_ms(settings: &Settings) -> f64 {
    match (settings.style, settings.kernel) {
        (Style::Classic, Kernel::Batch) => 2500.0,
        (Style::Classic, _) => 500.0,
        (Style::Guided, Kernel::Batch) => 800.0,
        (Style::Guided, _) => 100.0,
    }
}

fn expected_playouts(settings: &Settings, threads: u32) -> u32 {
    let per_ms = playouts_a_ms(settings) * f64::from(threads);
    let in_time = settings.ms.map_or(u32::MAX, |ms| (ms * per_ms) as u32);
    settings.playouts.unwrap_or(MAX_PLAYOUTS).min(in_time).max(1)
}

fn default_per_leaf(style: Style, budget: u32, threads: u32) -> u32 {
    // Four plays best. More is needed only so that the tree's thread can keep up with the kernels,
    // or so that a long search does not fill its tree early.
    let least = if style == Style::Classic && budget >= 500_000 { 8 * threads.min(2) } else { 4 };
    let to_keep_up = (4 * threads).next_power_of_two();
    let to_fit = (budget / 250_000).next_power_of_two().clamp(least, 32);
    match (budget, threads) {
        (..256, _) => 1,
        (_, ..=2) => to_fit,
        _ => to_keep_up.min((budget / 4096).next_power_of_two()).min(64).max(to_fit),
    }
}
