//! What every screen is drawn with: colours, clipped text and half-cell pixels.

mod pixels;
mod surface;
pub(super) mod theme;

pub(super) use pixels::Pixels;
pub(super) use surface::{Surface, width_of, wrap};
pub(super) use theme::{Ink, Theme};
