use crate::model::{Face, Metric};

/// The message for constraints that leave out several faces.
pub(crate) const SEVERAL_FACES: &str =
    "only one face can be left out, since four cannot solve every cube";

/// Which solutions a search is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    /// How lengths are counted.
    pub metric: Metric,
    /// A face that no solution turns.
    pub without: Option<Face>,
    /// Two different faces were to be left out, which every solver refuses.
    pub is_without_several: bool,
    /// No solution is longer than this.
    pub max_length: Option<usize>,
    /// The number of solutions, if one was asked for.
    pub count: Option<usize>,
    /// The search goes on until it has proved a solution shortest.
    pub optimal: bool,
}

impl Constraints {
    /// One solution of any length in the half-turn metric, with all six faces.
    pub const NONE: Self = Self {
        metric: Metric::Htm,
        without: None,
        is_without_several: false,
        max_length: None,
        count: None,
        optimal: false,
    };

    /// Leaves out `face`, as well as any face that is left out already.
    pub const fn leave_out(&mut self, face: Face) {
        self.is_without_several |= matches!(self.without, Some(other) if other as u8 != face as u8);
        self.without = Some(face);
    }

    /// The constraints that still hold for a quick answer of any length, when the budget is spent.
    #[must_use]
    pub const fn for_quick_answer(self) -> Self {
        // Every field is named, so that a new one does not compile until it is decided here.
        let Self { without, is_without_several: _, metric: _, max_length: _, count: _, optimal: _ } =
            self;
        Self { without, ..Self::NONE }
    }

    /// The number of solutions to look for.
    pub fn wanted(&self) -> usize {
        self.count.unwrap_or(1)
    }
}

impl Default for Constraints {
    fn default() -> Self {
        Self::NONE
    }
}
