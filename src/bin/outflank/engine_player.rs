//! Either of the two engines, as a player of games.

use anyhow::Result;
use outflank::analysis::{Analysis, Book, Limits, MoveValue, Moves};
use outflank::eval::Weights;
use outflank::mcts::{Engine, Settings};
use outflank::rules::{Board, Move};

use crate::configuration::Configuration;

/// Book moves this close are equal, for all that a search so far from the end can tell.
const EQUAL_DISCS: f64 = 1.0;

pub enum EnginePlayer {
    MonteCarlo(Engine, Settings),
    Master { limits: Limits, threads: u32, book: bool },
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
                Self::Master { limits, threads, book }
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
            &mut Self::Master { limits, threads, book } => {
                let analysis = Analysis::new(board, limits, Moves::Best, Weights::built_in())?;
                let analysis = if book { analysis.with_book(Book::built_in()) } else { analysis };
                let report = analysis.finish(threads as usize);
                let varied = if report.book { vary(board, seed) } else { None };
                (varied.map_or(report.best, |it| it.chosen), 0)
            }
        })
    }

    /// Frees the tree kept under this name.
    pub fn forget(&mut self, tree: &str) {
        if let Self::MonteCarlo(engine, _) = self {
            engine.forget(tree);
        }
    }
}

/// Draws lots among the book's best moves.
pub fn vary(board: Board, seed: u64) -> Option<MoveValue> {
    let (_, moves) = Book::built_in().get(board)?;
    let equal = moves.partition_point(|it| it.margin >= moves[0].margin - EQUAL_DISCS);
    fastrand::Rng::with_seed(seed).choice(&moves[..equal]).copied()
}
