//! The tables of one target at each size, and the choice of when to build larger ones.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::iter;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::memory::Memory;
use super::pruning::{BuildError, Pruning};
use super::target::Target;
use crate::model::MoveList;

/// The entries of the first table of the smallest level, at most.
const SMALLEST_SIZE: u64 = 1 << 16;
/// Each level is this many times the one before.
const GROWTH: u64 = 4;
/// The bytes of a level, of all smaller ones and of its build, for each entry of its first table.
const BYTES_PER_ENTRY: u64 = 3;
/// The nodes that take as long as building a level does, for each entry of its first table.
const NODES_PER_ENTRY: f64 = 0.5;

/// The tables of one size.
#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) number: usize,
    pub(crate) pruning: Arc<Pruning>,
}

impl Level {
    /// About how many times fewer nodes a search takes than with `smaller`.
    pub(crate) fn gain_over(&self, smaller: &Self) -> u64 {
        GROWTH.pow((self.number - smaller.number) as u32)
    }
}

pub(crate) struct Levels {
    pub(crate) target: Target,
    memory: Memory,
    sizes: Vec<usize>,
    built: SpinMutex<Vec<Level>>,
    /// The nodes of all searches since the last build.
    nodes: SpinMutex<u64>,
    is_building: AtomicBool,
    /// No level from this one up was given its memory.
    refused: AtomicUsize,
}

impl Levels {
    pub(crate) fn new(target: Target, memory: Memory) -> Self {
        let most = Pruning::MAX_SIZE.min(usize::MAX as u64 / 4);
        let largest = (memory.bytes / BYTES_PER_ENTRY).clamp(SMALLEST_SIZE / GROWTH, most);
        let smaller = |&size: &u64| (size > SMALLEST_SIZE).then_some(size / GROWTH);
        let mut sizes: Vec<_> =
            iter::successors(Some(largest), smaller).map(|it| it as usize).collect();
        sizes.reverse();
        let refused = AtomicUsize::new(sizes.len());
        let (built, nodes, is_building) = Default::default();
        Self { target, memory, sizes, built, nodes, is_building, refused }
    }

    /// The bytes of the tables that are built.
    pub(crate) fn bytes(&self) -> u64 {
        let built = self.built.lock();
        built.iter().flat_map(|level| &level.pruning.tables).map(|it| it.bytes() as u64).sum()
    }

    /// The largest level that is built.
    pub(crate) fn largest(&self) -> Option<Level> {
        self.built.lock().iter().max_by_key(|level| level.number).cloned()
    }

    /// The smallest level. Only a stop ends its build.
    pub(crate) fn smallest(&self, moves: &MoveList, meter: &Meter) -> Result<Level, Halt> {
        let build = || self.build(0, moves, &Meter::new(meter.budget().unlimited()));
        let level = self.find(0).map_or_else(build, Ok);
        level.map_err(|error| match error {
            BuildError::Halted(halt) => halt,
            BuildError::NoMemory => Halt::OutOfBudget,
        })
    }

    /// Counts `nodes` that were searched, and gives all that were since the last build.
    pub(crate) fn add_nodes(&self, nodes: u64) -> u64 {
        let mut total = self.nodes.lock();
        *total += nodes;
        *total
    }

    /// The level that soonest does what would take `nodes` with `current`, its build included.
    pub(crate) fn best_for(
        &self,
        current: &Level,
        nodes: u64,
        moves: &MoveList,
        meter: &Meter,
    ) -> Result<Level, Halt> {
        let is_repeatable = meter.budget().is_repeatable();
        let largest = self.largest().filter(|it| !is_repeatable && it.number > current.number);
        if let Some(largest) = largest {
            return Ok(largest);
        }
        let time = |&number: &usize| {
            let size = self.sizes[number] as f64;
            let build = if number == current.number { 0.0 } else { size * NODES_PER_ENTRY };
            (build + nodes as f64 * self.sizes[current.number] as f64 / size) as u64
        };
        loop {
            let larger = current.number..self.refused.load(Ordering::Relaxed);
            let number = larger.min_by_key(time).unwrap_or(current.number);
            if number == current.number || current.pruning.is_exact {
                return Ok(current.clone());
            } else if let Some(level) = self.find(number) {
                return Ok(level);
            } else if let Some(_guard) = BuildGuard::try_lock(&self.is_building) {
                match self.find(number).map_or_else(|| self.build(number, moves, meter), Ok) {
                    Ok(level) => return Ok(level),
                    Err(BuildError::Halted(halt)) => return Err(halt),
                    Err(BuildError::NoMemory) => self.refused.store(number, Ordering::Relaxed),
                }
            } else if is_repeatable {
                // Its result must not depend on what other threads do, so it waits for the build.
                meter.check()?;
                core::hint::spin_loop();
            } else {
                return Ok(current.clone());
            }
        }
    }

    fn find(&self, number: usize) -> Option<Level> {
        self.built.lock().iter().find(|level| level.number == number).cloned()
    }

    fn build(&self, number: usize, moves: &MoveList, meter: &Meter) -> Result<Level, BuildError> {
        let pruning = Pruning::build(moves, &self.target, self.sizes[number], self.memory, meter)?;
        let level = Level { number, pruning: Arc::new(pruning) };
        let mut built = self.built.lock();
        built.retain(|other| other.number != number);
        built.push(level.clone());
        *self.nodes.lock() = 0;
        Ok(level)
    }
}

/// Held during a build, so that threads do not each take the memory for one.
struct BuildGuard<'a>(&'a AtomicBool);

impl<'a> BuildGuard<'a> {
    fn try_lock(is_building: &'a AtomicBool) -> Option<Self> {
        (!is_building.swap(true, Ordering::Acquire)).then(|| Self(is_building))
    }
}

impl Drop for BuildGuard<'_> {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Release);
    }
}
