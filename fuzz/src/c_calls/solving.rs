//! Short programs whose result is known: a handle that exists can be solved.

use std::ptr::{null, null_mut};

use puzzles::Status;
use puzzles::cube::{solution, solver, state};
use puzzles::reverse::{solve, stack};

use super::caller::{Call, Caller};
use super::handles::OwnedHandle;

pub const ALL: &[Call] = &[solve_a_cube, sort_a_stack, |caller| caller.free()];

/// Longer than any solution that is asked for here.
const CAPACITY: usize = 256;

fn solve_a_cube(caller: &mut Caller<'_>) {
    let (cube, search_control) = (caller.handle::<state::puzzles_cube>(), caller.search_control());
    let (mut found, mut copy) = (OwnedHandle(null_mut()), OwnedHandle(null_mut()));
    let (mut moves, mut is_solved) = ([0; CAPACITY], false);
    // SAFETY: each handle is null or live, each place is writable, and `moves` has that capacity.
    let statuses = unsafe {
        [
            solver::puzzles_cube_solver_solve(
                null(),
                cube,
                null(),
                search_control,
                &raw mut found.0,
            ),
            solution::puzzles_cube_solution_to_string(
                found.0,
                moves.as_mut_ptr(),
                CAPACITY,
                null_mut(),
            ),
            state::puzzles_cube_clone(cube, &raw mut copy.0),
            state::puzzles_cube_apply_text(copy.0, moves.as_ptr()),
            state::puzzles_cube_is_solved(copy.0, &raw mut is_solved),
        ]
    };
    let may_fail = cube.is_null() || statuses[0] == Status::OutOfBudget;
    assert!(may_fail || statuses == [Status::Ok; 5] && is_solved, "{statuses:?}");
}

fn sort_a_stack(caller: &mut Caller<'_>) {
    let (dealt, search_control) =
        (caller.handle::<stack::puzzles_reverse_stack>(), caller.search_control());
    let options = caller.handle();
    let (mut found, mut copy) = (OwnedHandle(null_mut()), OwnedHandle(null_mut()));
    let (mut flips, mut count, mut is_sorted) = ([0; CAPACITY], 0, false);
    // SAFETY: each handle is null or live, each place is writable, and `flips` has that capacity.
    let statuses = unsafe {
        [
            solve::puzzles_reverse_solve(dealt, options, search_control, &raw mut found.0),
            solve::puzzles_reverse_solution_flips(
                found.0,
                flips.as_mut_ptr(),
                CAPACITY,
                &raw mut count,
            ),
            stack::puzzles_reverse_stack_clone(dealt, &raw mut copy.0),
            stack::puzzles_reverse_stack_apply(copy.0, flips.as_ptr(), count.min(CAPACITY)),
            stack::puzzles_reverse_stack_is_sorted(copy.0, &raw mut is_sorted),
        ]
    };
    assert!(dealt.is_null() || statuses == [Status::Ok; 5] && is_sorted, "{statuses:?}");
}
