//! The opening book: positions in which a deep search has valued every move, each move that leads to
//! another of them taking its value from there.

use std::collections::{BTreeMap, BTreeSet};

use super::limits::{Limits, Moves};
use super::report::{MoveValue, Report};
use crate::eval::FileError;
use crate::eval::file::Format;
use crate::rules::{Board, Move, Position, Square};

/// The contents are the opening position's entry. An entry is a byte for the depth of its search, and
/// a signed byte for each legal square of the canonical image, from a1 on. That is a margin, or else
/// [`LINK`], which the next position's entry follows unless the file has had it already.
const FORMAT: Format = Format { name: "book", number: 6 };
const LINK: i8 = i8::MIN;
/// A stored margin counts quarters up to this many discs, and then whole discs, so that it reaches 64.
const FINE_DISCS: f64 = 21.0;
/// Moves this close are equal, for all that a search so far from the end can tell.
const EQUAL_DISCS: f64 = 1.0;

fn encode(margin: f64) -> i8 {
    (margin + 3.0 * margin.clamp(-FINE_DISCS, FINE_DISCS)).round() as i8
}

fn decode(stored: i8) -> f64 {
    f64::from(stored) - 3.0 * (f64::from(stored) / 4.0).clamp(-FINE_DISCS, FINE_DISCS)
}

struct Entry {
    /// The depth of the search of its moves.
    searched: u8,
    /// The moves that its best line looks ahead, those in the book included.
    depth: u8,
    /// For each legal square, from a1 on.
    margins: Box<[i8]>,
}

/// An opening book. It holds one of each position's eight images.
#[derive(Default)]
pub struct Book(BTreeMap<Board, Entry>);

impl Book {
    /// Checks and unpacks a book's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (mut rest, mut book) = (FORMAT.open(bytes)?, Self::default());
        book.read(Position::OPENING.board, &mut rest)
            .filter(|_| rest.is_empty())
            .ok_or(FileError::Damaged(FORMAT.name))?;
        Ok(book)
    }

    /// A position's best margin and its depth, from the front of `rest` unless it is known.
    fn read(&mut self, board: Board, rest: &mut &[u8]) -> Option<(i8, u8)> {
        let board = board.canonical().0;
        if let Some(known) = self.0.get(&board) {
            return Some((*known.margins.iter().max()?, known.depth));
        }
        let searched = *rest.split_off_first()?;
        let (mut margins, mut best) = (Vec::with_capacity(board.legal().len()), None);
        for square in board.legal() {
            let found = match *rest.split_off_first()? as i8 {
                LINK => self
                    .read(board.place(square), rest)
                    .map(|it| (-it.0, it.1.saturating_add(1)))?,
                margin => (margin, searched),
            };
            margins.push(found.0);
            best = best.max(Some(found));
        }
        self.0.insert(board, Entry { searched, depth: best?.1, margins: margins.into() });
        best
    }

    /// Its file, which has the positions that the opening leads to within the book. Reading that
    /// backs up the values of those that were inserted.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(Position::OPENING.board.canonical().0, &mut BTreeSet::new(), &mut bytes);
        FORMAT.seal(&bytes)
    }

    fn write(&self, board: Board, written: &mut BTreeSet<Board>, bytes: &mut Vec<u8>) {
        let Some(entry) = self.0.get(&board).filter(|_| written.insert(board)) else { return };
        bytes.push(entry.searched);
        for (square, &margin) in board.legal().zip(&entry.margins) {
            let next = board.place(square).canonical().0;
            bytes.push(if self.0.contains_key(&next) { LINK } else { margin } as u8);
            self.write(next, written, bytes);
        }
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
        let margins = board.legal().map(|square| encode(margin(square))).collect();
        self.0.insert(board, Entry { searched: depth as u8, depth: depth as u8, margins });
    }

    /// A position's depth, and its moves with the best first.
    pub fn get(&self, board: Board) -> Option<(u32, Vec<MoveValue>)> {
        let (image, symmetry) = board.canonical();
        let (entry, legal) = (self.0.get(&image)?, image.legal());
        let value = |square: Square| {
            let place = (legal.0 & (symmetry.apply(square.bit()) - 1)).count_ones();
            let margin = decode(entry.margins[place as usize]);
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
