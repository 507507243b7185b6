//! The functions that the firmware library exports too. Their bodies are in `puzzle-ffi-base`.

pub mod calls;
pub mod robot;
pub mod scan;
pub mod status;
