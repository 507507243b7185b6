//! Bridg-It: build a bridge before the other side does.

mod action;
mod args;
mod board_view;
mod line_mode;
mod menus;
mod review;
mod screen;
mod settings;
mod state;
mod turns;

pub(crate) use args::PlayArgs;
pub(super) use board_view::BoardView;
pub(super) use state::BridgitScreen;
