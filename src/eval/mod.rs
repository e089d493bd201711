//! What the engine has taught itself: tables of patterns that estimate the final margin.

mod lookahead;
pub mod patterns;
mod ranking;
pub mod weights;

pub use lookahead::Lookahead;
pub use patterns::PatternIndices;
pub use ranking::Ranking;
pub use weights::{DISC, Weights, WeightsError};
