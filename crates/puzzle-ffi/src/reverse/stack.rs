//! A stack of numbers.

use std::ffi::c_char;

use puzzle_core::reverse::{Hint, Stack};

use crate::Status;
use crate::guard::guard;
use crate::rng::puzzles_rng;

/// The numbers 1 to N in some order, from left to right.
#[derive(Debug)]
pub struct puzzles_reverse_stack(pub(crate) Stack);

/// The stack that is written as in `2 3 1`, `[30, -7, 12]` or `231`.
///
/// Fails with a stack fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_parse(
    numbers: *const c_char,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(text!(numbers).parse()?)))
}

/// The stack whose order is that of any distinct integers: the smallest becomes 1.
///
/// Fails with a stack fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_from_numbers(
    numbers: *const i64,
    count: usize,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| {
        give_new!(
            out,
            puzzles_reverse_stack(Stack::from_numbers(items!(numbers, count).iter().copied())?)
        )
    })
}

/// The numbers 1 to `size` in order.
///
/// Fails with a stack fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_sorted(
    size: usize,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(Stack::sorted(size)?)))
}

/// A uniformly random stack that is not sorted.
///
/// Fails with a stack fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_random(
    size: usize,
    rng: *mut puzzles_rng,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(Stack::random(size, get_mut!(rng))?)))
}

/// A copy of `stack`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_clone(
    stack: *const puzzles_reverse_stack,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(get!(stack).clone())))
}

/// The places of 1, 2, 3 and so on. The solutions of `stack`, backwards, sort that stack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_inverse(
    stack: *const puzzles_reverse_stack,
    out: *mut *mut puzzles_reverse_stack,
) -> Status {
    guard(|| give_new!(out, puzzles_reverse_stack(get!(stack).inverse())))
}

/// Moves on to the next order of the numbers, and says whether there was one. From the sorted
/// stack, this goes through all stacks of its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_next(
    stack: *mut puzzles_reverse_stack,
    out: *mut bool,
) -> Status {
    guard(|| {
        let stack = get_mut!(stack);
        give!(out, stack.successor().map(|next| *stack = next).is_some())
    })
}

/// Frees `stack`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_free(stack: *mut puzzles_reverse_stack) {
    free!(stack);
}

/// Reverses the first `count` numbers.
///
/// Fails with `PUZZLES_FLIP_ZERO` or `PUZZLES_FLIP_TOO_MANY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_flip(
    stack: *mut puzzles_reverse_stack,
    count: usize,
) -> Status {
    guard(|| Ok(get_mut!(stack).flip(count)?))
}

/// Makes each of `flips`.
///
/// Fails with `PUZZLES_FLIP_ZERO` or `PUZZLES_FLIP_TOO_MANY`, and then makes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_apply(
    stack: *mut puzzles_reverse_stack,
    flips: *const usize,
    count: usize,
) -> Status {
    guard(|| {
        let stack = get_mut!(stack);
        *stack = stack.apply(items!(flips, count))?;
        Ok(())
    })
}

/// The numbers from left to right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_numbers(
    stack: *const puzzles_reverse_stack,
    numbers: *mut u16,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(numbers, capacity, count, get!(stack).numbers().iter().copied()))
}

/// How many numbers there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_size(
    stack: *const puzzles_reverse_stack,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(stack).size()))
}

/// Whether the numbers are in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_is_sorted(
    stack: *const puzzles_reverse_stack,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(stack).is_sorted()))
}

/// The neighbours that are not consecutive, with N + 1 after the last. A flip removes at most one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_gaps(
    stack: *const puzzles_reverse_stack,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(stack).gaps()))
}

/// No solution is shorter than this. It needs no search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_lower_bound(
    stack: *const puzzles_reverse_stack,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(stack).lower_bound()))
}

/// The flip that the rules of thumb would make, or 0 if the stack is sorted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_hint(
    stack: *const puzzles_reverse_stack,
    out: *mut usize,
) -> Status {
    guard(|| give!(out, get!(stack).hint().map_or(0, Hint::flip)))
}

/// Why to make that flip, such as `put 4 next to 5`, or an empty text if the stack is sorted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_hint_reason(
    stack: *const puzzles_reverse_stack,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, reason(get!(stack).hint())))
}

/// The numbers, with spaces between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_stack_to_string(
    stack: *const puzzles_reverse_stack,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(stack)))
}

pub(super) fn reason(hint: Option<Hint>) -> String {
    hint.map(|hint| hint.reason().to_string()).unwrap_or_default()
}
