//! UCT. One thread owns the tree, and a pool runs batches of playouts from its leaves.
//!
//! ```
//! use outflank::rules::Position;
//! use outflank::mcts::{Engine, Settings};
//!
//! let settings = Settings { playouts: Some(2000), ..Settings::default() };
//! let report = Engine::new(2).think(Position::OPENING.board, settings, 1, None)?;
//! assert_eq!(report.playouts, 2000);
//! assert!(Position::OPENING.play(report.best).is_ok());
//! # Ok::<(), outflank::mcts::SearchError>(())
//! ```

mod arena;
mod batch;
mod batching;
mod engine;
mod job;
mod pool;
mod proof;
mod report;
mod schedule;
mod settings;
mod tree;
mod tuning;

pub use engine::{Engine, Search, TREE_MEMORY};
pub use pool::{Channel, serve};
pub use report::{Candidate, Report, Sample};
pub use settings::{MAX_PLAYOUTS, SearchError, Settings};
pub use tree::{Branch, Lesson};
pub use tuning::Tuning;

pub use crate::playout::Style;
