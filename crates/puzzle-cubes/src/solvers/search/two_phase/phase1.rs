//! Lists the phase-1 solutions of one length, and hands them to phase 2.
//!
//! Nodes wait in one batch for each number of steps left, and a batch is expanded when it is full.
//! So the loops are long and free of unpredictable branches, and many table reads are under way
//! at once.

use puzzle_cube_algebra::bit_set::set_bits;
use puzzle_cube_algebra::tables::move_tables::{Phase1Coordinates, SYMMETRIES};
use puzzle_cube_algebra::tables::phase_moves::{MAX_STEPS, NO_RUN, PhaseMoves};

use super::child_list::{Child, ChildList, Probes};
use super::packed_path::PackedPath;
use super::pass::{Pass, Phase1Task};
use super::phase1_node::Phase1Node;
use super::phase1_pruning::Phase1Pruning;
use super::phase2::Phase2Search;
use crate::model::Cubies;
use crate::solvers::search::shared_search::{EarlyExit, SharedSearch, WorkResult};
use crate::solvers::simd::Kernel;
use crate::solvers::tables::metric_tables::MetricTables;

/// The nodes that have the same number of steps left.
#[derive(Clone, Copy)]
pub(super) struct Phase1Batch<S, const BATCH: usize> {
    nodes: [Phase1Node<S>; BATCH],
    count: usize,
}

impl<S: Copy + Default, const BATCH: usize> Phase1Batch<S, BATCH> {
    pub(super) fn new() -> Self {
        Self { nodes: [Phase1Node::default(); BATCH], count: 0 }
    }
}

pub(super) struct Phase1Search<'a, 'h, K, P> {
    kernel: K,
    pruning: P,
    steps: &'a PhaseMoves,
    /// The first pre-moves that are tried: one of each set of equivalent ones. Phase 2 tries the
    /// rest.
    first_premoves: u64,
    probes: Probes,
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
            probes: Probes::EMPTY,
            phase2: Phase2Search::new(shared, tables, pass),
        }
    }

    /// Starts on `task`. Some of its nodes may stay in `batches` until the next [`Self::flush`].
    pub(super) fn start_task<const BATCH: usize>(
        &mut self,
        task: Phase1Task,
        batches: &mut [Phase1Batch<P::State, BATCH>],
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
        batches: &mut [Phase1Batch<P::State, BATCH>],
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
        batches: &mut [Phase1Batch<P::State, BATCH>],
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
        let (state, symmetry) = self.pruning.locate(coordinates);
        self.pruning.prefetch(self.kernel, state);
        let frame = (task.variant * SYMMETRIES + symmetry) as u8;
        let batch = &mut batches[left];
        batch.nodes[batch.count] = Phase1Node { path: prefix.path, state, run: prefix.run, frame };
        batch.count += 1;
        if batch.count == BATCH { self.expand(&mut batches[..=left]) } else { Ok(()) }
    }

    fn extend_prefix<const BATCH: usize>(
        &mut self,
        task: &Phase1Task,
        from: &Prefix<K::State>,
        batches: &mut [Phase1Batch<P::State, BATCH>],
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
                if from.depth + 1 == task.premoves && task.premoves >= task.fixed {
                    self.phase2.spend(choices.count_ones() as usize)?;
                    choices = self.filter_last_premoves(task, from.state, choices);
                }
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

    /// Those of `choices` that the Bloom filter allows as the last pre-move, after `earlier` ones.
    #[inline(always)]
    fn filter_last_premoves(&self, task: &Phase1Task, earlier: K::State, choices: u64) -> u64 {
        let left = task.phase1_length - task.premoves;
        let Some((filter, key)) = self.pruning.bloom_filter(left) else { return choices };
        let kernel = self.kernel;
        let scramble = kernel.load(&self.phase2.pass.variants.states[task.variant]);
        let mut keys = [0; MAX_STEPS];
        for step in set_bits(choices) {
            let premoves = kernel.then(earlier, kernel.load(self.steps.list[step].turn().cubies()));
            let root = kernel.phase1_coordinates(kernel.then(premoves, scramble));
            keys[step] = key(self.pruning.locate(root).0);
        }
        let mut allowed = 0;
        for step in set_bits(choices) {
            allowed |= u64::from(filter.may_contain(keys[step])) << step;
        }
        allowed
    }

    /// Empties the last of `batches` into the one before it, or into phase 2.
    fn expand<const BATCH: usize>(
        &mut self,
        batches: &mut [Phase1Batch<P::State, BATCH>],
    ) -> WorkResult {
        let Some((batch, below)) = batches.split_last_mut() else { return Ok(()) };
        let nodes = &batch.nodes[..core::mem::take(&mut batch.count)];
        if !self.phase2.is_wanted() {
            return Err(EarlyExit::NothingWanted);
        }
        self.phase2.spend(nodes.len())?;
        let Some(left) = below.len().checked_sub(1) else {
            return self.solve_leaves(&batch.nodes, nodes.len());
        };
        let pruning = self.pruning;
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut sets = [0; BATCH];
                for (set, node) in sets.iter_mut().zip(nodes) {
                    *set = self.steps_to_try(node, left);
                }
                let mut list = ChildList::new(&sets[..nodes.len()]);
                while !list.is_done() {
                    let children = if let Some((filter, key)) = pruning.bloom_filter(left) {
                        let (kept, tested) = list.list_filtered(
                            nodes,
                            filter,
                            &mut self.probes,
                            #[inline(always)]
                            |node, step| key(pruning.turn(node, step).0),
                        );
                        self.phase2.spend(tested)?;
                        kept
                    } else {
                        list.list(self.steps.all().len())
                    };
                    self.push_children(nodes, children, below)?;
                }
                Ok(())
            },
        )
    }

    /// Hands the first `count` of `nodes` to phase 2. Inlined, its copy of them would enlarge every
    /// frame of the recursion.
    #[inline(never)]
    fn solve_leaves<const BATCH: usize>(
        &mut self,
        nodes: &[Phase1Node<P::State>; BATCH],
        count: usize,
    ) -> WorkResult {
        let leaves = nodes.each_ref().map(Phase1Node::to_leaf);
        self.phase2.solve_leaves(self.kernel, &leaves[..count])
    }

    /// The steps of `node`, in its frame, after which phase 1 may end in `left` more.
    #[inline(always)]
    fn steps_to_try(&self, node: &Phase1Node<P::State>, left: usize) -> u64 {
        let permitted = self.phase2.pass.variants.permitted.as_flattened();
        // A phase 1 that ends with a phase-2 step repeats a shorter one, which was tried already.
        let useful = if left == 0 { self.steps.non_phase2.bits() } else { u64::MAX };
        self.pruning.steps_within(node.state, left as u8 + 1)
            & self.steps.followers[usize::from(node.run)][node.symmetry()].bits()
            & permitted[usize::from(node.frame)]
            & useful
    }

    /// Queues `children` of `nodes` in the last of `batches`, and expands it whenever it is full.
    #[inline(always)]
    fn push_children<const BATCH: usize>(
        &mut self,
        nodes: &[Phase1Node<P::State>],
        mut children: &[Child],
        batches: &mut [Phase1Batch<P::State, BATCH>],
    ) -> WorkResult {
        let left = batches.len() - 1;
        while !children.is_empty() {
            let batch = &mut batches[left];
            let free = &mut batch.nodes[batch.count..];
            let taken = free.len().min(children.len());
            for (free, &[parent, step]) in free.iter_mut().zip(children) {
                *free = self.child(&nodes[usize::from(parent)], step.into(), left == 0);
            }
            children = &children[taken..];
            batch.count += taken;
            if batch.count == BATCH {
                self.expand(batches)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn child(
        &self,
        parent: &Phase1Node<P::State>,
        step_in_frame: usize,
        is_leaf: bool,
    ) -> Phase1Node<P::State> {
        let step = usize::from(self.steps.preimages[parent.symmetry()][step_in_frame]);
        let path = parent.path.then(self.steps.list[step].turn());
        let run = self.steps.runs[usize::from(parent.run)][step];
        if is_leaf {
            return Phase1Node { path, run, ..*parent };
        }
        let (state, symmetry) = self.pruning.turn(parent, step_in_frame);
        self.pruning.prefetch(self.kernel, state);
        Phase1Node { path, state, run, frame: parent.frame & 0xf0 | symmetry as u8 }
    }
}
