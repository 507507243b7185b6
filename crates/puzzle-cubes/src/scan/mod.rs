//! From a camera's readings to the likeliest legal cube, with no training and any six colours.
//!
//! ```
//! use puzzle_cubes::scan::Readings;
//!
//! let readings: Readings = "
//!     f0f0e8 e6e8e0 fafaf4 dcdcd8   1c48b0 2050b8 b82028 c02830   b01c24 c42430 18a048 20a850
//!     e8d828 f0e030 e0d020 ecdc38   149840 1ca44c f06c20 e86418   f87428 ec6820 1844a8 2454c0
//! ".parse()?;
//! let scan = readings.scan();
//! assert!(scan.is_sure());
//! assert_eq!(scan.stickers().to_string(), "UUUUBBRRRRFFDDDDFFLLLLBB");
//! # Ok::<(), puzzle_cubes::scan::ScanError>(())
//! ```
//!
//! Nothing here needs a heap.

// Functions are kept from being inlined where their frames would add up on a small stack.

mod assignment;
mod camera;
mod candidates;
mod centres;
mod cluster;
mod clustering;
mod colour_model;
mod costs;
mod doubts;
mod error;
mod find_layout;
mod fit;
mod layout;
mod layout_search;
mod legal_cube;
mod lighting;
#[cfg(feature = "alloc")]
mod listed;
mod math;
mod matrix;
mod orbit;
mod orbit_search;
mod outcome;
mod parse;
mod picture;
mod readings;
mod schemes;
mod variances;

pub use error::ScanError;
pub use find_layout::FoundLayout;
pub use layout::Layout;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use listed::{ListedReadings, Reading};
pub use outcome::Scan;
pub use picture::Picture;
pub use readings::Readings;
