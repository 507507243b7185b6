//! How to solve a cube.

use std::ffi::{c_char, c_void};

use puzzle_core::cube::goals::Goal;
use puzzle_core::cube::{Method, Options, Turn};
use puzzle_ffi_base::pointers::UserData;

use super::cache::names;
use super::input::puzzles_cube_input;
use super::state::puzzles_cube;
use super::vocabulary::{puzzles_cube_face, puzzles_cube_metric, puzzles_cube_turn};
use crate::Status;
use crate::guard::guard;

/// How to solve a cube. Time, nodes and threads are set by name, or in `puzzles_control`.
#[derive(Debug)]
pub struct puzzles_cube_options(pub(super) Options);

/// The kind of solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(i32)]
pub enum puzzles_cube_method {
    /// Few moves, found by search.
    Short = 0,
    /// Layer by layer from the bottom, in face turns of the cube as it is held.
    Layers = 1,
    /// The method that tutorials teach, with what to look for at each step.
    Beginner = 2,
    /// The speedcubers' method: cross, first two layers, OLL and PLL.
    Cfop = 3,
}

impl From<puzzles_cube_method> for Method {
    fn from(method: puzzles_cube_method) -> Self {
        match method {
            puzzles_cube_method::Short => Self::Short,
            puzzles_cube_method::Layers => Self::Layers,
            puzzles_cube_method::Beginner => Self::Beginner,
            puzzles_cube_method::Cfop => Self::Cfop,
        }
    }
}

/// What one turn costs: a robot's time for it, say.
pub type puzzles_cube_cost_fn =
    Option<unsafe extern "C" fn(turn: puzzles_cube_turn, user: *mut c_void) -> f64>;

/// One short solution in the half-turn metric, from the built-in tables.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_new(out: *mut *mut puzzles_cube_options) -> Status {
    guard(|| give_new!(out, puzzles_cube_options(Options::new())))
}

/// Frees `options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_free(options: *mut puzzles_cube_options) {
    free!(options);
}

/// Sets any option by name, as in `("metric", "qtm")` or `("time", "10ms")`.
///
/// The names are those of the other setters and of `puzzles_control`'s. Values are written as for
/// `puzzles cube solve`, and a switch is `true` or `false`. A limit that is also set in a call's
/// `puzzles_control` gives way to that. These are set only by name:
///
/// - `moves`: makes only these and their powers, as in `R U F`, `M U` or `r U2`.
/// - `costs`: finds the cheapest, as in `R=1 R2=1.6`. Any other move costs its length.
/// - `auf`: a switch for free turns of the top, before and after.
/// - `mask`: the stickers to end with, of which a `?` does not matter.
/// - `without`, with several faces, as in `B L`.
/// - `cross`: the colour that the beginner's method or CFOP starts from, several to choose from as
///   in `white yellow`, or `any`.
/// - `scheme`: the cube's colours, for a method, a goal or instructions, as for
///   `puzzles_cube_drawing_set_scheme`. A `puzzles_cube` has the default ones, and an input its own.
///
/// Fails with `PUZZLES_UNKNOWN_OPTION`, `PUZZLES_BAD_VALUE`, or the status of the value's own fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set(
    options: *mut puzzles_cube_options,
    name: *const c_char,
    value: *const c_char,
) -> Status {
    guard(|| set_by_name!(options, name, value))
}

/// Accepts no solution that is longer than this, and ends at the first within it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_max_length(
    options: *mut puzzles_cube_options,
    length: usize,
) -> Status {
    guard(|| set!(options.max_length(length)))
}

/// Goes on until a solution is proved shortest. A hard cube needs a table for that, which is built
/// once and cached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_optimal(
    options: *mut puzzles_cube_options,
    optimal: bool,
) -> Status {
    guard(|| set!(options.optimal(optimal)))
}

/// Looks for this many distinct solutions, from 1 to `PUZZLES_CUBE_MAX_COUNT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_count(
    options: *mut puzzles_cube_options,
    count: usize,
) -> Status {
    guard(|| set!(options.count(count)))
}

/// Solves to a copy of `target` instead of the solved cube.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_to(
    options: *mut puzzles_cube_options,
    target: *const puzzles_cube,
) -> Status {
    guard(|| set!(options.to(*get!(target))))
}

/// As `puzzles_cube_options_set_to`. If the cube is an input in the same colours, the two may be
/// held in any way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_to_input(
    options: *mut puzzles_cube_options,
    target: *const puzzles_cube_input,
) -> Status {
    guard(|| set!(options.to(get!(target).clone())))
}

/// Searches, and counts lengths, in this metric.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_metric(
    options: *mut puzzles_cube_options,
    metric: i32,
) -> Status {
    guard(|| set!(options.metric(choice!(puzzles_cube_metric, metric))))
}

/// Never turns this face. It replaces any that was set before: to leave out several, set `without`
/// by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_without(
    options: *mut puzzles_cube_options,
    face: i32,
) -> Status {
    guard(|| set!(options.without_only([choice!(puzzles_cube_face, face)])))
}

/// Solves only a part: `cross`, `xcross`, `eo`, `eoline`, `pair`, `f2l`, `oll`, `2x2x2`, `2x2x3`,
/// `roux`, `roux2`, `domino`, `htr`, or a list of pieces such as `DF DB URF`.
///
/// A face, a colour or `any`, and then a slot, may follow a name, as in `xcross:white:FR`.
/// `puzzles_cube_solution_to_json` says which were chosen.
///
/// Fails with `PUZZLES_UNKNOWN_GOAL`, `PUZZLES_UNKNOWN_FACE` or `PUZZLES_UNKNOWN_PIECE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_goal(
    options: *mut puzzles_cube_options,
    goal: *const c_char,
) -> Status {
    guard(|| set!(options.goal(text!(goal).parse()?)))
}

/// Only solves the pieces of `solved` and orients those of `oriented`, as any goal is. Each
/// is written as in `DF DB URF`, and may be empty.
///
/// Fails with `PUZZLES_UNKNOWN_PIECE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_goal_pieces(
    options: *mut puzzles_cube_options,
    solved: *const c_char,
    oriented: *const c_char,
) -> Status {
    guard(|| set!(options.goal(Goal::pieces(text!(solved).parse()?, text!(oriented).parse()?))))
}

/// Solves by this method.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_method(
    options: *mut puzzles_cube_options,
    method: i32,
) -> Status {
    guard(|| set!(options.method(choice!(puzzles_cube_method, method))))
}

/// Uses the best tables that fit in this many bytes. They are built once and cached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_set_memory(
    options: *mut puzzles_cube_options,
    bytes: u64,
) -> Status {
    guard(|| set!(options.memory(bytes)))
}

/// Orders the solutions by the sum of `cost` over their turns. Null leaves them by length.
///
/// It needs a count. `cost` is never asked about a face that is left out, and must not give NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_rank_by(
    options: *mut puzzles_cube_options,
    cost: puzzles_cube_cost_fn,
    user: *mut c_void,
) -> Status {
    guard(|| {
        let Some(cost) = cost else { return set!(options.unranked()) };
        let user = UserData(user);
        // SAFETY: by the contract, a callback may be called with its `user` from any thread.
        let ask = move |turn: Turn| unsafe { cost(turn.into(), user.get()) };
        set!(options.rank_by(ask))
    })
}

/// The names of the large tables that `options` use for the whole 3x3x3, with spaces between them.
///
/// Fails with `PUZZLES_TOO_LITTLE_MEMORY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_options_tables(
    options: *const puzzles_cube_options,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, names(get!(options).tables()?)))
}
