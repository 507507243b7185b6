use core::fmt;

use super::axis_turn::AxisTurn;
use super::turn::Turn;

/// A way to count moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Every face turn counts 1.
    #[default]
    Htm,
    /// A half turn counts 2.
    Qtm,
    /// Opposite faces turn together, so `R L2` counts 1.
    Axial,
    /// Opposite faces turn together and a half turn counts 2, so `R L2` counts 2.
    AxialQtm,
    /// A turn of a slice counts 1, as that of a face does. Two-phase search does not have it.
    Stm,
}

impl Metric {
    /// The metrics of face turns, which every search has: all but [`Metric::Stm`].
    pub const ALL: &[Self] = &[Self::Htm, Self::Qtm, Self::Axial, Self::AxialQtm];

    /// `htm`, `qtm`, `axial`, `axial-qtm` or `stm`.
    #[inline]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Htm => "htm",
            Self::Qtm => "qtm",
            Self::Axial => "axial",
            Self::AxialQtm => "axial-qtm",
            Self::Stm => "stm",
        }
    }

    /// Whether turns of opposite faces count together.
    #[doc(hidden)]
    pub const fn is_axial(self) -> bool {
        matches!(self, Self::Axial | Self::AxialQtm)
    }

    /// The length of `turns` as they are written, so `R R` counts 2 in every metric. In
    /// [`Metric::Stm`], `R L'` is a slice.
    pub fn length(self, turns: impl IntoIterator<Item = Turn>) -> usize {
        let mut turns = turns.into_iter().peekable();
        let mut length = 0;
        while let Some(first) = turns.next() {
            let partner = turns.next_if(|next| next.face == first.face.opposite());
            let both = partner.and_then(|second| AxisTurn::from(first).merge(second.into()));
            length += usize::from(self.cost(both.unwrap_or(first.into())));
        }
        length
    }

    #[doc(hidden)]
    #[inline]
    pub fn cost(self, turn: AxisTurn) -> u8 {
        let [near, far] = turn.quarters().map(|quarters| match (self, quarters) {
            (_, 0) => 0,
            (Self::Qtm | Self::AxialQtm, 2) => 2,
            _ => 1,
        });
        match self {
            Self::Stm if turn.quarters()[0] + turn.quarters()[1] == 4 => 1,
            Self::Htm | Self::Qtm | Self::Stm => near + far,
            Self::Axial | Self::AxialQtm => near.max(far),
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
