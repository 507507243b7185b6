//! The cubes' state, notation, stickers and drawings, through the public API.
#![cfg(feature = "alloc")]

mod drawing;
mod faults;
mod group;
mod model;
mod notation;
mod pocket;
mod repairs;
#[cfg(feature = "serde")]
mod serde;
mod sticker_texts;
mod stickers;
mod support;
