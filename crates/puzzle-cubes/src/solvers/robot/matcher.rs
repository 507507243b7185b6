//! Looks for an entry and a finish that solve the cube between an opening and a closing.

use alloc::vec::Vec;

use super::keys::{entry_key, finish_key, places};
use super::path::Path;
use super::path_table::{Buckets, Slot};
use super::tables::Tables;
use crate::model::{AxisTurn, Cubies, Symmetry};
use crate::robots::step_image;
use crate::solvers::simd::Kernel;
use crate::solvers::tables::built_in::MOVE_TABLES;

/// The cubes whose reads of memory overlap.
const BATCH: usize = 256;
/// To work out what a solution costs takes about as long as this many nodes.
const SOLUTION_NODES: usize = 1000;

/// A cube, and the paths that it lies between. The closing is walked backward.
#[derive(Clone, Copy)]
struct Middle<S> {
    cube: S,
    opening: Path,
    closing: Path,
}

/// A cube that an entry has taken to the subgroup, and where its finish would be.
#[derive(Clone, Copy)]
struct Entered {
    middle: u8,
    /// From the entry as it is stored to the entry as it is made.
    symmetry: Symmetry,
    entry: Path,
    /// With and without a half turn before the closing, and one after the entry.
    slots: [Slot; 4],
}

pub(super) struct Matcher<'a, K: Kernel> {
    kernel: K,
    entries: Buckets<'a>,
    finishes: Buckets<'a>,
    middles: Vec<Middle<K::State>>,
    entered: Vec<Entered>,
}

impl<'a, K: Kernel> Matcher<'a, K> {
    pub(super) fn new(kernel: K, tables: &'a Tables) -> Self {
        let (entries, finishes) = (tables.entries.buckets(), tables.finishes.buckets());
        Self { kernel, entries, finishes, middles: Vec::with_capacity(BATCH), entered: Vec::new() }
    }

    /// Adds `cube` to the batch, and says whether that is full.
    #[inline(always)]
    pub(super) fn push(&mut self, cube: K::State, opening: Path, closing: Path) -> bool {
        self.middles.push(Middle { cube, opening, closing });
        self.middles.len() == BATCH
    }

    /// Gives `found` the steps of each solution in the batch, and returns the nodes that it took.
    pub(super) fn flush(&mut self, found: &mut impl FnMut(Vec<AxisTurn>)) -> u64 {
        self.kernel.enter(
            #[inline(always)]
            || {
                self.enter_subgroup();
                let mut nodes = self.middles.len() + 4 * self.entered.len();
                for entered in &self.entered {
                    for (variation, &slot) in entered.slots.iter().enumerate() {
                        for (finish, _) in self.finishes.get(slot) {
                            if let Some(steps) = self.solution(entered, variation, finish) {
                                nodes += SOLUTION_NODES;
                                found(steps);
                            }
                        }
                    }
                }
                self.middles.clear();
                nodes as u64
            },
        )
    }

    /// Looks up the entries of the batch, and starts to fetch the finishes after them.
    #[inline(always)]
    fn enter_subgroup(&mut self) {
        let mut keys = [(Slot::default(), 0); BATCH];
        let keys = &mut keys[..self.middles.len()];
        for (middle, place) in self.middles.iter().zip(&mut *keys) {
            let (key, symmetry) = entry_key(self.kernel, middle.cube);
            *place = (self.entries.slot(key), symmetry);
        }
        // The reads overlap only in a loop that does little else.
        for &(slot, _) in &*keys {
            self.entries.prefetch(slot);
        }
        let (mut hits, mut count) = ([0; BATCH], 0);
        for (index, &(slot, _)) in keys.iter().enumerate() {
            hits[count % BATCH] = index as u8;
            count += usize::from(self.entries.has(slot));
        }
        self.entered.clear();
        for &index in &hits[..count] {
            let (middle, (slot, reduced_by)) =
                (&self.middles[usize::from(index)], keys[usize::from(index)]);
            let back = usize::from(MOVE_TABLES.quotients[usize::from(reduced_by)][0]);
            for (entry, stored) in self.entries.get(slot) {
                let symmetry = Symmetry::from_index(MOVE_TABLES.products[stored][back].into());
                let mut slots = [Slot::default(); 4];
                for (slot, cube) in slots.iter_mut().zip(self.variations(middle, entry, symmetry)) {
                    *slot = self.finishes.slot(finish_key(self.kernel, cube));
                }
                self.entered.push(Entered { middle: index, symmetry, entry, slots });
            }
        }
        self.entered.iter().flat_map(|it| it.slots).for_each(|slot| self.finishes.prefetch(slot));
    }

    /// Where the pieces of `middle` are after `entry`.
    ///
    /// An entry that ends with `R` stands for the one with `R'` too, and so does a closing that
    /// starts with it. That makes four variations, by a half turn at either end.
    #[inline(always)]
    fn variations(
        &self,
        middle: &Middle<K::State>,
        entry: Path,
        symmetry: Symmetry,
    ) -> [K::State; 4] {
        let kernel = self.kernel;
        let (mut cube, mut last) = (middle.cube, None);
        for step in entry.undoing() {
            let step = step_image(symmetry, step);
            (cube, last) = (kernel.permute(cube, kernel.load(step.cubies())), Some(step));
        }
        let effect =
            |step: Option<_>| step.and_then(doubled).map_or(&Cubies::SOLVED, AxisTurn::cubies);
        let (before, after) =
            (kernel.load(effect(middle.closing.backward().next())), kernel.load(effect(last)));
        let turned = kernel.permute(cube, after);
        [cube, turned, kernel.permute(before, cube), kernel.permute(before, turned)]
    }

    /// The whole solution with `finish`, unless that is a path of another key.
    #[inline(always)]
    fn solution(&self, entered: &Entered, variation: usize, finish: Path) -> Option<Vec<AxisTurn>> {
        let (kernel, middle) = (self.kernel, &self.middles[usize::from(entered.middle)]);
        let mut cube = self.variations(middle, entered.entry, entered.symmetry)[variation];
        for step in finish.undoing() {
            cube = kernel.permute(cube, kernel.load(step.cubies()));
        }
        if places(kernel, cube) != places(kernel, kernel.load(&Cubies::SOLVED)) {
            return None;
        }
        let mut steps = middle.opening.steps();
        steps.extend(entered.entry.undoing().map(|step| step_image(entered.symmetry, step)));
        let after = steps.last().filter(|_| variation % 2 == 1 && entered.entry != Path::default());
        steps.extend(after.copied().and_then(doubled));
        steps.extend(finish.undoing());
        steps.extend(middle.closing.backward().next().filter(|_| variation >= 2).and_then(doubled));
        steps.extend(middle.closing.undoing());
        Some(steps)
    }
}

/// A half turn of each face that `step` turns by a quarter.
#[inline(always)]
fn doubled(step: AxisTurn) -> Option<AxisTurn> {
    step.merge(step)
}
