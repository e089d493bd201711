//! Errors as codes with values, which the page puts in its own language. The same list is in
//! `www/records/fault.ts`.

use js_sys::{Error, Reflect};
use wasm_bindgen::prelude::*;

use super::object;
#[cfg(feature = "records")]
use crate::record::{Fault, MAX_JSON_DEPTH, MAX_MOVES, MAX_NESTING, MAX_NOTES, Part};
use crate::rules::{IllegalMove, MAX_TEXT_BYTES, NotationError, Side};

/// A code and its values.
pub struct Coded(&'static str, Vec<(&'static str, JsValue)>);

impl Coded {
    /// A plain object, which keeps its values when it is posted to another thread.
    pub fn object(&self) -> JsValue {
        let fault = object(&self.1);
        Reflect::set(&fault, &"code".into(), &self.0.into()).unwrap_throw();
        fault
    }
}

/// An `Error` to throw, with the code and the values as its own fields.
impl From<Coded> for JsValue {
    fn from(fault: Coded) -> Self {
        js_sys::Object::assign(&Error::new(fault.0), fault.object().unchecked_ref()).into()
    }
}

pub fn side_name(side: Side) -> &'static str {
    if side == Side::Black { "black" } else { "white" }
}

impl From<NotationError> for Coded {
    fn from(error: NotationError) -> Self {
        match error {
            NotationError::TooLong => Self("tooLong", vec![("limit", MAX_TEXT_BYTES.into())]),
            NotationError::CellCount(count) => Self("cellCount", vec![("count", count.into())]),
            NotationError::NoSide => Self("noSide", vec![]),
            NotationError::BadCell(square, letter) => {
                let (square, text) = (square.name().into(), String::from(letter).into());
                Self("badCell", vec![("square", square), ("text", text)])
            }
            NotationError::NotAMove(number, text) => {
                Self("notAMove", vec![("number", number.into()), ("text", text.into())])
            }
            NotationError::Illegal(number, chosen, cause) => {
                let (code, side) = match cause {
                    IllegalMove::GameOver => ("gameOver", None),
                    IllegalMove::Taken => ("squareTaken", None),
                    IllegalMove::NoFlips(side) => ("noFlips", Some(side)),
                    IllegalMove::NeedlessPass(side) => ("needlessPass", Some(side)),
                };
                let mut values =
                    vec![("number", number.into()), ("move", chosen.to_string().into())];
                values.extend(side.map(|side| ("side", side_name(side).into())));
                Self(code, values)
            }
        }
    }
}

#[cfg(feature = "records")]
impl From<Fault> for Coded {
    fn from(fault: Fault) -> Self {
        let bare = |code| Self(code, vec![]);
        let quoting = |code, text: String| Self(code, vec![("text", text.into())]);
        match fault {
            Fault::Notation(error) => error.into(),
            Fault::NoGames => bare("noGames"),
            Fault::NoMoves => bare("noMoves"),
            Fault::Binary => bare("binary"),
            Fault::OneOrSeveral => bare("oneOrSeveral"),
            Fault::AntiReversi => bare("antiReversi"),
            Fault::BadDiagram => bare("badDiagram"),
            Fault::BadJson => bare("badJson"),
            Fault::Octagon => bare("octagon"),
            Fault::OnlyNames => bare("onlyNames"),
            Fault::Unclosed(Part::Tag) => bare("unclosedTag"),
            Fault::Unclosed(Part::Comment) => bare("unclosedComment"),
            Fault::Unclosed(Part::Variation) => bare("unclosedVariation"),
            Fault::Unclosed(Part::Game) => bare("unclosedGame"),
            Fault::Unclosed(Part::Bracket) => bare("unclosedBracket"),
            Fault::Unclosed(Part::Quote) => bare("unclosedQuote"),
            Fault::LooseMoves(text) => quoting("looseMoves", text),
            Fault::OnlyMentioned(text) => quoting("onlyMentioned", text),
            Fault::TwoFields(first, second) => {
                Self("twoFields", vec![("first", first.into()), ("second", second.into())])
            }
            Fault::RowLength { named, found } => {
                Self("rowLength", vec![("named", named.into()), ("found", found.into())])
            }
            Fault::SheetNumber(number) => Self("sheetNumber", vec![("number", number.into())]),
            Fault::DeepJson => Self("deepJson", vec![("limit", MAX_JSON_DEPTH.into())]),
            Fault::BoardSize(text) => quoting("boardSize", text),
            Fault::OtherGame(text) => quoting("otherGame", text),
            Fault::BadSetUp(text) => quoting("badSetUp", text),
            Fault::NotAProperty(text) => quoting("notAProperty", text),
            Fault::OutsideGames(text) => quoting("outsideGames", text),
            Fault::LateSetUp(number) => Self("lateSetUp", vec![("number", number.into())]),
            Fault::TooDeep => Self("tooDeep", vec![("limit", MAX_NESTING.into())]),
            Fault::TooManyMoves => Self("tooManyMoves", vec![("limit", MAX_MOVES.into())]),
            Fault::TooManyNotes => Self("tooManyNotes", vec![("limit", MAX_NOTES.into())]),
            Fault::BadVariation(reason) => {
                Self("badVariation", vec![("reason", Self::from(*reason).object())])
            }
            Fault::OutOfTurn(number, chosen, side) => {
                let (number, chosen) = (number.into(), chosen.to_string().into());
                Self(
                    "outOfTurn",
                    vec![("number", number), ("move", chosen), ("side", side_name(side).into())],
                )
            }
            Fault::BadCode(number, value) => {
                Self("badCode", vec![("number", number.into()), ("value", value.into())])
            }
            Fault::WrongLength { promised, found } => {
                let [promised, found] = [promised, found].map(|bytes| (bytes as f64).into());
                Self("wrongLength", vec![("promised", promised), ("found", found)])
            }
        }
    }
}
