//! The transposition table: what is already proven about boards that were met before.

use crate::rules::{Board, Move};

/// Bounds on a board's margin. It holds the whole board, so a proof never rests on a lucky hash.
#[derive(Clone, Copy)]
pub struct Entry {
    board: Board,
    pub lower: i8,
    pub upper: i8,
    /// A move that gets `lower`; a pass until one is known.
    pub best: Move,
    /// The logarithm of the work that it saves.
    worth: u8,
}

impl Entry {
    const fn unknown(board: Board) -> Self {
        Self { board, lower: -64, upper: 64, best: Move::Pass, worth: 0 }
    }

    /// A bound on the far side of `threshold`, if there is one.
    pub fn settles(&self, threshold: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        (lower > threshold).then_some(lower).or((upper < threshold).then_some(upper))
    }
}

/// A 24-bit hash of a board.
#[inline]
pub fn hash(board: Board) -> usize {
    let mixed = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.other;
    ((mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
}

/// Each bucket keeps a costly entry and a recent one.
pub struct Table {
    buckets: Vec<[Entry; 2]>,
}

impl Table {
    /// The size that suits a board: 6 MB at most.
    pub fn bytes_for(board: Board) -> usize {
        size_of::<[Entry; 2]>() << (3 * board.empty().len() / 2).saturating_sub(16).min(17)
    }

    /// The largest table that fits, or else one bucket.
    pub fn new(bytes: usize) -> Self {
        let bits = (bytes / size_of::<[Entry; 2]>()).max(1).ilog2();
        Self { buckets: vec![[Entry::unknown(Board::default()); 2]; 1 << bits] }
    }

    #[inline]
    fn place(&self, board: Board) -> usize {
        hash(board) & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, board: Board) -> Entry {
        let found = self.buckets[self.place(board)].iter().find(|entry| entry.board == board);
        found.copied().unwrap_or(Entry::unknown(board))
    }

    /// Notes that `work` found `value`: a lower bound if a move `reached` it, or else an upper one.
    pub fn record(&mut self, board: Board, value: i32, reached: Option<Move>, work: u64) {
        let mut entry = self.get(board);
        entry.worth = entry.worth.max((work | 1).ilog2() as u8);
        match reached {
            Some(best) => (entry.lower, entry.best) = (value as i8, best),
            None => entry.upper = value as i8,
        }
        let place = self.place(board);
        let [costly, recent] = &mut self.buckets[place];
        if costly.board == board {
            *costly = entry;
        } else if entry.worth >= costly.worth {
            *recent = std::mem::replace(costly, entry);
        } else {
            *recent = entry;
        }
    }
}
