//! What the wasm modules show to JavaScript.

#[cfg(feature = "analysis")]
mod analysis;
#[cfg(feature = "encoding")]
mod encoding;
#[cfg(feature = "engine")]
mod engine;
#[cfg(not(any(feature = "engine", feature = "analysis", feature = "encoding")))]
pub(crate) mod fault;
#[cfg(feature = "records")]
mod records;
#[cfg(not(any(feature = "engine", feature = "analysis", feature = "encoding")))]
mod rules;
#[cfg(feature = "records")]
mod tree;
#[cfg(any(feature = "engine", feature = "analysis"))]
mod worker;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

/// A plain JavaScript object, which needs no freeing and can be posted between threads.
fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value).unwrap_throw();
    }
    object.into()
}

#[cfg(any(feature = "engine", feature = "analysis", feature = "records"))]
fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<js_sys::Array>().into()
}

/// An array of squares or moves, as text.
#[cfg(any(feature = "engine", feature = "analysis"))]
fn names(items: impl IntoIterator<Item: ToString>) -> JsValue {
    array(items.into_iter().map(|item| item.to_string()))
}
