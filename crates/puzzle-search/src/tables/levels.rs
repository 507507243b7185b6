//! The tables of one target at each size, and the choice of when to build larger ones.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use puzzle_base::{Halt, Meter};
use spin::mutex::SpinMutex;

use super::ball::Balls;
use super::filter_build;
use super::memory::Memory;
use super::pruning::{BuildError, Builder, Pruning};
use super::target::Target;
use crate::model::MoveList;

/// The bytes of the smallest level, and of the smallest that may be a filter.
const SMALLEST_SIZE: usize = 1 << 15;
const SMALLEST_FILTER: usize = 1 << 16;
/// No level is larger, since a key picks its word with 32 bits.
const MAX_SIZE: u64 = 1 << 34;
/// Each level may be this many times the one before.
const GROWTH: usize = 4;
/// A filter may be this much smaller than its level allows. If it is still smaller, the sequences
/// grow too slowly for one.
const MAX_FILTER_SHORTFALL: usize = 64;
/// A table of all the states may have this many times the entries that its level can fill.
const MAX_SPARSENESS: usize = 8;
/// The nodes that take as long as building a level does, for each byte of its size.
const NODES_PER_FILTER_BYTE: f64 = 0.5;
const NODES_PER_TABLE_BYTE: f64 = 0.25;
/// The entries whose pages take as long to get as a node does.
const ENTRIES_PER_NODE: f64 = 40.0;

/// What one level is.
#[derive(Clone, Copy)]
struct Shape {
    /// The bytes of its filter, or else what the work on its first table would usually fill.
    size: usize,
    /// The most entries of that table, if it has no filter.
    table: Option<usize>,
}

impl Shape {
    /// The best use of `bytes`, where the largest level has `largest`.
    fn new(bytes: usize, largest: usize, target: &Target, balls: &Balls) -> Self {
        // A table takes twice its size while it is built, and those beside it as much again.
        let (size, states) = (bytes / 3, target.states() * target.patterns.len() as f64);
        let filter = filter_build::largest_within(bytes, target.patterns.len(), balls).1;
        if states <= (MAX_SPARSENESS * size).min(largest / 8) as f64 {
            // So much of the puzzle is near the goal that a filter, which has no distances, is weak.
            Self { size, table: Some(size.max(2 * states as usize)) }
        } else if filter >= SMALLEST_FILTER.max(bytes / MAX_FILTER_SHORTFALL)
            && states > size as f64
        {
            Self { size: filter, table: None }
        } else {
            Self { size, table: Some(size) }
        }
    }
}

/// The tables of one size.
#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) size: usize,
    pub(crate) pruning: Arc<Pruning>,
}

pub(crate) struct Levels {
    pub(crate) target: Target,
    memory: Memory,
    balls: Arc<Balls>,
    /// In rising size.
    shapes: Vec<Shape>,
    built: SpinMutex<Vec<Level>>,
    /// The nodes of all searches since the last build.
    nodes: SpinMutex<u64>,
    is_building: AtomicBool,
    /// The least size that was not given its memory.
    refused: AtomicUsize,
}

impl Levels {
    pub(crate) fn new(target: Target, balls: Arc<Balls>, memory: Memory) -> Self {
        // The other half is for the tables beside a filter, and for all smaller levels.
        let largest = (memory.bytes / 2).min(MAX_SIZE).min(usize::MAX as u64 / 4) as usize;
        let smaller = |&size: &usize| (size > GROWTH * SMALLEST_SIZE).then_some(size / GROWTH);
        let sizes: Vec<_> = iter::successors(Some(largest), smaller).collect();
        let mut shapes = vec![Shape { size: SMALLEST_SIZE, table: Some(SMALLEST_SIZE) }];
        for size in sizes.into_iter().rev() {
            let shape = Shape::new(size, largest, &target, &balls);
            if shape.size >= 2 * shapes[shapes.len() - 1].size {
                shapes.push(shape);
            }
        }
        let (built, nodes, is_building) = Default::default();
        Self {
            target,
            memory,
            balls,
            shapes,
            built,
            nodes,
            is_building,
            refused: usize::MAX.into(),
        }
    }

    /// The bytes of the tables that are built.
    pub(crate) fn bytes(&self) -> u64 {
        self.built.lock().iter().map(|level| level.pruning.bytes()).sum()
    }

    /// The largest level that is built.
    pub(crate) fn largest(&self) -> Option<Level> {
        self.built.lock().iter().max_by_key(|level| level.size).cloned()
    }

    /// The smallest level. Only a stop ends its build.
    pub(crate) fn smallest(&self, moves: &MoveList, meter: &Meter) -> Result<Level, Halt> {
        let level = self.get(self.shapes[0], moves, &Meter::new(meter.budget().unlimited()));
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

    /// The level that soonest does what would take `nodes` with `current`, its build included. It
    /// is `None` if that is `current`.
    pub(crate) fn better_for(
        &self,
        current: &Level,
        nodes: u64,
        moves: &MoveList,
        meter: &Meter,
    ) -> Result<Option<Level>, Halt> {
        let is_repeatable = meter.budget().is_repeatable();
        if !is_repeatable && self.has_larger_than(current) {
            return Ok(self.largest());
        } else if current.pruning.is_exact
            || (nodes as f64) < current.size as f64 * NODES_PER_TABLE_BYTE
        {
            return Ok(None);
        }
        let time = |&Shape { size, table }: &Shape| {
            let size = size as f64;
            let build = table.map_or(size * NODES_PER_FILTER_BYTE, |entries| {
                size * NODES_PER_TABLE_BYTE + entries as f64 / ENTRIES_PER_NODE
            });
            (build + nodes as f64 * current.size as f64 / size) as u64
        };
        loop {
            let sizes = current.size + 1..self.refused.load(Ordering::Relaxed);
            let best =
                self.shapes.iter().copied().filter(|it| sizes.contains(&it.size)).min_by_key(time);
            let Some(shape) = best.filter(|shape| time(shape) < nodes) else { return Ok(None) };
            if let Some(level) = self.find(shape) {
                return Ok(Some(level));
            } else if let Some(_guard) = BuildGuard::try_lock(&self.is_building) {
                match self.get(shape, moves, meter) {
                    Ok(level) => return Ok(Some(level)),
                    Err(BuildError::Halted(halt)) => return Err(halt),
                    Err(BuildError::NoMemory) => self.refused.store(shape.size, Ordering::Relaxed),
                }
            } else if is_repeatable {
                // Its result must not depend on what other threads do, so it waits for the build.
                meter.check()?;
                core::hint::spin_loop();
            } else {
                return Ok(None);
            }
        }
    }

    pub(crate) fn has_larger_than(&self, level: &Level) -> bool {
        self.built.lock().iter().any(|other| other.size > level.size)
    }

    fn find(&self, shape: Shape) -> Option<Level> {
        self.built.lock().iter().find(|level| level.size == shape.size).cloned()
    }

    fn get(&self, shape: Shape, moves: &MoveList, meter: &Meter) -> Result<Level, BuildError> {
        if let Some(level) = self.find(shape) {
            return Ok(level);
        }
        let builder = Builder { moves, target: &self.target, memory: self.memory, meter };
        let pruning = match shape.table {
            Some(entries) => builder.tables(entries, shape.size),
            None => builder.filter(shape.size, &self.balls),
        };
        let level = Level { size: shape.size, pruning: Arc::new(pruning?) };
        let mut built = self.built.lock();
        built.retain(|other| other.size != level.size);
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
