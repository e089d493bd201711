//! The rules module, which the page thread runs. It keeps no state.

use wasm_bindgen::prelude::*;

use super::fault::{Coded, side_name};
use super::{array, names, object};
use crate::rules::{Game, Position, Square};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Ply {
  /** The square whose move led here; null at the start. */
  move: string | null;
  board: string;
  /** After any forced pass; null at the end. */
  toMove: "black" | "white" | null;
  /** The side that had to pass here. */
  passed: "black" | "white" | null;
  legal: string[];
  /** Discs during play, and the official score at the end. */
  score: [number, number];
  /** The board and the side to move after any forced pass. */
  position: string;
}
export interface Replay {
  /** Empty for the opening position, and otherwise a board string. */
  start: string;
  plies: Ply[];
}
"#;

/// Reads a position, and describes its start and the state after each disc placed. Throws an
/// error with a `code`.
#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn replay(position: &str) -> Result<JsValue, Coded> {
    let game: Game = position.parse()?;
    let start = game.start();
    let name = if start == Position::OPENING { String::new() } else { start.to_string() };
    let later = game.history().map(|(square, position)| ply(Some(square), position));
    let plies = array([ply(None, start)].into_iter().chain(later));
    Ok(object(&[("start", name.into()), ("plies", plies)]))
}

fn ply(square: Option<Square>, reached: Position) -> JsValue {
    let position = reached.after_forced_pass();
    let legal = position.board.legal();
    let side_if = |present: bool, side| if present { side_name(side) } else { JsValue::NULL };
    object(&[
        ("move", square.map_or(JsValue::NULL, |square| square.to_string().into())),
        ("board", position.cells().into()),
        ("toMove", side_if(!legal.is_empty(), position.side)),
        ("passed", side_if(position != reached, reached.side)),
        ("legal", names(legal)),
        ("score", array(position.score())),
        ("position", position.to_string().into()),
    ])
}
