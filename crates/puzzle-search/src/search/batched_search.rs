//! One thread's depth-first search, which expands its nodes in batches.
//!
//! The children of a batch go through the filter and then through one table after another. All
//! their entries are prefetched before the first is read. Each layer stays in the order of its nodes' moves.

use alloc::vec::Vec;
use core::ops::Range;

use puzzle_base::{Gauge, Halt};

use super::iteration::{Iteration, Root};
use crate::bits::set_bits;
use crate::model::{Automaton, Transition};
use crate::tables::{Key, Position, Pruning};

/// The most nodes that are expanded together.
const MAX_BATCH: usize = 256;
/// A batch grows by one for this many children, so that an early solution ends the search early.
const CHILDREN_PER_GROWTH: usize = 64;

#[derive(Clone, Copy, Default)]
struct Node {
    parent: u32,
    /// The move from there.
    index: u16,
    state: u16,
    cost: u32,
}

/// The children of one batch.
struct Layer {
    /// Those that are still to be expanded.
    nodes: Range<usize>,
    /// The first of them all.
    first: usize,
}

/// The buffers of a search, which one thread uses again for each task.
#[derive(Default)]
pub(super) struct BatchedSearch {
    /// The nodes of all the layers.
    nodes: Vec<Node>,
    /// For each node, its position in each table.
    positions: Vec<Position>,
    layers: Vec<Layer>,
    /// The keys of the children in the filter, or their offsets in one table.
    reads: Vec<u64>,
    path: Vec<usize>,
    /// How many children it has looked at.
    children: usize,
}

impl BatchedSearch {
    /// Searches the sequences from `root` that start with `prefix`.
    pub(super) fn run(
        &mut self,
        iteration: &Iteration,
        root: &Root,
        prefix: &[Transition],
        gauge: &mut Gauge,
    ) -> Result<(), Halt> {
        let pruning = &*root.level.pruning;
        let tables = pruning.tables.len();
        self.nodes.clear();
        self.nodes.push(Node { state: Automaton::START, ..Node::default() });
        self.positions.clear();
        self.positions.extend(&root.positions[..tables]);
        self.layers.clear();
        self.layers.push(Layer { nodes: 0..1, first: 0 });
        while let Some(Layer { nodes, first }) = self.layers.last_mut() {
            let size = MAX_BATCH.min(1 + self.children / CHILDREN_PER_GROWTH);
            let (batch, first) = (nodes.start..nodes.end.min(nodes.start + size), *first);
            nodes.start = batch.end;
            if batch.is_empty()
                || (iteration.has_cutoff() && iteration.is_cut_off(self.path_to(batch.start)))
            {
                self.layers.pop();
                self.nodes.truncate(first);
                self.positions.truncate(first * tables);
                continue;
            }
            let forced = match prefix.get(self.layers.len() - 1) {
                None if first == 0 => Some(iteration.first_moves),
                step => step.map(core::slice::from_ref),
            };
            let (automaton, limit) = (&iteration.problem.automaton, iteration.limit());
            let steps = |node: Node| match forced {
                _ if node.cost >= limit => &[][..],
                Some(steps) => steps,
                None => automaton.transitions(node.state),
            };
            let children = self.nodes.len();
            let tables_read = self.expand(pruning, batch, limit, steps);
            let tried = self.reads.len();
            self.children += tried;
            if self.nodes.len() > children {
                self.prune(pruning, tables_read, children, limit);
                self.push_layer(pruning, children);
                self.offer_solutions(iteration, root, children);
            }
            gauge.spend(tried as u64)?;
        }
        Ok(())
    }

    /// Appends the children of `batch` that the filter, or else the first table, leaves within
    /// `limit`. The result is how many tables that has read.
    fn expand<'a>(
        &mut self,
        pruning: &Pruning,
        batch: Range<usize>,
        limit: u32,
        steps: impl Fn(Node) -> &'a [Transition],
    ) -> usize {
        let (tables, first) = (&pruning.tables[..], &pruning.tables[0]);
        let parents = self.nodes[batch.clone()].iter();
        let positions = self.positions[batch.start * tables.len()..].chunks_exact(tables.len());
        let left = parents.clone().map(|node| limit.saturating_sub(node.cost)).max().unwrap_or(0);
        self.reads.clear();
        if let Some(filter) = pruning
            .filter
            .as_ref()
            .filter(|filter| left + 1 >= filter.radius.min(first.max_bound()))
        {
            let (push_keys, may_be_near) = (filter.key_pusher(tables), filter.test());
            for (&node, positions) in parents.zip(positions) {
                push_keys(positions, steps(node), &mut self.reads);
            }
            let beyond = filter.radius + 1;
            self.push_children(batch, steps, |cost, key| {
                cost + u32::from(!may_be_near(Key(key))) * beyond <= limit
            });
            0
        } else {
            let (offset, bound) = (first.offset(), first.bound());
            for (&node, positions) in parents.zip(positions) {
                let (rows, columns) =
                    (first.rows.row(positions[0][0]), first.columns.row(positions[0][1]));
                let indices = steps(node).iter().map(|step| usize::from(step.index));
                self.reads.extend(indices.map(|index| offset([rows[index], columns[index]])));
            }
            self.push_children(batch, steps, |cost, offset| cost + bound(offset) <= limit);
            1
        }
    }

    /// Appends the children of `batch` whose cost and read pass `test`.
    #[inline(always)]
    fn push_children<'a>(
        &mut self,
        batch: Range<usize>,
        steps: impl Fn(Node) -> &'a [Transition],
        test: impl Fn(u32, u64) -> bool,
    ) {
        let mut reads = &self.reads[..];
        for parent in batch {
            let node = self.nodes[parent];
            let steps = steps(node);
            let (own, rest) = reads.split_at(steps.len());
            reads = rest;
            for (steps, reads) in steps.chunks(64).zip(own.chunks(64)) {
                // A branch for each child would often be guessed wrong.
                let verdicts =
                    steps.iter().zip(reads).map(|(step, &read)| test(node.cost + step.cost, read));
                let passed =
                    verdicts.rev().fold(0, |passed, verdict| passed << 1 | u64::from(verdict));
                for Transition { index, state, cost } in set_bits(passed).map(|bit| steps[bit]) {
                    self.nodes.push(Node {
                        parent: parent as u32,
                        index,
                        state,
                        cost: node.cost + cost,
                    });
                }
            }
        }
    }

    /// Drops the nodes from `first` on that the tables after the first `skipped` put beyond `limit`.
    fn prune(&mut self, pruning: &Pruning, skipped: usize, first: usize, limit: u32) {
        let (tables, positions) = (pruning.tables.len(), &self.positions[..]);
        let dearest = self.nodes[first..].iter().map(|child| child.cost).max().unwrap_or(0);
        for (number, table) in pruning.tables.iter().enumerate().skip(skipped) {
            if dearest + table.max_bound() <= limit {
                continue;
            }
            let (children, offset, mut kept) = (&mut self.nodes[first..], table.offset(), 0);
            self.reads.clear();
            self.reads.extend(children.iter().map(|child| {
                offset(table.after(positions[child.parent as usize * tables + number], child.index))
            }));
            let bound = table.bound();
            for (at, &offset) in self.reads.iter().enumerate() {
                let child = children[at];
                children[kept] = child;
                kept += usize::from(child.cost + bound(offset) <= limit);
            }
            self.nodes.truncate(first + kept);
        }
    }

    /// Makes a layer of the nodes from `first` on.
    fn push_layer(&mut self, pruning: &Pruning, first: usize) {
        let tables = pruning.tables.len();
        self.layers.push(Layer { nodes: first..self.nodes.len(), first });
        self.positions.resize(self.nodes.len() * tables, [0; 2]);
        let (old, new) = self.positions.split_at_mut(first * tables);
        for (child, positions) in self.nodes[first..].iter().zip(new.chunks_exact_mut(tables)) {
            let before = &old[child.parent as usize * tables..];
            for ((position, &before), table) in
                positions.iter_mut().zip(before).zip(&pruning.tables)
            {
                *position = table.after(before, child.index);
            }
        }
    }

    /// Offers the nodes from `first` on that every table takes for solved, and goes no further
    /// from those that are.
    fn offer_solutions(&mut self, iteration: &Iteration, root: &Root, first: usize) {
        let pruning = &root.level.pruning;
        for node in first..self.nodes.len() {
            let (cost, positions) =
                (self.nodes[node].cost, &self.positions[node * pruning.tables.len()..]);
            let may_be_goal = (cost >= iteration.floor || !iteration.is_first)
                && pruning.bounds(positions).all(|bound| bound == 0);
            if may_be_goal && iteration.offer(root, self.path_to(node), cost) {
                self.nodes[node].cost = u32::MAX;
            }
        }
    }

    fn path_to(&mut self, mut node: usize) -> &[usize] {
        self.path.clear();
        while node != 0 {
            self.path.push(self.nodes[node].index.into());
            node = self.nodes[node].parent as usize;
        }
        self.path.reverse();
        &self.path
    }
}
