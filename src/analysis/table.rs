//! The transposition table: what earlier searches of a board found, on any thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};

use super::search::INFINITY;
use crate::rules::{Board, Move, Square};

/// Tables are made of pages of one size, so that freeing one leaves no gap that another cannot use.
pub const PAGE_BYTES: usize = 1 << 16;
const PAGE_BUCKETS: usize = PAGE_BYTES / size_of::<Bucket>();
const MARKS: usize = 1 << 10;

/// Bounds on a board's value at one depth.
#[derive(Clone, Copy)]
pub struct Entry {
    lower: i16,
    upper: i16,
    depth: u8,
    /// The move to try first.
    pub best: Option<Square>,
}

impl Entry {
    const UNKNOWN: Self =
        Self { lower: -INFINITY as i16, upper: INFINITY as i16, depth: 0, best: None };

    /// The value, or a bound outside the window, if a search of this depth or more found one.
    #[inline]
    pub fn cutoff(&self, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        let bound = (lower >= beta || lower == upper).then_some(lower);
        bound.or((upper <= alpha).then_some(upper)).filter(|_| u32::from(self.depth) >= depth)
    }

    /// The best move, if a search of this depth or more found that it gets `value`.
    pub fn reaching(&self, depth: u32, value: i32) -> Option<Square> {
        self.best.filter(|_| u32::from(self.depth) >= depth && i32::from(self.lower) >= value)
    }

    fn pack(self) -> u64 {
        let best = self.best.map_or(64, Square::index) as u64;
        let bounds = u64::from(self.upper as u16) << 16 | u64::from(self.lower as u16);
        u64::from(self.depth) << 40 | best << 32 | bounds
    }

    fn unpack(word: u64) -> Self {
        let best = Square::new((word >> 32) as u8);
        Self { lower: word as i16, upper: (word >> 16) as i16, depth: (word >> 40) as u8, best }
    }
}

/// It needs no lock: `check` is the key XOR the entry, so half of another's write matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    pages: Vec<Box<[Bucket]>>,
    /// The boards that some thread is searching. A wrong answer costs time, and changes no value.
    marks: [AtomicU32; MARKS],
    /// How many analyses have used it. What the earlier ones wrote is replaced first.
    age: AtomicU16,
}

/// The table of the last analysis by time alone, which a game's next move has much use for.
#[derive(Default)]
pub struct KeptTable(Option<Arc<Table>>);

impl KeptTable {
    /// The table that it holds, if that has this size and can still age, or else a new one.
    pub(super) fn take_up(&mut self, bytes: usize) -> Arc<Table> {
        self.0.take_if(|table| {
            table.pages.len() != pages(bytes) || table.age.load(Relaxed) == u16::MAX
        });
        let table = self.0.get_or_insert_with(|| Arc::new(Table::new(bytes)));
        table.age.fetch_add(1, Relaxed);
        table.clone()
    }
}

/// As many pages as fit, or else one.
fn pages(bytes: usize) -> usize {
    (bytes / PAGE_BYTES).max(1)
}

/// Two hashes: a key of 64 bits, and a place. Boards are confused only if they agree in both.
#[inline(always)]
pub fn hashes(board: Board) -> (u64, u32) {
    let mix = |word: u64, factor: u64| {
        let product = (word ^ word >> 32).wrapping_mul(factor);
        product ^ product >> 29
    };
    let own = mix(board.own, 0x9e37_79b9_7f4a_7c15);
    let other = mix(board.other, 0xbf58_476d_1ce4_e5b9);
    (
        own.wrapping_add(other),
        (mix(own ^ other.rotate_left(23), 0x94d0_49bb_1331_11eb) >> 32) as u32,
    )
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let page = |_| (0..PAGE_BUCKETS).map(|_| Bucket::default()).collect();
        let pages = (0..pages(bytes)).map(page).collect();
        Self { pages, marks: [const { AtomicU32::new(0) }; _], age: AtomicU16::new(0) }
    }

    #[inline(always)]
    fn bucket(&self, place: u32) -> &[Slot; 4] {
        let page = (u64::from(place) * self.pages.len() as u64) >> 32;
        &self.pages[page as usize][place as usize % PAGE_BUCKETS].0
    }

    #[inline]
    pub fn get(&self, board: Board) -> Entry {
        let (key, place) = hashes(board);
        for slot in self.bucket(place) {
            let word = slot.entry.load(Relaxed);
            if slot.check.load(Relaxed) ^ word == key {
                return Entry::unpack(word);
            }
        }
        Entry::UNKNOWN
    }

    /// Notes the `value` that a search in the window found, and the move that gave it.
    pub fn record(
        &self,
        board: Board,
        depth: u32,
        window: (i32, i32),
        value: i32,
        best: Option<Square>,
    ) {
        let (key, place) = hashes(board);
        let bucket = self.bucket(place);
        let (mut victim, mut least, mut known) = (&bucket[0], u64::MAX, Entry::UNKNOWN);
        for slot in bucket {
            let word = slot.entry.load(Relaxed);
            if slot.check.load(Relaxed) ^ word == key {
                (victim, known) = (slot, Entry::unpack(word));
                break;
            }
            // The age and then the depth are in the top bits.
            if word < least {
                (victim, least) = (slot, word);
            }
        }
        let mut entry = match u32::from(known.depth).cmp(&depth) {
            std::cmp::Ordering::Greater => return,
            std::cmp::Ordering::Equal => known,
            std::cmp::Ordering::Less => {
                Entry { depth: depth as u8, best: known.best, ..Entry::UNKNOWN }
            }
        };
        if value > window.0 {
            (entry.lower, entry.best) = (value as i16, best.or(entry.best));
        }
        if value < window.1 {
            entry.upper = value as i16;
        }
        // Selective searches can contradict each other, and the later stands.
        if entry.lower > entry.upper && value > window.0 {
            entry.upper = Entry::UNKNOWN.upper;
        } else if entry.lower > entry.upper {
            entry.lower = Entry::UNKNOWN.lower;
        }
        let word = u64::from(self.age.load(Relaxed)) << 48 | entry.pack();
        victim.entry.store(word, Relaxed);
        victim.check.store(word ^ key, Relaxed);
    }

    /// Marks a board as being searched until the mark is dropped, unless it already is.
    pub fn mark(&self, board: Board) -> Option<Mark<'_>> {
        let (key, place) = hashes(board);
        let (cell, key) = (&self.marks[place as usize % MARKS], key as u32 | 1);
        (cell.swap(key, Relaxed) != key).then(|| Mark(cell))
    }

    /// `first` and the best moves known after it, up to `depth` discs in all.
    pub fn line(&self, mut board: Board, first: Move, depth: u32) -> Vec<Move> {
        let horizon = board.empty().len().saturating_sub(depth as usize);
        let (mut line, mut next) = (Vec::new(), first);
        while board.empty().len() > horizon && board.moves().any(|legal| legal == next) {
            line.push(next);
            board = board.play(next);
            next = self.get(board).best.map_or(Move::Pass, Move::Place);
        }
        line
    }
}

pub struct Mark<'a>(&'a AtomicU32);

impl Drop for Mark<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
