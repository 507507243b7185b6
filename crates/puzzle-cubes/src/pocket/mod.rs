//! The Pocket Cube.

mod state;

pub use state::PocketCube;
