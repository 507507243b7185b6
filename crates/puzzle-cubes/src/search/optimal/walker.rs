//! The walk through one depth, in batches so that many reads of main memory are under way at once.
//!
//! A node carries its state and the inverse, and each is looked up along all three axes. A turn of
//! an axis leaves the inverse's entry for that axis as it was. So when that entry has no slack, the
//! axis is barred; and the solution grows at whichever of its ends has fewer turns left to try.

use puzzle_base::Gauge;

use super::super::hunt::{End, Flow, Hunt};
use super::super::solution::Sequence;
use crate::Turn;
use crate::algebra::{AxisTurn, Cubies, Symmetry};
use crate::simd::Kernel;
use crate::tables::atlas::{Classed, Orientation};
use crate::tables::optimal::{OptimalTable, Spot};

const BATCH: usize = 64;
/// The children whose entries are found in one go.
const GROUP: usize = 32;
const TURNS: usize = Turn::ALL.len();

/// Sets of turns, with a bit for each by its index.
const ALL_TURNS: u32 = (1 << TURNS) - 1;
const FACE_TURNS: u32 = 0b111;
const AXIS_TURNS: u32 = FACE_TURNS | FACE_TURNS << 9;

/// The look-ups of a child, as whether it is of the inverse and how far its axis is from the
/// turn's. The first two are unrelated to the parent's, which makes them the likeliest to prune.
const LOOKUPS: [(bool, usize); 6] =
    [(true, 1), (true, 2), (false, 1), (false, 2), (false, 0), (true, 0)];

#[derive(Clone, Copy)]
struct Node<S> {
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

/// The nodes that have the same number of moves left, less one.
#[derive(Clone, Copy)]
pub(super) struct Level<S> {
    nodes: [Node<S>; BATCH],
    count: usize,
}

impl<S: Copy> Level<S> {
    pub(super) fn new(kernel: impl Kernel<State = S>) -> Self {
        let states = [kernel.load(&Cubies::SOLVED); 2];
        Self {
            nodes: [Node { states, path: 0, choices: 0, others: 0, at_back: false }; BATCH],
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
    /// The axes without slack: three bits for the state, and three for the inverse.
    tight: u8,
}

pub(super) struct Walker<'a, 'h, K: Kernel> {
    kernel: K,
    states: [K::State; GROUP],
    hunt: &'a Hunt<'h>,
    gauge: Gauge<'a>,
    table: &'a OptimalTable<'a>,
    depth: usize,
    permitted: u32,
    spots: [Spot; BATCH * TURNS],
}

impl<'a, 'h, K: Kernel> Walker<'a, 'h, K> {
    pub(super) fn new(
        kernel: K,
        hunt: &'a Hunt<'h>,
        table: &'a OptimalTable<'a>,
        depth: usize,
    ) -> Self {
        let barred =
            hunt.search.constraints.without.map_or(0, |face| FACE_TURNS << (3 * face as usize));
        let (gauge, spots) = (hunt.meter.gauge(), [Spot::default(); BATCH * TURNS]);
        Self {
            kernel,
            states: [kernel.load(&Cubies::SOLVED); GROUP],
            hunt,
            gauge,
            table,
            depth,
            permitted: ALL_TURNS & !barred,
            spots,
        }
    }

    /// Starts on the solutions that open with exactly these two runs.
    pub(super) fn take_on(
        &mut self,
        cubies: &Cubies,
        opening: [AxisTurn; 2],
        levels: &mut [Level<K::State>],
    ) -> Flow {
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
            &Node { states, path, choices, others: self.permitted, at_back: false },
            &mut levels[..left],
        )
    }

    /// Finishes every node that waits.
    pub(super) fn flush(&mut self, levels: &mut [Level<K::State>]) -> Flow {
        (0..levels.len()).rev().try_for_each(|left| self.expand(&mut levels[..=left]))
    }

    #[inline(always)]
    fn push(&mut self, node: &Node<K::State>, levels: &mut [Level<K::State>]) -> Flow {
        let Some(level) = levels.last_mut() else {
            self.report_if_solved(node);
            return Ok(());
        };
        level.nodes[level.count] = *node;
        level.count += usize::from(node.choices != 0);
        if level.count == BATCH { self.expand(levels) } else { Ok(()) }
    }

    /// Empties the last of `levels` into the one before it.
    fn expand(&mut self, levels: &mut [Level<K::State>]) -> Flow {
        let Some((level, below)) = levels.split_last_mut() else { return Ok(()) };
        let nodes = &level.nodes[..core::mem::take(&mut level.count)];
        if self.hunt.limit() < self.depth as i32 {
            return Err(End::Enough);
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
                    self.hunt.spend(&mut self.gauge, count)?;
                    count = self.sift(nodes, &mut children[..count], lookup, below.len() as u8);
                }
                for &child in &children[..count] {
                    self.push(&self.grown(&nodes[usize::from(child.parent)], child), below)?;
                }
                Ok(())
            },
        )
    }

    /// Makes one look-up for each child, keeps those that it lets through, and counts them.
    #[inline(always)]
    fn sift(
        &mut self,
        nodes: &[Node<K::State>],
        children: &mut [Child],
        (of_inverse, offset): (bool, usize),
        left: u8,
    ) -> usize {
        let (kernel, table) = (self.kernel, *self.table);
        let shifted = [offset % 3, (offset + 1) % 3, (offset + 2) % 3, 0];
        let axis_of = |child: &Child| shifted[usize::from(child.axis % 4)];
        // Each pass has a short chain of dependent steps, so the CPU overlaps many children.
        for (spots, children) in self.spots.chunks_mut(GROUP).zip(children.chunks(GROUP)) {
            for (state, child) in self.states.iter_mut().zip(children) {
                let turned =
                    turned(kernel, &nodes[usize::from(child.parent)], child.turn, of_inverse);
                *state = kernel.carried(turned, Symmetry::raising(axis_of(child)));
            }
            let mut classes = [0; GROUP];
            for (class, &state) in classes.iter_mut().zip(&self.states[..children.len()]) {
                *class = table.corner_class(kernel, state).pack() as u32;
            }
            for ((spot, &state), class) in
                spots.iter_mut().zip(&self.states[..children.len()]).zip(classes)
            {
                *spot = table.locate(kernel, state, Classed::unpack(class as usize));
            }
        }
        let mut count = 0;
        for (index, &spot) in self.spots[..children.len()].iter().enumerate() {
            let (mut child, bound) = (children[index], table.bound(spot, left));
            child.tight |=
                u8::from(bound == left) << (axis_of(&child) + 3 * usize::from(of_inverse));
            children[count] = child;
            count += usize::from(bound <= left);
        }
        count
    }

    #[inline(always)]
    fn grown(&self, parent: &Node<K::State>, child: Child) -> Node<K::State> {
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
            Node {
                states: [states[1], states[0]],
                path,
                choices: there,
                others: followers,
                at_back: !parent.at_back,
            }
        } else {
            Node { states, path, choices: here, ..*parent }
        }
    }

    #[cold]
    fn report_if_solved(&self, node: &Node<K::State>) {
        let (kernel, state) = (self.kernel, node.states[0]);
        if kernel.orientation(state) != Orientation::default() || kernel.ranks(state) != [0; 3] {
            return;
        }
        let codes = (0..self.depth).rev().map(|later| (node.path >> (6 * later)) as usize % 64);
        let front = codes.clone().filter(|code| *code < 32).map(|code| Turn::ALL[code]);
        let back =
            codes.rev().filter(|code| *code >= 32).map(|code| Turn::ALL[code - 32].inverse());
        self.hunt.offer(&front.chain(back).collect::<Sequence>());
    }
}

/// The state of `node` after `turn`, or the inverse of that.
#[inline(always)]
fn turned<K: Kernel>(kernel: K, node: &Node<K::State>, turn: u8, inverse: bool) -> K::State {
    let [forth, back] = &BOTH_WAYS[usize::from(turn)];
    if inverse {
        kernel.then(kernel.load(back), node.states[1])
    } else {
        kernel.then(node.states[0], kernel.load(forth))
    }
}

/// What each turn does, and what undoes it.
static BOTH_WAYS: [[Cubies; 2]; TURNS] = {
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
