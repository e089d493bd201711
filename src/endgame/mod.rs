//! The exact endgame solver.
//!
//! ```
//! use outflank::endgame::Solver;
//! use outflank::rules::Game;
//!
//! let text = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXO-- X";
//! let mut solver = Solver::new(text.parse::<Game>()?.position().board, None);
//! while solver.advance() {}
//! assert_eq!((solver.best().to_string(), solver.exact()), ("g8".into(), Some(64)));
//! # Ok::<(), outflank::rules::NotationError>(())
//! ```

mod last;
mod order;
mod proof;
mod shallow;
mod solver;
mod stability;
mod table;

pub use shallow::solve_shallow;
pub use solver::Solver;
pub use stability::stable_discs;
pub(crate) use table::hash;
