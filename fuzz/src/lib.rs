//! The properties that the fuzz targets check, one module each. `check` panics if one fails.

pub mod boards;
pub mod c_calls;
pub mod inputs;
pub mod moves;
mod refusal;
pub mod saves;
pub mod sol;
pub mod stacks;
pub mod stickers;
pub mod table_headers;
mod words;
