//! One playout, laid open for teaching.

use wasm_bindgen::prelude::*;

use super::{read_position, seed_or_fresh};
use crate::mcts::{Branch, Lesson};
use crate::web::{array, names, object};

/// Describes one playout of a search.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn explain(
    position: &str,
    playout: u32,
    exploration: f32,
    seed: f64,
) -> Result<JsValue, JsError> {
    let board = read_position(position)?.board;
    let lesson = Lesson::new(board, playout, exploration, seed_or_fresh(Some(seed)))?;
    Ok(object(&[
        ("before", describe(&lesson.before)),
        ("path", names(&lesson.path)),
        ("game", names(&lesson.game)),
        ("after", describe(&lesson.after)),
    ]))
}

fn describe(branch: &Branch) -> JsValue {
    object(&[
        ("move", branch.arrival.map_or(JsValue::NULL, |chosen| chosen.to_string().into())),
        ("playouts", branch.playouts.into()),
        ("wins", branch.wins.into()),
        ("mean", (branch.wins / f64::from(branch.playouts.max(1))).into()),
        ("bonus", branch.bonus.into()),
        ("children", array(branch.children.iter().map(describe))),
    ])
}
