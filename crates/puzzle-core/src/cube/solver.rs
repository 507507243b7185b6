use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use super::cache::Cache;
use super::goals::{self, Goal};
use super::pocket::PocketCube;
use super::shelf::Shelf;
use super::whole::Tables;
use super::{
    AnyCube, Cube, Grip, Input, Method, Options, Size, Solution, SolveError, known, layers, pocket,
    target,
};
use crate::{Control, batch};

/// Solves `cube` with [`Solver::shared`].
///
/// ```
/// use puzzle_core::cube::{self, Cube, Options};
///
/// let cube = Cube::from_stickers("DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD")?;
/// let solution = cube::solve(cube, &Options::new())?;
/// assert!(solution.length() <= 20 && cube.apply(&solution).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`Solver::solve`].
pub fn solve(cube: impl Into<Input>, options: &Options) -> Result<Solution, SolveError> {
    Solver::shared().solve(cube, options)
}

/// Solves cubes, and keeps the tables that it has needed until it is dropped.
///
/// Any number of threads may use one solver at once.
pub struct Solver {
    tables: Tables,
    goals: Shelf<(Goal, goals::Options), goals::Solver>,
    pockets: Shelf<goals::Options, pocket::Solver>,
}

impl Solver {
    /// A solver with the default [`Cache`]. It reads and writes nothing until a table is needed.
    pub fn new() -> Self {
        Self::with_cache(Cache::new())
    }

    /// A solver that gets its large tables from `cache`.
    pub fn with_cache(cache: Cache) -> Self {
        Self { tables: Tables::new(cache), goals: Shelf::new(), pockets: Shelf::new() }
    }

    /// The solver that the whole process shares.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Solver> = LazyLock::new(Solver::new);
        &SHARED
    }

    /// The best solution that `options` ask for.
    ///
    /// # Errors
    ///
    /// If the options conflict, their memory is not to be had, their target has the cube's colours
    /// in another scheme, or no solution was found within their maximum length or before a stop.
    pub fn solve(&self, cube: impl Into<Input>, options: &Options) -> Result<Solution, SolveError> {
        Ok(self.solutions(cube, options)?.swap_remove(0))
    }

    /// Up to [`Options::count`] distinct solutions, best first, and at least one.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`].
    pub fn solutions(
        &self,
        cube: impl Into<Input>,
        options: &Options,
    ) -> Result<Vec<Solution>, SolveError> {
        let input = cube.into();
        self.check(input.cube().size(), options)?;
        let grip = target::grip(&input, options)?;
        let mut solutions = match input.cube() {
            AnyCube::Rubik(cube) => {
                self.rubik(&input, target::rubik(cube, options, grip), options)?
            }
            AnyCube::Pocket(cube) => self.pocket_solutions(cube, options, grip)?,
        };
        if options.optimal {
            let shortest = solutions[0].length();
            solutions.retain(|solution| solution.length() == shortest);
        }
        if let Some(cost) = &options.cost {
            let total = |solution: Solution| (solution.iter().map(&**cost).sum::<f64>(), solution);
            let mut costed: Vec<_> = solutions.into_iter().map(total).collect();
            costed.sort_by(|one, other| one.0.total_cmp(&other.0));
            solutions = costed.into_iter().map(|(_, solution)| solution).collect();
        }
        Ok(solutions)
    }

    /// Solves each of `cubes`, on all threads, and gives the results in order.
    ///
    /// A stop ends the list early. To stream, use [`Options::for_batch`] and [`batch::in_order`].
    pub fn solve_many(
        &self,
        cubes: impl IntoIterator<Item: Into<Input>, IntoIter: Send>,
        options: &Options,
    ) -> Vec<Result<Solution, SolveError>> {
        let (at_once, each) = options.for_batch();
        let cubes = cubes.into_iter().take_while(|_| !options.control.is_stopped());
        let mut results = Vec::new();
        batch::in_order(
            cubes,
            at_once,
            |cube| self.solve(cube, &each),
            |result| {
                results.push(result);
                ControlFlow::Continue(())
            },
        );
        results
    }

    /// Checks that `options` suit a cube of `size`, and that their memory is free.
    ///
    /// # Errors
    ///
    /// If not.
    pub fn check(&self, size: Size, options: &Options) -> Result<(), SolveError> {
        options.check(size)?;
        let uses_tables = size == Size::Three && options.goal.is_none();
        if uses_tables { self.tables.check_memory(options) } else { Ok(()) }
    }

    /// Loads or builds now all that `options` need for a 3x3x3, so that no solve has to wait.
    ///
    /// # Errors
    ///
    /// If the options conflict, their memory is not to be had, or the work is stopped.
    pub fn prepare(&self, options: &Options) -> Result<(), SolveError> {
        self.check(Size::Three, options)?;
        match (options.method, options.goal) {
            (Method::Layers, _) => Ok(()),
            (_, Some(goal)) => self.goal(goal, options).map(drop),
            _ => self.tables.prepare(options),
        }
    }

    /// For each of `cubes`, a length that every solution has at least, from the tables of `options`
    /// alone. The target, the metric, the memory and `optimal` change the bounds.
    ///
    /// # Errors
    ///
    /// As for [`Solver::prepare`], or if the options have a goal.
    pub fn lower_bounds(
        &self,
        cubes: impl IntoIterator<Item = Cube>,
        options: &Options,
    ) -> Result<Vec<usize>, SolveError> {
        self.check(Size::Three, options)?;
        if options.goal.is_some() {
            return Err(SolveError::Conflict("lower bounds are for the whole cube, not a goal"));
        }
        self.tables
            .lower_bounds(cubes.into_iter().map(|cube| target::rubik(cube, options, None)), options)
    }

    fn rubik(
        &self,
        input: &Input,
        cube: Cube,
        options: &Options,
    ) -> Result<Vec<Solution>, SolveError> {
        match (options.method, options.goal) {
            (Method::Layers, _) => Ok(vec![Solution::of_layers(layers::solve(cube))]),
            (_, Some(goal)) => self.goal_solutions(input, cube, goal, options),
            _ => match known::solution(input, cube, options) {
                Some(known) => known::among_solutions(known, &self.tables, cube, options),
                None => self.tables.solve(&cube, options),
            },
        }
    }

    fn goal_solutions(
        &self,
        input: &Input,
        cube: Cube,
        goal: Goal,
        options: &Options,
    ) -> Result<Vec<Solution>, SolveError> {
        let solver = self.goal(goal, options)?;
        match options.search_control().run(|budget| solver.solve(cube, budget)) {
            Ok(found) => Ok(Solution::of_shortest(&found, options.metric, Size::Three)),
            // The time is up and an answer is owed.
            Err(goals::SolveError::OutOfBudget { lower_bound })
                if options.control.time.is_some() && options.max_length.is_none() =>
            {
                Ok(vec![
                    known::way_to_goal(input, cube, goal, options)?.at_least(lower_bound, true),
                ])
            }
            Err(error) => Err(error.into()),
        }
    }

    fn pocket_solutions(
        &self,
        cube: PocketCube,
        options: &Options,
        grip: Option<Grip>,
    ) -> Result<Vec<Solution>, SolveError> {
        let (cube, target) = target::pocket(cube, options, grip);
        let solver = self.pocket(options.shortest(), &options.control)?;
        let found = options.control.run(|budget| solver.run(cube, target, budget));
        let found = found.map_err(goals::SolveError::from)?;
        Ok(Solution::of_outcome(found, options.metric, Size::Two))
    }

    fn goal(&self, goal: Goal, options: &Options) -> Result<Arc<goals::Solver>, SolveError> {
        let (shortest, control) = (options.shortest(), options.control.unlimited());
        let make = || Ok(control.run(|budget| goals::Solver::new(goal, shortest, budget))?);
        self.goals.get_or_make((goal, shortest), &control, make)
    }

    pub(super) fn pocket(
        &self,
        options: goals::Options,
        control: &Control,
    ) -> Result<Arc<pocket::Solver>, SolveError> {
        self.pockets.get_or_make(options, control, || Ok(pocket::Solver::new(options)?))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
