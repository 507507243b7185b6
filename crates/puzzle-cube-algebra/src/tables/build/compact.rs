//! Fills the compact table of a metric.

use core::array;

use puzzle_base::Halt;

use super::graph::Graph;
use super::{Job, steps};
use crate::group::Metric;
use crate::tables::atlas::{
    Arrangement, Atlas, CORNER_COSETS, Classed, Orientation, RANK_CLASSES, SLICE_CLASSES,
    SYMMETRIES,
};
use crate::tables::compact::{Compact, Signposts};
use crate::tables::coordinates::{FLIPS, SLICE_RANKS, TWISTS};
use crate::tables::memory::{self, Le};
use crate::tables::sieve::Sieve;
use crate::tables::steps::{Step, Steps};

pub fn fill(atlas: &Atlas, metric: Metric, table: &mut [u8], job: &Job) -> Result<(), Halt> {
    let [phase1_bytes, phase2_bytes, twists, flips, sieve, corners, edges] =
        memory::sections_mut(table, Compact::sizes(metric));
    let (phase1, phase2) = (steps::phase1(metric), steps::phase2(metric));
    phase1_bytes.copy_from_slice(bytemuck::bytes_of(&phase1));
    phase2_bytes.copy_from_slice(bytemuck::bytes_of(&phase2));

    super::sieve::fill(atlas, &phase1, Sieve::horizon(metric), bytemuck::cast_slice_mut(sieve));

    let form = Signposts::new(metric);
    let from_slice = |class: usize, step| {
        let slice = atlas.first_slices[class].get() as u16;
        turned(atlas, Orientation { slice, ..Orientation::default() }, step)
    };
    let link = |class, step| (atlas.slice_class(from_slice(class, step)), 0);
    Graph::new(&phase1, [SLICE_CLASSES, TWISTS], link, |twist, step| twist_map(atlas, twist, step))
        .signposts(form, twists, job, 0.15)?;

    let link = |class, step| {
        let next = from_slice(class, step);
        let to = atlas.slice_class(next);
        (to, atlas.flip_offsets[usize::from(next.slice)][to.symmetry].get())
    };
    let map = |flip: usize, step| {
        let next = turned(atlas, Orientation { flip: flip as u16, ..Orientation::default() }, step);
        atlas.flip_images[usize::from(next.flip)].map(Le::get)
    };
    Graph::new(&phase1, [SLICE_CLASSES, FLIPS], link, map).signposts(form, flips, job, 0.15)?;

    let link = |class, step| {
        let corners = Classed { class, symmetry: 0 }.pack() as u16;
        let next = rearranged(atlas, Arrangement { corners, ..Arrangement::default() }, step);
        (Classed::unpack(next.corners.into()), 0)
    };
    let map = |slice: usize, step| {
        let start = Arrangement { slice: slice as u8, ..Arrangement::default() };
        atlas.slice_rank_images[usize::from(rearranged(atlas, start, step).slice)].map(usize::from)
    };
    Graph::new(&phase2, [RANK_CLASSES, SLICE_RANKS], link, map).distances(corners, job, 0.05)?;

    edge_graph(atlas, &phase2, &atlas.corner_cosets, CORNER_COSETS).distances(edges, job, 0.65)
}

/// The phase-2 graph of the edge classes by what `images` tells of the corners.
pub fn edge_graph<'a>(
    atlas: &Atlas,
    steps: &'a Steps,
    images: &[[Le<2>; SYMMETRIES]; RANK_CLASSES],
    columns: usize,
) -> Graph<'a> {
    // For each column, some corners that are in it.
    let mut examples = alloc::vec![0; columns];
    for packed in atlas.corners.of_rank {
        let corners = packed.get() as u16;
        examples[atlas.by_edges(Arrangement { corners, ..Arrangement::default() }, images).1] =
            corners;
    }
    let link = |class, step| {
        let edges = Classed { class, symmetry: 0 }.pack() as u16;
        let next = rearranged(atlas, Arrangement { edges, ..Arrangement::default() }, step);
        (Classed::unpack(next.edges.into()), 0)
    };
    let map = |column: usize, step| {
        let start = Arrangement { corners: examples[column], ..Arrangement::default() };
        let next = rearranged(atlas, start, step);
        array::from_fn(|frame| {
            atlas.by_edges(Arrangement { edges: frame as u16, ..next }, images).1
        })
    };
    Graph::new(steps, [RANK_CLASSES, columns], link, map)
}

pub fn twist_map(atlas: &Atlas, twist: usize, step: Step) -> [usize; SYMMETRIES] {
    let next = turned(atlas, Orientation { twist: twist as u16, ..Orientation::default() }, step);
    atlas.twist_images[usize::from(next.twist)].map(Le::get)
}

pub fn turned(atlas: &Atlas, from: Orientation, step: Step) -> Orientation {
    atlas.turned(atlas.turned(from, step.columns[0]), step.columns[1])
}

fn rearranged(atlas: &Atlas, from: Arrangement, step: Step) -> Arrangement {
    atlas.rearranged(atlas.rearranged(from, step.columns[0]), step.columns[1])
}
