//! A lesson: the player makes the moves of a method, and asks for hints.
//!
//! ```
//! use puzzle_core::cube::lesson::{Feedback, Lesson};
//! use puzzle_core::cube::{Cube, Options};
//!
//! let mut lesson = Lesson::new(Cube::from_moves("R U F")?, &Options::new())?;
//! assert!(lesson.hint().is_some_and(|hint| hint.look().contains("white centre")));
//! while let Some(hint) = lesson.hint() {
//!     for step in hint.moves().into_iter().flatten() {
//!         assert_ne!(lesson.play(step), Feedback::Slip);
//!     }
//! }
//! assert!(lesson.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod feedback;
mod hint;
mod json;
mod plan;
mod progress;
mod resume;
mod state;

pub use feedback::Feedback;
pub use hint::Hint;
pub use state::Lesson;
