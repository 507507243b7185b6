use crate::model::{Cubies, Metric, is_odd};

/// The lengths that the solutions of one cube can have.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    /// Each quarter turn changes the parity of the corners, so that fixes the parity of a count of
    /// quarter turns.
    is_odd: Option<bool>,
}

impl Lengths {
    pub(super) fn new(metric: Metric, cubies: &Cubies) -> Self {
        let corners = (0..8).map(|place| cubies.corner(place));
        Self { is_odd: (metric == Metric::Qtm).then(|| is_odd(corners)) }
    }

    pub(super) fn contains(self, length: usize) -> bool {
        self.is_odd.is_none_or(|is_odd| is_odd == (length % 2 == 1))
    }

    /// The least of them that is `length` or more.
    pub(super) fn at_least(self, length: usize) -> usize {
        length + usize::from(!self.contains(length))
    }
}
