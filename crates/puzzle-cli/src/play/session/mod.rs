//! What the three games share: the layout, the menu, questions, undo, saving and quitting.

mod command;
mod controller;
mod dialog;
mod files;
mod full_screen;
mod game_screen;
mod layout;
mod line_mode;
mod menu;
mod mouse_targets;
mod number_input;
mod phrases;
mod prompts;

pub(super) use command::MenuCommand;
pub(super) use controller::Session;
pub(super) use game_screen::GameScreen;
pub(super) use line_mode::LineGame;
pub(super) use menu::Menu;
pub(super) use mouse_targets::MouseTargets;
pub(super) use number_input::NumberInput;
pub(super) use phrases::{count_moves, sentence};
pub(super) use prompts::Prompts;
