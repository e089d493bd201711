//! Either of the two engines, as a player of games.

use anyhow::Result;
use outflank::analysis::{Analysis, Book, KeptTable, Limits, Moves};
use outflank::eval::Weights;
use outflank::mcts::{Engine, Settings};
use outflank::rules::{Board, Move};

use crate::configuration::Configuration;

pub enum EnginePlayer {
    MonteCarlo(Engine, Settings),
    Master { limits: Limits, threads: u32, book: bool, kept: KeptTable },
}

impl EnginePlayer {
    pub fn new(configuration: Configuration) -> Self {
        match configuration {
            Configuration::MonteCarlo { settings, threads } => {
                Self::MonteCarlo(Engine::new(threads), settings)
            }
            Configuration::Master { limits, threads, book } => {
                // Filling the tables should not count against the first move's time.
                Weights::built_in();
                Self::Master { limits, threads, book, kept: KeptTable::default() }
            }
        }
    }

    /// A move, and the playouts run to choose it. A Monte-Carlo search keeps its tree as `tree`.
    pub fn choose(&mut self, board: Board, seed: u64, tree: &str) -> Result<(Move, u32)> {
        Ok(match self {
            Self::MonteCarlo(engine, settings) => {
                let report = engine.think(board, *settings, seed, Some(tree))?;
                (report.best, report.playouts)
            }
            &mut Self::Master { limits, threads, book, ref mut kept } => {
                let mut analysis = analysis(board, limits, Moves::Best, book, Some(seed))?;
                analysis.keep_table(kept);
                (analysis.finish(threads as usize).best, 0)
            }
        })
    }

    /// Frees the tree kept under this name, or Master's table.
    pub fn forget(&mut self, tree: &str) {
        match self {
            Self::MonteCarlo(engine, _) => engine.forget(tree),
            Self::Master { kept, .. } => *kept = KeptTable::default(),
        }
    }
}

/// An analysis with the built-in weights, and perhaps the book, in which a `seed` draws lots.
pub fn analysis(
    board: Board,
    limits: Limits,
    moves: Moves,
    book: bool,
    seed: Option<u64>,
) -> Result<Analysis> {
    let analysis = Analysis::new(board, limits, moves, Weights::built_in())?;
    Ok(if book { analysis.with_book(Book::built_in(), seed) } else { analysis })
}
