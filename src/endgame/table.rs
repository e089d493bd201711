//! The transposition table: what is already proven about boards that were met before.

use super::buckets::Buckets;
use crate::rules::{Board, Move};

/// Bounds on a board's margin.
#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i8,
    pub upper: i8,
    /// A move that gets `lower`; a pass until one is known.
    pub best: Move,
    /// The logarithm of the work that it saves.
    worth: u8,
}

impl Default for Entry {
    fn default() -> Self {
        Self { lower: -64, upper: 64, best: Move::Pass, worth: 0 }
    }
}

impl Entry {
    /// A bound on the far side of `threshold`, if there is one.
    pub fn settles(&self, threshold: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        (lower > threshold).then_some(lower).or((upper < threshold).then_some(upper))
    }
}

pub struct Table(Buckets<Entry>);

impl Table {
    /// The size that suits a board: 6 MB at most.
    pub fn bytes_for(board: Board) -> usize {
        Buckets::<Entry>::BUCKET_BYTES << (3 * board.empty().len() / 2).saturating_sub(16).min(17)
    }

    /// The largest table that fits, or else one bucket.
    pub fn new(bytes: usize) -> Self {
        Self(Buckets::new(bytes))
    }

    #[inline]
    pub fn get(&self, board: Board) -> Entry {
        self.0.get(board)
    }

    /// Notes that `work` found `value`: a lower bound if a move `reached` it, or else an upper one.
    pub fn record(&mut self, board: Board, value: i32, reached: Option<Move>, work: u64) {
        let mut entry = self.get(board);
        entry.worth = entry.worth.max((work | 1).ilog2() as u8);
        match reached {
            Some(best) => (entry.lower, entry.best) = (value as i8, best),
            None => entry.upper = value as i8,
        }
        self.0.put(board, entry, |entry| entry.worth);
    }
}
