//! The rules module, which the page thread runs. It keeps no state.

use js_sys::JSON;
use wasm_bindgen::prelude::*;

use super::fault::{Coded, side_name};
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
    // One text crosses into JavaScript several times faster than a thousand small values.
    let mut json = String::new();
    add_field(&mut json, r#"{"start":"#, Some(&name));
    json += r#","plies":["#;
    add_ply(&mut json, None, start);
    for (square, position) in game.history() {
        json += ",";
        add_ply(&mut json, Some(square), position);
    }
    Ok(JSON::parse(&(json + "]}")).unwrap_throw())
}

/// The one text that stands for a position and all of its turned and mirrored images.
#[wasm_bindgen]
pub fn canonical(position: &str) -> Result<String, Coded> {
    let position = position.parse::<Game>()?.position();
    Ok(Position { board: position.board.canonical().0, ..position }.to_string())
}

/// This module is in every embed, and `format!` would add 3 KB to it.
#[inline(never)]
fn add_field(json: &mut String, before: &str, text: Option<&str>) {
    let quote = if text.is_some() { "\"" } else { "" };
    for piece in [before, quote, text.unwrap_or("null"), quote] {
        *json += piece;
    }
}

fn add_ply(json: &mut String, square: Option<Square>, reached: Position) {
    let position = reached.after_forced_pass();
    let (legal, text) = (position.board.legal(), position.to_string());
    add_field(json, r#"{"move":"#, square.map(Square::name));
    add_field(json, r#","board":"#, text.get(..64));
    add_field(json, r#","position":"#, Some(&text));
    add_field(json, r#","toMove":"#, (!legal.is_empty()).then(|| side_name(position.side)));
    add_field(json, r#","passed":"#, (position != reached).then(|| side_name(reached.side)));
    *json += r#","legal":["#;
    for (index, square) in legal.enumerate() {
        add_field(json, if index == 0 { "" } else { "," }, Some(square.name()));
    }
    for (before, discs) in [r#"],"score":["#, ","].into_iter().zip(position.score()) {
        *json += before;
        json.push(if discs < 10 { ' ' } else { char::from(b'0' + discs as u8 / 10) });
        json.push(char::from(b'0' + discs as u8 % 10));
    }
    *json += "]}";
}
