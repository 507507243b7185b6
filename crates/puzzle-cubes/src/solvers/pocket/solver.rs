use alloc::vec;
use alloc::vec::Vec;
use core::{array, fmt};

use puzzle_base::{Budget, Gauge, Meter, Rng};

use super::tables::{DistanceTable, PocketCoordinates, PocketMoveTables, TURNS};
use crate::model::{Face, Metric, PocketCube, Symmetry, Turn};
use crate::solvers::common::{Failure, Outcome, SolutionData};
use crate::solvers::goals::{MAX_LENGTH, Options, SolveError};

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
    /// The search works on the cube's image under this, so it turns the opposite of a barred face.
    mirror: Symmetry,
    costs: [u8; TURNS],
    move_tables: PocketMoveTables,
    distances: DistanceTable,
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
        let move_tables = PocketMoveTables::new();
        let distances = DistanceTable::new(&move_tables, costs, radius);
        Ok(Self { options, mirror: mirror_for(options.0.without), costs, move_tables, distances })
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
        let found = self.search(self.relative_state(cube, target), count, max_length, budget);
        if found.is_empty() { Err(Failure::NoSolution { max_length }) } else { Ok(found) }
    }

    /// A uniformly random cube at least [`MIN_SCRAMBLE_DISTANCE`] moves from solved, and a shortest
    /// sequence that makes it. The count and the greatest length in the options play no part.
    pub fn scramble(&self, rng: &mut Rng) -> (PocketCube, Vec<Turn>) {
        loop {
            let cube = PocketCube::random(rng);
            let relative_state = self.relative_state(PocketCube::SOLVED, cube);
            if !self.is_within(relative_state, MIN_SCRAMBLE_DISTANCE - 1) {
                return (
                    cube,
                    self.search(relative_state, 1, MAX_LENGTH, Budget::new()).swap_remove(0).turns,
                );
            }
        }
    }

    /// The state that is solved by the turns from `cube` to `target`, after `mirror`.
    fn relative_state(&self, cube: PocketCube, target: PocketCube) -> PocketCoordinates {
        let seen = |cube: PocketCube| PocketCube::from_corners(&self.mirror.cubies(&cube.0));
        PocketCoordinates::of(&seen(target).inverse().then(seen(cube)).0)
    }

    /// Whether `moves` turns of any amount can solve `state`.
    fn is_within(&self, state: PocketCoordinates, moves: usize) -> bool {
        let closer = |turn| self.is_within(self.move_tables.after(state, turn), moves - 1);
        state == PocketCoordinates::SOLVED || (moves > 0 && (0..TURNS).any(closer))
    }

    fn search(
        &self,
        start: PocketCoordinates,
        count: usize,
        max_length: usize,
        budget: Budget,
    ) -> Vec<SolutionData<Vec<Turn>>> {
        let metric = self.options.0.metric;
        if start == PocketCoordinates::SOLVED {
            return SolutionData::shortest_first(vec![Vec::new()], metric, false);
        }
        let meter = Meter::new(budget);
        let mut search = PocketSearch {
            solver: self,
            gauge: meter.gauge(),
            path: Vec::new(),
            found: Vec::new(),
            count,
        };
        for length in usize::from(self.distances.lower_bound(start))..=max_length {
            search.descend(start, length as u8);
            if search.found.len() == search.count {
                break;
            }
        }
        SolutionData::shortest_first(search.found, metric, search.count != count)
    }
}

/// The reflection that swaps `barred` with its opposite, if it is a face that the search turns.
fn mirror_for(barred: Option<Face>) -> Symmetry {
    let Some(barred @ (Face::U | Face::R | Face::F)) = barred else { return Symmetry::IDENTITY };
    let image = |face: Face| if face.axis() == barred.axis() { face.opposite() } else { face };
    let fits = |mirror: &Symmetry| Face::ALL.iter().all(|&face| mirror.face(face) == image(face));
    Symmetry::all().find(fits).unwrap_or_default()
}

struct PocketSearch<'a> {
    solver: &'a Solver,
    gauge: Gauge<'a>,
    path: Vec<Turn>,
    found: Vec<Vec<Turn>>,
    /// How many solutions to find. When the budget ends, it drops to the number found, or to 1.
    count: usize,
}

impl PocketSearch<'_> {
    fn descend(&mut self, state: PocketCoordinates, length: u8) {
        let Solver { mirror, costs, move_tables, distances, .. } = self.solver;
        if self.gauge.spend(TURNS as u64).is_err() {
            self.count = self.found.len().max(1);
        }
        let last_face = self.path.last().map(|turn| turn.face);
        for (turn, &cost) in Turn::ALL.into_iter().zip(costs) {
            if Some(turn.face) == last_face || cost > length || self.found.len() == self.count {
                continue;
            }
            let (next, left) = (move_tables.after(state, turn.index()), length - cost);
            if distances.lower_bound(next) <= left {
                self.path.push(turn);
                if left == 0 {
                    self.found.push(self.path.iter().map(|&turn| mirror.turn(turn)).collect());
                } else if next != PocketCoordinates::SOLVED {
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
