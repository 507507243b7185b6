//! The shortest bridges that a side could still build.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::contracted_graph::ContractedGraph;
use crate::graph::{Adjacency, Pier};

/// The shortest paths to a pier, or through it.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShortestPaths {
    /// How many empty cells each has.
    pub(super) length: u32,
    /// How many there are. No integer type could hold that on a large board.
    count: f64,
}

impl ShortestPaths {
    /// Longer than any path, and small enough to be added to.
    const NONE: Self = Self { length: 1 << 16, count: 0.0 };

    /// The shorter first, and then the more numerous, since they are harder to block.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        self.length.cmp(&other.length).then(other.count.total_cmp(&self.count))
    }
}

impl ContractedGraph {
    /// Each cell that could still help the side, with the paths from shore to shore through it.
    pub(super) fn shortest_paths(&self) -> Vec<(usize, ShortestPaths)> {
        let adjacency = Adjacency::new(self.size, &self.edges);
        let [from_start, from_goal] = self.shores.map(|shore| self.paths_from(&adjacency, shore));
        let through = |near: Pier, far: Pier| {
            let (before, after) = (from_start[usize::from(near)], from_goal[usize::from(far)]);
            ShortestPaths {
                length: before.length + 1 + after.length,
                count: before.count * after.count,
            }
        };
        let cells = self.edges.iter().map(|edge| {
            let [one, other] = edge.ends;
            let paths =
                core::cmp::min_by(through(one, other), through(other, one), ShortestPaths::rank);
            (edge.cell.into(), paths)
        });
        cells.filter(|(_, paths)| paths.length < ShortestPaths::NONE.length).collect()
    }

    fn paths_from(&self, adjacency: &Adjacency, shore: Pier) -> Vec<ShortestPaths> {
        let mut paths = vec![ShortestPaths::NONE; self.size.pier_count()];
        paths[usize::from(shore)] = ShortestPaths { length: 0, count: 1.0 };
        adjacency.breadth_first(shore, |near, _, far| {
            let (near, far) = (paths[usize::from(near)], &mut paths[usize::from(far)]);
            let is_new = far.length == ShortestPaths::NONE.length;
            if far.length > near.length {
                *far = ShortestPaths { length: near.length + 1, count: far.count + near.count };
            }
            is_new
        });
        paths
    }
}
