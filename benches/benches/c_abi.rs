//! A solve through the C functions beside the same solve in Rust: stickers in, moves out.
//!
//! The contenders take turns on each cube, in a rotating order, and the best of several rounds
//! counts, so that neither a warm cache nor a noisy machine favours one of them.

use std::ffi::{CStr, CString};
use std::hint::black_box;
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};

use puzzle_core::cube::{self, Cube, Options};
use puzzle_core::{Control, Threads};
use puzzles::Status;
use puzzles::control::{
    puzzles_control, puzzles_control_free, puzzles_control_new, puzzles_control_set_threads,
};
use puzzles::cube::solution::{puzzles_cube_solution_free, puzzles_cube_solution_to_string};
use puzzles::cube::solver::puzzles_cube_solver_solve;
use puzzles::cube::state::{puzzles_cube_free, puzzles_cube_from_stickers};
use puzzles::portable::calls::puzzles_cube_solve;

const CUBES: usize = 1000;
const ROUNDS: usize = 4;

type Moves = [u8; 256];
type Contender<'a> = &'a dyn Fn(&CStr, &mut Moves);

fn in_rust(stickers: &CStr, options: &Options, moves: &mut Moves) {
    let cube = Cube::from_stickers(stickers.to_str().unwrap()).unwrap();
    let text = cube::solve(cube, options).unwrap().to_string();
    moves[..text.len()].copy_from_slice(text.as_bytes());
}

#[allow(unsafe_code)]
fn in_one_call(stickers: &CStr, moves: &mut Moves) {
    // SAFETY: the text is terminated, and the capacity is that of the array.
    let status = unsafe {
        puzzles_cube_solve(stickers.as_ptr(), moves.as_mut_ptr().cast(), moves.len(), null_mut())
    };
    assert_eq!(status, Status::Ok);
}

#[allow(unsafe_code)]
fn with_handles(stickers: &CStr, control: *const puzzles_control, moves: &mut Moves) {
    let (mut cube, mut solution, text) = (null_mut(), null_mut(), moves.as_mut_ptr().cast());
    // SAFETY: as above, and each handle is live or null until it is freed.
    unsafe {
        let statuses = [
            puzzles_cube_from_stickers(stickers.as_ptr(), &raw mut cube),
            puzzles_cube_solver_solve(null(), cube, null(), control, &raw mut solution),
            puzzles_cube_solution_to_string(solution, text, size_of::<Moves>(), null_mut()),
        ];
        assert_eq!(statuses, [Status::Ok; 3]);
        puzzles_cube_solution_free(solution);
        puzzles_cube_free(cube);
    }
}

fn compare(title: &str, cubes: &[CString], contenders: [Contender<'_>; 2]) {
    let mut best = vec![[Duration::MAX; 2]; cubes.len()];
    for round in 0..ROUNDS {
        for (index, (stickers, best)) in cubes.iter().zip(&mut best).enumerate() {
            for side in [(round + index) % 2, (round + index + 1) % 2] {
                let (mut moves, start) = ([0; 256], Instant::now());
                contenders[side](black_box(stickers), &mut moves);
                best[side] = best[side].min(start.elapsed());
                let moves = CStr::from_bytes_until_nul(&moves).unwrap().to_str().unwrap();
                let cube = Cube::from_stickers(stickers.to_str().unwrap()).unwrap();
                assert!(cube.apply_text(moves).unwrap().is_solved());
            }
        }
    }
    let [rust, c] = [0, 1].map(|side| {
        best.iter().map(|best| best[side]).sum::<Duration>().as_secs_f64() * 1e6
            / cubes.len() as f64
    });
    println!("{title:<22} Rust {rust:8.1} us   C {c:8.1} us   C/Rust {:.3}", c / rust);
}

#[allow(unsafe_code)]
fn main() {
    let lines = puzzle_benches::data("cubes-random.txt").into_iter().take(CUBES);
    let cubes: Vec<_> = lines.map(|line| CString::new(line).unwrap()).collect();

    let default = Options::new();
    compare(
        "one call, all cores",
        &cubes,
        [&|cube, moves| in_rust(cube, &default, moves), &in_one_call],
    );

    let alone = Options::new().control(Control::new().threads(Threads::ONE));
    let mut control = null_mut();
    // SAFETY: the handle is live from its making to its freeing.
    unsafe {
        assert_eq!(puzzles_control_new(&raw mut control), Status::Ok);
        assert_eq!(puzzles_control_set_threads(control, 1), Status::Ok);
        compare(
            "handles, one thread",
            &cubes,
            [&|cube, moves| in_rust(cube, &alone, moves), &|cube, moves| {
                with_handles(cube, control, moves);
            }],
        );
        puzzles_control_free(control);
    }
}
