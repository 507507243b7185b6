//! Shortest solutions of part of the cube.
