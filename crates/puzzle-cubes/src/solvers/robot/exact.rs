//! The cheapest plan of all, by Dijkstra's search from both ends. It suits the 2x2x2 and easy cubes.
//!
//! A node is the robot's state and the cube as the robot sees it, so how it is held needs no place.

use alloc::collections::btree_map::Entry;
use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use puzzle_base::{Halt, Meter, Progress};

use crate::model::{Cube, Cubies, FIXED_CORNER, Grip, Moves, Size};
use crate::robots::Machine;

/// About the bytes that one node takes.
pub(super) const NODE_BYTES: u64 = 100;
/// One node takes as long as this many of the main search.
const NODE_WORK: u64 = 25;
/// The nodes between two reports of progress.
const REPORT_EVERY: u64 = 1 << 16;

/// The corners, the edges, and then the state.
type Key = [u8; 21];

/// An action as seen from one end of the search.
struct Way {
    action: u16,
    to: u8,
    cost: u64,
    /// A cube is multiplied by these on the left and on the right.
    effect: [Cubies; 2],
}

/// The search from one end.
struct Side {
    /// By state.
    ways: Vec<Vec<Way>>,
    /// The least cost so far of each node, and the action that led to it.
    known: BTreeMap<Key, (u64, Option<u16>)>,
    queue: BinaryHeap<Reverse<(u64, Key)>>,
}

pub(super) struct ExactSearch<'a> {
    machine: &'a Machine,
    /// For a 2x2x2, by the corner at the down-back-left: what renames the colours to solve it.
    renamings: Option<[Cubies; 48]>,
    /// From the cube, and from the solved cube.
    sides: [Side; 2],
}

impl<'a> ExactSearch<'a> {
    pub(super) fn new(machine: &'a Machine, size: Size) -> Self {
        let renamings = (size == Size::Two).then(|| {
            let mut renamings = [Cubies::SOLVED; 48];
            for [renaming, undoing] in Grip::all().map(|grip| grip.0.conjugators()) {
                renamings[usize::from(undoing.corners[FIXED_CORNER])] = *renaming;
            }
            renamings
        });
        Self { machine, renamings, sides: [false, true].map(|is_back| Side::new(machine, is_back)) }
    }

    /// The cheapest plan that costs less than `limit`, or nothing if it is proved that none does.
    ///
    /// It is out of budget too once it holds `max_nodes`.
    pub(super) fn run(
        mut self,
        cube: Cube,
        mut limit: u64,
        max_nodes: u64,
        meter: &Meter,
    ) -> Result<Option<Vec<usize>>, Halt> {
        let mut meeting = None;
        let mut reach = |sides: &mut [Side; 2], side: usize, key, cost, action, limit: &mut u64| {
            if sides[side].improve(key, cost, action)
                && let Some(&(rest, _)) = sides[1 - side].known.get(&key)
                && cost + rest < *limit
            {
                (*limit, meeting) = (cost + rest, Some(key));
            }
        };
        let starts = [(0, cube.0, self.machine.start)].into_iter();
        for (side, cube, state) in
            starts.chain(self.machine.ends.iter().map(|&it| (1, Cubies::SOLVED, it)))
        {
            let key = self.key(&cube, state);
            reach(&mut self.sides, side, key, 0, None, &mut limit);
        }

        let (mut gauge, mut next_report) = (meter.gauge(), REPORT_EVERY);
        while let [Some(one), Some(other)] = self.sides.each_ref().map(Side::least_cost)
            && one + other < limit
        {
            let counts = self.sides.each_ref().map(|side| side.known.len() as u64);
            if counts[0] + counts[1] > max_nodes {
                return Err(Halt::OutOfBudget);
            }
            if counts[0] + counts[1] >= next_report {
                meter.budget().report(Progress::search(meter.spent(), None, 0));
                next_report += REPORT_EVERY;
            }
            let side = usize::from(counts[1] < counts[0]);
            let Some((cost, cube, state)) = self.sides[side].pop() else { continue };
            for index in 0..self.sides[side].ways[state].len() {
                let way = &self.sides[side].ways[state][index];
                let (key, cost, action) =
                    (self.after(&cube, way), cost + way.cost, Some(way.action));
                reach(&mut self.sides, side, key, cost, action, &mut limit);
                gauge.spend(NODE_WORK)?;
            }
        }
        Ok(meeting.map(|key| {
            let mut plan = self.trace(0, key);
            plan.reverse();
            plan.extend(self.trace(1, key));
            plan
        }))
    }

    /// The actions from `key` back to the end of `side`.
    fn trace(&self, side: usize, mut key: Key) -> Vec<usize> {
        let mut actions = Vec::new();
        while let Some(action) = self.sides[side].known[&key].1 {
            let (cube, state) = unpack(&key);
            let back = self.sides[1 - side].ways[state].iter().find(|way| way.action == action);
            key = self.after(&cube, back.expect("each side has the other's actions, reversed"));
            actions.push(action.into());
        }
        actions
    }

    fn after(&self, cube: &Cubies, way: &Way) -> Key {
        self.key(&way.effect[0].then(cube).then(&way.effect[1]), way.to)
    }

    fn key(&self, cube: &Cubies, state: u8) -> Key {
        let cube = self.renamings.as_ref().map_or(*cube, |renamings| {
            let renamed = renamings[usize::from(cube.corners[FIXED_CORNER])].then(cube);
            Cubies { corners: renamed.corners, ..Cubies::SOLVED }
        });
        let mut key = [state; 21];
        key[..8].copy_from_slice(&cube.corners[..8]);
        key[8..20].copy_from_slice(&cube.edges[..12]);
        key
    }
}

fn unpack(key: &Key) -> (Cubies, usize) {
    let mut cube = Cubies::SOLVED;
    cube.corners[..8].copy_from_slice(&key[..8]);
    cube.edges[..12].copy_from_slice(&key[8..20]);
    (cube, key[20].into())
}

impl Side {
    fn new(machine: &Machine, is_back: bool) -> Self {
        let mut ways: Vec<_> = core::iter::repeat_with(Vec::new).take(machine.states).collect();
        for (number, action) in machine.actions.iter().enumerate() {
            let (from, to, moves): (_, _, Moves) = if is_back {
                (action.to, action.from, action.moves.inverse())
            } else {
                (action.from, action.to, action.moves.clone())
            };
            let [before, after] = moves.grip().0.conjugators();
            let effect = [*before, Cube::SOLVED.apply(moves.turns()).0.then(after)];
            ways[usize::from(from)].push(Way {
                action: number as u16,
                to,
                cost: action.cost,
                effect,
            });
        }
        Self { ways, known: BTreeMap::new(), queue: BinaryHeap::new() }
    }

    fn least_cost(&self) -> Option<u64> {
        self.queue.peek().map(|&Reverse((cost, _))| cost)
    }

    /// The cheapest node in the queue, unless a cheaper way to it has been taken out already.
    fn pop(&mut self) -> Option<(u64, Cubies, usize)> {
        let Reverse((cost, key)) = self.queue.pop()?;
        let (cube, state) = unpack(&key);
        (self.known[&key].0 == cost).then_some((cost, cube, state))
    }

    /// Notes a way to `key`, and says whether it is the cheapest so far.
    fn improve(&mut self, key: Key, cost: u64, action: Option<u16>) -> bool {
        match self.known.entry(key) {
            Entry::Occupied(known) if known.get().0 <= cost => return false,
            Entry::Occupied(mut known) => _ = known.insert((cost, action)),
            Entry::Vacant(unknown) => _ = unknown.insert((cost, action)),
        }
        self.queue.push(Reverse((cost, key)));
        true
    }
}
