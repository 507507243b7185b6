//! Bridg-It. Cells are numbered from 1, so 0 stands for no cell.

pub mod analysis;
pub mod board;
pub mod game;
pub mod geometry;
pub mod proof;
pub mod side;
