use alloc::vec::Vec;

use super::piers::Pier;
use crate::Size;

/// Which piers are joined: a union-find whose unions can be taken back, the last one first.
#[derive(Clone, Debug)]
pub(crate) struct UnionFind {
    parent: Vec<Pier>,
    sizes: Vec<u16>,
}

impl UnionFind {
    pub(crate) fn new(size: Size) -> Self {
        let count = size.pier_count();
        Self { parent: (0..count as Pier).collect(), sizes: alloc::vec![1; count] }
    }

    /// The pier that represents the group of `pier`.
    pub(crate) fn root(&self, mut pier: Pier) -> Pier {
        while self.parent[usize::from(pier)] != pier {
            pier = self.parent[usize::from(pier)];
        }
        pier
    }

    pub(crate) fn are_joined(&self, [one, other]: [Pier; 2]) -> bool {
        self.root(one) == self.root(other)
    }

    /// Merges two groups and gives the root that became a child, unless they were one already.
    pub(crate) fn join(&mut self, piers: [Pier; 2]) -> Option<Pier> {
        let [mut small, mut large] = piers.map(|pier| usize::from(self.root(pier)));
        if small == large {
            return None;
        }
        if self.sizes[small] > self.sizes[large] {
            (small, large) = (large, small);
        }
        self.parent[small] = large as Pier;
        self.sizes[large] += self.sizes[small];
        Some(small as Pier)
    }

    /// Takes back the last [`UnionFind::join`], which gave `former_root`.
    pub(crate) fn split(&mut self, former_root: Pier) {
        let small = usize::from(former_root);
        let large = core::mem::replace(&mut self.parent[small], former_root);
        self.sizes[usize::from(large)] -= self.sizes[small];
    }
}
