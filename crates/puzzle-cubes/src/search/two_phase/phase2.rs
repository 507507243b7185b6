//! From the end of phase 1 to the solved cube, depth first but a batch at a time.

use puzzle_base::Gauge;

use super::super::Tables;
use super::super::hunt::{Flow, Hunt};
use super::bounds::Bounds;
use super::path::Path;
use super::phase1::Node;
use super::round::Round;
use super::view::{VIEWS, Views};
use crate::algebra::{AxisTurn, Cubies};
use crate::simd::Kernel;
use crate::tables::ATLAS;
use crate::tables::atlas::Arrangement;
use crate::tables::steps::{Steps, members};

/// The most steps that phase 2 has to choose from, which is more than the twins of a step.
const MOST_CHOICES: usize = 21;
const BATCH: usize = 128;

/// A state of phase 2. The first of a line is a leaf of phase 1, with a twin for its first pre-move.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
struct Try {
    entry: u32,
    arrangement: Arrangement,
    run: u8,
    spent: u8,
    view: u8,
    /// Its place in the batch before, or among the leaves, and the step or twin that led from there.
    parent: u8,
    turn: AxisTurn,
}

/// The batches that lead to the one at hand, the latest first.
enum Trail<'a> {
    Leaves(&'a [Node]),
    Batch(&'a [Try], &'a Trail<'a>),
}

pub(super) struct Finisher<'a, 'h> {
    hunt: &'a Hunt<'h>,
    gauge: Gauge<'a>,
    pub(super) round: &'a Round<'a>,
    /// The steps in each path that comes in.
    pub(super) level: usize,
    bounds: Bounds<'a>,
    phase1: &'a Steps,
    steps: &'a Steps,
    permitted: [u64; VIEWS],
    turns_two_faces: bool,
}

impl<'a, 'h> Finisher<'a, 'h> {
    pub(super) fn new(hunt: &'a Hunt<'h>, tables: &Tables<'a>, round: &'a Round<'a>) -> Self {
        let steps = tables.compact.phase2;
        Self {
            hunt,
            gauge: hunt.meter.gauge(),
            round,
            level: 0,
            bounds: Bounds::new(tables),
            phase1: tables.compact.phase1,
            steps,
            permitted: core::array::from_fn(|view| round.views.permitted_of(view, steps)),
            turns_two_faces: steps.turns_two_faces(),
        }
    }

    #[inline(always)]
    pub(super) fn is_wanted(&self) -> bool {
        self.round.wants(self.level, self.hunt)
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, nodes: usize) -> Flow {
        self.hunt.spend(&mut self.gauge, nodes)
    }

    /// The most that phase 2 may cost now.
    #[inline(always)]
    fn allowance(&self) -> i32 {
        (self.round.limit(self.hunt) - self.level as i32).min(self.round.phase2_cap)
    }

    /// Tries phase 2 after each of `leaves`.
    pub(super) fn finish<K: Kernel>(&mut self, kernel: K, leaves: &[Node]) -> Flow {
        let (bounds, allowance) = (self.bounds, self.allowance());
        self.in_batches(
            kernel,
            &Trail::Leaves(leaves),
            leaves,
            #[inline(always)]
            |this, parent, leaf, room| {
                let (mut count, view) = (0, leaf.path.origin(this.level).0 as u8);
                this.each_twin(
                    kernel,
                    leaf.path,
                    #[inline(always)]
                    |turn, state| {
                        let arrangement = ATLAS.arrangement(kernel.ranks(state));
                        room[count] = Try {
                            entry: 0,
                            arrangement,
                            run: leaf.run,
                            spent: 0,
                            view,
                            parent,
                            turn,
                        };
                        count += usize::from(bounds.by_corners(arrangement) <= allowance);
                    },
                );
                count
            },
        )
    }

    /// Tries every step after each of `tries`, which `trail` led to.
    fn descend<K: Kernel>(&mut self, kernel: K, tries: &[Try], trail: &Trail<'_>) -> Flow {
        let (steps, bounds, allowance) = (self.steps, self.bounds, self.allowance());
        self.in_batches(
            kernel,
            &Trail::Batch(tries, trail),
            tries,
            #[inline(always)]
            |this, parent, from, room| {
                if from.arrangement.is_solved() {
                    this.report(from, trail);
                    return 0;
                }
                let mut count = 0;
                for index in members(steps.after(from.run) & this.permitted[usize::from(from.view)])
                {
                    let step = steps.list[index];
                    let mut arrangement = ATLAS.rearranged(from.arrangement, step.columns[0]);
                    if this.turns_two_faces {
                        arrangement = ATLAS.rearranged(arrangement, step.columns[1]);
                    }
                    let (run, spent) =
                        (steps.runs[usize::from(from.run)][index], from.spent + step.cost);
                    room[count] =
                        Try { arrangement, run, spent, parent, turn: step.turn(), ..*from };
                    count +=
                        usize::from(i32::from(spent) + bounds.by_corners(arrangement) <= allowance);
                }
                count
            },
        )
    }

    /// Fills batches with what `grow` makes of `parents`, sifts each, and descends from the rest.
    #[inline(always)]
    fn in_batches<K: Kernel, P>(
        &mut self,
        kernel: K,
        trail: &Trail<'_>,
        parents: &[P],
        grow: impl Fn(&Self, u8, &P, &mut [Try; MOST_CHOICES]) -> usize,
    ) -> Flow {
        kernel.enter(
            #[inline(always)]
            || {
                let mut batch = [Try::default(); BATCH];
                let mut next = 0;
                while next < parents.len() && self.is_wanted() {
                    let (first, mut count) = (next, 0);
                    while let (Some(parent), Some(room)) =
                        (parents.get(next), batch[count..].first_chunk_mut())
                    {
                        count += grow(self, next as u8, parent, room);
                        next += 1;
                    }
                    self.spend(next - first + count)?;
                    let kept = self.sift(kernel, &mut batch[..count], |arrangement| arrangement);
                    let kept = self.sift(
                        kernel,
                        kept,
                        #[inline(always)]
                        |arrangement| ATLAS.inverted(arrangement),
                    );
                    if !kept.is_empty() {
                        self.descend(kernel, kept, trail)?;
                    }
                }
                Ok(())
            },
        )
    }

    /// Keeps the tries that, when `seen` so, the stronger bound allows. All are fetched before any
    /// is read.
    #[inline(always)]
    fn sift<'t>(
        &self,
        kernel: impl Kernel,
        tries: &'t mut [Try],
        seen: impl Fn(Arrangement) -> Arrangement,
    ) -> &'t mut [Try] {
        let (bounds, allowance) = (self.bounds, self.allowance());
        for one in &mut *tries {
            one.entry = bounds.locate(kernel, seen(one.arrangement));
        }
        let mut count = 0;
        for index in 0..tries.len() {
            let one = tries[index];
            tries[count] = one;
            count += usize::from(i32::from(one.spent) + bounds.by_edges(one.entry) <= allowance);
        }
        &mut tries[..count]
    }

    /// Gives `each` the state at the end of `path`, once for each twin of its first pre-move.
    #[inline(always)]
    fn each_twin<K: Kernel>(
        &self,
        kernel: K,
        mut path: Path,
        mut each: impl FnMut(AxisTurn, K::State),
    ) {
        let (view, premoves) = path.origin(self.level);
        let before = |cubies, rest| kernel.permute(kernel.load(cubies), rest);
        let mut state = kernel.load(&Cubies::SOLVED);
        for _ in premoves..self.level {
            state = before(path.pop().cubies(), state);
        }
        state = before(&self.round.views.states[view], state);
        if premoves == 0 {
            return each(AxisTurn::default(), state);
        }
        for _ in 1..premoves {
            state = before(path.pop().cubies(), state);
        }
        let twins = self.phase1.twins[path.pop().index()].bits();
        for twin in members(twins & self.round.views.permitted[view][0]) {
            let twin = self.phase1.list[twin].turn();
            each(twin, before(twin.cubies(), state));
        }
    }

    #[cold]
    fn report<'t>(&self, mut solved: &'t Try, mut trail: &'t Trail<'t>) {
        let mut backwards = [AxisTurn::default(); super::MOST_STEPS];
        let mut depth = 0;
        let path = loop {
            match *trail {
                Trail::Leaves(leaves) => break leaves[usize::from(solved.parent)].path,
                Trail::Batch(tries, before) => {
                    backwards[depth] = solved.turn;
                    (solved, trail, depth) =
                        (&tries[usize::from(solved.parent)], before, depth + 1);
                }
            }
        };
        let (view, premoves) = path.origin(self.level);
        let step = |number| path.step(number, self.level);
        let turns =
            (premoves..self.level).map(step).chain(backwards[..depth].iter().rev().copied()).chain(
                (0..premoves).map(|number| if number == 0 { solved.turn } else { step(number) }),
            );
        self.hunt.offer(&Views::translate(view, turns));
    }
}
