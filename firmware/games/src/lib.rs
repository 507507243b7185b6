//! A program that plays all three puzzles with the C library's heap and no `std`.
//!
//! If an engine linked `std`, its panic handler would clash with the one here.
#![no_std]

use core::ffi::c_int;

use puzzle_core::{Budget, Rng, bridgit, cube, reverse};

#[global_allocator]
static HEAP: libc_alloc::LibcAlloc = libc_alloc::LibcAlloc;

unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn on_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}

/// A desktop's precompiled `alloc` names this, though nothing here unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

/// Exits with the number of puzzles that went wrong.
#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    let rng = &mut Rng::from_seed(1);
    let outcomes = [solves_a_cube(rng), sorts_a_stack(rng), wins_bridgit()];
    outcomes.into_iter().map(|worked| c_int::from(!worked)).sum()
}

fn solves_a_cube(rng: &mut Rng) -> bool {
    let cube = cube::Cube::random(rng);
    cube.apply(cube::layers::solve(cube).turns()).is_solved()
}

fn sorts_a_stack(rng: &mut Rng) -> bool {
    reverse::Stack::random(12, rng).is_ok_and(|stack| {
        let solution = reverse::Strategy::Optimal.solve(&stack, Budget::new());
        stack.apply(solution.flips()).is_ok_and(|sorted| sorted.is_sorted())
    })
}

fn wins_bridgit() -> bool {
    let mut game = bridgit::Game::default();
    while game.best_move().is_some_and(|cell| game.play(cell).is_ok()) {}
    game.board().winner() == Some(bridgit::Side::Down)
}
