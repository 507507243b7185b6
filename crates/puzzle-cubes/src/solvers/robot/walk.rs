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
        Self {
            cube,
            path: Path::default(),
            cost: 0,
            length: 0,
            position: Position { state: 0, frame },
        }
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
                let cost = node.cost + edge.cost;
                if cost >= costs.end {
                    beyond = beyond.min(cost);
                    break;
                }
                let is_last = node.length + 1 >= self.max_length;
                let onward = if is_last { u64::MAX } else { cost.saturating_add(edge.next_cost) };
                let goes_on = onward < costs.end;
                beyond = beyond.min(if goes_on { u64::MAX } else { onward });
                if cost < costs.start && !goes_on {
                    continue;
                }
                let (step, child) = node.child(self.kernel, edge);
                if !allows(&node, step) {
                    continue;
                }
                if cost >= costs.start {
                    visit(&child)?;
                }
                if goes_on {
                    self.stack.push(child);
                }
            }
        }
        Ok(beyond)
    }
}
