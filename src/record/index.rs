//! Finds the games that pass through a position, however it was reached or turned.
//!
//! A game of n moves is kept as n squares and n + 1 fingerprints: one byte of a hash of each
//! position, the same for all eight of its images. Every move adds a disc, so a search looks at one
//! fingerprint of each game, and replays only the games in which that agrees.

use crate::rules::{Board, Game, Move, Position, Side, Square, Squares, Symmetry};

/// Games in a form that can be stored as it is.
///
/// Each is its count of moves; its start, as 0 for the usual one, or else as 1 or 2 for Black or
/// White to move and then their bitboards; its squares; and its fingerprints.
#[derive(Clone, Debug, Default)]
pub struct Index {
    bytes: Vec<u8>,
    offsets: Vec<usize>,
}

/// A game that passes through a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// Counted from 0, in the order of adding.
    pub game: usize,
    /// The move played there, as a square of the board that was asked about.
    pub next: Option<Square>,
}

impl Index {
    /// The index that had these [`bytes`](Self::bytes), unless they are cut short.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let (mut offsets, mut rest) = (Vec::new(), &bytes[..]);
        while !rest.is_empty() {
            offsets.push(bytes.len() - rest.len());
            rest = Entry::read(rest)?.1;
        }
        Some(Self { bytes, offsets })
    }

    /// All of it, for storing.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Adds a game, and returns a hash of its moves that turning the board does not change.
    pub fn add(&mut self, game: &Game) -> u64 {
        let start = game.start();
        self.offsets.push(self.bytes.len());
        self.bytes.push(game.squares().len() as u8);
        if start == Position::OPENING {
            self.bytes.push(0);
        } else {
            self.bytes.push(if start.side == Side::Black { 1 } else { 2 });
            self.bytes.extend(start.seen_by(Side::Black).to_bytes());
        }
        self.bytes.extend(game.squares().iter().map(|square| square.index() as u8));
        let positions = [start].into_iter().chain(game.history().map(|(_, position)| position));
        positions.map(hash).fold(0, |all, hash| {
            self.bytes.push(hash as u8);
            mix(all ^ hash)
        })
    }

    /// The games that pass through a position or one of its images, in order.
    pub fn find(&self, position: Position) -> impl Iterator<Item = Hit> {
        let target = Target::new(position);
        // Games that open alike are often neighbours, and then one replay serves them all.
        let mut last = None;
        (0..self.offsets.len()).filter_map(move |game| {
            let entry = self.entry(game)?;
            let ply = target.ply_in(&entry)?;
            let opening = (entry.start, &entry.squares[..ply]);
            let symmetry = match last {
                Some((known, symmetry)) if known == opening => symmetry,
                _ => target.symmetries_from(entry.position_at(ply)?).next()?,
            };
            last = Some((opening, symmetry));
            let next = entry.squares.get(ply).and_then(|&square| turn(square, symmetry));
            Some(Hit { game, next })
        })
    }

    /// A game as it was added.
    pub fn game(&self, game: usize) -> Option<Game> {
        self.entry(game)?.game(Symmetry::all().next()?)
    }

    /// A game turned so that it passes through this very position, if that leaves its start as it is.
    pub fn turned(&self, game: usize, position: Position) -> Option<Game> {
        let (entry, target) = (self.entry(game)?, Target::new(position));
        let reached = entry.position_at(target.ply_in(&entry)?)?;
        let start = entry.start.board;
        entry.game(target.symmetries_from(reached).find(|&way| start.image(way) == start)?)
    }

    fn entry(&self, game: usize) -> Option<Entry<'_>> {
        Some(Entry::read(&self.bytes[*self.offsets.get(game)?..])?.0)
    }
}

/// The legal moves, in sets of those that the position's own symmetry makes the same.
pub fn equal_moves(position: Position) -> Vec<Squares> {
    let board = position.after_forced_pass().board;
    let own = || Symmetry::all().filter(|&symmetry| board.image(symmetry) == board);
    let equals = |square: Square| Squares(own().fold(0, |all, way| all | way.apply(square.bit())));
    board.legal().filter(|&square| equals(square).next() == Some(square)).map(equals).collect()
}

struct Entry<'a> {
    start: Position,
    squares: &'a [u8],
    fingerprints: &'a [u8],
}

impl<'a> Entry<'a> {
    /// The first game in the bytes, and what follows it.
    #[inline(always)]
    fn read(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (&[moves, kind], mut rest) = bytes.split_first_chunk()?;
        let mut start = Position::OPENING;
        if kind != 0 {
            let Board { own: black, other: white } = Board::take_from(&mut rest)?;
            let side = if kind == 1 { Side::Black } else { Side::White };
            start = Position::from_colours(black, white, side);
        }
        let (squares, rest) = rest.split_at_checked(moves.into())?;
        let (fingerprints, rest) = rest.split_at_checked(usize::from(moves) + 1)?;
        Some((Self { start, squares, fingerprints }, rest))
    }

    fn position_at(&self, ply: usize) -> Option<Position> {
        let place = |position: Position, &square| position.place(Square::new(square)?).ok();
        self.squares[..ply].iter().try_fold(self.start, place)
    }

    fn game(&self, symmetry: Symmetry) -> Option<Game> {
        let mut game = Game::new(self.start);
        for &square in self.squares {
            game.play(Move::Place(turn(square, symmetry)?)).ok()?;
        }
        Some(game)
    }
}

/// The position that is looked for.
struct Target {
    /// After any forced pass.
    position: Position,
    fingerprint: u8,
}

impl Target {
    fn new(position: Position) -> Self {
        Self { position: position.after_forced_pass(), fingerprint: hash(position) as u8 }
    }

    /// The one place at which a game could have the position, if its fingerprint allows that.
    #[inline(always)]
    fn ply_in(&self, entry: &Entry) -> Option<usize> {
        let empties = |position: Position| position.board.empty().0.count_ones() as usize;
        let ply = empties(entry.start).checked_sub(empties(self.position))?;
        (*entry.fingerprints.get(ply)? == self.fingerprint).then_some(ply)
    }

    /// The symmetries that take `reached` to the position. At the end it is nobody's turn.
    fn symmetries_from(&self, reached: Position) -> impl Iterator<Item = Symmetry> {
        let Position { board, side } = self.position;
        let is_same_turn = reached.after_forced_pass().side == side || board.is_over();
        let seen = reached.seen_by(side);
        Symmetry::all().filter(move |&symmetry| is_same_turn && seen.image(symmetry) == board)
    }
}

fn turn(square: u8, symmetry: Symmetry) -> Option<Square> {
    Squares(symmetry.apply(Square::new(square)?.bit())).next()
}

/// Of the discs alone, so that a forced pass changes nothing. Stored indexes depend on it.
fn hash(position: Position) -> u64 {
    let (Board { own, other }, _) = position.seen_by(Side::Black).canonical();
    mix(mix(own) ^ other)
}

/// Makes every bit depend on every other.
fn mix(bits: u64) -> u64 {
    let round = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    round(round(bits)).rotate_left(32)
}
