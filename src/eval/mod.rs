//! What the engine has taught itself: a small network over patterns, which estimates the final margin.

pub mod embedding;
pub mod file;
pub mod network;
pub mod patterns;

pub use file::FileError;
pub use network::{DISC, Weights};
pub use patterns::PatternIndices;
