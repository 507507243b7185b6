//! Fills the large tables of two-phase search.

use puzzle_base::Halt;

use crate::algebra::Metric;
use crate::tables::ATLAS;
use crate::tables::atlas::{Classed, Orientation, SLICE_CLASSES};
use crate::tables::build::graph::Graph;
use crate::tables::build::{Classes, Job, compact, steps};
use crate::tables::compact::Signposts;
use crate::tables::coordinates::{FLIPS, RANKS, TWISTS};
use crate::tables::exact::{EDGE_CLASSES, Phase1Table};
use crate::tables::memory::{self, Le};

pub(super) fn phase1(metric: Metric, table: &mut [u8], job: &Job) -> Result<(), Halt> {
    let [class_bytes, entries] = memory::sections_mut(table, Phase1Table::sizes(metric));
    let edges = |index: usize| Orientation {
        twist: 0,
        flip: (index % FLIPS) as u16,
        slice: ATLAS.first_slices[index / FLIPS].get() as u16,
    };
    // The slice has chosen its frame already, so only the symmetries that keep it are left.
    let classes = Classes::new(SLICE_CLASSES * FLIPS, |index, by| {
        let (edges, by) = (edges(index), by.index());
        let slice = usize::from(edges.slice);
        (ATLAS.slice_images[slice][by].get() == slice)
            .then(|| index / FLIPS * FLIPS + ATLAS.flip_image(edges, by))
    });
    let packed: &mut [Le<4>] = bytemuck::cast_slice_mut(class_bytes);
    classes.store(packed);

    let link = |class: usize, step| -> (Classed, usize) {
        let next = compact::turned(ATLAS, edges(classes.firsts[class]), step);
        (Phase1Table::edge_class(packed, next), 0)
    };
    let map = |twist, step| compact::twist_map(ATLAS, twist, step);
    Graph::new(&steps::phase1(metric), [EDGE_CLASSES, TWISTS], link, map).signposts(
        Signposts::new(metric),
        entries,
        job,
        1.0,
    )
}

pub(super) fn phase2(metric: Metric, table: &mut [u8], job: &Job) -> Result<(), Halt> {
    compact::edge_graph(ATLAS, &steps::phase2(metric), &ATLAS.corner_ranks, RANKS)
        .distances(table, job, 1.0)
}
