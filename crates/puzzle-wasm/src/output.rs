//! Results as JavaScript's plain arrays and objects.

use std::fmt::Display;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// An object, as in `record! { length: 3, lowerBound: bound }`. `None` becomes `undefined`.
///
/// A `u64` would become a `BigInt`, so give it as an `f64`.
macro_rules! record {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::output::object([$((stringify!($name), ::wasm_bindgen::JsValue::from($value))),*])
    };
}

pub(crate) fn object(fields: impl IntoIterator<Item = (&'static str, JsValue)>) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).unwrap_throw();
    }
    object.into()
}

pub(crate) fn list(items: impl IntoIterator<Item: Into<JsValue>>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

/// An array of strings.
pub(crate) fn texts(items: impl IntoIterator<Item: Display>) -> JsValue {
    list(items.into_iter().map(|item| item.to_string()))
}
