//! The transposition table: what earlier searches of a board found.

use super::limits::Limits;
use super::search::INFINITY;
use crate::endgame::Buckets;
use crate::rules::{Board, Move};

/// The most buckets, as a power of two: 6 MB.
const MOST_BITS: u32 = 17;

/// Bounds on a board's value at one depth.
#[derive(Clone, Copy)]
pub struct Entry {
    lower: i16,
    upper: i16,
    depth: u8,
    /// The move to try first; a pass until one is known.
    pub best: Move,
}

impl Default for Entry {
    fn default() -> Self {
        Self { lower: -INFINITY as i16, upper: INFINITY as i16, depth: 0, best: Move::Pass }
    }
}

impl Entry {
    /// A bound outside the window, if a search of this depth or more found one.
    pub fn cutoff(&self, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        let bound = (lower >= beta).then_some(lower).or((upper <= alpha).then_some(upper));
        bound.filter(|_| u32::from(self.depth) >= depth)
    }
}

pub struct Table(Buckets<Entry>);

impl Table {
    /// The size that suits these limits. Clearing a bigger table would cost a short search dear.
    pub fn bytes_for(Limits { ms, depth }: Limits) -> usize {
        let by_time = ms.map_or(MOST_BITS, |ms| (ms as u32 | 1).ilog2() + 10);
        let by_depth = depth.map_or(MOST_BITS, |depth| depth + 3);
        Buckets::<Entry>::BUCKET_BYTES << by_time.min(by_depth).min(MOST_BITS)
    }

    pub fn new(bytes: usize) -> Self {
        Self(Buckets::new(bytes))
    }

    #[inline]
    pub fn get(&self, board: Board) -> Entry {
        self.0.get(board)
    }

    /// Notes the `value` that a search in the window found, and the move that gave it.
    pub fn record(&mut self, board: Board, depth: u32, window: (i32, i32), value: i32, best: Move) {
        let known = self.get(board);
        if u32::from(known.depth) > depth {
            return;
        }
        let mut entry = Entry { depth: depth as u8, best: known.best, ..Entry::default() };
        if value > window.0 {
            (entry.lower, entry.best) = (value as i16, best);
        }
        if value < window.1 {
            entry.upper = value as i16;
        }
        self.0.put(board, entry, |entry| entry.depth);
    }

    /// `first` and the best moves known after it, up to `depth` discs in all.
    pub fn line(&self, mut board: Board, first: Move, depth: u32) -> Vec<Move> {
        let horizon = board.empty().len().saturating_sub(depth as usize);
        let (mut line, mut next) = (Vec::new(), first);
        while board.empty().len() > horizon && board.moves().any(|legal| legal == next) {
            line.push(next);
            board = board.play(next);
            next = self.get(board).best;
        }
        line
    }
}
