//! A board with colours, whose moves are checked.

use std::fmt::{self, Write};
use std::ops::Not;

use super::{Board, Move, Square, Squares};

/// A player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first; written `X`.
    Black,
    /// Written `O`.
    White,
}

impl Side {
    /// The letter for this side in a board string.
    pub const fn letter(self) -> char {
        match self {
            Self::Black => 'X',
            Self::White => 'O',
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Neither side can move.
    #[error("the game is already over")]
    GameOver,
    /// The square holds a disc.
    #[error("the square is taken")]
    Taken,
    /// The move outflanks nothing.
    #[error("it turns no discs for {0}")]
    NoFlips(Side),
    /// A pass by a side that can move.
    #[error("{0} has a move and may not pass")]
    NeedlessPass(Side),
}

/// The discs and the side to move, which may have to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs, seen by `side`.
    pub board: Board,
    /// The side to move.
    pub side: Side,
}

impl Position {
    /// The position in which a game starts.
    pub const OPENING: Self =
        Self::from_colours(0x0000_0008_1000_0000, 0x0000_0010_0800_0000, Side::Black);

    /// The position with these discs.
    ///
    /// # Panics
    /// If a square has both colours.
    pub const fn from_colours(black: u64, white: u64, side: Side) -> Self {
        assert!(black & white == 0);
        let board = match side {
            Side::Black => Board { own: black, other: white },
            Side::White => Board { own: white, other: black },
        };
        Self { board, side }
    }

    /// The discs as `side` sees them.
    pub fn seen_by(self, side: Side) -> Board {
        if side == self.side { self.board } else { self.board.pass() }
    }

    /// The position after `chosen`, if that is legal.
    pub fn play(self, chosen: Move) -> Result<Self, IllegalMove> {
        if self.board.moves().any(|legal| legal == chosen) {
            return Ok(Self { board: self.board.play(chosen), side: !self.side });
        }
        Err(match chosen {
            _ if self.board.is_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::NeedlessPass(self.side),
            Move::Place(square) if self.board.empty().contains(square) => {
                IllegalMove::NoFlips(self.side)
            }
            Move::Place(_) => IllegalMove::Taken,
        })
    }

    /// The position after a disc on `square`, with any forced pass made first.
    pub fn place(self, square: Square) -> Result<Self, IllegalMove> {
        let flips = if self.board.empty().contains(square) { self.board.flips(square) } else { 0 };
        if flips == 0 {
            return self.after_forced_pass().play(Move::Place(square));
        }
        Ok(Self { board: self.board.with_flips(square, flips), side: !self.side })
    }

    /// The position after a pass if one is forced, and otherwise this one.
    pub fn after_forced_pass(self) -> Self {
        if self.board.legal().is_empty() { self.play(Move::Pass).unwrap_or(self) } else { self }
    }

    /// Black's and White's discs during play, and the official score at the end.
    pub fn score(self) -> [u32; 2] {
        let board = self.seen_by(Side::Black);
        if board.is_over() {
            let black = (32 + board.final_margin() / 2) as u32;
            [black, 64 - black]
        } else {
            [board.own.count_ones(), board.other.count_ones()]
        }
    }

    /// The 64 cells from a1 to h8, as `X`, `O` and `-`.
    pub fn cells(self) -> String {
        let cell = |square| {
            if Squares(self.board.own).contains(square) {
                self.side.letter()
            } else if Squares(self.board.other).contains(square) {
                (!self.side).letter()
            } else {
                '-'
            }
        };
        Squares(u64::MAX).map(cell).collect()
    }
}

/// Writes the board string: the cells, a space and the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cells())?;
        f.write_char(' ')?;
        f.write_char(self.side.letter())
    }
}
