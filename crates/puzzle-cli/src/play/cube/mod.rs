//! The Rubik's Cube and the Pocket Cube, after Calvin Culver's program of 1990.

mod action;
mod args;
mod background_solver;
mod camera;
mod draw;
#[cfg(test)]
mod drawing_tests;
mod footer;
mod game_screen;
mod geometry;
mod grip;
mod handle_action;
mod lesson;
mod menus;
mod move_list;
mod paragraph;
mod rasterize;
mod replay;
mod scene;
mod setup;
mod solver_results;
mod state;
mod view_3d;

pub(crate) use args::PlayArgs;
pub(super) use scene::Scene;
pub(super) use state::CubeScreen;
