//! What every depth-first search here keeps: its path, its best solution, and when it must end.

use puzzle_cube_algebra::{Cubies, Face, Turn, TurnBuffer};

use crate::error::SolveError;
use crate::face_set::FaceSet;
use crate::node_budget::NodeBudget;
use crate::path::{MAX_LENGTH, Path};
use crate::request::Request;
use crate::variant::Variant;

/// Why a pass ends before it has tried everything.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EarlyExit {
    /// The best solution is short enough.
    Satisfied,
    /// The nodes of this attempt gave no solution.
    AttemptFailed,
    OutOfBudget,
    Stopped,
}

pub(crate) type Flow = Result<(), EarlyExit>;

/// When a search ends if its request has no limit.
#[derive(Clone, Copy)]
pub(crate) struct Defaults {
    /// A solution of this length ends it.
    pub(crate) length: usize,
    /// After these, any solution does.
    pub(crate) nodes: u64,
}

pub(crate) struct Search<'a> {
    request: &'a Request<'a>,
    cubies: Cubies,
    /// Turns that start every solution of this attempt.
    setup: Path,
    variant: Variant,
    /// The faces of the variant that may be turned.
    pub(crate) faces: FaceSet,
    pub(crate) path: Path,
    best: Option<TurnBuffer>,
    /// Only solutions that are shorter than this are wanted.
    bound: usize,
    /// A solution of at most this length ends the search.
    enough: usize,
    budget: NodeBudget,
    /// The nodes at which this attempt fails, unless there is a solution.
    attempt_end: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(cubies: Cubies, request: &'a Request<'a>, defaults: Defaults) -> Self {
        let default_length = if request.nodes.is_some() { 0 } else { defaults.length };
        Self {
            request,
            cubies,
            setup: Path::EMPTY,
            variant: Variant::default(),
            faces: FaceSet::ALL,
            path: Path::EMPTY,
            best: None,
            bound: request.max_length.unwrap_or(MAX_LENGTH).min(MAX_LENGTH) + 1,
            enough: request.max_length.unwrap_or(default_length),
            budget: NodeBudget::new(request, defaults.nodes),
            attempt_end: u64::MAX,
        }
    }

    /// Starts again from the cube after `setup`, with `nodes` in which to find a first solution.
    pub(crate) fn start_attempt(&mut self, setup: Path, nodes: u64) {
        (self.setup, self.path) = (setup, Path::EMPTY);
        self.attempt_end = self.budget.spent().saturating_add(nodes);
    }

    /// Turns to variant `number` of the cube, and gives its state.
    pub(crate) fn enter_variant(&mut self, number: u8) -> Cubies {
        self.variant = Variant::new(number);
        self.faces = FaceSet::all_but(self.left_out().map(|face| self.variant.rotation.face(face)));
        self.variant.of(&self.setup.replay(0, &self.cubies))
    }

    /// The face of the cube that is never turned.
    pub(crate) fn left_out(&self) -> Option<Face> {
        self.request.without
    }

    /// The faces that may be turned after the path.
    #[inline]
    pub(crate) fn next_faces(&self) -> FaceSet {
        self.path.followers().intersection(self.faces)
    }

    /// Whether a solution with `more` turns than the path is wanted.
    #[inline]
    pub(crate) fn wants(&self, more: usize) -> bool {
        self.setup.len() + self.path.len() + more < self.bound
    }

    /// Takes the path and then the `premoves` in reverse, which solve the variant, as the best
    /// solution.
    #[inline(never)]
    pub(crate) fn accept(&mut self, premoves: &[Turn]) {
        let turns = self.path.turns().iter().chain(premoves.iter().rev()).copied();
        // It is made in place, since this runs at the deepest point of the stack.
        let best = self.best.insert(TurnBuffer::EMPTY);
        self.setup.turns().iter().for_each(|&turn| best.push(turn));
        self.variant.to_solution(turns).for_each(|turn| best.push(turn));
        self.bound = best.turns().len();
    }

    /// Notes that no solution is shorter than `length`, so that one of it ends the search.
    pub(crate) fn raise_lower_bound(&mut self, length: usize) {
        self.enough = self.enough.max(length);
    }

    /// Ends the search if its best solution is short enough.
    pub(crate) fn check_best(&self) -> Flow {
        let is_enough = self.best.is_some() && self.bound <= self.enough;
        if is_enough { Err(EarlyExit::Satisfied) } else { Ok(()) }
    }

    /// Counts `nodes`, and now and then checks the limits.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: u32) -> Flow {
        if self.budget.add(nodes) { self.check_limits() } else { Ok(()) }
    }

    #[cold]
    fn check_limits(&mut self) -> Flow {
        if self.request.stop.is_some_and(|stop| stop()) {
            Err(EarlyExit::Stopped)
        } else if self.budget.is_spent(self.best.is_some()) {
            Err(EarlyExit::OutOfBudget)
        } else if self.best.is_none() && self.budget.spent() >= self.attempt_end {
            Err(EarlyExit::AttemptFailed)
        } else {
            Ok(())
        }
    }

    /// The best solution, or why there is none. `end` is `Ok` only if everything was tried.
    pub(crate) fn outcome(&self, end: Flow) -> Result<TurnBuffer, SolveError> {
        self.best.ok_or(match end {
            Ok(()) => SolveError::NoSolution,
            Err(EarlyExit::Stopped) => SolveError::Stopped,
            Err(_) => SolveError::OutOfBudget,
        })
    }
}
