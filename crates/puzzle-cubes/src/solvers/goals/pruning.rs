//! Lower bounds on the distance to a goal, from exact distances for two coordinates at a time.

use alloc::vec;
use alloc::vec::Vec;

use puzzle_base::{Activity, Budget, Progress, Tasks};
use spin::mutex::SpinMutex;

use super::coordinate::{Coordinate, Feature};
use super::goal::Pattern;
use super::steps::GoalStep;
use crate::model::Cubies;

/// Ten pairs of pieces, the flips and the twists.
const MAX_COORDINATES: usize = 12;
/// More tables than this cost a large goal more time at each node than they save in nodes.
const MAX_TABLES_PER_PATTERN: usize = 21;
const UNREACHED: u8 = u8::MAX;

/// The value of each coordinate.
pub(super) type CoordinateValues = [u16; MAX_COORDINATES];

pub(super) struct GoalPruning {
    coordinates: Vec<Coordinate>,
    tables: Vec<PairTable>,
    /// For each way to meet the goal, the tables that must all come to zero.
    patterns: Vec<Vec<usize>>,
}

/// The pruning table of two coordinates. An entry is the least cost of solving both.
struct PairTable {
    coordinates: [usize; 2],
    width: usize,
    distances: Vec<u8>,
}

impl GoalPruning {
    /// Builds the tables, unless the stop hook ends the work.
    pub(super) fn new(patterns: &[Pattern], steps: &[GoalStep], budget: &Budget) -> Option<Self> {
        let (mut features, mut pairs) = (Vec::new(), Vec::new());
        let mut tables_of = |&pattern: &Pattern| {
            let own = Feature::of(pattern).into_iter();
            let own: Vec<_> = own.map(|feature| intern(&mut features, feature)).collect();
            // Neighbours come first, so that the cap leaves no coordinate out.
            let by_gap = (1..own.len()).flat_map(|gap| own.iter().zip(&own[gap..]));
            let kept = by_gap.take(MAX_TABLES_PER_PATTERN);
            kept.map(|(&one, &other)| intern(&mut pairs, [one, other])).collect()
        };
        let patterns = patterns.iter().map(&mut tables_of).collect();
        let coordinates: Vec<_> = features.iter().map(|&f| Coordinate::new(f, steps)).collect();

        let tasks = Tasks::new(pairs.len());
        let built = SpinMutex::<_>::new(Vec::new());
        budget.on_each_thread(&|| {
            while let Some(task) = tasks.take() {
                let Some(table) = PairTable::new(pairs[task], &coordinates, steps, budget) else {
                    return;
                };
                built.lock().push((task, table));
                let done = built.lock().len() as u64;
                budget.report(Progress::part(Activity::Building, done, pairs.len() as u64));
            }
        });
        let mut built = built.into_inner();
        built.sort_by_key(|&(task, _)| task);
        let tables: Vec<_> = built.into_iter().map(|(_, table)| table).collect();
        (tables.len() == pairs.len()).then_some(Self { coordinates, tables, patterns })
    }

    pub(super) fn state(&self, cubies: &Cubies) -> CoordinateValues {
        let mut state = CoordinateValues::default();
        for (value, coordinate) in state.iter_mut().zip(&self.coordinates) {
            *value = coordinate.feature.value(cubies) as u16;
        }
        state
    }

    #[inline]
    pub(super) fn after(&self, mut state: CoordinateValues, step: usize) -> CoordinateValues {
        for (value, coordinate) in state.iter_mut().zip(&self.coordinates) {
            *value = coordinate.after(usize::from(*value))[step];
        }
        state
    }

    /// Whether the goal may be within `length`. For a length of zero, whether it is met.
    #[inline]
    pub(super) fn may_be_within(&self, state: &CoordinateValues, length: u8) -> bool {
        let allows = |&table: &usize| self.tables[table].distance(state) <= length;
        self.patterns.iter().any(|tables| tables.iter().all(allows))
    }
}

impl PairTable {
    fn new(
        pair: [usize; 2],
        all: &[Coordinate],
        steps: &[GoalStep],
        budget: &Budget,
    ) -> Option<Self> {
        let [rows, columns] = pair.map(|index| &all[index]);
        let (height, width) = (rows.feature.size(), columns.feature.size());
        let mut distances = vec![UNREACHED; height * width];
        for row in (0..height).filter(|&row| rows.feature.is_done(row)) {
            for column in (0..width).filter(|&column| columns.feature.is_done(column)) {
                distances[row * width + column] = 0;
            }
        }
        // A step of cost n is n steps of cost 1, so those alone give the distances.
        let unit_steps: Vec<_> = (0..steps.len()).filter(|&step| steps[step].cost == 1).collect();
        let mut frontier = Vec::new();
        let mut depth = 0;
        while distances.contains(&depth) {
            if budget.is_stopped() {
                return None;
            }
            for row in 0..height {
                let entries = distances[row * width..][..width].iter().enumerate();
                frontier.clear();
                frontier.extend(entries.filter(|entry| *entry.1 == depth).map(|entry| entry.0));
                for &step in &unit_steps {
                    let next_row = &mut distances[usize::from(rows.after(row)[step]) * width..];
                    for &column in &frontier {
                        let entry = &mut next_row[usize::from(columns.after(column)[step])];
                        *entry = (*entry).min(depth + 1);
                    }
                }
            }
            depth += 1;
        }
        Some(Self { coordinates: pair, width, distances })
    }

    #[inline]
    fn distance(&self, state: &CoordinateValues) -> u8 {
        let [row, column] = self.coordinates.map(|index| usize::from(state[index]));
        self.distances[row * self.width + column]
    }
}

/// The place of `item` in `items`, to which it is added if it is new.
fn intern<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}
