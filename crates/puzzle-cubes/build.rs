//! Makes the tables that are compiled in. They are little-endian bytes, so they suit any target.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use puzzle_base::Budget;
use puzzle_cube_algebra::Metric;
use puzzle_cube_algebra::tables::build;
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::compact::CompactTables;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);

    let mut move_tables = bytemuck::zeroed_box();
    build::move_tables::fill(&mut move_tables);
    fs::write(folder.join("move_tables.bin"), bytemuck::bytes_of(&*move_tables))?;

    let mut words = vec![0_u32; CompactTables::bytes(Metric::Htm) / 4];
    let compact = bytemuck::cast_slice_mut(&mut words);
    build::compact::fill(&move_tables, Metric::Htm, compact, &BuildRunner::new(Budget::new()))
        .map_err(|halt| format!("the table build ended early: {halt:?}"))?;
    Ok(fs::write(folder.join("compact.bin"), compact)?)
}
