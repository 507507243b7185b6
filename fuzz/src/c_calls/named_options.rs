//! Options set by name. Each goes to a handle of its own, since some would make a solve build tables.

use std::ffi::{CString, c_char};
use std::ptr::null_mut;

use puzzle_core::options::Configurable;
use puzzle_core::{Control, cube, reverse};
use puzzles::Status;
use puzzles::control::{puzzles_control_new, puzzles_control_set};
use puzzles::cube::options::{puzzles_cube_options_new, puzzles_cube_options_set};
use puzzles::cube::scrambles::{puzzles_cube_scrambler_new, puzzles_cube_scrambler_set};
use puzzles::reverse::solve::{puzzles_reverse_options_new, puzzles_reverse_options_set};

use super::caller::{Call, Caller};
use super::handles::{Handle, OwnedHandle};

pub const ALL: &[Call] = &[
    |caller| set::<Control, _>(caller, puzzles_control_new, puzzles_control_set),
    |caller| set::<cube::Options, _>(caller, puzzles_cube_options_new, puzzles_cube_options_set),
    |caller| {
        set::<cube::Scrambler, _>(caller, puzzles_cube_scrambler_new, puzzles_cube_scrambler_set);
    },
    |caller| {
        set::<reverse::Options, _>(
            caller,
            puzzles_reverse_options_new,
            puzzles_reverse_options_set,
        );
    },
];

type NewHandle<H> = unsafe extern "C" fn(*mut *mut H) -> Status;
type SetByName<H> = unsafe extern "C" fn(*mut H, *const c_char, *const c_char) -> Status;

/// Sets an option of `T`, or any name, to any text. Every option in the table must be known to C.
fn set<T: Configurable, H: Handle>(caller: &mut Caller<'_>, new: NewHandle<H>, set: SetByName<H>) {
    // Any text may be the path of a robot.
    let listed =
        T::OPTIONS.iter().filter(|it| it.name != "robot").nth(usize::from(caller.byte() % 32));
    let listed = listed.map(|option| CString::new(option.name).unwrap());
    let name = listed.as_ref().map_or_else(|| caller.text(), |name| name.as_ptr());
    let mut handle = OwnedHandle(null_mut());
    // SAFETY: the place is writable.
    assert_eq!(unsafe { new(&raw mut handle.0) }, Status::Ok);
    // SAFETY: the handle is freed after `finish_call`.
    unsafe { caller.check_unchanged_on_failure(handle.0) };
    // SAFETY: the handle is live, and each text is null or terminated.
    let status = unsafe { set(handle.0, name, caller.text()) };
    assert!(listed.is_none() || status != Status::UnknownOption);
    caller.finish_call(status);
}
