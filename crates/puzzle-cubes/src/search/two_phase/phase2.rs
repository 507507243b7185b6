//! From the end of phase 1 to the solved cube.

use puzzle_base::Gauge;

use super::super::Tables;
use super::super::hunt::{Flow, Hunt};
use super::path::Path;
use super::phase1::Node;
use super::round::Round;
use super::view::{VIEWS, Views};
use crate::algebra::{AxisTurn, Cubies};
use crate::simd::Kernel;
use crate::tables::ATLAS;
use crate::tables::atlas::{Arrangement, RANK_CLASSES, SYMMETRIES};
use crate::tables::compact::COSET_ROW;
use crate::tables::coordinates::{RANKS, SLICE_RANKS};
use crate::tables::memory::{Le, nibble};
use crate::tables::steps::{Steps, members};

/// The most steps that phase 2 has to choose from, and the most that it takes.
const MOST_CHOICES: usize = 21;
const MOST_STEPS: usize = super::MOST_STEPS;
/// The most twins that a step has.
const MOST_TWINS: usize = 4;

/// Lower bounds on the cost of phase 2.
#[derive(Clone, Copy)]
struct Bounds<'a> {
    corners: &'a [u8],
    edges: &'a [u8],
    /// What a column of `edges` tells of the corners, and how many columns there are.
    columns: &'a [[Le<2>; SYMMETRIES]; RANK_CLASSES],
    row: usize,
}

impl<'a> Bounds<'a> {
    fn new(tables: &Tables<'a>) -> Self {
        let corners = tables.compact.corners;
        match tables.phase2 {
            Some(edges) => Self { corners, edges, columns: &ATLAS.corner_ranks, row: RANKS },
            None => Self {
                corners,
                edges: tables.compact.edges,
                columns: &ATLAS.corner_cosets,
                row: COSET_ROW,
            },
        }
    }

    #[inline(always)]
    fn by_corners(&self, of: Arrangement) -> i32 {
        let (class, slice) = ATLAS.by_corners(of);
        nibble(self.corners, class * SLICE_RANKS + slice).into()
    }

    #[inline(always)]
    fn by_edges(&self, of: Arrangement) -> i32 {
        nibble(self.edges, self.edge_entry(of)).into()
    }

    #[inline(always)]
    fn edge_entry(&self, of: Arrangement) -> usize {
        let (class, column) = ATLAS.by_edges(of, self.columns);
        class * self.row + column
    }
}

/// One try at phase 2: a leaf of phase 1, with its first pre-move changed to `twin`.
#[derive(Clone, Copy, Default)]
struct Probe {
    arrangement: Arrangement,
    leaf: u8,
    twin: AxisTurn,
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
    /// The try under way: its phase 1, its first pre-move, and its steps so far.
    current: (Path, AxisTurn),
    taken: [AxisTurn; MOST_STEPS],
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
            current: (Path::new(0, 0), AxisTurn::default()),
            taken: [AxisTurn::default(); MOST_STEPS],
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

    /// Tries phase 2 after each of `leaves`. One cheap sieve follows another over the whole batch.
    pub(super) fn finish<K: Kernel, const BATCH: usize>(
        &mut self,
        kernel: K,
        leaves: &[Node],
    ) -> Flow {
        kernel.enter(
            #[inline(always)]
            || {
                let mut probes = [[Probe::default(); MOST_TWINS]; BATCH];
                let probes = probes.as_flattened_mut();
                let (bounds, allowance) = (self.bounds, self.allowance());
                let mut count = 0;
                for (index, leaf) in leaves.iter().enumerate() {
                    self.each_twin(
                        kernel,
                        leaf.path,
                        #[inline(always)]
                        |twin, state| {
                            let arrangement = ATLAS.arrangement(kernel.ranks(state));
                            probes[count] = Probe { arrangement, leaf: index as u8, twin };
                            count += usize::from(bounds.by_corners(arrangement) <= allowance);
                        },
                    );
                }
                let probes = &mut probes[..count];
                for probe in &*probes {
                    kernel.prefetch(bounds.edges, bounds.edge_entry(probe.arrangement) / 2);
                }
                let probes = sift(probes, |probe| bounds.by_edges(probe.arrangement) <= allowance);
                let probes = sift(probes, |probe| {
                    bounds.by_edges(ATLAS.inverted(probe.arrangement)) <= allowance
                });
                self.spend(leaves.len() + count)?;

                for probe in probes {
                    let leaf = &leaves[usize::from(probe.leaf)];
                    let permitted = self.permitted[leaf.path.origin(self.level).0];
                    self.current = (leaf.path, probe.twin);
                    self.descend(probe.arrangement, leaf.run, permitted, 0, 0)?;
                    if !self.is_wanted() {
                        break;
                    }
                }
                Ok(())
            },
        )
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

    /// Depth-first search from `here`, which `depth` steps reached at a cost of `spent`.
    pub(super) fn descend(
        &mut self,
        here: Arrangement,
        run: u8,
        permitted: u64,
        depth: usize,
        spent: i32,
    ) -> Flow {
        if here.is_solved() {
            self.report(depth);
            return Ok(());
        }
        let (steps, bounds, allowance) = (self.steps, self.bounds, self.allowance());
        let choices = steps.after(run) & permitted;
        let mut children = [(Arrangement::default(), 0_u8, 0_i8); MOST_CHOICES];
        let mut count = 0;
        for index in members(choices) {
            let step = steps.list[index];
            let mut child = ATLAS.rearranged(here, step.columns[0]);
            if self.turns_two_faces {
                child = ATLAS.rearranged(child, step.columns[1]);
            }
            let total =
                spent + i32::from(step.cost) + bounds.by_corners(child).max(bounds.by_edges(child));
            children[count] = (child, index as u8, total as i8);
            count += usize::from(total <= allowance);
        }
        self.spend(choices.count_ones() as usize)?;

        for &(child, index, total) in &children[..count] {
            let step = steps.list[usize::from(index)];
            let spent = spent + i32::from(step.cost);
            let total = i32::from(total).max(spent + bounds.by_edges(ATLAS.inverted(child)));
            // The allowance shrinks whenever a solution is found.
            if total <= self.allowance() {
                self.taken[depth] = step.turn();
                let run = steps.runs[usize::from(run)][usize::from(index)];
                self.descend(child, run, permitted, depth + 1, spent)?;
            }
        }
        Ok(())
    }

    #[cold]
    fn report(&self, depth: usize) {
        let (path, twin) = self.current;
        let (view, premoves) = path.origin(self.level);
        let step = |number| path.step(number, self.level);
        let turns = (premoves..self.level)
            .map(step)
            .chain(self.taken[..depth].iter().copied())
            .chain((0..premoves).map(|number| if number == 0 { twin } else { step(number) }));
        self.hunt.offer(&Views::translate(view, turns));
    }
}

/// Moves the items that pass `test` to the front, without a branch on any, and gives those.
#[inline(always)]
fn sift<T: Copy>(items: &mut [T], test: impl Fn(&T) -> bool) -> &mut [T] {
    let mut count = 0;
    for index in 0..items.len() {
        let item = items[index];
        items[count] = item;
        count += usize::from(test(&item));
    }
    &mut items[..count]
}
