//! Faults as codes with values, which the page puts in its own language.

use js_sys::{Error, Reflect};
use wasm_bindgen::prelude::*;

use super::object;
use crate::rules::{IllegalMove, MAX_TEXT_BYTES, NotationError, Side};

/// A fault's name and its values.
pub struct Coded(pub &'static str, pub Vec<(&'static str, JsValue)>);

impl Coded {
    /// The name with a small first letter.
    fn code(&self) -> String {
        let mut code = String::from(self.0);
        code.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        code
    }

    /// A plain object, which keeps its values when it is posted to another thread.
    pub fn object(&self) -> JsValue {
        let fault = object(&self.1);
        Reflect::set(&fault, &"code".into(), &self.code().into()).unwrap_throw();
        fault
    }
}

/// An `Error` to throw, with the code and the values as its own fields.
impl From<Coded> for JsValue {
    fn from(fault: Coded) -> Self {
        js_sys::Object::assign(&Error::new(&fault.code()), fault.object().unchecked_ref()).into()
    }
}

pub fn side_name(side: Side) -> &'static str {
    if side == Side::Black { "black" } else { "white" }
}

/// A field's type in TypeScript, or its value in JavaScript, by its type in Rust.
macro_rules! field {
    (String) => {
        "string"
    };
    (String, $value:expr) => {
        $value.into()
    };
    (Move) => {
        "string"
    };
    (Move, $value:expr) => {
        $crate::rules::Move::to_string(&$value).into()
    };
    (Side) => {
        r#""black" | "white""#
    };
    (Side, $value:expr) => {
        $crate::web::fault::side_name($value).into()
    };
    (Cause) => {
        "Fault"
    };
    (Cause, $value:expr) => {
        $crate::web::fault::Coded::from(*$value).object()
    };
    ($number:ident) => {
        "number"
    };
    ($number:ident, $value:expr) => {
        ($value as f64).into()
    };
}

/// Makes, from one list, an enum's conversion to [`Coded`] and its type in TypeScript.
macro_rules! codes {
    (
        $name:ident $(includes $included:ident($inner:ident))? {
            $($pattern:pat => $code:ident { $($field:ident: $type:ident = $value:expr),* })+
        }
    ) => {
        impl From<$name> for $crate::web::fault::Coded {
            fn from(fault: $name) -> Self {
                match fault {
                    $($name::$included(inner) => inner.into(),)?
                    $($pattern => Self(
                        stringify!($code),
                        vec![$((stringify!($field), $crate::web::fault::field!($type, $value))),*],
                    ),)+
                }
            }
        }

        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const TYPE: &str = concat!(
            "export type ", stringify!($name), " =", $("\n  | ", stringify!($inner),)?
            $(
                "\n  | { code: Uncapitalize<\"", stringify!($code), "\">",
                $("; ", stringify!($field), ": ", $crate::web::fault::field!($type),)* " }",
            )+
            ";",
        );
    };
}

#[cfg(feature = "records")]
pub(crate) use codes;
pub(crate) use field;

codes! {
    NotationError {
        NotationError::TooLong => TooLong { limit: usize = MAX_TEXT_BYTES }
        NotationError::CellCount(count) => CellCount { count: usize = count }
        NotationError::NoSide => NoSide {}
        NotationError::BadCell(square, letter) =>
            BadCell { square: String = square.name(), text: String = String::from(letter) }
        NotationError::NotAMove(number, text) =>
            NotAMove { number: usize = number, text: String = text }
        NotationError::Illegal(number, chosen, IllegalMove::GameOver) =>
            GameOver { number: usize = number, move: Move = chosen }
        NotationError::Illegal(number, chosen, IllegalMove::Taken) =>
            SquareTaken { number: usize = number, move: Move = chosen }
        NotationError::Illegal(number, chosen, IllegalMove::NoFlips(side)) =>
            NoFlips { number: usize = number, move: Move = chosen, side: Side = side }
        NotationError::Illegal(number, chosen, IllegalMove::NeedlessPass(side)) =>
            NeedlessPass { number: usize = number, move: Move = chosen, side: Side = side }
    }
}
