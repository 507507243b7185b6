//! The strategies side by side.

use puzzle_core::reverse::{self, Histogram};

use super::solve::puzzles_reverse_solution;
use super::stack::puzzles_reverse_stack;
use crate::Status;
use crate::arguments::new_handle;
use crate::control::{control_of, puzzles_control};
use crate::guard::guard;

/// How many stacks one strategy sorts in each number of flips.
#[derive(Debug)]
pub struct puzzles_reverse_histogram(Histogram);

/// Sorts `stack` by the algorithmic, heuristic, search and optimal strategies, in that order. They
/// share the time of `control`, and each search has its nodes to itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_compare(
    stack: *const puzzles_reverse_stack,
    control: *const puzzles_control,
    solutions: *mut *mut puzzles_reverse_solution,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let (stack, control) = (get!(stack), control_of!(control));
        let wrap = |(_, solution)| new_handle(puzzles_reverse_solution(solution));
        give_items!(solutions, capacity, count, reverse::compare(stack, &control), wrap)
    })
}

/// Sorts every stack of `size` numbers by the strategies of `puzzles_reverse_compare`.
///
/// Fails with `PUZZLES_BAD_SIZE` past `PUZZLES_REVERSE_MAX_COMPARE_SIZE`, or `PUZZLES_UNFINISHED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_compare_all(
    size: usize,
    control: *const puzzles_control,
    histograms: *mut *mut puzzles_reverse_histogram,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| {
        let control = control_of!(control);
        let wrap = |(_, histogram)| new_handle(puzzles_reverse_histogram(histogram));
        give_items!(histograms, capacity, count, reverse::compare_all(size, &control)?, wrap)
    })
}

/// Frees `histogram`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_histogram_free(histogram: *mut puzzles_reverse_histogram) {
    free!(histogram);
}

/// The number of stacks for each length, from 0 to the worst.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_histogram_counts(
    histogram: *const puzzles_reverse_histogram,
    counts: *mut u64,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(counts, capacity, count, get!(histogram).counts().iter().copied()))
}

/// The mean length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_histogram_mean(
    histogram: *const puzzles_reverse_histogram,
    out: *mut f64,
) -> Status {
    guard(|| give!(out, get!(histogram).mean()))
}

/// The greatest length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_histogram_worst(
    histogram: *const puzzles_reverse_histogram,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(histogram).worst()))
}
