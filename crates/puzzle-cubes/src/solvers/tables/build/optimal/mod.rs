//! Fills the table of optimal search, one row at a time.
//!
//! A filter cannot be searched breadth first, as it does not say which keys it holds. So the keys
//! near to solved are listed, and a row gets those of its class that are a few moves from the list.
//! The row has one writer and stays in the cache. A class that is its own image under a symmetry
//! gets every image of each key.

mod key_lists;
mod masks;
mod rows;
mod sequences;

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Halt, Simd};
use puzzle_cube_algebra::tables::build::runner::BuildRunner;
use puzzle_cube_algebra::tables::memory::{self, LeUint};
use spin::mutex::SpinMutex;

use self::key_lists::Classes;
use self::rows::RowBuilder;
use crate::solvers::simd::with_kernel;
use crate::solvers::tables::optimal::corner_classes::CLASSES;
use crate::solvers::tables::optimal::{OptimalLayout, OptimalLookups, SIGNATURE};

pub(super) fn fill(
    layout: OptimalLayout,
    table: &mut [u8],
    simd: Simd,
    runner: &BuildRunner,
) -> Result<(), Halt> {
    let (words, rest) = table.split_at_mut(layout.sections()[0]);
    rest.fill(0);
    let [lookups] = memory::sections_mut(rest, [size_of::<OptimalLookups>()]);
    let OptimalLookups { corners, row_starts, masks, signature } =
        bytemuck::from_bytes_mut(lookups);
    masks::fill(layout, masks);
    let classes = Classes::new(corners);
    with_kernel!(simd, |kernel| {
        let builder = RowBuilder::new(kernel, layout, &classes, masks);
        let loads: SpinMutex<_> = SpinMutex::new(vec![0; CLASSES]);
        runner.each_row(CLASSES, 0.03, &|class| {
            let load = builder.load(class);
            loads.lock()[class] = load;
        })?;
        let rows = cut_rows(bytemuck::cast_slice_mut(words), &loads.into_inner(), row_starts);
        let rows: SpinMutex<_> = SpinMutex::new(rows.into_iter().enumerate());
        runner.each_row(CLASSES, 0.97, &|_| {
            let (class, row) = rows.lock().next().expect("each class has a row");
            builder.fill(class, row);
        })
    })?;
    *signature = LeUint::new(SIGNATURE);
    Ok(())
}

/// Cuts `words` into rows in proportion to their loads, and notes where each starts.
///
/// Corners that are near to solved have many times the keys of others. In rows of one size they
/// would set nearly every bit, and prune nothing.
fn cut_rows<'a>(
    mut words: &'a mut [LeUint<8>],
    loads: &[u64],
    starts: &mut [LeUint<4>],
) -> Vec<&'a mut [LeUint<8>]> {
    let (mut load_left, mut end) = (loads.iter().sum::<u64>(), 0);
    let cut = |(&load, next_start): (&u64, &mut LeUint<4>)| {
        let size = (words.len() as u64 * load / load_left) as usize;
        (load_left, end) = (load_left - load, end + size);
        *next_start = LeUint::of(end);
        words.split_off_mut(..size).expect("a share is no more than the whole")
    };
    loads.iter().zip(&mut starts[1..]).map(cut).collect()
}
