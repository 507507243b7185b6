//! What a front end needs to have a real cube typed in: its centres, and how its faces are read.
//!
//! Stickers are written as the first letters of their colours.

mod centres;
mod faces;
mod typed_centres;

pub use centres::{centres, fitting_centres, held, with_centres};
pub use faces::{Neighbours, centre_index, neighbours, outer_stickers};
pub use typed_centres::{TypedCentres, typed_centres};
