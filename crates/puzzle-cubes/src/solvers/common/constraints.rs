use crate::model::{Face, Metric};

/// The message for constraints that leave out several faces.
pub const SEVERAL_FACES: &str = "this search can leave out only one face";

/// Which solutions a search is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    /// How lengths are counted.
    pub metric: Metric,
    /// A face that no solution turns.
    pub without: Option<Face>,
    /// The bits of any other such faces, which only the general search can leave out.
    pub also_without: u8,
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
        also_without: 0,
        max_length: None,
        count: None,
        optimal: false,
    };

    /// Leaves out `face`, as well as any face that is left out already.
    pub const fn leave_out(&mut self, face: Face) {
        match self.without {
            Some(other) if other as u8 != face as u8 => self.also_without |= 1 << face as u8,
            _ => self.without = Some(face),
        }
    }

    /// Whether no solution turns `face`.
    pub fn leaves_out(&self, face: Face) -> bool {
        self.without == Some(face) || self.also_without >> face as u8 & 1 == 1
    }

    /// Whether two faces or more are left out.
    pub const fn is_without_several(&self) -> bool {
        self.also_without != 0
    }

    /// The constraints that still hold for a quick answer of any length, when the budget is spent.
    #[must_use]
    pub const fn for_quick_answer(self) -> Self {
        // Every field is named, so that a new one does not compile until it is decided here.
        let Self { without, also_without: _, metric: _, max_length: _, count: _, optimal: _ } =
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
