//! The depth-first search of one iteration, in batches so that many reads of main memory overlap.
//!
//! A node holds its state and the inverse, and each is looked up along all three axes. A turn of an
//! axis does not change the inverse's entry for that axis. So when that entry equals the moves
//! left, the axis is barred. The solution grows at whichever of its ends has fewer turns left to
//! try.

use puzzle_base::Gauge;
use puzzle_cube_algebra::tables::move_tables::{Phase1Coordinates, SymCoordinate};

use crate::model::{AxisTurn, Cubies, Symmetry, Turn};
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::search::turn_buffer::TurnBuffer;
use crate::solvers::simd::Kernel;
use crate::solvers::tables::optimal::{EntryAddress, OptimalTable};

const BATCH: usize = 64;
/// The children whose entries are found in one go.
const GROUP: usize = 32;
const TURNS: usize = Turn::ALL.len();

/// Sets of turns, with a bit for each by its index.
const ALL_TURNS: u32 = (1 << TURNS) - 1;
const FACE_TURNS: u32 = 0b111;
const AXIS_TURNS: u32 = FACE_TURNS | FACE_TURNS << 9;

/// The look-ups of a child: whether each is of the inverse, and its axis as an offset from the
/// turn's. The first two are unrelated to the parent's entries, which makes them the likeliest to
/// prune.
const LOOKUPS: [(bool, usize); 6] =
    [(true, 1), (true, 2), (false, 1), (false, 2), (false, 0), (true, 0)];

#[derive(Clone, Copy)]
struct OptimalNode<S> {
    /// The state at the end that grows next, and the state at the other end, which is its inverse.
    states: [S; 2],
    /// Six bits for each turn so far: its index, and whether it went to the back.
    path: u128,
    /// The turns to try now.
    choices: u32,
    /// The turns that may follow the last one at the other end.
    others: u32,
    at_back: bool,
}

/// The waiting nodes that have the same number of moves left. Batch `n` has those with `n + 1`.
#[derive(Clone, Copy)]
pub(super) struct OptimalBatch<S> {
    nodes: [OptimalNode<S>; BATCH],
    count: usize,
}

impl<S: Copy> OptimalBatch<S> {
    pub(super) fn new(kernel: impl Kernel<State = S>) -> Self {
        let states = [kernel.load(&Cubies::SOLVED); 2];
        Self {
            nodes: [OptimalNode { states, path: 0, choices: 0, others: 0, at_back: false }; BATCH],
            count: 0,
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Child {
    parent: u8,
    turn: u8,
    axis: u8,
    /// The axes whose bound equals the moves left: three bits for the state, and three for the
    /// inverse.
    tight: u8,
}

pub(super) struct OptimalSearch<'a, 'h, K: Kernel> {
    kernel: K,
    states: [K::State; GROUP],
    shared: &'a SharedSearch<'h>,
    gauge: Gauge<'a>,
    table: &'a OptimalTable<'a>,
    depth: usize,
    permitted: u32,
    addresses: [EntryAddress; BATCH * TURNS],
}

impl<'a, 'h, K: Kernel> OptimalSearch<'a, 'h, K> {
    pub(super) fn new(
        kernel: K,
        shared: &'a SharedSearch<'h>,
        table: &'a OptimalTable<'a>,
        depth: usize,
    ) -> Self {
        let barred =
            shared.request.constraints.without.map_or(0, |face| FACE_TURNS << (3 * face as usize));
        let (gauge, addresses) = (shared.meter.gauge(), [EntryAddress::default(); BATCH * TURNS]);
        Self {
            kernel,
            states: [kernel.load(&Cubies::SOLVED); GROUP],
            shared,
            gauge,
            table,
            depth,
            permitted: ALL_TURNS & !barred,
            addresses,
        }
    }

    /// Starts on the solutions that open with exactly these two runs.
    pub(super) fn start_task(
        &mut self,
        cubies: &Cubies,
        opening: [AxisTurn; 2],
        batches: &mut [OptimalBatch<K::State>],
    ) -> WorkResult {
        let (mut state, mut path, mut left) = (*cubies, 0, self.depth);
        for turn in opening.into_iter().flat_map(AxisTurn::turns) {
            if self.permitted >> turn.index() & 1 == 0 {
                return Ok(());
            }
            (state, path, left) =
                (state.then(Cubies::of(turn)), path << 6 | turn.index() as u128, left - 1);
        }
        let states = [state, state.inverse()].map(|state| self.kernel.load(&state));
        let choices = self.permitted & !(AXIS_TURNS << (3 * opening[1].axis()));
        self.push(
            &OptimalNode { states, path, choices, others: self.permitted, at_back: false },
            &mut batches[..left],
        )
    }

    /// Finishes every node that waits.
    pub(super) fn flush(&mut self, batches: &mut [OptimalBatch<K::State>]) -> WorkResult {
        (0..batches.len()).rev().try_for_each(|left| self.expand(&mut batches[..=left]))
    }

    #[inline(always)]
    fn push(
        &mut self,
        node: &OptimalNode<K::State>,
        batches: &mut [OptimalBatch<K::State>],
    ) -> WorkResult {
        let Some(batch) = batches.last_mut() else {
            self.report_if_solved(node);
            return Ok(());
        };
        batch.nodes[batch.count] = *node;
        batch.count += usize::from(node.choices != 0);
        if batch.count == BATCH { self.expand(batches) } else { Ok(()) }
    }

    /// Empties the last of `batches` into the one before it.
    fn expand(&mut self, batches: &mut [OptimalBatch<K::State>]) -> WorkResult {
        let Some((batch, below)) = batches.split_last_mut() else { return Ok(()) };
        let nodes = &batch.nodes[..core::mem::take(&mut batch.count)];
        if self.shared.limit() < self.depth as i32 {
            return Err(EarlyExit::NothingWanted);
        }
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut children = [Child::default(); BATCH * TURNS];
                let mut count = 0;
                for (parent, node) in nodes.iter().enumerate() {
                    // Every turn is written and only the chosen are kept, which needs no branch.
                    for turn in 0..TURNS as u8 {
                        children[count] =
                            Child { parent: parent as u8, turn, axis: turn / 3 % 3, tight: 0 };
                        count += (node.choices >> turn & 1) as usize;
                    }
                }
                for lookup in LOOKUPS {
                    self.shared.spend(&mut self.gauge, count)?;
                    count = self.prune(nodes, &mut children[..count], lookup, below.len() as u8);
                }
                for &child in &children[..count] {
                    self.push(&self.child_node(&nodes[usize::from(child.parent)], child), below)?;
                }
                Ok(())
            },
        )
    }

    /// Makes one look-up for each child, keeps those within `left` moves, and counts them.
    #[inline(always)]
    fn prune(
        &mut self,
        nodes: &[OptimalNode<K::State>],
        children: &mut [Child],
        (of_inverse, offset): (bool, usize),
        left: u8,
    ) -> usize {
        let (kernel, table) = (self.kernel, *self.table);
        let shifted = [offset % 3, (offset + 1) % 3, (offset + 2) % 3, 0];
        let axis_of = |child: &Child| shifted[usize::from(child.axis % 4)];
        // Each pass has a short chain of dependent steps, so the CPU overlaps many children.
        for (addresses, children) in self.addresses.chunks_mut(GROUP).zip(children.chunks(GROUP)) {
            for (state, child) in self.states.iter_mut().zip(children) {
                let turned =
                    turned(kernel, &nodes[usize::from(child.parent)], child.turn, of_inverse);
                *state = kernel.conjugate(turned, Symmetry::axis_to_ud(axis_of(child)));
            }
            let mut classes = [0; GROUP];
            for (class, &state) in classes.iter_mut().zip(&self.states[..children.len()]) {
                *class = table.corner_class(kernel, state).pack() as u32;
            }
            for ((address, &state), class) in
                addresses.iter_mut().zip(&self.states[..children.len()]).zip(classes)
            {
                *address = table.locate(kernel, state, SymCoordinate::unpack(class as usize));
            }
        }
        let mut count = 0;
        for (index, &address) in self.addresses[..children.len()].iter().enumerate() {
            let (mut child, bound) = (children[index], table.bound(address, left));
            child.tight |=
                u8::from(bound == left) << (axis_of(&child) + 3 * usize::from(of_inverse));
            children[count] = child;
            count += usize::from(bound <= left);
        }
        count
    }

    #[inline(always)]
    fn child_node(&self, parent: &OptimalNode<K::State>, child: Child) -> OptimalNode<K::State> {
        let states = [
            turned(self.kernel, parent, child.turn, false),
            turned(self.kernel, parent, child.turn, true),
        ];
        let path = parent.path << 6 | u128::from(child.turn | u8::from(parent.at_back) << 5);
        // Of two opposite faces, U, R or F goes first.
        let face = child.turn / 3;
        let followers =
            self.permitted & !(FACE_TURNS << (3 * face) | FACE_TURNS << (3 * child.axis));
        let here = followers & !turns_of_axes(child.tight >> 3);
        let there = parent.others & !turns_of_axes(child.tight);
        if there.count_ones() < here.count_ones() {
            OptimalNode {
                states: [states[1], states[0]],
                path,
                choices: there,
                others: followers,
                at_back: !parent.at_back,
            }
        } else {
            OptimalNode { states, path, choices: here, ..*parent }
        }
    }

    #[cold]
    fn report_if_solved(&self, node: &OptimalNode<K::State>) {
        let (kernel, state) = (self.kernel, node.states[0]);
        if kernel.phase1_coordinates(state) != Phase1Coordinates::default()
            || kernel.ranks(state) != [0; 3]
        {
            return;
        }
        let codes = (0..self.depth).rev().map(|later| (node.path >> (6 * later)) as usize % 64);
        let front = codes.clone().filter(|code| *code < 32).map(|code| Turn::ALL[code]);
        let back =
            codes.rev().filter(|code| *code >= 32).map(|code| Turn::ALL[code - 32].inverse());
        self.shared.offer(&front.chain(back).collect::<TurnBuffer>());
    }
}

/// The state of `node` after `turn`, or the inverse of that.
#[inline(always)]
fn turned<K: Kernel>(kernel: K, node: &OptimalNode<K::State>, turn: u8, inverse: bool) -> K::State {
    let [effect, undo] = &TURNS_AND_INVERSES[usize::from(turn)];
    if inverse {
        kernel.then(kernel.load(undo), node.states[1])
    } else {
        kernel.then(node.states[0], kernel.load(effect))
    }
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

/// The turns of the axes in the low three bits of `axes`.
#[inline(always)]
fn turns_of_axes(axes: u8) -> u32 {
    u32::from(axes & 1 | (axes & 2) << 2 | (axes & 4) << 4) * AXIS_TURNS
}
