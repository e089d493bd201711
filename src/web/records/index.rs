//! The explorer's index of games. A position or a game is text, as the rules read it.

use wasm_bindgen::prelude::*;

use crate::record::{self, Hit, Index};
use crate::rules::{Game, Position, Square};
use crate::web::fault::Coded;
use crate::web::{array, object};

/// Games that can be searched by position.
#[wasm_bindgen]
pub struct GameIndex(Index);

#[wasm_bindgen]
impl GameIndex {
    /// The index that had these `bytes`. With none, it is empty.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Result<Self, JsError> {
        Index::from_bytes(bytes).map(Self).ok_or_else(|| JsError::new("the index is damaged"))
    }

    /// A copy of all of it, for storing.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn bytes(&self) -> js_sys::Uint8Array {
        self.0.bytes().into()
    }

    /// Adds a game. Gives a 52-bit hash of its moves, and its recorded result or else its score.
    #[wasm_bindgen(unchecked_return_type = "{ hash: number; result: string }")]
    pub fn add(&mut self, game: &str, recorded: &str) -> Result<JsValue, Coded> {
        let game: Game = game.parse()?;
        let hash = (self.0.add(&game) >> 12) as f64;
        let result = record::recorded_or_final(recorded, &game);
        Ok(object(&[("hash", hash.into()), ("result", result.into())]))
    }

    /// For each game with the position, 256 times its number, plus its next square or else 64.
    pub fn find(&self, position: &str) -> Result<Vec<u32>, Coded> {
        let packed = |Hit { game, next }| (game << 8 | next.map_or(64, Square::index)) as u32;
        Ok(self.0.find(end_of(position)?).map(packed).collect())
    }

    /// A game as it was added.
    pub fn game(&self, game: usize) -> Option<String> {
        self.0.game(game).map(|game| game.to_string())
    }

    /// A game turned so that it passes through this very position, if it can be.
    pub fn turned(&self, game: usize, position: &str) -> Result<Option<String>, Coded> {
        Ok(self.0.turned(game, end_of(position)?).map(|game| game.to_string()))
    }
}

/// The legal moves, in sets of those that the position's own symmetry makes the same.
#[wasm_bindgen(
    js_name = equalMoves,
    unchecked_return_type = "{ index: number; name: string }[][]"
)]
pub fn equal_moves(position: &str) -> Result<JsValue, Coded> {
    let square = |at: Square| object(&[("index", at.index().into()), ("name", at.name().into())]);
    let sets = record::equal_moves(end_of(position)?);
    Ok(array(sets.into_iter().map(|set| array(set.map(square)))))
}

fn end_of(text: &str) -> Result<Position, Coded> {
    Ok(text.parse::<Game>()?.position())
}
