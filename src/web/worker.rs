//! What the modules that run in workers share. Their jobs advance in slices, between which the
//! worker reads its messages.

use wasm_bindgen::prelude::*;
use web_sys::WorkerGlobalScope;

use crate::rules::{Game, Position};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A clock in milliseconds.
pub fn clock() -> impl Fn() -> f64 {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().unwrap_throw();
    move || performance.now()
}

pub fn read_position(text: &str) -> Result<Position, JsError> {
    match text.parse::<Game>() {
        Ok(game) => Ok(game.position()),
        Err(error) => Err(JsError::new(&format!("position: {error}"))),
    }
}
