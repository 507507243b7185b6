//! Searches phase 2 from each leaf of phase 1, depth first but a batch at a time.

use puzzle_base::Gauge;
use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tables::move_tables::Phase2Coordinates;
use puzzle_cube_algebra::tables::phase_moves::PhaseMoves;

use super::cube_variants::{CubeVariants, VARIANTS};
use super::packed_path::PackedPath;
use super::pass::Pass;
use super::phase1_node::Phase1Leaf;
use super::phase2_pruning::Phase2Pruning;
use super::retain::retain;
use crate::model::{AxisTurn, Cubies};
use crate::solvers::search::limits::MAX_DEPTH;
use crate::solvers::search::shared_search::{SharedSearch, WorkResult};
use crate::solvers::simd::Kernel;
use crate::solvers::tables::metric_tables::MetricTables;

/// The most children of one node. Phase 2 has at most this many steps, and a pre-move has fewer
/// equivalents.
const MAX_CHILDREN: usize = 21;
const BATCH: usize = 128;

/// A state of phase 2. A root is a leaf of phase 1, with one of the equivalents of its first
/// pre-move.
///
/// It has no padding, so a batch is cleared with whole words.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
struct Phase2Node {
    entry: u32,
    coordinates: Phase2Coordinates,
    run: u8,
    spent: u8,
    variant: u8,
    /// The index of its parent in the previous batch, or for a root among the leaves.
    parent: u16,
    /// The step from its parent, or for a root the first pre-move.
    turn: AxisTurn,
}

/// The batches that lead to the current one, as a linked list from the latest.
enum Ancestors<'a> {
    Leaves(&'a [Phase1Leaf]),
    Batch(&'a [Phase2Node], &'a Ancestors<'a>),
}

pub(super) struct Phase2Search<'a, 'h> {
    shared: &'a SharedSearch<'h>,
    gauge: Gauge<'a>,
    pub(super) pass: &'a Pass<'a>,
    /// The number of steps in the path of each leaf.
    pub(super) phase1_length: usize,
    pruning: Phase2Pruning<'a>,
    phase1: &'a PhaseMoves,
    steps: &'a PhaseMoves,
    permitted: [u64; VARIANTS],
    turns_two_faces: bool,
}

impl<'a, 'h> Phase2Search<'a, 'h> {
    pub(super) fn new(
        shared: &'a SharedSearch<'h>,
        tables: &MetricTables<'a>,
        pass: &'a Pass<'a>,
    ) -> Self {
        let steps = tables.compact.phase2;
        Self {
            shared,
            gauge: shared.meter.gauge(),
            pass,
            phase1_length: 0,
            pruning: Phase2Pruning::new(tables),
            phase1: tables.compact.phase1,
            steps,
            permitted: core::array::from_fn(|variant| pass.variants.permitted_of(variant, steps)),
            turns_two_faces: steps.turns_two_faces(),
        }
    }

    #[inline(always)]
    pub(super) fn is_wanted(&self) -> bool {
        self.pass.wants(self.phase1_length, self.shared)
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, nodes: usize) -> WorkResult {
        self.shared.spend(&mut self.gauge, nodes)
    }

    /// The most that phase 2 may cost now.
    #[inline(always)]
    fn max_cost(&self) -> i32 {
        (self.pass.limit(self.shared) - self.phase1_length as i32).min(self.pass.phase2_cap)
    }

    /// Tries phase 2 after each of `leaves`.
    pub(super) fn solve_leaves<K: Kernel>(
        &mut self,
        kernel: K,
        leaves: &[Phase1Leaf],
    ) -> WorkResult {
        let (pruning, max_cost) = (self.pruning, self.max_cost());
        self.in_batches(
            kernel,
            &Ancestors::Leaves(leaves),
            leaves,
            #[inline(always)]
            |this, parent, leaf, free| {
                let (mut count, variant) = (0, leaf.path.origin(this.phase1_length).0 as u8);
                this.for_each_equivalent(
                    kernel,
                    leaf.path,
                    #[inline(always)]
                    |turn, state| {
                        let coordinates =
                            pruning.move_tables.phase2_coordinates(kernel.ranks(state));
                        free[count] = Phase2Node {
                            entry: 0,
                            coordinates,
                            run: leaf.run,
                            spent: 0,
                            variant,
                            parent,
                            turn,
                        };
                        count += usize::from(pruning.by_corners(coordinates) <= max_cost);
                    },
                );
                count
            },
        )
    }

    /// Tries every step after each of `nodes`, which `ancestors` led to.
    fn descend<K: Kernel>(
        &mut self,
        kernel: K,
        nodes: &[Phase2Node],
        ancestors: &Ancestors<'_>,
    ) -> WorkResult {
        let (steps, pruning, max_cost) = (self.steps, self.pruning, self.max_cost());
        self.in_batches(
            kernel,
            &Ancestors::Batch(nodes, ancestors),
            nodes,
            #[inline(always)]
            |this, parent, from, free| {
                if from.coordinates.is_solved() {
                    this.report(from, ancestors);
                    return 0;
                }
                let mut count = 0;
                for index in
                    set_bits(steps.after(from.run) & this.permitted[usize::from(from.variant)])
                {
                    let step = steps.list[index];
                    let mut coordinates =
                        pruning.move_tables.turn_phase2(from.coordinates, step.columns[0]);
                    if this.turns_two_faces {
                        coordinates = pruning.move_tables.turn_phase2(coordinates, step.columns[1]);
                    }
                    let (run, spent) =
                        (steps.runs[usize::from(from.run)][index], from.spent + step.cost);
                    free[count] =
                        Phase2Node { coordinates, run, spent, parent, turn: step.turn(), ..*from };
                    count +=
                        usize::from(i32::from(spent) + pruning.by_corners(coordinates) <= max_cost);
                }
                count
            },
        )
    }

    /// Fills batches with the children of `parents`, prunes each batch, and descends from the rest.
    #[inline(always)]
    fn in_batches<K: Kernel, P>(
        &mut self,
        kernel: K,
        ancestors: &Ancestors<'_>,
        parents: &[P],
        write_children: impl Fn(&Self, u16, &P, &mut [Phase2Node; MAX_CHILDREN]) -> usize,
    ) -> WorkResult {
        kernel.enter(
            #[inline(always)]
            || {
                let mut batch = [Phase2Node::default(); BATCH];
                let mut next = 0;
                while next < parents.len() && self.is_wanted() {
                    let (first, mut count) = (next, 0);
                    while let (Some(parent), Some(free)) =
                        (parents.get(next), batch[count..].first_chunk_mut())
                    {
                        count += write_children(self, next as u16, parent, free);
                        next += 1;
                    }
                    self.spend(next - first + count)?;
                    let move_tables = self.pruning.move_tables;
                    let kept = self.prune(kernel, &mut batch[..count], |coordinates| coordinates);
                    let kept = self.prune(
                        kernel,
                        kept,
                        #[inline(always)]
                        |coordinates| move_tables.invert_phase2(coordinates),
                    );
                    if !kept.is_empty() {
                        self.descend(kernel, kept, ancestors)?;
                    }
                }
                Ok(())
            },
        )
    }

    /// Keeps the nodes that the stronger bound allows once `transform` has mapped them. All entries
    /// are prefetched before any is read.
    #[inline(always)]
    fn prune<'t>(
        &self,
        kernel: impl Kernel,
        nodes: &'t mut [Phase2Node],
        transform: impl Fn(Phase2Coordinates) -> Phase2Coordinates,
    ) -> &'t mut [Phase2Node] {
        let (pruning, max_cost) = (self.pruning, self.max_cost());
        for node in &mut *nodes {
            node.entry = pruning.locate(kernel, transform(node.coordinates));
        }
        retain(
            nodes,
            #[inline(always)]
            |_, node| i32::from(node.spent) + pruning.by_edges(node.entry) <= max_cost,
        )
    }

    /// Gives `each` the state at the end of `path`, once for each equivalent of its first pre-move.
    #[inline(always)]
    fn for_each_equivalent<K: Kernel>(
        &self,
        kernel: K,
        mut path: PackedPath,
        mut each: impl FnMut(AxisTurn, K::State),
    ) {
        let (variant, premoves) = path.origin(self.phase1_length);
        let before = |cubies, rest| kernel.permute(kernel.load(cubies), rest);
        let mut state = kernel.load(&Cubies::SOLVED);
        for _ in premoves..self.phase1_length {
            state = before(path.pop().cubies(), state);
        }
        state = before(&self.pass.variants.states[variant], state);
        if premoves == 0 {
            return each(AxisTurn::default(), state);
        }
        for _ in 1..premoves {
            state = before(path.pop().cubies(), state);
        }
        let equivalents = self.phase1.equivalents[path.pop().index()].bits();
        for equivalent in set_bits(equivalents & self.pass.variants.permitted[variant][0]) {
            let equivalent = self.phase1.list[equivalent].turn();
            each(equivalent, before(equivalent.cubies(), state));
        }
    }

    #[cold]
    fn report<'t>(&self, mut solved: &'t Phase2Node, mut ancestors: &'t Ancestors<'t>) {
        let mut backwards = [AxisTurn::default(); MAX_DEPTH];
        let mut depth = 0;
        let path = loop {
            match *ancestors {
                Ancestors::Leaves(leaves) => break leaves[usize::from(solved.parent)].path,
                Ancestors::Batch(nodes, before) => {
                    backwards[depth] = solved.turn;
                    (solved, ancestors, depth) =
                        (&nodes[usize::from(solved.parent)], before, depth + 1);
                }
            }
        };
        let (variant, premoves) = path.origin(self.phase1_length);
        let step = |number| path.step(number, self.phase1_length);
        let turns = (premoves..self.phase1_length)
            .map(step)
            .chain(backwards[..depth].iter().rev().copied())
            .chain(
                (0..premoves).map(|number| if number == 0 { solved.turn } else { step(number) }),
            );
        self.shared.offer(&CubeVariants::to_solution(variant, turns));
    }
}
