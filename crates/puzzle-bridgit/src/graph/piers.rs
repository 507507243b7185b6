//! Numbers the vertices of one side's graph.

use crate::geometry::down_piers_beside;
use crate::{Side, Size};

/// A pier of one side, or one of its shores.
pub(crate) type Pier = u16;

/// The top and the bottom, or the left and the right.
pub(crate) const SHORES: [Pier; 2] = [0, 1];

impl Size {
    /// How many piers each side has, with each shore as one.
    pub(crate) fn pier_count(self) -> usize {
        self.get() * (self.get() - 1) + SHORES.len()
    }

    /// The piers of `side` that `cell` would join.
    pub(crate) fn ends(self, cell: usize, side: Side) -> [Pier; 2] {
        down_piers_beside(side.orient(self.place_of(cell))).map(|(row, column)| match row / 2 {
            0 => SHORES[0],
            level if level == self.get() => SHORES[1],
            level => (SHORES.len() + (level - 1) * self.get() + column / 2) as Pier,
        })
    }
}
