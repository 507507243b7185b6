//! The depth-first search of one iteration, in batches so that many reads of main memory overlap.
//!
//! A child is looked up twice, first by its inverse and then as it is. The inverse starts with the
//! child's turn undone, and a half turn there does not change a coset. So the two quarter turns of
//! a face share one read, and the half turn has its parent's entry.

use puzzle_base::Gauge;

use super::path::Path;
use crate::model::{Amount, Cubies, Face, Turn};
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::Kernel;
use crate::solvers::tables::optimal::{Address, Entry, Key, Masks, OptimalTable};

const BATCH: usize = 64;
const FACES: usize = Face::ALL.len();
const TURNS: usize = Turn::ALL.len();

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

/// A turn of a node of the batch: a byte for the node, a byte for the turn, and then the number of
/// the read that gave the entry of the quarter turns of its face.
#[derive(Clone, Copy, Default)]
struct Child(u32);

impl Child {
    #[inline(always)]
    fn parent(self) -> usize {
        self.0 as usize % BATCH
    }

    #[inline(always)]
    fn turn(self) -> usize {
        usize::from((self.0 >> 8) as u8)
    }

    #[inline(always)]
    fn read(self) -> usize {
        (self.0 >> 16) as usize
    }

    #[inline(always)]
    fn is_half_turn(self) -> bool {
        0b010_010_010_010_010_010 >> self.turn() & 1 == 1
    }
}

/// Offsets to add to a [`Child`], of which the first `count` are meant. All are written and only
/// those are kept, which needs no branch.
#[derive(Clone, Copy)]
struct Offsets<const N: usize> {
    offsets: [u32; N],
    count: usize,
}

impl<const N: usize> Offsets<N> {
    const fn of_turns(mut turns: u32) -> Self {
        let mut list = Self { offsets: [0; N], count: 0 };
        while turns != 0 {
            list.offsets[list.count] = turns.trailing_zeros() << 8;
            list.count += 1;
            turns &= turns - 1;
        }
        list
    }

    #[inline(always)]
    fn append(&self, first: u32, children: &mut [Child], count: &mut usize) {
        for (child, offset) in children[*count..*count + N].iter_mut().zip(self.offsets) {
            *child = Child(first + offset);
        }
        *count += self.count;
    }
}

static CLOCKWISE_TURNS: [Offsets<8>; 64] = {
    let mut all = [Offsets::of_turns(0); 64];
    let mut faces = 0;
    while faces < 64 {
        let (mut turns, mut face) = (0, 0);
        while face < FACES {
            turns |= (faces as u32 >> face & 1) << (3 * face);
            face += 1;
        }
        all[faces] = Offsets::of_turns(turns);
        faces += 1;
    }
    all
};

static AMOUNTS: [Offsets<4>; 4] = [
    Offsets::of_turns(0),
    Offsets::of_turns(0b101),
    Offsets::of_turns(0b010),
    Offsets::of_turns(0b111),
];

pub(super) struct OptimalSearch<'a, 'h, K: Kernel> {
    kernel: K,
    shared: &'a SharedSearch<'h>,
    gauge: Gauge<'a>,
    table: &'a OptimalTable<'a>,
    depth: usize,
    /// The faces that may be turned, as bits.
    permitted: u8,
    quarter_turns: [Child; BATCH * FACES + 2],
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
            permitted: ((1 << FACES) - 1) & !barred,
            quarter_turns: [Child::default(); BATCH * FACES + 2],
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
        (1..=self.depth).rev().try_for_each(|left| self.expand(&mut batches[..left]))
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
        if batch.count == BATCH { self.expand(batches) } else { Ok(()) }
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
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut entries = [Entry::default(); BATCH * FACES];
                let mut children = [Child::default(); BATCH * TURNS + 1];
                let reads = self.locate_inverses(nodes, faces);
                let count = self.list_children(nodes, &mut entries[..reads], left, &mut children);
                let layout = self.table.layout;
                let children = &mut children[..count];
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
        let mut count = 0;
        for (&faces, parent) in faces.iter().zip(0..) {
            CLOCKWISE_TURNS[usize::from(faces) % 64].append(
                parent,
                &mut self.quarter_turns,
                &mut count,
            );
        }
        let (kernel, table) = (self.kernel, *self.table);
        let inverses = self.quarter_turns[..count].iter().map(
            #[inline(always)]
            |&child| turned_inverse(kernel, &nodes[child.parent()], child),
        );
        table.locate(kernel, Key::Coset, inverses, &mut self.addresses[..count]);
        count
    }

    /// Reads `entries`, lists the children that they allow, and counts those.
    #[inline(always)]
    fn list_children(
        &self,
        nodes: &[OptimalNode<K::State>; BATCH],
        entries: &mut [Entry],
        left: usize,
        children: &mut [Child],
    ) -> usize {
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
        let mut count = 0;
        let reads = self.quarter_turns.iter().zip(&self.addresses).zip(entries);
        for (read, ((&first, &address), entry)) in reads.enumerate() {
            *entry = table.read(address);
            let quarter = entry.is_within(after_quarter);
            let half = halves[first.parent()] & entry.is_within(beside_half);
            AMOUNTS[usize::from(quarter) + 2 * usize::from(half)].append(
                first.0 | (read as u32) << 16,
                children,
                &mut count,
            );
        }
        count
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
        for (index, &address) in self.addresses[..children.len()].iter().enumerate() {
            let child = children[index];
            children[count] = child;
            count += usize::from(
                table.read(address).is_within(masks[usize::from(child.is_half_turn())]),
            );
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
