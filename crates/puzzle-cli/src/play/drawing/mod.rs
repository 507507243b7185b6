//! What every screen is drawn with: colours, clipped text and half-cell pixels.

mod colour_mode;
pub(super) mod palette;
mod pixels;
mod surface;
#[cfg(test)]
pub(super) mod test_buffer;

pub(super) use colour_mode::ColourMode;
pub(super) use palette::PaletteColour;
pub(super) use pixels::Pixels;
pub(super) use surface::Surface;

pub(super) use crate::text::{width_of, wrap};
