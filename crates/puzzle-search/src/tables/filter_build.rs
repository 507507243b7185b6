//! Fills a Bloom filter by making every sequence within its radius, from each goal.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Activity, Halt, Meter, Progress, Tasks, prefetch};
use spin::mutex::SpinMutex;

use super::ball::Balls;
use super::ball_filter::{BallFilter, Key, MAX_KEY_TABLES, each_child};
use super::memory::Memory;
use super::pruning_table::{Position, PruningTable};
use crate::model::Automaton;

/// The states that one word of 64 bits holds.
const STATES_PER_WORD: u64 = 5;
/// The parts of the filter that are locked apart.
const SHARDS: usize = 16;
/// The keys that wait for one part, while their words are fetched.
const WAITING_KEYS: usize = 32;
const TASKS: usize = 256;

/// A state near the goal, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    positions: [Position; MAX_KEY_TABLES],
    state: u16,
    cost: u32,
}

/// The radius and the bytes of the largest filter of at most about `bytes`, around `goals` states.
pub(super) fn largest_within(bytes: usize, goals: usize, balls: &Balls) -> (u32, usize) {
    let goals = goals.max(1) as u64;
    let (radius, sequences) = balls.largest(bytes as u64 / 8 * STATES_PER_WORD / goals);
    let words = (sequences * goals).div_ceil(STATES_PER_WORD) as usize;
    (radius, 8 * words.next_multiple_of(SHARDS))
}

/// That filter, whose keys are positions in all of `tables`, if there is memory for it.
pub(super) fn build(
    tables: &[PruningTable],
    bytes: usize,
    balls: &Balls,
    memory: Memory,
    meter: &Meter,
) -> Result<Option<BallFilter>, Halt> {
    let goals = goal_positions(tables);
    let (radius, bytes) = largest_within(bytes, goals.len(), balls);
    let Some(mut words) = memory.allocate(bytes) else { return Ok(None) };
    let (address, shards) =
        (words.as_ptr().addr(), words.as_chunks_mut().0.chunks_mut(bytes / 8 / SHARDS));
    let shards: Vec<_> = shards.map(SpinMutex::new).collect();
    let writer = || Writer {
        tables,
        balls,
        radius,
        shards: &shards,
        address,
        words: bytes / 8,
        waiting: [[Key(0); WAITING_KEYS]; SHARDS],
        counts: [0; SHARDS],
    };
    let nodes = writer().insert_nearest(&goals);
    let (tasks, outcome) = (Tasks::new(nodes.len()), SpinMutex::<_>::new(Ok(())));
    meter.budget().on_each_thread(&|| {
        let mut writer = writer();
        while let Some(task) = tasks.take() {
            if let Err(halt) = writer.insert_beyond(nodes[task], meter) {
                *outcome.lock() = Err(halt);
                return;
            }
            meter.budget().report(Progress::part(
                Activity::Building,
                task as u64,
                nodes.len() as u64,
            ));
        }
    });
    outcome.into_inner().map(|()| Some(BallFilter { radius, key_tables: tables.len(), words }))
}

/// How many positions in all of `tables` may be goals, at most.
pub(super) fn goal_count<'a>(
    sides: &(impl Iterator<Item = &'a Vec<Vec<u16>>> + Clone),
    patterns: usize,
) -> f64 {
    (0..patterns)
        .map(|pattern| sides.clone().map(|goals| goals[pattern].len() as f64).product::<f64>())
        .sum()
}

/// Those positions, in order.
fn goal_positions(tables: &[PruningTable]) -> Vec<[Position; MAX_KEY_TABLES]> {
    let mut all = Vec::new();
    for pattern in 0..tables[0].rows.goals.len() {
        let mut goals = vec![[[0; 2]; MAX_KEY_TABLES]];
        for (number, table) in tables.iter().enumerate() {
            for (side, coordinate) in [&table.rows, &table.columns].into_iter().enumerate() {
                let with = |mut goal: [Position; MAX_KEY_TABLES]| {
                    coordinate.goals[pattern].iter().map(move |&value| {
                        goal[number][side] = value;
                        goal
                    })
                };
                goals = goals.into_iter().flat_map(with).collect();
            }
        }
        all.append(&mut goals);
    }
    all.sort_unstable();
    all.dedup();
    all
}

/// One thread's part in a build.
struct Writer<'a, 'words> {
    tables: &'a [PruningTable],
    balls: &'a Balls,
    radius: u32,
    shards: &'a [SpinMutex<&'words mut [[u8; 8]]>],
    /// Where the words of all the shards start, and how many there are.
    address: usize,
    words: usize,
    /// For each shard, keys that are not written yet, and how many.
    waiting: [[Key; WAITING_KEYS]; SHARDS],
    counts: [usize; SHARDS],
}

impl Writer<'_, '_> {
    /// Inserts `goals`, and goes on from them until there are enough nodes to share out.
    fn insert_nearest(&mut self, goals: &[[Position; MAX_KEY_TABLES]]) -> Vec<Node> {
        let mut nodes = Vec::new();
        for &positions in goals {
            self.insert(Key::of(positions.into_iter().flatten()));
            nodes.push(Node { positions, state: Automaton::START, cost: 0 });
        }
        loop {
            let mut children = Vec::new();
            for node in &nodes {
                self.expand(node, &mut children);
            }
            // What lies beyond another goal is reached more cheaply from there.
            children.retain(|child| goals.binary_search(&child.positions).is_err());
            if !(1..TASKS).contains(&children.len()) {
                self.flush();
                return children;
            }
            nodes = children;
        }
    }

    /// Inserts all that lies beyond `node`.
    fn insert_beyond(&mut self, node: Node, meter: &Meter) -> Result<(), Halt> {
        let (mut pending, mut expanded) = (vec![node], 0_u32);
        while let Some(node) = pending.pop() {
            if expanded.is_multiple_of(4096) {
                meter.check()?;
            }
            expanded = expanded.wrapping_add(1);
            self.expand(&node, &mut pending);
        }
        self.flush();
        Ok(())
    }

    /// Inserts the children of `node`, and appends those that may have children of their own.
    #[inline(always)]
    fn expand(&mut self, node: &Node, children: &mut Vec<Node>) {
        let Self { tables, balls, radius, .. } = *self;
        let steps = balls.automaton.transitions(node.state);
        each_child(tables, &node.positions, steps, |_, step, key| {
            if node.cost + step.cost <= radius {
                self.insert(key);
            }
        });
        if node.cost + 2 * balls.cheapest > radius {
            return;
        }
        for step in steps.iter().filter(|step| node.cost + step.cost + balls.cheapest <= radius) {
            let mut positions = node.positions;
            for (position, table) in positions.iter_mut().zip(tables) {
                *position = table.after(*position, step.index);
            }
            children.push(Node { positions, state: step.state, cost: node.cost + step.cost });
        }
    }

    #[inline(always)]
    fn insert(&mut self, key: Key) {
        prefetch(self.address + 8 * key.word(self.words));
        let shard = key.word(SHARDS);
        if self.counts[shard] == WAITING_KEYS {
            self.write(shard);
        }
        self.waiting[shard][self.counts[shard]] = key;
        self.counts[shard] += 1;
    }

    fn flush(&mut self) {
        (0..SHARDS).for_each(|shard| self.write(shard));
    }

    #[inline(never)]
    fn write(&mut self, shard: usize) {
        let words: &mut [[u8; 8]] = &mut self.shards[shard].lock();
        let first = words.len() * shard;
        for key in &self.waiting[shard][..core::mem::take(&mut self.counts[shard])] {
            let word = &mut words[key.word(self.words) - first];
            *word = (u64::from_le_bytes(*word) | key.bits()).to_le_bytes();
        }
    }
}
