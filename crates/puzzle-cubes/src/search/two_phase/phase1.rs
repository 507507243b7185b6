//! The walk through the phase-1 solutions of a level.
//!
//! Nodes wait in one batch for each number of steps left, and a batch is expanded when it is full.
//! So the loops are long and free of unpredictable branches, and many table reads are under way
//! at once.

use super::super::Tables;
use super::super::hunt::{End, Flow, Hunt};
use super::children::Children;
use super::guide::{Guide, Slot};
use super::path::Path;
use super::phase2::Finisher;
use super::round::{Round, Task};
use crate::algebra::Cubies;
use crate::simd::Kernel;
use crate::tables::ATLAS;
use crate::tables::atlas::{Orientation, SYMMETRIES};
use crate::tables::sieve::Sieve;
use crate::tables::steps::{NO_RUN, Step, Steps, members};

/// The deepest level, which is what a [`Path`] holds.
pub(in crate::search) const MOST_STEPS: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) path: Path,
    slot: Slot,
    orientation: Orientation,
    pub(super) run: u8,
    /// The view, and under it the symmetry of the slot.
    frame: u8,
}

/// The nodes that have the same number of steps left.
#[derive(Clone, Copy)]
pub(super) struct Level<const BATCH: usize> {
    nodes: [Node; BATCH],
    count: usize,
}

impl Node {
    pub(super) const BLANK: Self = {
        let orientation = Orientation { twist: 0, flip: 0, slice: 0 };
        Self { path: Path::new(0, 0), slot: [0; 2], orientation, run: 0, frame: 0 }
    };
}

impl<const BATCH: usize> Level<BATCH> {
    pub(super) const EMPTY: Self = Self { nodes: [Node::BLANK; BATCH], count: 0 };
}

pub(super) struct Walker<'a, 'h, K, G> {
    kernel: K,
    guide: G,
    steps: &'a Steps,
    /// The first pre-moves that are tried. Each stands for its twins too.
    openers: u64,
    turns_two_faces: bool,
    finisher: Finisher<'a, 'h>,
}

/// A sequence of steps, while it is still short enough to be followed on a whole state.
#[derive(Clone, Copy)]
struct Sprout<S> {
    state: S,
    path: Path,
    run: u8,
    depth: usize,
}

impl<'a, 'h, K: Kernel, G: Guide> Walker<'a, 'h, K, G> {
    pub(super) fn new(
        kernel: K,
        guide: G,
        hunt: &'a Hunt<'h>,
        tables: &Tables<'a>,
        round: &'a Round<'a>,
    ) -> Self {
        let steps = tables.compact.phase1;
        let first_twins = members(steps.leaving.bits()).map(|step| {
            1 << steps.twins[usize::from(steps.list[step].turn)].bits().trailing_zeros()
        });
        Self {
            kernel,
            guide,
            steps,
            openers: first_twins.fold(0, |set, step| set | step),
            turns_two_faces: steps.turns_two_faces(),
            finisher: Finisher::new(hunt, tables, round),
        }
    }

    /// Starts on `task`. Some of its nodes may stay in `levels` until the next [`Walker::flush`].
    pub(super) fn take_on<const BATCH: usize>(
        &mut self,
        task: Task,
        levels: &mut [Level<BATCH>],
    ) -> Flow {
        if task.level != self.finisher.level {
            self.flush(levels)?;
            self.finisher.level = task.level;
        }
        let kernel = self.kernel;
        kernel.enter(
            #[inline(always)]
            || {
                let path = Path::new(task.view, task.premoves);
                let seed =
                    Sprout { state: kernel.load(&Cubies::SOLVED), path, run: NO_RUN, depth: 0 };
                self.plant(&task, seed, levels)
            },
        )?;
        // In the first levels, the few leaves would wait in half-full batches for the whole search.
        if task.fixed == 0 { self.flush(levels) } else { Ok(()) }
    }

    /// Finishes every node that waits.
    pub(super) fn flush<const BATCH: usize>(&mut self, levels: &mut [Level<BATCH>]) -> Flow {
        (0..levels.len()).rev().try_for_each(|left| match levels[left].count {
            0 => Ok(()),
            _ => self.expand(&mut levels[..=left]),
        })
    }

    /// Makes a node of `sprout` if its pre-moves and its task's beginning are done, else grows it.
    #[inline(always)]
    fn plant<const BATCH: usize>(
        &mut self,
        task: &Task,
        mut sprout: Sprout<K::State>,
        levels: &mut [Level<BATCH>],
    ) -> Flow {
        if sprout.depth == task.premoves {
            let scramble = self.kernel.load(&self.finisher.round.views.states[task.view]);
            sprout =
                Sprout { state: self.kernel.then(sprout.state, scramble), run: NO_RUN, ..sprout };
        }
        if sprout.depth < task.premoves.max(task.fixed) {
            return self.grow(task, &sprout, levels);
        }
        let left = task.level - sprout.depth;
        let orientation = self.kernel.orientation(sprout.state);
        if left == 0 && orientation != Orientation::default() {
            return Ok(());
        }
        let (slot, symmetry) = self.guide.locate(self.kernel, orientation);
        let frame = (task.view * SYMMETRIES + symmetry) as u8;
        let level = &mut levels[left];
        level.nodes[level.count] =
            Node { path: sprout.path, slot, orientation, run: sprout.run, frame };
        level.count += 1;
        if level.count == BATCH { self.expand(&mut levels[..=left]) } else { Ok(()) }
    }

    fn grow<const BATCH: usize>(
        &mut self,
        task: &Task,
        from: &Sprout<K::State>,
        levels: &mut [Level<BATCH>],
    ) -> Flow {
        let (kernel, steps) = (self.kernel, self.steps);
        let mut choices = steps.after(from.run) & self.finisher.round.views.permitted[task.view][0];
        if from.depth == 0 && task.premoves > 0 {
            choices &= self.openers;
        }
        if from.depth < task.fixed {
            choices &= 1 << task.beginning[from.depth];
        }
        kernel.enter(
            #[inline(always)]
            || {
                for step in members(choices) {
                    let turn = steps.list[step].turn();
                    let state = kernel.then(from.state, kernel.load(turn.cubies()));
                    let run = steps.runs[usize::from(from.run)][step];
                    let sprout =
                        Sprout { state, path: from.path.then(turn), run, depth: from.depth + 1 };
                    self.plant(task, sprout, levels)?;
                }
                Ok(())
            },
        )
    }

    /// Empties the last of `levels` into the one before it, or into phase 2.
    fn expand<const BATCH: usize>(&mut self, levels: &mut [Level<BATCH>]) -> Flow {
        let Some((level, below)) = levels.split_last_mut() else { return Ok(()) };
        let nodes = &level.nodes[..core::mem::take(&mut level.count)];
        if !self.finisher.is_wanted() {
            return Err(End::Enough);
        }
        self.finisher.spend(nodes.len())?;
        let Some(left) = below.len().checked_sub(1) else {
            return self.finisher.finish(self.kernel, nodes);
        };
        self.kernel.enter(
            #[inline(always)]
            || {
                let mut children = Children::<BATCH>::EMPTY;
                let children = children.list(self.steps.all().len(), nodes, self.chooser(left));
                let mut children = match self.guide.sieve(left) {
                    Some(sieve) => {
                        self.finisher.spend(children.len())?;
                        self.sift(sieve, nodes, children)
                    }
                    None => children,
                };
                while !children.is_empty() {
                    let next = &mut below[left];
                    let room = &mut next.nodes[next.count..];
                    let taken = room.len().min(children.len());
                    for (room, &[parent, step]) in room.iter_mut().zip(&children[..taken]) {
                        *room = self.child(&nodes[usize::from(parent)], step, left == 0);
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
    fn chooser(&self, left: usize) -> impl Fn(&Node) -> u64 + use<'a, K, G> {
        let (guide, steps) = (self.guide, self.steps);
        let permitted = self.finisher.round.views.permitted.as_flattened();
        // If the last step could belong to phase 2, a lower level has been there already.
        let useful = if left == 0 { steps.leaving.bits() } else { u64::MAX };
        #[inline(always)]
        move |node| {
            let frame = usize::from(node.frame);
            guide.within(node.slot, left as u8 + 1)
                & steps.followers[usize::from(node.run)][frame % SYMMETRIES].bits()
                & permitted[frame]
                & useful
        }
    }

    /// Keeps the children that `sieve` admits. Short loops keep more of its reads under way.
    #[inline(always)]
    fn sift<'c>(
        &self,
        sieve: Sieve<'_>,
        nodes: &[Node],
        children: &'c mut [[u8; 2]],
    ) -> &'c [[u8; 2]] {
        let mut keys = [0; 128];
        let mut count = 0;
        for start in (0..children.len()).step_by(keys.len()) {
            for (key, &[parent, step]) in keys.iter_mut().zip(&children[start..]) {
                let parent = &nodes[usize::from(parent)];
                let orientation = self.turned(parent, self.steps.list[self.original(parent, step)]);
                let slice = ATLAS.slice_class(orientation);
                *key = Sieve::key(ATLAS, orientation, slice.class, slice.symmetry);
                self.kernel.prefetch(bytemuck::must_cast_slice(sieve.0), Sieve::place(*key).0 * 4);
            }
            for (index, &key) in (start..children.len()).zip(&keys) {
                children[count] = children[index];
                count += usize::from(sieve.admits(key));
            }
        }
        &children[..count]
    }

    /// The step that `parent` sees in its frame as `step`.
    #[inline(always)]
    fn original(&self, parent: &Node, step: u8) -> usize {
        self.steps.originals[usize::from(parent.frame) % SYMMETRIES][usize::from(step)].into()
    }

    #[inline(always)]
    fn turned(&self, parent: &Node, step: Step) -> Orientation {
        let orientation = ATLAS.turned(parent.orientation, step.columns[0]);
        if self.turns_two_faces { ATLAS.turned(orientation, step.columns[1]) } else { orientation }
    }

    #[inline(always)]
    fn child(&self, parent: &Node, step_in_frame: u8, is_leaf: bool) -> Node {
        let index = self.original(parent, step_in_frame);
        let step = self.steps.list[index];
        let (path, run) =
            (parent.path.then(step.turn()), self.steps.runs[usize::from(parent.run)][index]);
        if is_leaf {
            return Node { path, run, ..*parent };
        }
        let orientation = self.turned(parent, step);
        let (slot, symmetry) = self.guide.locate(self.kernel, orientation);
        Node { path, slot, orientation, run, frame: parent.frame & 0xf0 | symmetry as u8 }
    }
}
