//! The words for the values of enums, as Rust, Python and the command write them.

use std::ffi::c_char;

use puzzle_core::bridgit::{Player, Side};
use puzzle_core::cube::{Face, Method, Metric};
use puzzle_core::reverse::Strategy;

use crate::Status;
use crate::bridgit::analysis::puzzles_bridgit_player;
use crate::bridgit::side::puzzles_bridgit_side;
use crate::cube::options::puzzles_cube_method;
use crate::cube::vocabulary::{puzzles_cube_face, puzzles_cube_metric};
use crate::guard::guard;
use crate::reverse::solve::puzzles_reverse_strategy;

/// The name of a `puzzles_cube_face`, such as `top` or `front`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_face_name(
    face: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, Face::name(choice!(puzzles_cube_face, face))))
}

/// The name of a `puzzles_cube_metric`, such as `htm` or `axial-qtm`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_metric_name(
    metric: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, Metric::name(choice!(puzzles_cube_metric, metric))))
}

/// The name of a `puzzles_cube_method`, such as `short` or `layers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_method_name(
    method: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, Method::name(choice!(puzzles_cube_method, method))))
}

/// The name of a `puzzles_reverse_strategy`, such as `optimal` or `search`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_reverse_strategy_name(
    strategy: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(
            text,
            capacity,
            needed,
            Strategy::name(choice!(puzzles_reverse_strategy, strategy))
        )
    })
}

/// The name of a `puzzles_bridgit_side`, such as `down` or `across`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_side_name(
    side: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, Side::name(choice!(puzzles_bridgit_side, side))))
}

/// The name of a `puzzles_bridgit_player`, such as `classic` or `easy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_bridgit_player_name(
    player: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        give_text!(text, capacity, needed, Player::name(choice!(puzzles_bridgit_player, player)))
    })
}
