//! A spanning tree as parent pointers, whose root is moved to the start of each search.

use alloc::vec;
use alloc::vec::Vec;

use crate::Size;
use crate::graph::{Adjacency, CellEdge, Pier, SHORES};

/// The edge from a pier towards the root.
#[derive(Clone, Copy, Debug)]
struct ParentEdge {
    parent: Pier,
    edge: u16,
}

/// The parent edge of the root.
const NO_PARENT: ParentEdge = ParentEdge { parent: Pier::MAX, edge: u16::MAX };

#[derive(Clone, Copy, Debug)]
struct Vertex {
    up: ParentEdge,
    /// The number of the last search that visited it.
    search: u32,
}

#[derive(Clone, Debug)]
pub(super) struct RootedTree {
    vertices: Vec<Vertex>,
    /// The number of the current search, which saves clearing the marks of the last.
    search: u32,
}

impl RootedTree {
    /// The tree of `edges`, which must reach every pier and close no cycle.
    pub(super) fn new(size: Size, edges: &[CellEdge]) -> Self {
        let mut vertices = vec![Vertex { up: NO_PARENT, search: 0 }; size.pier_count()];
        Adjacency::new(size, edges).breadth_first(SHORES[0], |parent, edge, child| {
            let leads_away = vertices[usize::from(parent)].up.edge != edge;
            if leads_away {
                vertices[usize::from(child)].up = ParentEdge { parent, edge };
            }
            leads_away
        });
        Self { vertices, search: 0 }
    }

    /// Makes `root` the root, and the only pier that has been visited.
    pub(super) fn start_search(&mut self, root: Pier) {
        if self.search == u32::MAX {
            self.vertices.iter_mut().for_each(|vertex| vertex.search = 0);
            self.search = 0;
        }
        self.search += 1;
        self.reroot(root, NO_PARENT);
        self.vertices[usize::from(root)].search = self.search;
    }

    /// Visits the piers from `pier` up to the first that was visited before, and gives the edges.
    pub(super) fn climb(&mut self, mut pier: Pier) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let vertex = &mut self.vertices[usize::from(pier)];
            (vertex.search != self.search).then(|| {
                vertex.search = self.search;
                pier = vertex.up.parent;
                vertex.up.edge.into()
            })
        })
    }

    /// Puts `entering` in the place of `leaving`, which must be on the cycle that it closes.
    pub(super) fn exchange(&mut self, entering: CellEdge, leaving: CellEdge) {
        for end in leaving.ends {
            let up = &mut self.vertices[usize::from(end)].up;
            if up.edge == leaving.cell {
                *up = NO_PARENT;
            }
        }
        // Either of the two pieces may become a subtree of the other.
        let [child, parent] = entering.ends;
        self.reroot(child, ParentEdge { parent, edge: entering.cell });
    }

    /// Reverses the path from `pier` to its root, and makes `up` the parent edge of `pier`.
    fn reroot(&mut self, mut pier: Pier, mut up: ParentEdge) {
        while let Some(vertex) = self.vertices.get_mut(usize::from(pier)) {
            let former = core::mem::replace(&mut vertex.up, up);
            up = ParentEdge { parent: pier, edge: former.edge };
            pier = former.parent;
        }
    }
}
