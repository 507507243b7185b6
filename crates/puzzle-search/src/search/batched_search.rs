//! One thread's depth-first search, which expands its nodes in batches.
//!
//! The children of a batch go through one table after another, in loops with no branch on an entry.
//! So the processor has many reads of memory under way at once. Each layer stays in the order of
//! its nodes' moves.

use alloc::vec::Vec;
use core::ops::Range;

use puzzle_base::{Gauge, Halt};

use super::iteration::{Iteration, Root};
use crate::model::{Automaton, Transition};
use crate::tables::Pruning;

/// The nodes that are expanded together.
const BATCH: usize = 64;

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
    /// For each node, its row and column in each table.
    entries: Vec<[u16; 2]>,
    layers: Vec<Layer>,
    children: Vec<Node>,
    path: Vec<usize>,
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
        self.entries.clone_from(&root.entries);
        self.layers.clear();
        self.layers.push(Layer { nodes: 0..1, first: 0 });
        while let Some(Layer { nodes, first }) = self.layers.last_mut() {
            let (batch, first) = (nodes.start..nodes.end.min(nodes.start + BATCH), *first);
            nodes.start = batch.end;
            if batch.is_empty()
                || (iteration.has_cutoff() && iteration.is_cut_off(self.path_to(batch.start)))
            {
                self.layers.pop();
                self.nodes.truncate(first);
                self.entries.truncate(first * tables);
                continue;
            }
            let forced = match prefix.get(self.layers.len() - 1) {
                None if first == 0 => Some(iteration.first_moves),
                step => step.map(core::slice::from_ref),
            };
            let automaton = &iteration.problem.automaton;
            let choices = |node: Node| forced.unwrap_or_else(|| automaton.transitions(node.state));
            let (tried, kept) = self.expand(pruning, batch, iteration.limit(), choices);
            self.push_layer(pruning, kept);
            for node in self.nodes.len() - kept..self.nodes.len() {
                let cost = self.nodes[node].cost;
                if cost >= iteration.floor && pruning.bound(&self.entries[node * tables..]) == 0 {
                    iteration.offer(root, self.path_to(node), cost);
                }
            }
            gauge.spend(tried as u64)?;
        }
        Ok(())
    }

    /// Puts first in `children` those of `batch` that may be within `limit`, and counts both all
    /// the children and those.
    fn expand<'a>(
        &mut self,
        pruning: &Pruning,
        batch: Range<usize>,
        limit: u32,
        choices: impl Fn(Node) -> &'a [Transition],
    ) -> (usize, usize) {
        let (tables, entries) = (pruning.tables.len(), &self.entries[..]);
        let tried = self.nodes[batch.clone()].iter().map(|&node| choices(node).len()).sum();
        if self.children.len() < tried {
            self.children.resize(tried, Node::default());
        }
        let children = &mut self.children[..tried];

        let (table, mut kept) = (&pruning.tables[0], 0);
        let bound = table.lookup();
        for parent in batch {
            let (node, [row, column]) = (self.nodes[parent], entries[parent * tables]);
            let (rows, columns) = (table.rows.row(row), table.columns.row(column));
            for &Transition { index, state, cost } in choices(node) {
                let cost = node.cost + cost;
                children[kept] = Node { parent: parent as u32, index, state, cost };
                kept += usize::from(
                    cost + bound(rows[usize::from(index)], columns[usize::from(index)]) <= limit,
                );
            }
        }
        for (number, table) in pruning.tables.iter().enumerate().skip(1) {
            let bound = table.lookup();
            for at in 0..core::mem::take(&mut kept) {
                let child = children[at];
                let [row, column] =
                    table.after(entries[child.parent as usize * tables + number], child.index);
                children[kept] = child;
                kept += usize::from(child.cost + bound(row, column) <= limit);
            }
        }
        (tried, kept)
    }

    /// Makes a layer of the first `count` children.
    fn push_layer(&mut self, pruning: &Pruning, count: usize) {
        let (first, tables) = (self.nodes.len(), pruning.tables.len());
        self.nodes.extend_from_slice(&self.children[..count]);
        self.layers.push(Layer { nodes: first..first + count, first });
        self.entries.resize((first + count) * tables, [0; 2]);
        let (old, new) = self.entries.split_at_mut(first * tables);
        for (number, table) in pruning.tables.iter().enumerate() {
            for (child, entries) in self.children.iter().zip(new.chunks_exact_mut(tables)) {
                entries[number] =
                    table.after(old[child.parent as usize * tables + number], child.index);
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
