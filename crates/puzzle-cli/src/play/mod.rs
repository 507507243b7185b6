//! The three games in the terminal.

mod app;
mod background_job;
mod bridgit;
mod cube;
mod drawing;
mod launch;
mod main_menu;
mod reverse;
mod session;
mod terminal;
#[cfg(test)]
mod tests;

pub(crate) use bridgit::PlayArgs as BridgitArgs;
pub(crate) use cube::PlayArgs as CubeArgs;
pub(crate) use main_menu::run as run_main_menu;
pub(crate) use reverse::PlayArgs as ReverseArgs;
