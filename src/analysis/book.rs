//! The opening book: positions in which a deep search has valued every move, each move that leads to
//! another of them taking its value from there.

use std::collections::BTreeMap;

use super::limits::{Limits, Moves};
use super::report::{MoveValue, Report};
use crate::eval::FileError;
use crate::eval::file::Format;
use crate::rules::{Board, Move, Square};

/// For each position: its two bitboards, a byte for the depth, and each move's margin in 16 bits.
/// All are little-endian.
const FORMAT: Format = Format { name: "book", number: 3 };
/// One disc, in the units of a stored margin.
const STORED_DISC: f64 = 8.0;
/// Moves this close are equal, for all that a search so far from the end can tell.
const EQUAL_DISCS: f64 = 1.0;

struct Entry {
    /// The moves that its best line looks ahead, those in the book included.
    depth: u8,
    /// For each legal square, from a1 on.
    margins: Vec<i16>,
}

/// An opening book. It holds one of each position's eight images.
#[derive(Default)]
pub struct Book(BTreeMap<Board, Entry>);

impl Book {
    /// Checks and unpacks a book's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (mut rest, mut book) = (FORMAT.open(bytes)?, Self::default());
        while !rest.is_empty() {
            let damaged = FileError::Damaged(FORMAT.name);
            let board = Board::take_from(&mut rest).ok_or(damaged)?;
            let depth = *rest.split_off_first().ok_or(damaged)?;
            let margins = rest.split_off(..2 * board.legal().len()).ok_or(damaged)?.as_chunks().0;
            let margins: Vec<_> = margins.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
            let is_margin = |&stored: &i16| f64::from(stored).abs() <= 64.0 * STORED_DISC;
            let is_sound = board.canonical().0 == board
                && !margins.is_empty()
                && margins.iter().all(is_margin);
            if !is_sound || book.0.insert(board, Entry { depth, margins }).is_some() {
                return Err(damaged);
            }
        }
        Ok(book)
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (board, Entry { depth, margins }) in &self.0 {
            bytes.extend(board.to_bytes());
            bytes.push(*depth);
            bytes.extend(margins.iter().flat_map(|margin| margin.to_le_bytes()));
        }
        FORMAT.seal(&bytes)
    }

    /// The book that the project ships. A page fetches the same file instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> &'static Self {
        static BOOK: std::sync::LazyLock<Book> = std::sync::LazyLock::new(|| {
            Book::from_bytes(include_bytes!("../../www/engine/book.bin"))
                .expect("the shipped book is whole")
        });
        &BOOK
    }

    /// Its positions, each as its canonical image.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board> {
        self.0.keys().copied()
    }

    /// Adds or replaces a position, which must be a canonical image with a legal square.
    pub fn insert(&mut self, board: Board, depth: u32, margin: impl Fn(Square) -> f64) {
        let margins = board.legal().map(|square| (margin(square) * STORED_DISC).round() as i16);
        self.0.insert(board, Entry { depth: depth as u8, margins: margins.collect() });
    }

    /// A position's depth, and its moves with the best first.
    pub fn get(&self, board: Board) -> Option<(u32, Vec<MoveValue>)> {
        let (image, symmetry) = board.canonical();
        let (entry, legal) = (self.0.get(&image)?, image.legal());
        let value = |square: Square| {
            let place = (legal.0 & (symmetry.apply(square.bit()) - 1)).count_ones();
            let margin = f64::from(entry.margins[place as usize]) / STORED_DISC;
            let chosen = Move::Place(square);
            MoveValue { chosen, margin, exact: false, line: vec![chosen] }
        };
        let mut moves: Vec<_> = board.legal().map(value).collect();
        moves.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        Some((entry.depth.into(), moves))
    }

    /// Its answer, unless a search within these limits would see further.
    pub(super) fn report(
        &self,
        board: Board,
        limits: Limits,
        wanted: Moves,
        seed: Option<u64>,
    ) -> Option<Report> {
        let (depth, mut moves) =
            self.get(board).filter(|(depth, _)| *depth >= limits.opening_depth())?;
        let least = moves.first()?.margin - EQUAL_DISCS;
        let equal = moves.partition_point(|it| it.margin >= least) as u64;
        // Fibonacci hashing, so that seeds which are close together draw different lots.
        let lot = seed.map_or(0, |seed| (seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % equal);
        moves[..=lot as usize].rotate_right(1);
        let best = moves[0].chosen;
        moves.truncate(if wanted == Moves::All { moves.len() } else { 1 });
        let next = |&(chosen, board): &(Move, Board)| {
            let board = board.play(chosen);
            Some((self.get(board)?.1.first()?.chosen, board))
        };
        for it in &mut moves {
            let steps = std::iter::successors(Some((it.chosen, board)), next);
            it.line = steps.map(|(chosen, _)| chosen).collect();
        }
        let line = moves[0].line.clone();
        let depth = depth.min(limits.depth.unwrap_or(depth));
        Some(Report { best, depth, moves, line, book: true, ..Report::default() })
    }
}
