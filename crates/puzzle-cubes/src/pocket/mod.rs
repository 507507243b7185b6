//! The Pocket Cube.
