//! The Rubik's Cube and the Pocket Cube.

pub mod cache;
pub mod drawing;
pub mod game;
pub mod input;
pub mod lesson;
pub mod moves;
pub mod options;
pub mod repairs;
pub mod robot;
pub mod scrambles;
pub mod sol;
pub mod solution;
pub mod solver;
pub mod state;
pub mod vocabulary;
