//! A Reversi engine: Monte-Carlo tree search on SIMD playouts.
//!
//! Only the `web` module knows of the browser, so the tests, the command-line tool and the wasm
//! builds run the same code.

#[cfg(feature = "encoding")]
pub mod encoding;
#[cfg(feature = "engine")]
pub mod mcts;
#[cfg(feature = "engine")]
pub mod playout;
#[cfg(feature = "records")]
pub mod record;
pub mod rules;

#[cfg(feature = "analysis")]
pub mod analysis;
#[cfg(any(feature = "engine", feature = "analysis"))]
pub mod endgame;
#[cfg(any(feature = "engine", feature = "analysis"))]
pub mod eval;

#[cfg(target_arch = "wasm32")]
mod web;
