//! What the engines have taught themselves: one kind of network over patterns, in two sizes. The
//! analysis engine's estimates the final margin, and the guided tree's compares moves.

pub mod embedding;
#[cfg(feature = "analysis")]
pub mod file;
pub mod network;
pub mod patterns;
#[cfg(feature = "engine")]
pub mod prior;
#[cfg(feature = "analysis")]
pub mod weights;

#[cfg(feature = "analysis")]
pub use file::FileError;
pub use network::DISC;
pub use patterns::PatternIndices;
#[cfg(feature = "engine")]
pub use prior::Prior;
#[cfg(feature = "analysis")]
pub use weights::Weights;
