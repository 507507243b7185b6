//! The search for a chain of exchanges, in the manner of Roskind and Tarjan.

use alloc::vec::Vec;

use super::{PLANS, Trees};
use crate::Side;

/// An edge that could enter the side's tree in one plan, as it leaves the tree in the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    edge: u16,
    plan: u8,
    /// The index of the step that would push it out. The steps of the first edge have none.
    cause: Option<u16>,
}

/// The end of a chain: a need, and the index of the step that relieves it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain {
    need: usize,
    last_step: u16,
}

impl Trees {
    /// Looks for a shortest chain by which `start` enters a tree of `side` and relieves a need.
    ///
    /// Both trees are rooted at one end of `start`, so the edges that have been reached hang
    /// together around the root. The new part of each ring is then found by climbing until a
    /// visited pier, and the whole search visits no pier twice.
    pub(super) fn search(&mut self, side: Side, start: usize) -> Option<Chain> {
        let Self { edges, graphs, steps } = self;
        let graph = &mut graphs[side as usize];
        steps.clear();
        for plan in PLANS {
            graph.trees[plan].start_walk(graph.ends[start][0]);
            if edges[start].holders[plan] != side {
                steps.push(Step { edge: start as u16, plan: plan as u8, cause: None });
            }
        }
        let mut index = 0;
        while let Some(&Step { edge, plan, .. }) = steps.get(usize::from(index)) {
            let known = steps.len();
            for end in graph.ends[usize::from(edge)] {
                for edge in graph.trees[usize::from(plan)].climb(end) {
                    if edges[edge].is_need_of(side) {
                        return Some(Chain { need: edge, last_step: index });
                    } else if edges[edge].is_open {
                        steps.push(Step { edge: edge as u16, plan: 1 - plan, cause: Some(index) });
                    }
                }
            }
            // From the root outwards, so that each edge has a visited end when its turn comes.
            steps[known..].reverse();
            index += 1;
        }
        None
    }

    /// Makes the exchanges of a chain from `start`, and says whether there was one.
    pub(super) fn improve(&mut self, side: Side, start: usize) -> bool {
        let Some(Chain { need, last_step }) = self.search(side, start) else { return false };
        // Backwards, since then no exchange of a shortest chain touches the rings still to come.
        let (mut leaving, mut next) = (need, Some(last_step));
        while let Some(index) = next {
            let Step { edge, plan, cause } = self.steps[usize::from(index)];
            self.exchange(side, plan.into(), edge.into(), leaving);
            (leaving, next) = (edge.into(), cause);
        }
        true
    }

    /// The edges that the last search reached. Its first edge may be among them twice.
    pub(super) fn reached(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().map(|step| step.edge.into())
    }

    /// Puts each spare of `side` to use if a chain allows, and then calls `look`.
    ///
    /// Where a spare finds no need, the side has more edges than it can use, and no later chain can
    /// pass. All those edges are closed until `look` is done.
    pub(super) fn with_surplus_closed<R>(
        &mut self,
        side: Side,
        look: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let mut surplus = Vec::new();
        for edge in 0..self.edges.len() {
            if self.edges[edge].is_spare_of(side) && !self.improve(side, edge) {
                let known = surplus.len();
                surplus.extend(self.reached());
                surplus[known..].iter().for_each(|&edge| self.edges[edge].is_open = false);
            }
        }
        let seen = look(self);
        for edge in surplus {
            self.edges[edge].is_open = true;
        }
        seen
    }
}
