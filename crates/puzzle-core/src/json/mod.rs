//! JSON for saves and for files of inputs, on `hifijson`'s lexer.
#![cfg_attr(not(feature = "std"), allow(dead_code, reason = "saves use only a part of it"))]

#[cfg(any(feature = "cube", feature = "twisty"))]
pub(crate) mod node;
pub(crate) mod syntax;
pub(crate) mod value;
#[cfg(any(feature = "cube", feature = "twisty"))]
pub(crate) mod writer;
