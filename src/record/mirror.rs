//! Some programs start with the colours swapped. Their games are the usual ones, mirrored.

use crate::rules::{Game, Move, NotationError, Position, Side, Square};

/// The opening position with its colours swapped.
pub const START: Position = Position { board: Position::OPENING.board.pass(), side: Side::Black };

/// Whether a game that starts with this move is mirrored: c5, d6, e3 or f4.
pub fn opens(first: Move) -> bool {
    START.play(first).is_ok()
}

/// The square on the other side, from left to right.
pub fn square(square: Square) -> Square {
    Square::new(square.index() as u8 ^ 7).unwrap_or(square)
}

/// Plays moves from the usual start, or from the swapped one if they go further there.
pub fn play(moves: &str) -> (Game, Option<NotationError>) {
    let from = |start| {
        let mut game = Game::new(start);
        let error = game.play_text(moves).err();
        (game, error)
    };
    let usual = from(Position::OPENING);
    let swapped = (usual.1.is_some() && usual.0.squares().is_empty()).then(|| from(START));
    // A move or two would fit by chance, as in a game that has lost its first move.
    swapped.filter(|(game, error)| error.is_none() || game.squares().len() >= 3).unwrap_or(usual)
}
