//! Short programs whose result is known: a handle that exists can be solved.

use std::ptr::{null, null_mut};

use puzzles::Status;
use puzzles::cube::{solution, solver, state};
use puzzles::reverse::{solve, stack};

use super::caller::{Call, Caller};
use super::handles::Owned;

pub const ALL: &[Call] = &[solve_a_cube, sort_a_stack, |caller| caller.free()];

/// Longer than any solution that is asked for here.
const ROOM: usize = 256;

fn solve_a_cube(caller: &mut Caller<'_>) {
    let (cube, limit) = (caller.handle::<state::puzzles_cube>(), caller.limit());
    let (mut found, mut copy) = (Owned(null_mut()), Owned(null_mut()));
    let (mut moves, mut is_solved) = ([0; ROOM], false);
    // SAFETY: each handle is null or live, each place is writable, and `moves` has that room.
    let statuses = unsafe {
        [
            solver::puzzles_cube_solver_solve(null(), cube, null(), limit, &raw mut found.0),
            solution::puzzles_cube_solution_to_string(
                found.0,
                moves.as_mut_ptr(),
                ROOM,
                null_mut(),
            ),
            state::puzzles_cube_clone(cube, &raw mut copy.0),
            state::puzzles_cube_apply_text(copy.0, moves.as_ptr()),
            state::puzzles_cube_is_solved(copy.0, &raw mut is_solved),
        ]
    };
    let had_no_chance = cube.is_null() || statuses[0] == Status::OutOfBudget;
    assert!(had_no_chance || statuses == [Status::Ok; 5] && is_solved, "{statuses:?}");
}

fn sort_a_stack(caller: &mut Caller<'_>) {
    let (dealt, limit) = (caller.handle::<stack::puzzles_reverse_stack>(), caller.limit());
    let options = caller.handle();
    let (mut found, mut copy) = (Owned(null_mut()), Owned(null_mut()));
    let (mut flips, mut count, mut is_sorted) = ([0; ROOM], 0, false);
    // SAFETY: each handle is null or live, each place is writable, and `flips` has that room.
    let statuses = unsafe {
        [
            solve::puzzles_reverse_solve(dealt, options, limit, &raw mut found.0),
            solve::puzzles_reverse_solution_flips(
                found.0,
                flips.as_mut_ptr(),
                ROOM,
                &raw mut count,
            ),
            stack::puzzles_reverse_stack_clone(dealt, &raw mut copy.0),
            stack::puzzles_reverse_stack_apply(copy.0, flips.as_ptr(), count.min(ROOM)),
            stack::puzzles_reverse_stack_is_sorted(copy.0, &raw mut is_sorted),
        ]
    };
    assert!(dealt.is_null() || statuses == [Status::Ok; 5] && is_sorted, "{statuses:?}");
}
