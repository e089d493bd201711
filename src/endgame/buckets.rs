//! The storage of a transposition table, whatever its entries say.

use crate::rules::Board;

/// A 24-bit hash of a board.
#[inline]
fn hash(board: Board) -> usize {
    let mixed = board.own.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.other;
    ((mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
}

/// It holds the whole board, so a result never rests on a lucky hash.
#[derive(Clone, Copy, Default)]
struct Slot<Entry> {
    board: Board,
    entry: Entry,
}

/// Each bucket keeps a costly entry and a recent one. The default entry knows nothing.
pub struct Buckets<Entry>(Vec<[Slot<Entry>; 2]>);

impl<Entry: Copy + Default> Buckets<Entry> {
    pub const BUCKET_BYTES: usize = size_of::<[Slot<Entry>; 2]>();

    /// As many buckets as fit, or else one.
    pub fn new(bytes: usize) -> Self {
        Self(vec![Default::default(); 1 << (bytes / Self::BUCKET_BYTES).max(1).ilog2()])
    }

    #[inline]
    fn place(&self, board: Board) -> usize {
        hash(board) & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, board: Board) -> Entry {
        let found = self.0[self.place(board)].iter().find(|slot| slot.board == board);
        found.map_or_else(Entry::default, |slot| slot.entry)
    }

    /// Stores `entry`, where `cost` says how much work an entry saves.
    #[inline]
    pub fn put(&mut self, board: Board, entry: Entry, cost: impl Fn(&Entry) -> u8) {
        let (place, slot) = (self.place(board), Slot { board, entry });
        let [costly, recent] = &mut self.0[place];
        if costly.board == board {
            *costly = slot;
        } else if cost(&entry) >= cost(&costly.entry) {
            *recent = std::mem::replace(costly, slot);
        } else {
            *recent = slot;
        }
    }
}
