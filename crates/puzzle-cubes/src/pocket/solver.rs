use alloc::vec;
use alloc::vec::Vec;
use core::{array, fmt};

use puzzle_base::{Budget, Gauge, Meter, Rng};

use super::PocketCube;
use super::solver_tables::{Distances, State, TURNS, Transitions};
use crate::algebra::Symmetry;
use crate::common::{Failure, Outcome, SolutionData};
use crate::goals::{MAX_LENGTH, Options, SolveError};
use crate::{Face, Metric, Turn};

/// No scramble leaves the cube fewer moves from solved than this, in the half-turn metric.
pub const MIN_SCRAMBLE_DISTANCE: usize = 4;

/// Finds shortest solutions. Build it once, and share it between cubes and threads.
///
/// Its longest search, for thousands of solutions, lasts a fraction of a second. Turning two opposite
/// faces gains nothing on this cube, so each axial metric is the same as its plain one.
///
/// ```
/// use puzzle_base::Rng;
/// use puzzle_cubes::pocket::{Options, Solver};
///
/// let solver = Solver::new(Options::new())?;
/// let (cube, scramble) = solver.scramble(&mut Rng::from_seed(1));
/// assert_eq!(solver.solve(cube)?[0].len(), scramble.len());
/// # Ok::<(), puzzle_cubes::pocket::SolveError>(())
/// ```
pub struct Solver {
    options: Options,
    /// The search sees the cube in this, so that the opposite face stands in for a barred one.
    mirror: Symmetry,
    costs: [u8; TURNS],
    transitions: Transitions,
    distances: Distances,
}

impl Solver {
    /// Builds the tables, in a few milliseconds.
    ///
    /// # Errors
    ///
    /// If `options` have a count out of range, or leave out two faces.
    pub fn new(options: Options) -> Result<Self, SolveError> {
        options.check()?;
        let costs = array::from_fn(|turn| options.0.metric.cost(Turn::ALL[turn].into()));
        // Each radius holds under a tenth of the states, and leaves little to search beyond it.
        let radius = if matches!(options.0.metric, Metric::Htm | Metric::Axial) { 7 } else { 8 };
        let transitions = Transitions::new();
        let distances = Distances::new(&transitions, costs, radius);
        Ok(Self { options, mirror: mirror_for(options.0.without), costs, transitions, distances })
    }

    /// The shortest solutions of `cube`, shortest first. There is at least one.
    ///
    /// # Errors
    ///
    /// If no solution is short enough.
    pub fn solve(&self, cube: PocketCube) -> Result<Vec<Vec<Turn>>, SolveError> {
        self.solve_to(cube, PocketCube::SOLVED)
    }

    /// The shortest ways from `cube` to `target`, shortest first. There is at least one.
    ///
    /// They are shortest among those that leave one corner in place to name the colours: the
    /// down-back-left one or, without U, R or F, its neighbour on that face.
    ///
    /// # Errors
    ///
    /// If no way is short enough.
    pub fn solve_to(
        &self,
        cube: PocketCube,
        target: PocketCube,
    ) -> Result<Vec<Vec<Turn>>, SolveError> {
        let found = self.run(cube, target, Budget::new())?;
        Ok(found.into_iter().map(|solution| solution.turns).collect())
    }

    /// As [`Solver::solve_to`], but once `budget` is spent or stopped, it gives those that it has.
    #[doc(hidden)]
    pub fn run(&self, cube: PocketCube, target: PocketCube, budget: Budget<'_>) -> Outcome {
        let (count, max_length) = (self.options.0.wanted(), self.options.longest());
        let found = self.search(self.gap(cube, target), count, max_length, budget);
        if found.is_empty() { Err(Failure::NoSolution { max_length }) } else { Ok(found) }
    }

    /// A uniformly random cube at least [`MIN_SCRAMBLE_DISTANCE`] moves from solved, and a shortest
    /// sequence that makes it. The count and the greatest length in the options play no part.
    pub fn scramble(&self, rng: &mut Rng) -> (PocketCube, Vec<Turn>) {
        loop {
            let cube = PocketCube::random(rng);
            let gap = self.gap(PocketCube::SOLVED, cube);
            if !self.is_within(gap, MIN_SCRAMBLE_DISTANCE - 1) {
                return (cube, self.search(gap, 1, MAX_LENGTH, Budget::new()).swap_remove(0).turns);
            }
        }
    }

    /// The state that is solved by the turns from `cube` to `target`, as seen in the mirror.
    fn gap(&self, cube: PocketCube, target: PocketCube) -> State {
        let seen = |cube: PocketCube| PocketCube::from_corners(&self.mirror.cubies(&cube.0));
        State::of(&seen(target).inverse().then(seen(cube)).0)
    }

    /// Whether `moves` turns of any amount can solve `state`.
    fn is_within(&self, state: State, moves: usize) -> bool {
        let closer = |turn| self.is_within(self.transitions.after(state, turn), moves - 1);
        state == State::SOLVED || (moves > 0 && (0..TURNS).any(closer))
    }

    fn search(
        &self,
        start: State,
        count: usize,
        max_length: usize,
        budget: Budget,
    ) -> Vec<SolutionData<Vec<Turn>>> {
        let metric = self.options.0.metric;
        if start == State::SOLVED {
            return SolutionData::shortest_first(vec![Vec::new()], metric, false);
        }
        let meter = Meter::new(budget);
        let mut walk =
            Walk { solver: self, gauge: meter.gauge(), path: Vec::new(), found: Vec::new(), count };
        for length in usize::from(self.distances.at_least(start))..=max_length {
            walk.descend(start, length as u8);
            if walk.found.len() == walk.count {
                break;
            }
        }
        SolutionData::shortest_first(walk.found, metric, walk.count != count)
    }
}

/// The reflection that swaps `barred` with its opposite, if it is a face that the search turns.
fn mirror_for(barred: Option<Face>) -> Symmetry {
    let Some(barred @ (Face::U | Face::R | Face::F)) = barred else { return Symmetry::IDENTITY };
    let image = |face: Face| if face.axis() == barred.axis() { face.opposite() } else { face };
    let fits = |mirror: &Symmetry| Face::ALL.iter().all(|&face| mirror.face(face) == image(face));
    Symmetry::all().find(fits).unwrap_or_default()
}

struct Walk<'a> {
    solver: &'a Solver,
    gauge: Gauge<'a>,
    path: Vec<Turn>,
    found: Vec<Vec<Turn>>,
    /// The solutions still wanted in all. It falls to those at hand when the budget ends.
    count: usize,
}

impl Walk<'_> {
    fn descend(&mut self, state: State, length: u8) {
        let Solver { mirror, costs, transitions, distances, .. } = self.solver;
        if self.gauge.spend(TURNS as u64).is_err() {
            self.count = self.found.len().max(1);
        }
        let last_face = self.path.last().map(|turn| turn.face);
        for (turn, &cost) in Turn::ALL.into_iter().zip(costs) {
            if Some(turn.face) == last_face || cost > length || self.found.len() == self.count {
                continue;
            }
            let (next, left) = (transitions.after(state, turn.index()), length - cost);
            if distances.at_least(next) <= left {
                self.path.push(turn);
                if left == 0 {
                    self.found.push(self.path.iter().map(|&turn| mirror.turn(turn)).collect());
                } else if next != State::SOLVED {
                    self.descend(next, left);
                }
                self.path.pop();
            }
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("options", &self.options).finish_non_exhaustive()
    }
}
