//! The encoding module, which a page needs only for text that is not Unicode.

use wasm_bindgen::prelude::*;

use super::object;
use crate::encoding::{self, Decoded};

/// A file's text, with the name of its encoding if that had to be guessed.
#[wasm_bindgen(unchecked_return_type = "{ text: string; guessed?: string; hasBadBytes: boolean }")]
pub fn decode(bytes: &[u8]) -> JsValue {
    let Decoded { text, guessed, has_bad_bytes } = encoding::decode(bytes);
    let (text, guessed) = ((&*text).into(), guessed.into());
    object(&[("text", text), ("guessed", guessed), ("hasBadBytes", has_bad_bytes.into())])
}
