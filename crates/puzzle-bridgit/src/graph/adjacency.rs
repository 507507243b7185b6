use alloc::vec::Vec;

use super::piers::Pier;
use crate::Size;

/// An edge of the graph: a cell, and the two piers or groups of piers that it lies between.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CellEdge {
    pub(crate) cell: u16,
    pub(crate) ends: [Pier; 2],
}

/// Adjacency lists: some edges, listed by the piers that they touch.
#[derive(Debug)]
pub(crate) struct Adjacency {
    /// Where each pier's entries begin.
    starts: Vec<u16>,
    /// A cell, and the pier at its far end.
    entries: Vec<(u16, Pier)>,
}

impl Adjacency {
    pub(crate) fn new(size: Size, edges: &[CellEdge]) -> Self {
        let mut starts = alloc::vec![0; size.pier_count() + 1];
        edges.iter().flat_map(|edge| edge.ends).for_each(|pier| starts[usize::from(pier)] += 1);
        for pier in 1..starts.len() {
            starts[pier] += starts[pier - 1];
        }
        let mut entries = alloc::vec![(0, 0); 2 * edges.len()];
        for &CellEdge { cell, ends: [one, other] } in edges {
            for (near, far) in [(one, other), (other, one)] {
                starts[usize::from(near)] -= 1;
                entries[usize::from(starts[usize::from(near)])] = (cell, far);
            }
        }
        Self { starts, entries }
    }

    /// Walks breadth first from `start`. `visit` gets each edge out of each pier that is reached,
    /// as the near pier, the cell and the far pier, and says whether the far pier is new.
    pub(crate) fn breadth_first(
        &self,
        start: Pier,
        mut visit: impl FnMut(Pier, u16, Pier) -> bool,
    ) {
        let mut queue = Vec::with_capacity(self.starts.len());
        queue.push(start);
        let mut next = 0;
        while let Some(&near) = queue.get(next) {
            next += 1;
            let [from, to] = [near, near + 1].map(|pier| self.starts[usize::from(pier)].into());
            for &(cell, far) in &self.entries[from..to] {
                if visit(near, cell, far) {
                    queue.push(far);
                }
            }
        }
    }
}
