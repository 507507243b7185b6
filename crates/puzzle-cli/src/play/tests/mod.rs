//! The screens, driven with no terminal. `UPDATE_SCREENS=1` rewrites the snapshots.

mod bridgit;
mod cube;
mod main_menu;
mod reverse;
mod user;
