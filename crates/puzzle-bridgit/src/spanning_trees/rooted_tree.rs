//! A spanning tree as parent pointers, whose root moves to wherever the work is.

use alloc::vec;
use alloc::vec::Vec;

use crate::Size;
use crate::graph::{Adjacency, Link, Pier, SHORES};

/// The way from a pier towards the root.
#[derive(Clone, Copy, Debug)]
struct Way {
    parent: Pier,
    edge: u16,
}

/// What the root has for a way.
const NOWHERE: Way = Way { parent: Pier::MAX, edge: u16::MAX };

#[derive(Clone, Copy, Debug)]
struct Node {
    way: Way,
    /// The last walk that came by.
    walk: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Rooted {
    nodes: Vec<Node>,
    walk: u32,
}

impl Rooted {
    /// The tree of `links`, which must reach every pier and close no ring.
    pub(super) fn new(size: Size, links: &[Link]) -> Self {
        let mut nodes = vec![Node { way: NOWHERE, walk: 0 }; size.pier_count()];
        Adjacency::new(size, links).spread(SHORES[0], |parent, edge, child| {
            let leads_away = nodes[usize::from(parent)].way.edge != edge;
            if leads_away {
                nodes[usize::from(child)].way = Way { parent, edge };
            }
            leads_away
        });
        Self { nodes, walk: 0 }
    }

    /// Makes `root` the root, and the only pier that has been visited.
    pub(super) fn start_walk(&mut self, root: Pier) {
        if self.walk == u32::MAX {
            self.nodes.iter_mut().for_each(|node| node.walk = 0);
            self.walk = 0;
        }
        self.walk += 1;
        self.hang(root, NOWHERE);
        self.nodes[usize::from(root)].walk = self.walk;
    }

    /// Visits the piers from `pier` up to the first that was visited before, and gives the edges.
    pub(super) fn climb(&mut self, mut pier: Pier) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let node = &mut self.nodes[usize::from(pier)];
            (node.walk != self.walk).then(|| {
                node.walk = self.walk;
                pier = node.way.parent;
                node.way.edge.into()
            })
        })
    }

    /// Puts `entering` in the place of `leaving`, which must be on the ring that it closes.
    pub(super) fn exchange(&mut self, entering: Link, leaving: Link) {
        for end in leaving.ends {
            let way = &mut self.nodes[usize::from(end)].way;
            if way.edge == leaving.cell {
                *way = NOWHERE;
            }
        }
        // Either of the two pieces may be hung from the other.
        let [child, parent] = entering.ends;
        self.hang(child, Way { parent, edge: entering.cell });
    }

    /// Turns the path from `pier` to its root around, and gives `pier` this `way` instead.
    fn hang(&mut self, mut pier: Pier, mut way: Way) {
        while let Some(node) = self.nodes.get_mut(usize::from(pier)) {
            let former = core::mem::replace(&mut node.way, way);
            way = Way { parent: pier, edge: former.edge };
            pier = former.parent;
        }
    }
}
