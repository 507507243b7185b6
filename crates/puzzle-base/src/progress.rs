/// What long work is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Searching; the work is counted in nodes.
    Searching,
    /// Building a table.
    Building,
    /// Reading or checking a cached table; the work is counted in bytes.
    Loading,
}

impl Activity {
    /// A stable `snake_case` name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Searching => "searching",
            Self::Building => "building",
            Self::Loading => "loading",
        }
    }
}

/// A progress report from long work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub activity: Activity,
    /// The work done so far.
    pub done: u64,
    /// The work in all, where that is known.
    pub total: Option<u64>,
    /// The length of the best solution so far.
    pub best: Option<u32>,
    /// No solution is shorter than this.
    pub lower_bound: u32,
}

#[doc(hidden)]
impl Progress {
    /// A report from a search.
    pub fn search(nodes: u64, best: Option<u32>, lower_bound: u32) -> Self {
        Self { activity: Activity::Searching, done: nodes, total: None, best, lower_bound }
    }

    /// A report from work whose size is known.
    pub fn part(activity: Activity, done: u64, total: u64) -> Self {
        Self { activity, done, total: Some(total), best: None, lower_bound: 0 }
    }
}
