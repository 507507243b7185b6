//! The cubes' state, notation, stickers and drawings, through the public API.
#![cfg(feature = "alloc")]

mod drawing;
mod geometric_cube;
mod group;
mod notation;
mod pocket;
mod repairs;
#[cfg(feature = "serde")]
mod serde;
mod sticker_errors;
mod sticker_texts;
mod stickers;
mod support;
