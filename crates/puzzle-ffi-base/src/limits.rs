//! What ends a search that has no options handle.

use core::ffi::c_void;
use core::fmt;

use puzzle_core::Diagnostic;
use puzzle_core::cube::Face;

use crate::pointers::UserData;

/// Says whether to abandon the work. It is asked often, from every thread at work.
#[allow(non_camel_case_types, reason = "it has the name that C knows it by")]
pub type puzzles_stop_fn = Option<unsafe extern "C" fn(user: *mut c_void) -> bool>;

/// The limits of `puzzles_cube_solve_within` and `puzzles_cube_solve_without`. The default has
/// none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub max_length: Option<usize>,
    pub nodes: Option<u64>,
    pub stop: Option<Stop>,
    pub without: Option<Face>,
}

impl Limits {
    /// A limit of 0 is none.
    pub fn new(max_length: usize, nodes: u64, stop: puzzles_stop_fn, user: *mut c_void) -> Self {
        Self {
            max_length: (max_length > 0).then_some(max_length),
            nodes: (nodes > 0).then_some(nodes),
            stop: stop.map(|ask| Stop { ask, user: UserData(user) }),
            without: None,
        }
    }

    /// These limits, and never a turn of the `puzzles_cube_face` with this number.
    pub fn without(self, face: i32) -> Result<Self, BadFace> {
        let known = usize::try_from(face).ok().and_then(|index| Face::ALL.get(index));
        Ok(Self { without: Some(*known.ok_or(BadFace(face))?), ..self })
    }
}

/// A number that is no face.
#[derive(Debug)]
pub struct BadFace(i32);

impl fmt::Display for BadFace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`face` is {}, which is no `puzzles_cube_face`", self.0)
    }
}

impl core::error::Error for BadFace {}

impl Diagnostic for BadFace {
    fn kind(&self) -> &'static str {
        "bad_enum"
    }
}

/// The caller's stop callback, with its argument.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub ask: unsafe extern "C" fn(*mut c_void) -> bool,
    pub user: UserData,
}

impl Stop {
    pub fn is_wanted(self) -> bool {
        // SAFETY: by the contract, a callback may be called with its `user` from any thread.
        unsafe { (self.ask)(self.user.get()) }
    }
}
