//! The exact endgame solver.
//!
//! ```
//! use outflank::endgame::Solver;
//! use outflank::rules::Game;
//!
//! let text = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXO-- X";
//! let mut solver = Solver::new(text.parse::<Game>()?.position().board);
//! assert_eq!(solver.finish(), 64);
//! assert_eq!(solver.best().to_string(), "g8");
//! # Ok::<(), outflank::rules::NotationError>(())
//! ```

mod buckets;
mod last;
mod last_flips;
mod order;
mod proof;
mod ranking;
mod shallow;
mod solver;
mod stability;
mod table;

pub use ranking::Ranking;
pub use shallow::solve_shallow;
pub use solver::Solver;
pub use stability::stable_discs;
#[cfg(feature = "analysis")]
pub(crate) use {
    order::{by_mobility, mobility},
    shallow::{narrow, shallow_bound},
    stability::stable_limit,
    table::Table as ProofTable,
};
