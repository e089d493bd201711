//! Either of the two engines, as a player of games.

use std::sync::Arc;

use anyhow::Result;
use outflank::analysis::{Analysis, Limits, Moves};
use outflank::eval::Weights;
use outflank::mcts::{Engine, Settings};
use outflank::rules::{Board, Move};

use crate::configuration::Configuration;

pub enum EnginePlayer {
    MonteCarlo(Engine, Settings),
    Master(Arc<Weights>, Limits),
}

impl EnginePlayer {
    pub fn new(configuration: Configuration) -> Self {
        match configuration {
            Configuration::MonteCarlo { settings, threads } => {
                Self::MonteCarlo(Engine::new(threads), settings)
            }
            Configuration::Master(limits) => Self::Master(Weights::built_in(), limits),
        }
    }

    /// A move, and the playouts run to choose it. A Monte-Carlo search keeps its tree as `tree`.
    pub fn choose(&mut self, board: Board, seed: u64, tree: &str) -> Result<(Move, u32)> {
        Ok(match self {
            Self::MonteCarlo(engine, settings) => {
                let report = engine.think(board, *settings, seed, Some(tree))?;
                (report.best, report.playouts)
            }
            Self::Master(weights, limits) => {
                (Analysis::new(board, *limits, Moves::Best, weights.clone())?.finish().best, 0)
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
