//! A lesson on the screen. [`puzzle_core::cube::lesson`] decides all that it says.

mod explanation;
mod keys;
mod screen;

pub(super) use screen::LessonScreen;
