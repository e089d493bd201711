//! What a search is asked to do.

use super::Tuning;
use crate::playout::{Kernel, LANES, Style};

/// The most playouts in one search. Twice as many half points, inherited and new, fit in 32 bits.
pub const MAX_PLAYOUTS: u32 = 1_000_000_000;

/// A search's budget and method. It stops at whichever of its two limits comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// The playouts to run.
    pub playouts: Option<u32>,
    /// The milliseconds to think for.
    pub ms: Option<f64>,
    /// How playouts choose their moves.
    pub style: Style,
    /// What runs the playouts.
    pub kernel: Kernel,
    /// Playouts each time a leaf is chosen; by default, what suits the budget and the threads.
    pub playouts_per_leaf: Option<u32>,
    /// The `c` in `mean + c * sqrt(ln n / n_i)`, where `n` counts playouts. UCB1's own is `sqrt(2)`.
    /// In the guided style it is in discs.
    pub exploration: Option<f32>,
    /// How many playouts to report with their moves.
    pub samples: u32,
    /// The constants of the guided tree, which only a match has reason to change.
    pub tuning: Tuning,
}

/// Why a search cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SearchError {
    #[error("a search needs playouts, ms or both")]
    NoBudget,
    #[error("playouts must be from 1 to {MAX_PLAYOUTS}")]
    Playouts,
    #[error("ms must be a number above 0")]
    Ms,
    #[error("playouts per leaf must be from 1 to {LANES}")]
    PlayoutsPerLeaf,
    #[error("exploration must be from 0 to 100")]
    Exploration,
    #[error("the game is over, so there is no move to search for")]
    GameOver,
}

impl Settings {
    /// Whether every setting is in range.
    pub fn check(&self) -> Result<(), SearchError> {
        let within =
            |value: Option<u32>, most| value.is_none_or(|value| (1..=most).contains(&value));
        let checks = [
            (self.playouts.is_some() || self.ms.is_some(), SearchError::NoBudget),
            (within(self.playouts, MAX_PLAYOUTS), SearchError::Playouts),
            (self.ms.is_none_or(|ms| ms > 0.0 && ms.is_finite()), SearchError::Ms),
            (within(self.playouts_per_leaf, LANES as u32), SearchError::PlayoutsPerLeaf),
            (self.exploration.is_none_or(|c| (0.0..=100.0).contains(&c)), SearchError::Exploration),
        ];
        checks.into_iter().try_for_each(|(holds, error)| if holds { Ok(()) } else { Err(error) })
    }
}
