//! Whole games through a real pseudo-terminal, and line by line with none.

mod line_mode;
#[cfg(unix)]
mod pty_session;
#[cfg(unix)]
mod terminal_mode;
