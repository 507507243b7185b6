//! A robot's cheapest entries and finishes.
//!
//! Each is found by a walk backward from the solved cube, in which the robot may end in any pose. So
//! a table holds the path that undoes it, under the cube that the path makes.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use puzzle_base::{Activity, Budget, Halt, Meter, Progress};
use puzzle_cube_algebra::tables::bloom_filter::BloomFilter;
use puzzle_search::Memory;

use super::automaton::Automaton;
use super::path::Path;
use super::path_table::{MAX_LENGTH, PathTable, Slot};
use super::walk::{Node, Walk, next_range};
use crate::model::{AxisTurn, Cubies, Symmetry};
use crate::robots::{Rotation, step_image};
use crate::solvers::simd::{Kernel, Portable, with_kernel};
use crate::solvers::tables::built_in::MOVE_TABLES;

/// Entries are told apart from their images by this many of their last steps.
const SYMMETRY_DEPTH: usize = 3;

/// The tables of one robot. Larger ones find quicker plans in the same time.
pub struct Tables {
    pub(super) entries: PathTable,
    pub(super) finishes: PathTable,
}

impl Tables {
    /// The least memory that they take.
    pub const MIN_BYTES: u64 = 1 << 20;
    /// More would hold nothing new: at this size, every coset of phase 1 has an entry.
    pub const MAX_BYTES: u64 = 2 << 30;

    /// The memory that they take.
    pub fn bytes(&self) -> u64 {
        (self.entries.0.len() + self.finishes.0.len()) as u64
    }

    /// Fills `memory` from the walks of `backward`, or as much of it as is to be had.
    pub(super) fn build(
        backward: &Automaton,
        memory: Memory,
        budget: Budget<'_>,
    ) -> Result<Self, Halt> {
        let bytes = memory.bytes.clamp(Self::MIN_BYTES, Self::MAX_BYTES) as usize;
        // Finishes are looked up less often, but must stay in the processor's cache.
        let for_finishes = (bytes / 4).min(tune("FIN", 4) << 20);
        let [mut entries, mut finishes] =
            [bytes - for_finishes, for_finishes].map(|bytes| PathTable(memory.at_most(bytes)));
        let root = Node::root(Cubies::SOLVED, Rotation::NONE);
        let (short, roots) = distinct_entries(backward, root);
        let meter = Meter::new(budget.unlimited());

        with_kernel!(budget.cpu(), |kernel| kernel.enter(
            #[inline(always)]
            || {
                let mut filler = Filler { walk: Walk::new(kernel, backward, MAX_LENGTH), kernel, meter: &meter, width: backward.usual_cost / 4 };
                let finish = |cube| (finish_key(kernel, cube), 0);
                filler.fill(&mut finishes, &[], &[root], AxisTurn::is_phase2_turn, finish)?;
                filler.fill(&mut entries, &short, &roots, |_| true, #[inline(always)] |cube| entry_key(kernel, cube))
            }
        ))?;
        Ok(Self { entries, finishes })
    }
}

impl core::fmt::Debug for Tables {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Tables").field("bytes", &self.bytes()).finish()
    }
}

pub(super) fn tune(name: &str, default: usize) -> usize {
    extern crate std;
    std::env::var(name).map_or(default, |it| it.parse().unwrap())
}

/// The coset of `cube` in phase 1, and the symmetry that it was reduced by.
#[inline(always)]
pub(super) fn entry_key<K: Kernel>(kernel: K, cube: K::State) -> (u32, u8) {
    let coset = kernel.phase1_coordinates(cube);
    let slice = MOVE_TABLES.slice_class(coset);
    (BloomFilter::key(MOVE_TABLES.reduce(coset, slice)), slice.symmetry as u8)
}

/// A hash of where the pieces of `cube` are. Their orientations need mean nothing.
#[inline(always)]
pub(super) fn finish_key<K: Kernel>(kernel: K, cube: K::State) -> u32 {
    let (corners, edges) = places(kernel, cube);
    let hash = (corners.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16 ^ edges).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (hash >> 36) as u32
}

/// The pieces at the corners and at the edges.
#[inline(always)]
pub(super) fn places<K: Kernel>(kernel: K, cube: K::State) -> (u64, u64) {
    const PIECES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let (first, last) = kernel.edge_words(cube);
    (kernel.corner_word(cube) & PIECES, first & PIECES | (u64::from(last) & PIECES) << 4)
}

/// What `step` does to a coset of phase 1 when it is the first to leave the subgroup.
pub(super) fn without_half_turns(step: AxisTurn) -> Option<AxisTurn> {
    AxisTurn::new(step.axis(), step.quarters().map(|quarters| quarters % 2))
}

/// The entries of fewer than [`SYMMETRY_DEPTH`] steps, and those of that many. Of those that a
/// symmetry or a half turn maps to each other, only the cheapest is kept.
fn distinct_entries(backward: &Automaton, root: Node<Cubies>) -> (Vec<Node<Cubies>>, Vec<Node<Cubies>>) {
    let class = |node: &Node<Cubies>| {
        let steps = node.path.steps();
        let image = |symmetry| {
            let mut image: Vec<_> = steps.iter().map(|&it| Some(step_image(symmetry, it))).collect();
            image[0] = image[0].and_then(without_half_turns);
            image
        };
        Symmetry::ud_preserving().map(image).min()
    };
    let (mut short, mut level, mut seen) = (Vec::new(), Vec::from([root]), BTreeSet::new());
    for length in 0..SYMMETRY_DEPTH {
        let children = level.iter().flat_map(|node| {
            backward.edges(node.position).iter().map(|edge| node.child(Portable, edge))
        });
        let leave = children.filter(|(step, _)| length > 0 || !step.is_phase2_turn());
        let mut next: Vec<_> = leave.map(|(_, node)| node).collect();
        next.sort_by_key(|node| node.cost);
        next.retain(|node| seen.insert(class(node)));
        short.append(&mut level);
        level = next;
    }
    (short, level)
}

struct Filler<'a, K: Kernel> {
    kernel: K,
    walk: Walk<'a, K>,
    meter: &'a Meter<'a>,
    /// Of each range of costs.
    width: u64,
}

impl<K: Kernel> Filler<'_, K> {
    const BATCH: usize = 256;

    /// Adds `short`, and then the cheapest nodes from `roots` down, until `table` is nearly full.
    #[inline(always)]
    fn fill(
        &mut self,
        table: &mut PathTable,
        short: &[Node<Cubies>],
        roots: &[Node<Cubies>],
        allows: impl Fn(AxisTurn) -> bool,
        key: impl Fn(K::State) -> (u32, u8),
    ) -> Result<(), Halt> {
        let (kernel, bytes) = (self.kernel, table.0.len());
        let wanted = (bytes / PathTable::ENTRY * tune("LOAD", 90) / 100) as u64;
        let entry = |node: &Node<K::State>| {
            let (key, symmetry) = key(node.cube);
            (Slot::new(key, bytes), node.path, symmetry)
        };
        let mut batch: Vec<(Slot, Path, u8)> = short.iter().map(|it| entry(&it.load(kernel))).collect();
        let (mut costs, mut count) = (Some(0..1), 0);
        while let Some(range) = costs {
            let mut beyond = u64::MAX;
            for root in roots {
                let walked = self.walk.run(root.load(kernel), &range, |_, step| allows(step), #[inline(always)] |node| {
                    batch.push(entry(node));
                    if batch.len() >= Self::BATCH {
                        table.insert(&batch);
                        count += batch.drain(..).len() as u64;
                        if count >= wanted {
                            return Err(Halt::OutOfBudget);
                        }
                        if count % (1 << 16) < Self::BATCH as u64 {
                            self.meter.budget().report(Progress::part(Activity::Building, count, wanted));
                            self.meter.check()?;
                        }
                    }
                    Ok(())
                });
                match walked {
                    Ok(cost) => beyond = beyond.min(cost),
                    Err(Halt::OutOfBudget) => return Ok(()),
                    Err(halt) => return Err(halt),
                }
            }
            costs = next_range(&range, beyond, self.width);
        }
        table.insert(&batch);
        Ok(())
    }
}
