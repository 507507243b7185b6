//! Makes the tables that are compiled in. They are little-endian bytes, so they suit any target.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use puzzle_base::Budget;
use puzzle_cube_algebra::Metric;
use puzzle_cube_algebra::tables::build::{self, Job};
use puzzle_cube_algebra::tables::compact::Compact;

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
