//! A robot's cheapest entries and finishes.
//!
//! Each is found by a walk backward from the solved cube, in which the robot may end in any pose. So
//! a table holds the path that undoes it, under the cube that the path makes.

use alloc::vec::Vec;
use core::fmt;

use puzzle_base::{Activity, Budget, Halt, Progress};
use puzzle_search::Memory;

use super::automaton::Automaton;
use super::entry_roots::entry_roots;
use super::keys::{entry_key, finish_key};
use super::path_table::{MAX_LENGTH, PathTable, Slot};
use super::walk::{Node, Walk};
use crate::model::Cubies;
use crate::robots::Rotation;
use crate::solvers::simd::{Kernel, with_kernel};

/// The paths whose writes to memory overlap.
const BATCH: usize = 256;
/// The paths between two reports of progress.
const REPORT_EVERY: u64 = 1 << 16;

/// The tables of one robot. Larger ones find quicker plans in the same time.
pub struct Tables {
    pub(super) entries: PathTable,
    pub(super) finishes: PathTable,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Entry,
    Finish,
}

impl Tables {
    /// The least memory that they take.
    pub const MIN_BYTES: u64 = 1 << 20;
    /// At this size there is about one entry for each coset of phase 1.
    const MAX_BYTES: u64 = 2 << 30;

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
        // With more entries the best solutions have shorter finishes, which then stay in the cache.
        let for_finishes = (bytes / 2).min(((128 << 20) / bytes).clamp(1, 4) << 20);
        let table = |part, bytes| {
            let table = PathTable(memory.at_most(bytes));
            with_kernel!(budget.cpu(), |kernel| kernel.enter(
                #[inline(always)]
                || fill(kernel, table, part, backward, budget)
            ))
        };
        let finishes = table(Part::Finish, for_finishes)?;
        Ok(Self { entries: table(Part::Entry, bytes - for_finishes)?, finishes })
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("bytes", &self.bytes()).finish()
    }
}

/// Adds the cheapest paths for `part` to `table`, until it is nearly full.
#[inline(always)]
fn fill<K: Kernel>(
    kernel: K,
    mut table: PathTable,
    part: Part,
    backward: &Automaton,
    budget: Budget<'_>,
) -> Result<PathTable, Halt> {
    let [short, roots] = match part {
        Part::Entry => entry_roots(backward),
        Part::Finish => [Vec::new(), Vec::from([Node::root(Cubies::SOLVED, Rotation::NONE)])],
    };
    let bytes = table.0.len();
    let wanted = (bytes / PathTable::ENTRY / 10 * 9) as u64;
    let mut batch: Vec<_> = (short.iter())
        .map(|node| (part.slot(kernel, kernel.load(&node.cube), bytes), node.path))
        .collect();
    let mut walk = Walk::new(kernel, backward, MAX_LENGTH);
    let (mut costs, mut count) = (Some(0..1), 0);
    while let Some(range) = costs {
        let mut beyond = u64::MAX;
        for root in &roots {
            let walked = walk.run(
                root.load(kernel),
                &range,
                |_, step| part == Part::Entry || step.is_phase2_turn(),
                #[inline(always)]
                |node| {
                    batch.push((part.slot(kernel, node.cube, bytes), node.path));
                    if batch.len() < BATCH {
                        return Ok(());
                    }
                    table.insert(&batch);
                    count += batch.drain(..).len() as u64;
                    check(count, wanted, budget)
                },
            );
            match walked {
                Ok(cost) => beyond = beyond.min(cost),
                Err(Halt::OutOfBudget) => return Ok(table),
                Err(Halt::Stopped) => return Err(Halt::Stopped),
            }
        }
        costs = backward.next_range(&range, beyond);
    }
    table.insert(&batch);
    Ok(table)
}

/// Ends the walk once it has the paths that are wanted, or is stopped.
fn check(count: u64, wanted: u64, budget: Budget<'_>) -> Result<(), Halt> {
    if count % REPORT_EVERY < BATCH as u64 {
        budget.report(Progress::part(Activity::Building, count.min(wanted), wanted));
        if budget.is_stopped() {
            return Err(Halt::Stopped);
        }
    }
    if count < wanted { Ok(()) } else { Err(Halt::OutOfBudget) }
}

impl Part {
    /// Where `cube` belongs in a table of this many bytes, and the symmetry that it was reduced by.
    #[inline(always)]
    fn slot<K: Kernel>(self, kernel: K, cube: K::State, bytes: usize) -> (Slot, u8) {
        let (key, symmetry) = match self {
            Self::Entry => entry_key(kernel, cube),
            Self::Finish => (finish_key(kernel, cube), 0),
        };
        (Slot::new(key, bytes), symmetry)
    }
}
