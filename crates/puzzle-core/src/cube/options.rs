use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use puzzle_base::{NameError, named};

use super::goals::{self, Goal, MAX_COUNT};
use super::{Face, Input, Metric, Size, SolveError, Turn, search};
use crate::{Control, Threads};

/// The memory that optimal search takes at most, unless it is told otherwise: 512 MiB.
pub const DEFAULT_OPTIMAL_MEMORY: u64 = 512 << 20;

/// The kind of solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Few moves, found by search.
    #[default]
    Short,
    /// The beginner's method, in stages that a person can follow.
    Layers,
}

impl Method {
    /// All the methods.
    pub const ALL: &[Self] = &[Self::Short, Self::Layers];

    /// `short` or `layers`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Layers => "layers",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        named(name, Self::ALL, Self::name).ok_or(NameError::new("a method", "short or layers"))
    }
}

/// How to solve a cube.
///
/// | Given | The search ends |
/// |---|---|
/// | nothing | at 20 moves or fewer, or with the best so far after a few seconds' nodes |
/// | [`max_length`](Self::max_length) | at the first solution within it, or fails |
/// | [`time`](Self::time) or [`nodes`](Self::nodes) | with the best so far when that is spent |
/// | [`optimal`](Self::optimal) | with a proof, or with the best so far if time or nodes are spent |
#[derive(Clone, Default)]
#[must_use]
pub struct Options {
    pub(super) max_length: Option<usize>,
    pub(super) optimal: bool,
    count: Option<usize>,
    pub(super) target: Option<Input>,
    pub(super) metric: Metric,
    pub(super) without: Option<Face>,
    /// Two different faces were to be left out.
    is_without_several: bool,
    pub(super) goal: Option<Goal>,
    pub(super) method: Method,
    pub(super) memory: Option<u64>,
    pub(super) cost: Option<Arc<dyn Fn(Turn) -> f64 + Send + Sync>>,
    pub(super) control: Control,
    /// Other cubes are being solved beside this one, on the other threads.
    shares_threads: bool,
}

impl Options {
    /// One short solution in the half-turn metric, from the built-in tables.
    pub fn new() -> Self {
        Self::default()
    }

    /// Accepts no solution that is longer than this.
    pub fn max_length(self, length: usize) -> Self {
        Self { max_length: Some(length), ..self }
    }

    /// Goes on until a solution is proved shortest. A hard cube needs a table for that, which is
    /// built once and cached.
    pub fn optimal(self, optimal: bool) -> Self {
        Self { optimal, ..self }
    }

    /// Looks for this many distinct solutions, from 1 to [`MAX_COUNT`]. An optimal search
    /// gives only shortest ones, and so may give fewer.
    pub fn count(self, count: usize) -> Self {
        Self { count: Some(count), ..self }
    }

    /// Solves to `target` instead of the solved cube.
    ///
    /// If it and the cube are each an [`Input`] in the same colours, they may be held in any way.
    /// Otherwise each face of the cube is to look like the same face of `target`.
    pub fn to(self, target: impl Into<Input>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// Searches, and counts lengths, in `metric`.
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Never turns `face`. Leaving out a second face is a conflict.
    pub fn without(self, face: Face) -> Self {
        let is_second = self.without.is_some_and(|other| other != face);
        Self {
            without: Some(face),
            is_without_several: self.is_without_several || is_second,
            ..self
        }
    }

    /// Solves only the pieces of `goal`, in the fewest moves.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Solves by `method`.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Uses the best tables that fit in this many bytes. They are built once and cached.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Orders the [`count`](Self::count) solutions by the sum of `cost` over their turns.
    ///
    /// It needs a count. `cost` is never asked about a face that is left out, and must not give NaN.
    pub fn rank_by(self, cost: impl Fn(Turn) -> f64 + Send + Sync + 'static) -> Self {
        Self { cost: Some(Arc::new(cost)), ..self }
    }

    /// Never turns `face`, in place of any face that was to be left out before.
    #[doc(hidden)]
    pub fn without_only(self, face: Face) -> Self {
        Self { without: Some(face), is_without_several: false, ..self }
    }

    /// Takes back [`rank_by`](Self::rank_by).
    #[doc(hidden)]
    pub fn unranked(self) -> Self {
        Self { cost: None, ..self }
    }

    /// The turns that a solution may have.
    #[doc(hidden)]
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        Turn::ALL.into_iter().filter(|turn| Some(turn.face) != self.without)
    }

    control_setters!();

    /// Checks that the options have a meaning together, for a cube of `size`.
    ///
    /// # Errors
    ///
    /// With the two that conflict, or a count or a cost that is out of range.
    pub fn check(&self, size: Size) -> Result<(), SolveError> {
        if !(1..=MAX_COUNT).contains(&self.wanted()) {
            return Err(goals::SolveError::BadCount(self.wanted()).into());
        }
        // The two infinities would add up to NaN.
        let is_no_cost = |cost: f64| cost.is_nan() || cost == f64::NEG_INFINITY;
        let (layers, pocket) = (self.method == Method::Layers, size == Size::Two);
        let conflicts = [
            (self.is_without_several, search::SolveError::SEVERAL_FACES),
            (layers && self.optimal, "the layers method is not optimal"),
            (layers && self.max_length.is_some(), "the layers method takes no maximum length"),
            (
                layers && self.wanted() > 1,
                "the layers method gives one solution, so it takes no count",
            ),
            (layers && self.metric != Metric::Htm, "the layers method does not search in a metric"),
            (layers && self.without.is_some(), "the layers method cannot do without a face"),
            (layers && self.goal.is_some(), "the layers method solves the whole cube, not a goal"),
            (layers && pocket, "the layers method is for the 3x3x3, not size 2"),
            (pocket && self.goal.is_some(), "a goal is for the 3x3x3, not size 2"),
            (
                self.cost.is_some() && self.count.is_none(),
                "rank_by needs a count: it orders that many solutions",
            ),
            (
                self.cost.as_ref().is_some_and(|cost| self.turns().map(&**cost).any(is_no_cost)),
                "rank_by must give a number for each turn, and not NaN or minus infinity",
            ),
            (
                self.target.as_ref().is_some_and(|target| target.cube().size() != size),
                "the cube and the one to solve it to are of different sizes: name the size",
            ),
        ];
        let conflict = conflicts.into_iter().find(|&(applies, _)| applies);
        conflict.map_or(Ok(()), |(_, reason)| Err(SolveError::Conflict(reason)))
    }

    /// How to spread a batch: the number of cubes to solve at once, and the options for each.
    ///
    /// Each cube gets one thread, unless more would give it a better answer in its time, or it may
    /// take so long that the other threads would be left idle.
    #[doc(hidden)]
    pub fn for_batch(&self) -> (Threads, Self) {
        let searches_long =
            self.optimal || (self.control.time.is_some() && self.max_length.is_none());
        if searches_long && self.control.nodes.is_none() {
            (Threads::ONE, self.clone())
        } else {
            (
                self.control.threads.unwrap_or_default(),
                Self { shares_threads: true, ..self.clone() },
            )
        }
    }

    pub(super) fn wanted(&self) -> usize {
        self.count.unwrap_or(1)
    }

    /// The control of the search itself. A table is built under the whole one.
    pub(super) fn search_control(&self) -> Control {
        let control = self.control.clone();
        if self.shares_threads { control.threads(Threads::ONE) } else { control }
    }

    /// These options, as the solvers of goals and of the Pocket Cube take them.
    pub(super) fn shortest(&self) -> goals::Options {
        let options = goals::Options::new().metric(self.metric).count(self.wanted());
        let options = self.without.map_or(options, |face| options.without(face));
        self.max_length.map_or(options, |length| options.max_length(length))
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("max_length", &self.max_length)
            .field("optimal", &self.optimal)
            .field("count", &self.count)
            .field("to", &self.target)
            .field("metric", &self.metric)
            .field("without", &self.without)
            .field("goal", &self.goal)
            .field("method", &self.method)
            .field("memory", &self.memory)
            .field("control", &self.control)
            .finish_non_exhaustive()
    }
}
