//! Pictures of stickers, as text and as SVG.

mod builder;
#[cfg(feature = "alloc")]
mod case_svg;
mod colour;
mod net_layout;
mod scheme;
mod svg;
mod text_net;

pub use builder::Drawing;
pub use colour::Colour;
pub use scheme::Scheme;
pub use svg::View;
