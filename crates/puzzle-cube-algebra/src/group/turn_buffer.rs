use core::{fmt, iter};

use super::axis_turn::AxisTurn;
use super::turn::Turn;

/// More than any search can produce: 20 steps of phase 1, and a phase 2 that costs less.
const CAPACITY: usize = 80;

/// Face turns in which no neighbours merge, held without a heap.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct TurnBuffer {
    turns: [Turn; CAPACITY],
    count: u8,
}

impl TurnBuffer {
    pub const EMPTY: Self = Self { turns: [Turn::ALL[0]; CAPACITY], count: 0 };

    #[inline]
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.count.into()]
    }

    /// Adds `turn`, merging it into the turns of its axis at the end.
    pub fn push(&mut self, turn: Turn) {
        let same_axis =
            self.turns().iter().rev().take_while(|last| last.face.axis() == turn.face.axis());
        let start = self.turns().len() - same_axis.count();
        let mut merged = Some(AxisTurn::from(turn));
        for earlier in self.turns()[start..].iter().copied().map(AxisTurn::from) {
            merged = merged.map_or(Some(earlier), |run| run.merge(earlier));
        }
        self.count = start as u8;
        for turn in merged.into_iter().flat_map(AxisTurn::turns) {
            self.turns[usize::from(self.count)] = turn;
            self.count += 1;
        }
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        self.turns().iter().rev().map(|turn| turn.inverse()).collect()
    }
}

impl Default for TurnBuffer {
    #[inline]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Turn> for TurnBuffer {
    fn from_iter<I: IntoIterator<Item = Turn>>(turns: I) -> Self {
        let mut sequence = Self::default();
        turns.into_iter().for_each(|turn| sequence.push(turn));
        sequence
    }
}

impl fmt::Display for TurnBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_turns(self.turns().iter().copied(), f)
    }
}

/// Writes `turns` as `R U2 F'`.
#[doc(hidden)]
pub fn write_turns(turns: impl Iterator<Item = Turn>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let separators = iter::once("").chain(iter::repeat(" "));
    separators.zip(turns).try_for_each(|(separator, turn)| write!(f, "{separator}{turn}"))
}
