//! Writes tables as Rust arrays. So they suit any byte order, and their entries are aligned, which
//! a Cortex-M0 needs to read one in a single instruction.

use std::fmt::Debug;
use std::path::PathBuf;
use std::{env, fs};

/// Writes the array that `include_table!(name)` reads.
pub fn write(name: &str, entries: impl IntoIterator<Item: Debug>) {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let entries: Vec<_> = entries.into_iter().collect();
    fs::write(folder.join(name).with_extension("rs"), format!("{entries:?}"))
        .expect("OUT_DIR is writable");
}
