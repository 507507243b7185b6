//! Visits the sequences of an automaton whose cost is in some range.

use alloc::vec::Vec;
use core::ops::Range;

use puzzle_base::Halt;

use super::automaton::{Automaton, Edge, Position};
use super::path::Path;
use crate::model::{AxisTurn, Cubies};
use crate::robots::Rotation;
use crate::solvers::simd::Kernel;

/// A sequence, and the cube after it.
#[derive(Clone, Copy)]
pub(super) struct Node<S> {
    pub(super) cube: S,
    pub(super) path: Path,
    pub(super) cost: u64,
    pub(super) length: u8,
    pub(super) position: Position,
}

impl<S: Copy> Node<S> {
    /// No steps yet. `frame` turns the cube as first held to the cube being searched.
    #[inline(always)]
    pub(super) fn root(cube: S, frame: Rotation) -> Self {
        Self { cube, path: Path::default(), cost: 0, length: 0, position: Position { state: 0, frame } }
    }

    /// The step of `edge`, and the node after it.
    #[inline(always)]
    pub(super) fn child<K: Kernel<State = S>>(&self, kernel: K, edge: &Edge) -> (AxisTurn, Self) {
        let (step, position) = edge.follow(self.position);
        let cube = kernel.then(self.cube, kernel.load(step.cubies()));
        let (cost, length) = (self.cost + edge.cost, self.length + 1);
        (step, Self { cube, path: self.path.then(step), cost, length, position })
    }
}

impl Node<Cubies> {
    #[inline(always)]
    pub(super) fn load<K: Kernel>(&self, kernel: K) -> Node<K::State> {
        let Self { path, cost, length, position, .. } = *self;
        Node { cube: kernel.load(&self.cube), path, cost, length, position }
    }
}

/// A depth-first walk. It has a stack of its own, since recursion would not be inlined into a kernel.
pub(super) struct Walk<'a, K: Kernel> {
    kernel: K,
    automaton: &'a Automaton,
    max_length: u8,
    stack: Vec<Node<K::State>>,
}

impl<'a, K: Kernel> Walk<'a, K> {
    pub(super) fn new(kernel: K, automaton: &'a Automaton, max_length: u8) -> Self {
        Self { kernel, automaton, max_length, stack: Vec::new() }
    }

    /// Visits `root` and the nodes below it whose cost is in `costs`, by steps that `allows` accepts.
    ///
    /// It returns a cost that every dearer node has at least, which is `u64::MAX` if there is none.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        root: Node<K::State>,
        costs: &Range<u64>,
        mut allows: impl FnMut(&Node<K::State>, AxisTurn) -> bool,
        mut visit: impl FnMut(&Node<K::State>) -> Result<(), Halt>,
    ) -> Result<u64, Halt> {
        if root.cost >= costs.end {
            return Ok(root.cost);
        } else if root.cost >= costs.start {
            visit(&root)?;
        }
        let mut beyond = u64::MAX;
        self.stack.clear();
        self.stack.push(root);
        while let Some(node) = self.stack.pop() {
            for edge in self.automaton.edges(node.position) {
                if node.cost + edge.cost >= costs.end {
                    beyond = beyond.min(node.cost + edge.cost);
                    break;
                }
                let (step, child) = node.child(self.kernel, edge);
                if !allows(&node, step) {
                    continue;
                }
                if child.cost >= costs.start {
                    visit(&child)?;
                }
                let onward = child.cost.saturating_add(edge.next_cost);
                if child.length == self.max_length {
                    continue;
                } else if onward < costs.end {
                    self.stack.push(child);
                } else {
                    beyond = beyond.min(onward);
                }
            }
        }
        Ok(beyond)
    }
}

/// The range of costs after `costs`, at least `width` wide, unless nothing is `beyond`.
pub(super) fn next_range(costs: &Range<u64>, beyond: u64, width: u64) -> Option<Range<u64>> {
    (beyond < u64::MAX).then(|| costs.end..(costs.end + width).max(beyond + 1))
}
