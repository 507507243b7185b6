use alloc::vec::Vec;
use core::fmt;

use puzzle_base::{Budget, Rng};
use puzzle_search::{Ending, Memory, Permutation, Query};

use crate::model::{Cubies, Face, PocketCube, Symmetry, Turn};
use crate::solvers::common::SolutionData;
use crate::solvers::general::Encoding;
use crate::solvers::goals::{Options, SolveError};

/// The turns of U, R and F, which leave the down-back-left corner at home.
const TURNS: &[Turn] = Turn::ALL.split_at(9).0;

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
    encoding: Encoding,
    search: puzzle_search::Solver,
}

impl Solver {
    /// The solver for `options`. Its tables grow with its use, to a few megabytes.
    ///
    /// # Errors
    ///
    /// If `options` have a count out of range, or leave out two faces.
    pub fn new(options: Options) -> Result<Self, SolveError> {
        options.check()?;
        if options.0.is_without_several() {
            return Err(SolveError::SeveralFaces);
        }
        let encoding = Encoding::corners();
        let effect = |&turn: &Turn| {
            (encoding.permutation(Cubies::of(turn)), options.0.metric.cost(turn.into()).into())
        };
        let moves = encoding.move_list(TURNS.iter().map(effect).collect());
        let search =
            puzzle_search::Solver::new(moves, [encoding.solved()].into(), Memory::default());
        Ok(Self { options, mirror: mirror_for(options.0.without), encoding, search })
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
    pub fn run(
        &self,
        cube: PocketCube,
        target: PocketCube,
        budget: Budget<'_>,
    ) -> Result<Vec<SolutionData<Vec<Turn>>>, SolveError> {
        let (start, max_length) = ([self.relative_state(cube, target)], self.options.longest());
        let one = Query { max_cost: Some(max_length as u32), ..Query::default() };
        let count = self.options.0.wanted();
        let mut found = self.search.solve(&start, &Query { count, ..one }, budget);
        let is_halted = found.ending != Ending::Complete;
        if is_halted && found.solutions.is_empty() {
            // One solution takes no time worth limiting.
            found = self.search.solve(&start, &one, Budget::new());
        }
        let cut_short = is_halted && found.solutions.len() < count;
        let all: Vec<_> = found.solutions.iter().map(|it| self.turns(&it.moves)).collect();
        if all.is_empty() {
            return Err(SolveError::NoSolution { max_length });
        }
        Ok(SolutionData::shortest_first(all, self.options.0.metric, cut_short))
    }

    /// A uniformly random cube at least [`MIN_SCRAMBLE_DISTANCE`] moves from solved, and a shortest
    /// sequence that makes it. The count and the greatest length in the options play no part.
    pub fn scramble(&self, rng: &mut Rng) -> (PocketCube, Vec<Turn>) {
        loop {
            let cube = PocketCube::random(rng);
            let start = [self.relative_state(PocketCube::SOLVED, cube)];
            let found = self.search.solve(&start, &Query::default(), Budget::new());
            let turns = self.turns(&found.solutions[0].moves);
            // A cube that is near in half turns is at most twice as far in any metric.
            let may_be_near = found.lower_bound <= 2 * (MIN_SCRAMBLE_DISTANCE as u64 - 1);
            if !(may_be_near && is_within(&cube.0, MIN_SCRAMBLE_DISTANCE - 1)) {
                return (cube, turns);
            }
        }
    }

    /// The state that is solved by the turns from `cube` to `target`, after `mirror`.
    fn relative_state(&self, cube: PocketCube, target: PocketCube) -> Permutation {
        let seen = |cube: PocketCube| PocketCube::from_corners(&self.mirror.cubies(&cube.0));
        self.encoding.permutation(&seen(target).inverse().then(seen(cube)).0)
    }

    fn turns(&self, moves: &[usize]) -> Vec<Turn> {
        moves.iter().map(|&index| self.mirror.turn(TURNS[index])).collect()
    }
}

/// Whether `moves` turns of any amount can solve the corners of `cubies`.
fn is_within(cubies: &Cubies, moves: usize) -> bool {
    let closer = |&turn: &Turn| is_within(&cubies.then(Cubies::of(turn)), moves - 1);
    cubies.corners == Cubies::SOLVED.corners || (moves > 0 && TURNS.iter().any(closer))
}

/// The reflection that swaps `barred` with its opposite, if it is a face that the search turns.
fn mirror_for(barred: Option<Face>) -> Symmetry {
    let Some(barred @ (Face::U | Face::R | Face::F)) = barred else { return Symmetry::IDENTITY };
    let image = |face: Face| if face.axis() == barred.axis() { face.opposite() } else { face };
    let fits = |mirror: &Symmetry| Face::ALL.iter().all(|&face| mirror.face(face) == image(face));
    Symmetry::all().find(fits).unwrap_or_default()
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("options", &self.options).finish_non_exhaustive()
    }
}
