//! Solving.

use std::ffi::c_char;
use std::iter;
use std::ptr;

use puzzle_core::cube::{AnyCube, Options, Solver};

use super::cache::puzzles_cube_cache;
use super::input::puzzles_cube_input;
use super::options::puzzles_cube_options;
use super::solution::puzzles_cube_solution;
use super::state::{puzzles_cube, rubik};
use super::vocabulary::puzzles_cube_size;
use crate::arguments::new_handle;
use crate::control::{control_of, puzzles_control, under_control};
use crate::failure::Failure;
use crate::guard::guard;
use crate::text::puzzles_text;
use crate::{Status, last_error};

/// Solves cubes, and keeps the tables that it has needed. Any number of threads may share one.
#[derive(Debug)]
pub struct puzzles_cube_solver(Solver);

/// The solver of a parameter that may be null.
macro_rules! solver_of {
    ($solver:ident) => {
        optional!($solver).map_or_else(|| Solver::shared(), |solver| &solver.0)
    };
}

/// The options of two parameters that may be null.
macro_rules! options_of {
    ($options:ident, $control:ident) => {
        &under_control(
            optional!($options).map_or_else(Options::new, |options| options.0.clone()),
            control_of!($control),
        )
    };
}

/// A solver with the default cache. It reads and writes nothing until a table is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_new(out: *mut *mut puzzles_cube_solver) -> Status {
    guard(|| give_new!(out, puzzles_cube_solver(Solver::new())))
}

/// A solver that gets its large tables from a copy of `cache`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_with_cache(
    cache: *const puzzles_cube_cache,
    out: *mut *mut puzzles_cube_solver,
) -> Status {
    guard(|| give_new!(out, puzzles_cube_solver(Solver::with_cache(get!(cache).clone()))))
}

/// Frees `solver`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_free(solver: *mut puzzles_cube_solver) {
    free!(solver);
}

/// The best solution that `options` ask for.
///
/// Fails with an option fault or a search failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_solve(
    solver: *const puzzles_cube_solver,
    cube: *const puzzles_cube,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
    out: *mut *mut puzzles_cube_solution,
) -> Status {
    guard(|| {
        let (solver, options) = (solver_of!(solver), options_of!(options, control));
        give_new!(out, puzzles_cube_solution(solver.solve(*get!(cube), options)?))
    })
}

/// Distinct solutions, best first: at least one, and at most the count of `options`.
///
/// Fails with an option fault or a search failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_solutions(
    solver: *const puzzles_cube_solver,
    cube: *const puzzles_cube,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
    solutions: *mut *mut puzzles_cube_solution,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let (solver, options) = (solver_of!(solver), options_of!(options, control));
        let wrap = |solution| new_handle(puzzles_cube_solution(solution));
        give_items!(solutions, capacity, count, solver.solutions(*get!(cube), options)?, wrap)
    })
}

/// As `puzzles_cube_solver_solutions`, for a cube with its colours and its scramble.
///
/// Fails with an option fault or a search failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_solve_input(
    solver: *const puzzles_cube_solver,
    input: *const puzzles_cube_input,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
    solutions: *mut *mut puzzles_cube_solution,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let (solver, options) = (solver_of!(solver), options_of!(options, control));
        let wrap = |solution| new_handle(puzzles_cube_solution(solution));
        give_items!(
            solutions,
            capacity,
            count,
            solver.solutions(get!(input).clone(), options)?,
            wrap
        )
    })
}

/// Solves `count` cubes on all threads. `solutions` and `statuses` have `count` places each.
///
/// A cube with no solution gets a null and its own status, which does not fail the call. The last
/// error is then that of the last such cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_solve_many(
    solver: *const puzzles_cube_solver,
    cubes: *const *mut puzzles_cube,
    count: usize,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
    solutions: *mut *mut puzzles_cube_solution,
    statuses: *mut Status,
) -> Status {
    guard(|| {
        if count > 0 {
            require!(solutions, statuses);
        }
        let cubes = read_cubes(items!(cubes, count))?;
        let results = solver_of!(solver).solve_many(cubes, options_of!(options, control));
        let outcomes = results.into_iter().map(|result| match result {
            Ok(solution) => (new_handle(puzzles_cube_solution(solution)), Status::Ok),
            Err(error) => (ptr::null_mut(), last_error::record(error.into())),
        });
        let unreached = iter::repeat_with(|| {
            let failure = Failure::new("stopped", "stopped before this cube was reached".into());
            (ptr::null_mut(), last_error::record(failure))
        });
        let (found, ends): (Vec<_>, Vec<_>) = outcomes.chain(unreached).take(count).unzip();
        fill!(solutions, count, found);
        fill!(statuses, count, ends);
        Ok(())
    })
}

/// The easiest algorithms for each of the `cases`, which are `pll`, `oll`, `f2l`, `coll` or `zbll`.
///
/// The result is a JSON list with the fields of `puzzles cube algs --json`, or with `as_html` one web
/// page. By default a case has three algorithms in `R U F`: the options `count` and `moves` change
/// that. Time and nodes are for each case. A stop gives `PUZZLES_OK` and the cases that were done.
///
/// Fails with `PUZZLES_UNKNOWN_NAME` or an option fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_algs(
    solver: *const puzzles_cube_solver,
    cases: *const c_char,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
    as_html: bool,
    out: *mut *mut puzzles_text,
) -> Status {
    guard(|| {
        require!(out);
        let sheet =
            solver_of!(solver).algs(text!(cases).parse()?, options_of!(options, control))?;
        give_new!(out, puzzles_text(if as_html { sheet.to_html() } else { sheet.to_json() }))
    })
}

/// Checks that `options` suit a cube of a size, and that their memory is free.
///
/// Fails with an option fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_check(
    solver: *const puzzles_cube_solver,
    size: i32,
    options: *const puzzles_cube_options,
) -> Status {
    guard(|| {
        let control: *const puzzles_control = ptr::null();
        Ok(solver_of!(solver)
            .check(choice!(puzzles_cube_size, size), options_of!(options, control))?)
    })
}

/// Loads or builds now all that `options` need for a 3x3x3, so that no solve has to wait.
///
/// Fails with an option fault or `PUZZLES_STOPPED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_prepare(
    solver: *const puzzles_cube_solver,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
) -> Status {
    guard(|| Ok(solver_of!(solver).prepare(options_of!(options, control))?))
}

/// For each of `count` 3x3x3s, a length that every solution has at least, from the tables of
/// `options` alone. `bounds` has `count` places.
///
/// Fails with an option fault, `PUZZLES_STOPPED` or `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_solver_lower_bounds(
    solver: *const puzzles_cube_solver,
    cubes: *const *mut puzzles_cube,
    count: usize,
    options: *const puzzles_cube_options,
    control: *const puzzles_control,
    bounds: *mut usize,
) -> Status {
    guard(|| {
        if count > 0 {
            require!(bounds);
        }
        let cubes: Result<Vec<_>, _> =
            read_cubes(items!(cubes, count))?.into_iter().map(rubik).collect();
        fill!(
            bounds,
            count,
            solver_of!(solver).lower_bounds(cubes?, options_of!(options, control))?
        );
        Ok(())
    })
}

/// Only for the array that an exported function was given, whose contract covers each item.
fn read_cubes(cubes: &[*mut puzzles_cube]) -> Result<Vec<AnyCube>, Failure> {
    let read = |(index, &cube): (usize, &*mut puzzles_cube)| {
        let null = || Failure::new("null_pointer", format!("`cubes[{index}]` is null"));
        optional!(cube).map(|cube| cube.0).ok_or_else(null)
    };
    cubes.iter().enumerate().map(read).collect()
}
