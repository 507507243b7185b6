//! The depth-first search of one iteration, in batches so that many reads of main memory overlap.
//!
//! A child is looked up twice, first by its inverse and then as it is. The inverse starts with the
//! child's turn undone, and a half turn there does not change a coset. So the two quarter turns of
//! a face share one read, and the half turn has its parent's entry.

use puzzle_base::Gauge;

use super::child_list::{BATCH, Child, ChildList};
use super::path::Path;
use crate::model::{Amount, Cubies, Face, Turn};
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::Kernel;
use crate::solvers::tables::optimal::{Address, Entry, Key, Masks, OptimalTable};

const FACES: usize = Face::ALL.len();
const TURNS: usize = Turn::ALL.len();

/// A node waits for a full batch only if it has at most this many moves more than the table's
/// depth. One thread would otherwise collect the work of many.
const BATCHED_MOVES: usize = 4;

#[derive(Clone, Copy)]
struct OptimalNode<S> {
    state: S,
    inverse: S,
    path: Path,
    /// The entry of the inverse's coset.
    entry: Entry,
}

/// The waiting nodes that have the same number of moves left. Batch `n` has those with `n + 1`.
#[derive(Clone, Copy)]
pub(super) struct OptimalBatch<S> {
    nodes: [OptimalNode<S>; BATCH],
    /// The faces that each node may turn, as bits.
    faces: [u8; BATCH],
    count: usize,
}

impl<S: Copy> OptimalBatch<S> {
    pub(super) fn new(kernel: impl Kernel<State = S>) -> Self {
        let state = kernel.load(&Cubies::SOLVED);
        let node = OptimalNode { state, inverse: state, path: Path::EMPTY, entry: Entry::UNKNOWN };
        Self { nodes: [node; BATCH], faces: [0; BATCH], count: 0 }
    }
}

pub(super) struct OptimalSearch<'a, 'h, K: Kernel> {
    kernel: K,
    shared: &'a SharedSearch<'h>,
    gauge: Gauge<'a>,
    table: &'a OptimalTable<'a>,
    depth: usize,
    /// The most moves that a waiting node has left.
    most_batched: usize,
    /// The faces that may be turned, as bits.
    permitted: u8,
    quarter_turns: [Child; BATCH * FACES + ChildList::SPARE],
    addresses: [Address; BATCH * TURNS],
}

impl<'a, 'h, K: Kernel> OptimalSearch<'a, 'h, K> {
    pub(super) fn new(
        kernel: K,
        shared: &'a SharedSearch<'h>,
        table: &'a OptimalTable<'a>,
        depth: usize,
    ) -> Self {
        let barred = shared.request.constraints.without.map_or(0, |face| 1 << face as u8);
        Self {
            kernel,
            shared,
            gauge: shared.meter.gauge(),
            table,
            depth,
            most_batched: table.layout.depth(Key::Coset) + BATCHED_MOVES,
            permitted: ((1 << FACES) - 1) & !barred,
            quarter_turns: [Child::default(); BATCH * FACES + ChildList::SPARE],
            addresses: [Address::default(); BATCH * TURNS],
        }
    }

    /// Starts on the solutions that open with these turns, and go on with another axis.
    pub(super) fn start_task(
        &mut self,
        cubies: &Cubies,
        opening: impl Iterator<Item = Turn>,
        batches: &mut [OptimalBatch<K::State>],
    ) -> WorkResult {
        let (mut state, mut path, mut left) = (*cubies, Path::EMPTY, self.depth);
        let mut faces = self.permitted;
        for turn in opening {
            if self.permitted >> turn.face as u8 & 1 == 0 {
                return Ok(());
            }
            (state, path) = (state.then(Cubies::of(turn)), path.then(turn.index()));
            left -= if turn.amount == Amount::Half { self.table.layout.half_turn() } else { 1 };
            faces = self.permitted & !(0b1001 << turn.face.axis());
        }
        let [state, inverse] = [state, state.inverse()].map(|state| self.kernel.load(&state));
        let node = OptimalNode { state, inverse, path, entry: Entry::UNKNOWN };
        self.push(&node, faces, &mut batches[..left])
    }

    /// Finishes every node that waits.
    pub(super) fn flush(&mut self, batches: &mut [OptimalBatch<K::State>]) -> WorkResult {
        (1..=batches.len()).rev().try_for_each(|left| self.expand(&mut batches[..left]))
    }

    /// Adds a node to the last of `batches`. There is none if no move is left.
    #[inline(always)]
    fn push(
        &mut self,
        node: &OptimalNode<K::State>,
        faces: u8,
        batches: &mut [OptimalBatch<K::State>],
    ) -> WorkResult {
        let Some(batch) = batches.last_mut() else {
            self.offer_if_solved(node.state, node.path);
            return Ok(());
        };
        (batch.nodes[batch.count], batch.faces[batch.count]) = (*node, faces);
        batch.count += 1;
        let is_due = batch.count == BATCH || batches.len() > self.most_batched;
        if is_due { self.expand(batches) } else { Ok(()) }
    }

    /// Empties the last of `batches` into those before it.
    fn expand(&mut self, batches: &mut [OptimalBatch<K::State>]) -> WorkResult {
        let left = batches.len();
        let Some((batch, below)) = batches.split_last_mut() else { return Ok(()) };
        let (nodes, faces) = (&batch.nodes, &batch.faces[..core::mem::take(&mut batch.count)]);
        if faces.is_empty() {
            return Ok(());
        } else if self.shared.limit() < self.depth as i32 {
            return Err(EarlyExit::NothingWanted);
        } else if left > self.table.layout.depth(Key::Coset) + 2 {
            self.shared.checkpoint();
        }
        if left > self.most_batched {
            // The last batches fill so slowly that a solution would wait in them until the end.
            self.flush(below)?;
        }
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut entries = [Entry::default(); BATCH * FACES];
                let mut children = [Child::default(); BATCH * TURNS + ChildList::SPARE];
                let reads = self.locate_inverses(nodes, faces);
                let children =
                    self.list_children(nodes, &mut entries[..reads], left, &mut children);
                let (layout, count) = (self.table.layout, children.len());
                // Each call of `prune` is compiled for its key.
                let (kept, more_reads) = if left <= layout.depth(Key::Position) + 1 {
                    (self.prune(nodes, children, left, Key::Position), count)
                } else if left <= layout.depth(Key::Coset) + 1 {
                    (self.prune(nodes, children, left, Key::Coset), count)
                } else {
                    (count, 0)
                };
                self.shared.spend(&mut self.gauge, reads + more_reads)?;
                for &child in &children[..kept] {
                    self.push_child(&nodes[child.parent()], child, &entries, below)?;
                }
                Ok(())
            },
        )
    }

    /// Starts to fetch the inverse's entry after a quarter turn of each face, and counts those.
    #[inline(always)]
    fn locate_inverses(&mut self, nodes: &[OptimalNode<K::State>; BATCH], faces: &[u8]) -> usize {
        let mut list = ChildList::new(&mut self.quarter_turns);
        for (parent, &faces) in faces.iter().enumerate() {
            list.push_clockwise(parent, faces);
        }
        let (kernel, table, turns) = (self.kernel, *self.table, list.finish());
        let inverses = turns.iter().map(
            #[inline(always)]
            |&child| turned_inverse(kernel, &nodes[child.parent()], child),
        );
        table.locate(kernel, Key::Coset, inverses, &mut self.addresses[..turns.len()]);
        turns.len()
    }

    /// Reads `entries`, and lists in `room` the children that they allow.
    #[inline(always)]
    fn list_children<'c>(
        &self,
        nodes: &[OptimalNode<K::State>; BATCH],
        entries: &mut [Entry],
        left: usize,
        room: &'c mut [Child],
    ) -> &'c mut [Child] {
        let table = *self.table;
        let half_turn = table.layout.half_turn();
        let [after_quarter, after_half] = self.masks_after(left);
        // A half turn is one quarter turn away from the quarter turns of its face.
        let beside_half = table.masks(left + 1 - half_turn);
        let mut halves = [false; BATCH];
        if left >= half_turn {
            for (half, node) in halves.iter_mut().zip(nodes) {
                *half = node.entry.is_within(after_half);
            }
        }
        let mut children = ChildList::new(room);
        let found = table.entries(self.kernel, &self.addresses[..entries.len()]);
        let reads = found.zip(&self.quarter_turns).zip(entries);
        for (read, ((entry, &first), slot)) in reads.enumerate() {
            *slot = entry;
            let quarter = entry.is_within(after_quarter);
            let half = halves[first.parent()] & entry.is_within(beside_half);
            children.push_amounts(first, read, quarter, half);
        }
        children.finish()
    }

    /// Looks up each child as it is, keeps those that may be solved in time, and counts them.
    #[inline(always)]
    fn prune(
        &mut self,
        nodes: &[OptimalNode<K::State>; BATCH],
        children: &mut [Child],
        left: usize,
        key: Key,
    ) -> usize {
        let (kernel, table) = (self.kernel, *self.table);
        let states = children.iter().map(
            #[inline(always)]
            |&child| turned(kernel, &nodes[child.parent()], child),
        );
        table.locate(kernel, key, states, &mut self.addresses[..children.len()]);
        let masks = self.masks_after(left);
        let mut count = 0;
        for (index, entry) in table.entries(kernel, &self.addresses[..children.len()]).enumerate() {
            let child = children[index];
            children[count] = child;
            count += usize::from(entry.is_within(masks[usize::from(child.is_half_turn())]));
        }
        count
    }

    /// The masks for what is left of `left` moves after a quarter turn, and after a half turn.
    #[inline(always)]
    fn masks_after(&self, left: usize) -> [&'a Masks; 2] {
        [1, self.table.layout.half_turn()].map(|cost| self.table.masks(left.saturating_sub(cost)))
    }

    #[inline(always)]
    fn push_child(
        &mut self,
        parent: &OptimalNode<K::State>,
        child: Child,
        entries: &[Entry],
        below: &mut [OptimalBatch<K::State>],
    ) -> WorkResult {
        let is_half = usize::from(child.is_half_turn());
        let node = OptimalNode {
            state: turned(self.kernel, parent, child),
            inverse: turned_inverse(self.kernel, parent, child),
            path: parent.path.then(child.turn()),
            entry: *[&entries[child.read()], &parent.entry][is_half],
        };
        // Of two opposite faces, U, R or F goes first.
        let face = child.turn() / 3;
        let faces = self.permitted & !(1 << face | 1 << (face % 3));
        let left = below.len() - is_half * (self.table.layout.half_turn() - 1);
        self.push(&node, faces, &mut below[..left])
    }

    #[cold]
    fn offer_if_solved(&self, state: K::State, path: Path) {
        let words = |state| (self.kernel.corner_word(state), self.kernel.edge_words(state));
        if words(state) == words(self.kernel.load(&Cubies::SOLVED)) {
            self.shared.offer(&path.turns());
        }
    }
}

#[inline(always)]
fn turned<K: Kernel>(kernel: K, parent: &OptimalNode<K::State>, child: Child) -> K::State {
    kernel.then(parent.state, kernel.load(&TURNS_AND_INVERSES[child.turn()][0]))
}

#[inline(always)]
fn turned_inverse<K: Kernel>(kernel: K, parent: &OptimalNode<K::State>, child: Child) -> K::State {
    kernel.then(kernel.load(&TURNS_AND_INVERSES[child.turn()][1]), parent.inverse)
}

/// What each turn does, and what undoes it.
static TURNS_AND_INVERSES: [[Cubies; 2]; TURNS] = {
    let mut both = [[Cubies::SOLVED; 2]; TURNS];
    let mut index = 0;
    while index < TURNS {
        both[index] = [*Cubies::of(Turn::ALL[index]), *Cubies::of(Turn::ALL[index].inverse())];
        index += 1;
    }
    both
};
