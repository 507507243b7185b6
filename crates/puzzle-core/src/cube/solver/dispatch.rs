//! [`Solver`], which takes each cube to the engine that its options call for.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::ControlFlow;

use puzzle_cubes::common::Outcome;

use super::general::GeneralSolvers;
use super::loaded_tables::{LoadedTables, TableSource};
use super::methods::MethodSolvers;
use super::robot::{RobotSolvers, RobotTask, short_solutions};
use super::whole_cube::WholeCubeSearch;
use super::{known_solution, target};
use crate::cube::goals;
use crate::cube::{
    AnyCube, Cube, Input, Method, Options, Size, Solution, SolveError, pocket, search,
};
use crate::host::{DefaultHost, HostThreads};
use crate::once_cache::OnceCache;
use crate::{Budget, Control, Host, batch};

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
    tables: LoadedTables,
    general_solvers: GeneralSolvers,
    robot_solvers: RobotSolvers,
    pub(in crate::cube) method_solvers: MethodSolvers,
    pocket_solvers: OnceCache<goals::Options, pocket::Solver>,
}

impl Solver {
    /// A solver that gets its large tables from the [`Host`]: under `std`, from the
    /// default cache. It reads and writes nothing until a table is needed.
    pub fn new() -> Self {
        Self::with_source(TableSource::Host(DefaultHost.table_store()))
    }

    /// A solver that gets its large tables from `cache`, whatever the host.
    #[cfg(feature = "std")]
    pub fn with_cache(cache: crate::cube::cache::Cache) -> Self {
        Self::with_source(TableSource::Fixed(Box::new(cache)))
    }

    const fn with_source(source: TableSource) -> Self {
        Self {
            tables: LoadedTables::new(source),
            general_solvers: GeneralSolvers::new(),
            robot_solvers: RobotSolvers::new(),
            method_solvers: MethodSolvers::new(),
            pocket_solvers: OnceCache::new(),
        }
    }

    /// The solver that the whole process shares.
    pub fn shared() -> &'static Self {
        #[cfg(feature = "std")]
        static SHARED: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(Solver::new);
        #[cfg(not(feature = "std"))]
        static SHARED: Solver = Solver::with_source(TableSource::Host(None));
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
        let (input, options) = (cube.into(), &*options.normalised());
        self.check(input.cube().size(), options)?;
        let mut solutions = self.run_engine(&input, options)?;
        if options.scheme.is_some() || options.get_method().uses_colours() {
            let scheme = options.scheme_of(&input)?;
            for solution in &mut solutions {
                solution.scheme = scheme;
            }
        }
        if options.constraints.optimal {
            let best = solutions[0].measure();
            solutions.retain(|solution| solution.measure() == best);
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
        batch::in_order_on(
            &HostThreads::new(options.control.get_host(), Some(at_once)),
            cubes,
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
        if size == Size::Three && !options.uses_general_search(size) && options.robot.is_none() {
            self.tables.check_memory(options)?;
        }
        Ok(())
    }

    /// As [`Solver::check`], for a batch, which may have cubes of either size.
    ///
    /// # Errors
    ///
    /// With the fault for the 3x3x3, if `options` suit neither size.
    #[doc(hidden)]
    pub fn check_batch(&self, options: &Options) -> Result<(), SolveError> {
        self.check(Size::Three, options)
            .or_else(|error| self.check(Size::Two, options).or(Err(error)))
    }

    /// Loads or builds now all that `options` need for a 3x3x3, so that no solve has to wait.
    ///
    /// # Errors
    ///
    /// If the options conflict, their memory is not to be had, or the work is stopped.
    pub fn prepare(&self, options: &Options) -> Result<(), SolveError> {
        self.check(Size::Three, options)?;
        let options = &*options.normalised();
        if let Some(robot) = &options.robot {
            return self.robot_solvers.prepare(robot, options);
        }
        match options.get_method() {
            Method::Layers => Ok(()),
            Method::Beginner | Method::Cfop => self.method_solvers.get(options).map(drop),
            _ if options.needs_general_search(Size::Three) => self.general_solvers.prepare(options),
            _ => self.with_search(options, |_| Ok(())),
        }
    }

    /// For each of `cubes`, a length that every solution has at least, from the tables of `options`
    /// alone. The target, the metric, the memory and `optimal` change the bounds.
    ///
    /// # Errors
    ///
    /// As for [`Solver::prepare`], or if the options are not those of two-phase or optimal search.
    pub fn lower_bounds(
        &self,
        cubes: impl IntoIterator<Item = Cube>,
        options: &Options,
    ) -> Result<Vec<usize>, SolveError> {
        self.check(Size::Three, options)?;
        let options = &*options.normalised();
        if options.robot.is_some() {
            return Err(SolveError::Conflict("lower bounds count moves, so they take no robot"));
        } else if options.goal.is_some() {
            return Err(SolveError::Conflict("lower bounds are for the whole cube, not a goal"));
        } else if options.needs_general_search(Size::Three) {
            return Err(SolveError::Conflict(
                "lower bounds are for the whole cube and five or six faces, with no slices, costs or \
                 free turns",
            ));
        }
        let budget = Budget::new().simd(options.control.get_host().simd());
        let cubes = cubes.into_iter().map(|cube| target::rubik(cube, options, None));
        self.with_search(options, |search| {
            cubes.map(|cube| Ok(search.lower_bound(&cube, budget)?)).collect()
        })
    }

    fn run_engine(&self, input: &Input, options: &Options) -> Result<Vec<Solution>, SolveError> {
        let grip = target::grip(input, options)?;
        if let Some(robot) = &options.robot {
            let (cube, size) = (target::difference(input, options, grip), input.cube().size());
            let pocket_solver = |shortest| self.pocket_solver(shortest, &options.control);
            let short = &short_solutions(robot, input, cube, options, pocket_solver)?;
            return Ok(vec![self.robot_solvers.solve(&RobotTask {
                robot,
                cube,
                size,
                short,
                options,
            })?]);
        } else if options.needs_general_search(input.cube().size()) {
            return self.general_solvers.solve(input, grip, options);
        }
        // Programs match on the error of the engine that failed, so a failure takes that form here.
        let found = match input.cube() {
            AnyCube::Pocket(cube) => {
                let (cube, target) = target::pocket(cube, options, grip);
                let shortest = goals::Options::with_constraints(options.constraints);
                let solver = self.pocket_solver(shortest, &options.control)?;
                options.control.run(|budget| solver.run(cube, target, budget))?
            }
            AnyCube::Rubik(cube) => {
                let cube = target::rubik(cube, options, grip);
                if options.get_method() != Method::Short {
                    let staged = self.method_solvers.solve(input, cube, options)?;
                    return Ok(vec![Solution::of_stages(staged)]);
                }
                self.solve_whole(input, cube, options)?.map_err(search::SolveError::from)?
            }
        };
        let (metric, size) = (options.constraints.metric, input.cube().size());
        Ok(found.into_iter().map(|data| Solution::new(data, metric, size)).collect())
    }

    fn solve_whole(
        &self,
        input: &Input,
        cube: Cube,
        options: &Options,
    ) -> Result<Outcome, SolveError> {
        let search = WholeCubeSearch { loaded: &self.tables, cube, options };
        match known_solution::find(input, cube, options) {
            Some(known) => known_solution::improve(known, &search),
            None => search.run(),
        }
    }

    /// Lends `work` the search of the whole 3x3x3, with all the tables of `options`.
    fn with_search<R>(
        &self,
        options: &Options,
        work: impl FnOnce(search::Search<'_>) -> Result<R, SolveError>,
    ) -> Result<R, SolveError> {
        self.tables.with_search(options.constraints, &options.tables()?, options, work)
    }

    pub(in crate::cube) fn pocket_solver(
        &self,
        options: goals::Options,
        control: &Control,
    ) -> Result<Arc<pocket::Solver>, SolveError> {
        let stopped = search::TableError::Stopped.into();
        self.pocket_solvers
            .get_or_make(&options, control, stopped, || Ok(pocket::Solver::new(options)?))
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
