//! What a front end needs to have a real cube entered and shown: its centres, its colours, how its
//! faces are read, and how it moves.
//!
//! Stickers are written as the first letters of their colours.

mod centres;
mod colour_names;
mod faces;
mod hold;
mod motion;
mod typed_centres;

pub use centres::{centres, fitting_centres, held, with_centres};
pub use colour_names::name_colours;
pub use faces::{Neighbours, centre_index, neighbours, outer_stickers};
pub use hold::hold_in;
pub use motion::{Motion, stickers_after};
pub use typed_centres::{TypedCentres, typed_centres};
