//! The engine module, which workers run. Its jobs advance in slices, between which the worker
//! reads its messages.

mod lesson;
mod playouts;
mod search;
mod solve;

use wasm_bindgen::prelude::*;
#[cfg(feature = "threads")]
#[allow(unused_imports, reason = "naming it links the pool's exports in")]
pub use wasm_bindgen_rayon::init_thread_pool;
use web_sys::WorkerGlobalScope;

use crate::playout::Rng;
use crate::rules::{Game, Position};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// Grows the heap to all that the engine will need, without touching it. Safari traps if shared
/// memory grows while other threads run, so this comes before the pool.
#[cfg(feature = "threads")]
#[wasm_bindgen(js_name = reserveMemory)]
pub fn reserve_memory() {
    std::hint::black_box(Vec::<u8>::with_capacity(250 << 20));
}

/// A clock in milliseconds.
fn clock() -> impl Fn() -> f64 {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().unwrap_throw();
    move || performance.now()
}

fn read_position(text: &str) -> Result<Position, JsError> {
    match text.parse::<Game>() {
        Ok(game) => Ok(game.position()),
        Err(error) => Err(JsError::new(&format!("position: {error}"))),
    }
}

fn seed_or_fresh(seed: Option<f64>) -> u64 {
    seed.map_or_else(Rng::fresh_seed, |seed| seed as i64 as u64)
}
