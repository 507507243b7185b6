use alloc::vec;
use alloc::vec::Vec;

use super::key_set::KeySet;
use super::projection::{Cells, Projection};
use crate::model::{Layout, MoveList, Pattern, Permutation};

/// A projection whose keys are numbered, with what each move does to each number.
///
/// Only keys that can reach the goal are numbered, so a table over them has no unused entries,
/// whatever the moves keep fixed.
pub(crate) struct Coordinate {
    projection: Projection,
    keys: KeySet,
    move_count: usize,
    move_table: Vec<u16>,
    /// For each pattern, the values that may meet it.
    pub(crate) goals: Vec<Vec<u16>>,
}

impl Coordinate {
    pub(crate) const MAX_VALUES: usize = 1 << 16;

    /// The coordinate of `projection`, unless it has more than `limit` values.
    pub(crate) fn new(
        moves: &MoveList,
        projection: Projection,
        patterns: &[Pattern],
        limit: usize,
    ) -> Option<Self> {
        let limit = limit.min(Self::MAX_VALUES);
        let mut keys = KeySet::new(projection.words());
        let mut goals = vec![Vec::new(); patterns.len()];
        for (pattern, values) in patterns.iter().zip(&mut goals) {
            projection.each_goal_key(moves.layout(), pattern, &mut |key| {
                keys.insert(key, limit).map(|value| values.push(value as u16))
            })?;
        }
        Self::from_goals(moves, projection, keys, goals, limit)
    }

    /// As [`Coordinate::new`], with the state in which every piece is at home as the only goal.
    pub(crate) fn from_home(
        moves: &MoveList,
        projection: Projection,
        limit: usize,
    ) -> Option<Self> {
        let (mut keys, mut key) = (KeySet::new(projection.words()), vec![0; projection.words()]);
        projection.key_of(moves.layout(), &moves.layout().identity(), &mut key)?;
        keys.insert(&key, limit)?;
        Self::from_goals(moves, projection, keys, vec![vec![0]], limit.min(Self::MAX_VALUES))
    }

    fn from_goals(
        moves: &MoveList,
        projection: Projection,
        mut keys: KeySet,
        goals: Vec<Vec<u16>>,
        limit: usize,
    ) -> Option<Self> {
        let move_count = moves.len();
        let generators: Vec<_> = moves
            .generators()
            .map(|index| (index, projection.project_move(moves, index)))
            .collect();
        let (mut cells, mut key) = (Cells::new(), vec![0; projection.words()]);
        let mut move_table = Vec::new();
        let mut value = 0;
        while value < keys.len() {
            projection.unpack(keys.key(value), &mut cells);
            move_table.resize((value + 1) * move_count, 0);
            for (index, effect) in &generators {
                projection.pack_moved(&cells, effect, &mut key);
                move_table[value * move_count + index] = keys.insert(&key, limit)? as u16;
            }
            value += 1;
        }
        for index in moves.indices() {
            let Some([first, second]) = moves.factors(index) else { continue };
            for row in (0..move_table.len()).step_by(move_count) {
                let middle = usize::from(move_table[row + first]);
                move_table[row + index] = move_table[middle * move_count + second];
            }
        }
        move_table.shrink_to_fit();
        Some(Self { projection, keys, move_count, move_table, goals })
    }

    /// How many values it has.
    pub(crate) fn len(&self) -> usize {
        self.keys.len()
    }

    /// The value of `state`. If it has none, no moves take it to the goal.
    pub(crate) fn value(&self, layout: &Layout, state: &Permutation) -> Option<u16> {
        let mut short = [0; 4];
        let key = match short.get_mut(..self.projection.words()) {
            Some(key) => key,
            None => &mut vec![0; self.projection.words()],
        };
        self.projection.key_of(layout, state, key)?;
        self.keys.find(key).map(|value| value as u16)
    }

    /// What `value` becomes after each move.
    #[inline]
    pub(crate) fn row(&self, value: u16) -> &[u16] {
        &self.move_table[usize::from(value) * self.move_count..][..self.move_count]
    }

    /// What `value` becomes after move `index`.
    #[inline]
    pub(crate) fn after(&self, value: u16, index: u16) -> u16 {
        self.move_table[usize::from(value) * self.move_count + usize::from(index)]
    }
}
