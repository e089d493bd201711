//! The engine module, which workers run.

mod lesson;
mod playouts;
mod search;

#[cfg(feature = "threads")]
use wasm_bindgen::prelude::*;
#[cfg(feature = "threads")]
#[allow(unused_imports, reason = "naming it links the pool's exports in")]
pub use wasm_bindgen_rayon::init_thread_pool;

use super::worker::{clock, read_position};
use crate::playout::Rng;

/// Grows the heap to all that the engine will need, without touching it. Safari traps if shared
/// memory grows while other threads run, so this comes before the pool.
#[cfg(feature = "threads")]
#[wasm_bindgen(js_name = reserveMemory)]
pub fn reserve_memory() {
    std::hint::black_box(Vec::<u8>::with_capacity(188 << 20));
}

fn seed_or_fresh(seed: Option<f64>) -> u64 {
    seed.map_or_else(Rng::fresh_seed, |seed| seed as i64 as u64)
}
