//! A start position and the legal moves played from it.

use std::fmt;

use super::{IllegalMove, Move, Position, Square};

/// A game, finished or not. Passes may be played or left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    squares: Vec<Square>,
    position: Position,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(start: Position) -> Self {
        Self { start, squares: Vec::new(), position: start }
    }

    /// Where the game began.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position after the last move. Its side to move may have to pass.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The squares played, in order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Plays a move, first making any forced pass that was left out. An error changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        match chosen {
            Move::Pass => self.position = self.position.play(chosen)?,
            Move::Place(square) => {
                self.position = self.position.place(square)?;
                self.squares.push(square);
            }
        }
        Ok(())
    }

    /// Each square played, with the position that it led to.
    pub fn history(&self) -> impl Iterator<Item = (Square, Position)> {
        self.squares.iter().scan(self.start, |position, &square| {
            *position = position.place(square).ok()?;
            Some((square, *position))
        })
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::OPENING)
    }
}

/// Writes the start position, unless it is the usual one, and the transcript without passes.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.start != Position::OPENING {
            write!(f, "{} ", self.start)?;
        }
        self.squares.iter().try_for_each(|square| square.fmt(f))
    }
}
