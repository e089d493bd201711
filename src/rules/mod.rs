//! The rules of Reversi, and positions as text.
//!
//! ```
//! use outflank::rules::{Game, Side};
//!
//! let game: Game = "f5 d6 c3".parse()?;
//! assert_eq!(game.position().side, Side::White);
//! assert_eq!(game.position().score(), [5, 2]);
//! # Ok::<(), outflank::rules::NotationError>(())
//! ```

mod board;
mod flips;
mod game;
mod notation;
mod perft;
mod position;
mod square;
mod symmetry;

#[cfg(feature = "engine")]
pub(crate) use board::run_ends;
pub use board::{Board, CORNERS, EDGES, INNER_FILES, X_SQUARES};
pub use game::Game;
pub use notation::{MAX_TEXT_BYTES, NotationError, UnknownMove, fold, moves_in};
pub use perft::perft;
pub use position::{IllegalMove, Position, Side};
pub use square::{Move, Square, Squares};
pub use symmetry::Symmetry;
