//! Sorting a stack.

use std::ffi::c_char;

use puzzle_core::reverse::{self, Options, Solution, Strategy};

use super::stack::puzzles_reverse_stack;
use crate::Status;
use crate::arguments::nth;
use crate::control::{control_of, puzzles_control, under_control};
use crate::guard::guard;

/// How to sort a stack. Time, nodes and threads are set by name, or in `puzzles_control`.
#[derive(Debug)]
pub struct puzzles_reverse_options(Options);

/// Flips that sort a stack, and how near to the fewest they are known to be.
#[derive(Debug)]
pub struct puzzles_reverse_solution(pub(super) Solution);

/// A way to sort a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_reverse_strategy {
    /// A proved optimum where that is quick, and otherwise the best that a search finds.
    Auto = 0,
    /// The fewest flips, with proof.
    Optimal = 1,
    /// The best that a search finds in its time.
    Search = 2,
    /// Rules of thumb, with a reason for each flip.
    Heuristic = 3,
    /// Each number in turn to its place, with a reason for each flip.
    Algorithmic = 4,
}

impl From<puzzles_reverse_strategy> for Strategy {
    fn from(strategy: puzzles_reverse_strategy) -> Self {
        match strategy {
            puzzles_reverse_strategy::Auto => Self::Auto,
            puzzles_reverse_strategy::Optimal => Self::Optimal,
            puzzles_reverse_strategy::Search => Self::Search,
            puzzles_reverse_strategy::Heuristic => Self::Heuristic,
            puzzles_reverse_strategy::Algorithmic => Self::Algorithmic,
        }
    }
}

/// A proved optimum where that is quick, and otherwise the best found in the default time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_options_new(
    out: *mut *mut puzzles_reverse_options,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_options(Options::new())))
}

/// Frees `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_options_free(options: *mut puzzles_reverse_options) {
    free!(options);
}

/// Sets `strategy`, `time`, `nodes` or `threads` by name, as `puzzles_cube_options_set` does.
///
/// Fails with `PUZZLES_UNKNOWN_OPTION`, `PUZZLES_BAD_VALUE`, or the status of the value's own fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_options_set(
    options: *mut puzzles_reverse_options,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    guard(|| set_by_name!(options, name, value))
}

/// Uses this strategy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_options_set_strategy(
    options: *mut puzzles_reverse_options,
    strategy: i32,
) -> Status {
    guard(|| set!(options.strategy(choice!(puzzles_reverse_strategy, strategy))))
}

/// Sorts `stack`. A search that runs out of time or is stopped gives the best that it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solve(
    stack: *const puzzles_reverse_stack,
    options: *const puzzles_reverse_options,
    control: *const puzzles_control,
    out: *mut *mut puzzles_reverse_solution,
) -> Status {
    guard(|| {
        let options = optional!(options).map_or_else(Options::new, |options| options.0.clone());
        let options = under_control(options, control_of!(control));
        give_new!(out, puzzles_reverse_solution(reverse::solve(get!(stack), &options)))
    })
}

/// Sorts burnt pancakes, written as in `3 -1 2`, where a minus sign is one that is upside down.
///
/// A flip also changes the signs of the numbers that it reverses. The solution has no reasons.
///
/// Fails as `puzzles_reverse_stack_parse` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solve_burnt(
    numbers: *const c_char,
    options: *const puzzles_reverse_options,
    control: *const puzzles_control,
    out: *mut *mut puzzles_reverse_solution,
) -> Status {
    guard(|| {
        let options = optional!(options).map_or_else(Options::new, |options| options.0.clone());
        let (stack, options) =
            (text!(numbers).parse()?, under_control(options, control_of!(control)));
        give_new!(out, puzzles_reverse_solution(reverse::solve_burnt(&stack, &options)))
    })
}

/// Frees `solution`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_free(solution: *mut puzzles_reverse_solution) {
    free!(solution);
}

/// How many numbers to reverse, for each move in turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_flips(
    solution: *const puzzles_reverse_solution,
    flips: *mut usize,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(flips, capacity, count, get!(solution).flips().iter().copied()))
}

/// How many flips there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_length(
    solution: *const puzzles_reverse_solution,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(solution).flips().len()))
}

/// No solution is shorter than this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_lower_bound(
    solution: *const puzzles_reverse_solution,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(solution).lower_bound()))
}

/// Whether it is proved that no solution is shorter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_is_optimal(
    solution: *const puzzles_reverse_solution,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(solution).is_optimal()))
}

/// The work that was spent, in the unit of `puzzles_control_set_nodes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_nodes(
    solution: *const puzzles_reverse_solution,
    out: *mut u64,
) -> Status {
    guard(|| give!(out, get!(solution).nodes()))
}

/// The reason for the flip at `index`, counted from 0. A search gives no reasons.
///
/// Fails with `PUZZLES_OUT_OF_RANGE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_reason(
    solution: *const puzzles_reverse_solution,
    index: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, nth(get!(solution).reasons(), index, "index")?))
}

/// The flips, with spaces between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_solution_to_string(
    solution: *const puzzles_reverse_solution,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(solution)))
}
