//! What the modules that run in workers share. Their jobs advance in slices, between which the
//! worker reads its messages.

use wasm_bindgen::prelude::*;
#[cfg(feature = "threads")]
#[allow(unused_imports, reason = "naming it links the pool's exports in")]
pub use wasm_bindgen_rayon::init_thread_pool;
use web_sys::{Performance, WorkerGlobalScope};

use crate::rules::{Game, Position};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The time on this thread, in milliseconds.
pub fn now() -> f64 {
    thread_local! {
        static PERFORMANCE: Performance = js_sys::global().unchecked_into::<WorkerGlobalScope>().performance().unwrap_throw();
    }
    PERFORMANCE.with(Performance::now)
}

/// Grows the heap by all that the module will need, without touching it. Safari traps if shared
/// memory grows while other threads run, so this comes before the pool.
#[cfg(feature = "threads")]
#[wasm_bindgen(js_name = reserveMemory)]
pub fn reserve_memory() {
    let megabytes = if cfg!(feature = "engine") { 188 } else { 61 };
    std::hint::black_box(Vec::<u8>::with_capacity(megabytes << 20));
}

pub fn read_position(text: &str) -> Result<Position, JsError> {
    match text.parse::<Game>() {
        Ok(game) => Ok(game.position()),
        Err(error) => Err(JsError::new(&format!("position: {error}"))),
    }
}
