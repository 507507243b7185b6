//! Writes and reads solutions in plain language. The public path is `sol`.

mod read;
mod stage_text;
mod words;
mod write;

pub use read::{ReadError, read};
pub use stage_text::StageText;
pub use words::{describe, describe_move};
pub use write::Instructions;
