//! Makes the tables that are compiled in. They are little-endian bytes, so they suit any target.

extern crate alloc;

#[allow(dead_code, unused_imports)]
#[path = "src/algebra/mod.rs"]
mod algebra;
#[allow(dead_code, unused_imports)]
#[path = "src/tables"]
mod tables {
    pub(crate) mod atlas;
    pub(crate) mod build;
    pub(crate) mod compact;
    pub(crate) mod coordinates;
    pub(crate) mod memory;
    pub(crate) mod sieve;
    pub(crate) mod steps;
}

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use puzzle_base::Budget;

use algebra::Metric;
use tables::build::{self, Job};
use tables::compact::Compact;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);

    let mut atlas = bytemuck::zeroed_box();
    build::atlas::fill(&mut atlas);
    fs::write(folder.join("atlas.bin"), bytemuck::bytes_of(&*atlas))?;

    let mut words = vec![0_u32; Compact::bytes(Metric::Htm) / 4];
    let compact = bytemuck::cast_slice_mut(&mut words);
    build::compact::fill(&atlas, Metric::Htm, compact, &Job::new(Budget::new()))
        .map_err(|halt| format!("the table build ended early: {halt:?}"))?;
    Ok(fs::write(folder.join("compact.bin"), compact)?)
}
