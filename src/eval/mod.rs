//! What the engine has taught itself: tables of patterns that estimate the final margin.

mod lookahead;
mod order;
pub mod patterns;
pub mod weights;

pub use lookahead::Lookahead;
pub use order::PatternOrder;
pub use patterns::PatternIndices;
pub use weights::{DISC, Weights, WeightsError};
