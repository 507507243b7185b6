//! Lists the phase-1 solutions of one length, and hands them to phase 2.
//!
//! Nodes wait in one batch for each number of steps left, and a batch is expanded when it is full.
//! So the loops are long and free of unpredictable branches, and many table reads are under way
//! at once.

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tables::bloom_filter::BloomFilter;
use puzzle_cube_algebra::tables::move_tables::{Phase1Coordinates, SYMMETRIES};
use puzzle_cube_algebra::tables::phase_moves::{NO_RUN, PhaseMoves, PhaseStep};

use super::child_list::ChildList;
use super::packed_path::PackedPath;
use super::pass::{Pass, Phase1Task};
use super::phase1_node::Phase1Node;
use super::phase1_pruning::Phase1Pruning;
use super::phase2::Phase2Search;
use crate::model::Cubies;
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::Kernel;
use crate::solvers::tables::built_in::MOVE_TABLES;
use crate::solvers::tables::metric_tables::MetricTables;

/// The nodes that have the same number of steps left.
#[derive(Clone, Copy)]
pub(super) struct Phase1Batch<const BATCH: usize> {
    nodes: [Phase1Node; BATCH],
    count: usize,
}

impl<const BATCH: usize> Phase1Batch<BATCH> {
    pub(super) const EMPTY: Self = Self { nodes: [Phase1Node::EMPTY; BATCH], count: 0 };
}

pub(super) struct Phase1Search<'a, 'h, K, P> {
    kernel: K,
    pruning: P,
    steps: &'a PhaseMoves,
    /// The first pre-moves that are tried: one of each set of equivalent ones. Phase 2 tries the
    /// rest.
    first_premoves: u64,
    turns_two_faces: bool,
    phase2: Phase2Search<'a, 'h>,
}

/// The pre-moves and first steps of a task, with the whole state that they lead to.
#[derive(Clone, Copy)]
struct Prefix<S> {
    state: S,
    path: PackedPath,
    run: u8,
    depth: usize,
}

impl<'a, 'h, K: Kernel, P: Phase1Pruning> Phase1Search<'a, 'h, K, P> {
    pub(super) fn new(
        kernel: K,
        pruning: P,
        shared: &'a SharedSearch<'h>,
        tables: &MetricTables<'a>,
        pass: &'a Pass<'a>,
    ) -> Self {
        let steps = tables.compact.phase1;
        let first_equivalents = set_bits(steps.non_phase2.bits()).map(|step| {
            1 << steps.equivalents[usize::from(steps.list[step].turn)].bits().trailing_zeros()
        });
        Self {
            kernel,
            pruning,
            steps,
            first_premoves: first_equivalents.fold(0, |set, step| set | step),
            turns_two_faces: steps.turns_two_faces(),
            phase2: Phase2Search::new(shared, tables, pass),
        }
    }

    /// Starts on `task`. Some of its nodes may stay in `batches` until the next [`Self::flush`].
    pub(super) fn start_task<const BATCH: usize>(
        &mut self,
        task: Phase1Task,
        batches: &mut [Phase1Batch<BATCH>],
    ) -> WorkResult {
        if task.phase1_length != self.phase2.phase1_length {
            self.flush(batches)?;
            self.phase2.phase1_length = task.phase1_length;
        }
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            || {
                let path = PackedPath::new(task.variant, task.premoves);
                let empty =
                    Prefix { state: kernel.load(&Cubies::SOLVED), path, run: NO_RUN, depth: 0 };
                self.push_root(&task, empty, batches)
            },
        )?;
        // A short phase 1 has few leaves, which would wait in half-full batches for the whole
        // search.
        if task.fixed == 0 { self.flush(batches) } else { Ok(()) }
    }

    /// Finishes every node that waits.
    pub(super) fn flush<const BATCH: usize>(
        &mut self,
        batches: &mut [Phase1Batch<BATCH>],
    ) -> WorkResult {
        (0..batches.len()).rev().try_for_each(|left| match batches[left].count {
            0 => Ok(()),
            _ => self.expand(&mut batches[..=left]),
        })
    }

    /// Queues a node for `prefix` if it has all its task's pre-moves and fixed steps, or else
    /// extends it.
    #[inline(always)]
    fn push_root<const BATCH: usize>(
        &mut self,
        task: &Phase1Task,
        mut prefix: Prefix<K::State>,
        batches: &mut [Phase1Batch<BATCH>],
    ) -> WorkResult {
        if prefix.depth == task.premoves {
            let scramble = self.kernel.load(&self.phase2.pass.variants.states[task.variant]);
            prefix =
                Prefix { state: self.kernel.then(prefix.state, scramble), run: NO_RUN, ..prefix };
        }
        if prefix.depth < task.premoves.max(task.fixed) {
            return self.extend_prefix(task, &prefix, batches);
        }
        let left = task.phase1_length - prefix.depth;
        let coordinates = self.kernel.phase1_coordinates(prefix.state);
        if left == 0 && coordinates != Phase1Coordinates::default() {
            return Ok(());
        }
        if let Some(filter) = self.pruning.bloom_filter(left)
            && !filter.may_contain(bloom_key(coordinates))
        {
            return self.phase2.spend(1);
        }
        let (indices, symmetry) = self.pruning.locate(self.kernel, coordinates);
        let frame = (task.variant * SYMMETRIES + symmetry) as u8;
        let batch = &mut batches[left];
        batch.nodes[batch.count] =
            Phase1Node { path: prefix.path, indices, coordinates, run: prefix.run, frame };
        batch.count += 1;
        if batch.count == BATCH { self.expand(&mut batches[..=left]) } else { Ok(()) }
    }

    fn extend_prefix<const BATCH: usize>(
        &mut self,
        task: &Phase1Task,
        from: &Prefix<K::State>,
        batches: &mut [Phase1Batch<BATCH>],
    ) -> WorkResult {
        let (kernel, steps) = (self.kernel, self.steps);
        let mut choices =
            steps.after(from.run) & self.phase2.pass.variants.permitted[task.variant][0];
        if from.depth == 0 && task.premoves > 0 {
            choices &= self.first_premoves;
        }
        if from.depth < task.fixed {
            choices &= 1 << task.beginning[from.depth];
        }
        kernel.enter(
            #[inline(always)]
            || {
                for step in set_bits(choices) {
                    let turn = steps.list[step].turn();
                    let state = kernel.then(from.state, kernel.load(turn.cubies()));
                    let run = steps.runs[usize::from(from.run)][step];
                    let prefix =
                        Prefix { state, path: from.path.then(turn), run, depth: from.depth + 1 };
                    self.push_root(task, prefix, batches)?;
                }
                Ok(())
            },
        )
    }

    /// Empties the last of `batches` into the one before it, or into phase 2.
    fn expand<const BATCH: usize>(&mut self, batches: &mut [Phase1Batch<BATCH>]) -> WorkResult {
        let Some((batch, below)) = batches.split_last_mut() else { return Ok(()) };
        let nodes = &batch.nodes[..core::mem::take(&mut batch.count)];
        if !self.phase2.is_wanted() {
            return Err(EarlyExit::NothingWanted);
        }
        self.phase2.spend(nodes.len())?;
        let Some(left) = below.len().checked_sub(1) else {
            return self.phase2.solve_leaves(self.kernel, nodes);
        };
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut children = ChildList::<BATCH>::EMPTY;
                let children = children.list(self.steps.all().len(), nodes, self.step_filter(left));
                let mut children = match self.pruning.bloom_filter(left) {
                    Some(filter) => {
                        self.phase2.spend(children.len())?;
                        self.prune(filter, nodes, children)
                    }
                    None => children,
                };
                while !children.is_empty() {
                    let next = &mut below[left];
                    let free = &mut next.nodes[next.count..];
                    let taken = free.len().min(children.len());
                    for (free, &[parent, step]) in free.iter_mut().zip(&children[..taken]) {
                        *free = self.child(&nodes[usize::from(parent)], step, left == 0);
                    }
                    children = &children[taken..];
                    next.count += taken;
                    if next.count == BATCH {
                        self.expand(below)?;
                    }
                }
                Ok(())
            },
        )
    }

    /// Gives the steps of a node, in its frame, after which phase 1 may end in `left` more.
    #[inline(always)]
    fn step_filter(&self, left: usize) -> impl Fn(&Phase1Node) -> u64 + use<'a, K, P> {
        let (pruning, steps) = (self.pruning, self.steps);
        let permitted = self.phase2.pass.variants.permitted.as_flattened();
        // A phase 1 that ends with a phase-2 step repeats a shorter one, which was tried already.
        let useful = if left == 0 { steps.non_phase2.bits() } else { u64::MAX };
        #[inline(always)]
        move |node| {
            let frame = usize::from(node.frame);
            pruning.steps_within(node.indices, left as u8 + 1)
                & steps.followers[usize::from(node.run)][frame % SYMMETRIES].bits()
                & permitted[frame]
                & useful
        }
    }

    /// Keeps the children that `filter` may contain. Short loops let more of its reads overlap.
    #[inline(always)]
    fn prune<'c>(
        &self,
        filter: BloomFilter<'_>,
        nodes: &[Phase1Node],
        children: &'c mut [[u8; 2]],
    ) -> &'c [[u8; 2]] {
        let mut keys = [0; 128];
        let mut count = 0;
        for start in (0..children.len()).step_by(keys.len()) {
            for (key, &[parent, step]) in keys.iter_mut().zip(&children[start..]) {
                let parent = &nodes[usize::from(parent)];
                let coordinates = self.turned(parent, self.steps.list[self.preimage(parent, step)]);
                *key = bloom_key(coordinates);
                self.kernel.prefetch(
                    bytemuck::must_cast_slice(filter.0),
                    BloomFilter::word_and_bits(*key).0 * 4,
                );
            }
            for (index, &key) in (start..children.len()).zip(&keys) {
                children[count] = children[index];
                count += usize::from(filter.may_contain(key));
            }
        }
        &children[..count]
    }

    /// Maps `step` from the frame of `parent` back to that of its variant.
    #[inline(always)]
    fn preimage(&self, parent: &Phase1Node, step: u8) -> usize {
        self.steps.preimages[usize::from(parent.frame) % SYMMETRIES][usize::from(step)].into()
    }

    #[inline(always)]
    fn turned(&self, parent: &Phase1Node, step: PhaseStep) -> Phase1Coordinates {
        let coordinates = MOVE_TABLES.turn_phase1(parent.coordinates, step.columns[0]);
        if self.turns_two_faces {
            MOVE_TABLES.turn_phase1(coordinates, step.columns[1])
        } else {
            coordinates
        }
    }

    #[inline(always)]
    fn child(&self, parent: &Phase1Node, step_in_frame: u8, is_leaf: bool) -> Phase1Node {
        let index = self.preimage(parent, step_in_frame);
        let step = self.steps.list[index];
        let (path, run) =
            (parent.path.then(step.turn()), self.steps.runs[usize::from(parent.run)][index]);
        if is_leaf {
            return Phase1Node { path, run, ..*parent };
        }
        let coordinates = self.turned(parent, step);
        let (indices, symmetry) = self.pruning.locate(self.kernel, coordinates);
        Phase1Node { path, indices, coordinates, run, frame: parent.frame & 0xf0 | symmetry as u8 }
    }
}

#[inline(always)]
fn bloom_key(of: Phase1Coordinates) -> u32 {
    let slice = MOVE_TABLES.slice_class(of);
    BloomFilter::key(MOVE_TABLES, of, slice.class, slice.symmetry)
}
