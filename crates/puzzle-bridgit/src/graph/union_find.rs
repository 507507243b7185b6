//! The board as one side sees it: a graph whose vertices are its piers and whose edges are the cells.

use alloc::vec::Vec;

use crate::geometry::beside;
use crate::{Side, Size};

/// A pier of one side, or one of its shores.
pub(crate) type Pier = u16;

/// The top and the bottom, or the left and the right.
pub(crate) const SHORES: [Pier; 2] = [0, 1];

impl Size {
    /// How many piers each side has, with each shore as one.
    pub(crate) fn pier_count(self) -> usize {
        self.get() * (self.get() - 1) + SHORES.len()
    }

    /// The piers of `side` that `cell` would join.
    pub(crate) fn ends(self, cell: usize, side: Side) -> [Pier; 2] {
        beside(side.view(self.place_of(cell))).map(|(row, column)| match row / 2 {
            0 => SHORES[0],
            level if level == self.get() => SHORES[1],
            level => (SHORES.len() + (level - 1) * self.get() + column / 2) as Pier,
        })
    }
}

/// Which piers are joined: a union-find whose unions can be taken back, the last one first.
#[derive(Clone, Debug)]
pub(crate) struct Groups {
    parent: Vec<Pier>,
    members: Vec<u16>,
}

impl Groups {
    pub(crate) fn new(size: Size) -> Self {
        let count = size.pier_count();
        Self { parent: (0..count as Pier).collect(), members: alloc::vec![1; count] }
    }

    /// The pier that stands for the group of `pier`.
    pub(crate) fn leader(&self, mut pier: Pier) -> Pier {
        while self.parent[usize::from(pier)] != pier {
            pier = self.parent[usize::from(pier)];
        }
        pier
    }

    pub(crate) fn are_joined(&self, [one, other]: [Pier; 2]) -> bool {
        self.leader(one) == self.leader(other)
    }

    /// Merges two groups and gives the leader that stepped down, unless they were one already.
    pub(crate) fn join(&mut self, piers: [Pier; 2]) -> Option<Pier> {
        let [mut small, mut large] = piers.map(|pier| usize::from(self.leader(pier)));
        if small == large {
            return None;
        }
        if self.members[small] > self.members[large] {
            (small, large) = (large, small);
        }
        self.parent[small] = large as Pier;
        self.members[large] += self.members[small];
        Some(small as Pier)
    }

    /// Takes back the last [`Groups::join`], which gave `former_leader`.
    pub(crate) fn split(&mut self, former_leader: Pier) {
        let small = usize::from(former_leader);
        let large = core::mem::replace(&mut self.parent[small], former_leader);
        self.members[usize::from(large)] -= self.members[small];
    }
}

/// A cell, and the two piers or groups that it lies between.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) cell: u16,
    pub(crate) ends: [Pier; 2],
}

/// Some links, listed by the piers that they touch.
#[derive(Debug)]
pub(crate) struct Adjacency {
    /// Where each pier's entries begin.
    starts: Vec<u16>,
    /// A cell, and the pier at its far end.
    entries: Vec<(u16, Pier)>,
}

impl Adjacency {
    pub(crate) fn new(size: Size, links: &[Link]) -> Self {
        let mut starts = alloc::vec![0; size.pier_count() + 1];
        links.iter().flat_map(|link| link.ends).for_each(|pier| starts[usize::from(pier)] += 1);
        for pier in 1..starts.len() {
            starts[pier] += starts[pier - 1];
        }
        let mut entries = alloc::vec![(0, 0); 2 * links.len()];
        for &Link { cell, ends: [one, other] } in links {
            for (near, far) in [(one, other), (other, one)] {
                starts[usize::from(near)] -= 1;
                entries[usize::from(starts[usize::from(near)])] = (cell, far);
            }
        }
        Self { starts, entries }
    }

    /// Walks breadth first from `start`. `visit` gets each link out of each pier that is reached, as
    /// the near pier, the cell and the far pier, and says whether the far pier is new.
    pub(crate) fn spread(&self, start: Pier, mut visit: impl FnMut(Pier, u16, Pier) -> bool) {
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
