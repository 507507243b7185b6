//! Writes and reads solutions in plain language. The public path is `sol`.

mod read;
mod words;
mod write;

pub use read::{ReadError, read};
pub use words::describe;
pub use write::Instructions;
