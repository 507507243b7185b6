//! The handles that the C program holds.

use std::any::Any;
use std::fmt::Debug;
use std::ptr;

use puzzles::{Status, bridgit, control, cube, reverse, rng, save};

use super::arguments::NULL;
use super::caller::Caller;

/// Enough to find most solutions, and little enough for any search to end at once.
const NODES: u64 = 2_000;

pub trait Handle: Debug + 'static {
    const FREE: unsafe extern "C" fn(*mut Self);
}

macro_rules! handles {
    ($($($module:ident)::+ { $handle:ident, $free:ident })*) => {$(
        impl Handle for $($module::)+$handle {
            const FREE: unsafe extern "C" fn(*mut Self) = $($module::)+$free;
        }
    )*};
}

handles! {
    bridgit::game { puzzles_bridgit_game, puzzles_bridgit_game_free }
    bridgit::proof { puzzles_bridgit_proof, puzzles_bridgit_proof_free }
    control { puzzles_control, puzzles_control_free }
    cube::drawing { puzzles_cube_drawing, puzzles_cube_drawing_free }
    cube::game { puzzles_cube_game, puzzles_cube_game_free }
    cube::options { puzzles_cube_options, puzzles_cube_options_free }
    cube::repairs { puzzles_cube_repair, puzzles_cube_repair_free }
    cube::scrambles { puzzles_cube_scramble, puzzles_cube_scramble_free }
    cube::scrambles { puzzles_cube_scrambler, puzzles_cube_scrambler_free }
    cube::sol { puzzles_cube_instructions, puzzles_cube_instructions_free }
    cube::solution { puzzles_cube_solution, puzzles_cube_solution_free }
    cube::state { puzzles_cube, puzzles_cube_free }
    reverse::game { puzzles_reverse_game, puzzles_reverse_game_free }
    reverse::solve { puzzles_reverse_options, puzzles_reverse_options_free }
    reverse::solve { puzzles_reverse_solution, puzzles_reverse_solution_free }
    reverse::stack { puzzles_reverse_stack, puzzles_reverse_stack_free }
    rng { puzzles_rng, puzzles_rng_free }
    save { puzzles_save, puzzles_save_free }
}

/// A handle, or null, that is freed when this is dropped.
pub struct Owned<T: Handle>(pub *mut T);

impl<T: Handle> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: it is null or came from the library, and nothing else frees it.
        unsafe { T::FREE(self.0) }
    }
}

pub struct Handles {
    /// Each is an `Owned` of some kind.
    all: Vec<Box<dyn Any>>,
    /// The control of every search. No drawn call can reach it.
    limit: Owned<control::puzzles_control>,
}

impl Handles {
    pub fn new() -> Self {
        let mut limit = Owned(ptr::null_mut());
        // SAFETY: the place is writable, and then holds a live handle.
        let statuses = unsafe {
            [
                control::puzzles_control_new(&raw mut limit.0),
                control::puzzles_control_set_nodes(limit.0, NODES),
                control::puzzles_control_set_threads(limit.0, 1),
            ]
        };
        assert_eq!(statuses, [Status::Ok; 3]);
        Self { all: Vec::new(), limit }
    }
}

impl Caller<'_> {
    /// One of the handles of this kind, or null.
    pub fn handle<T: Handle>(&mut self) -> *const T {
        let pick = self.byte();
        let of_kind = self.handles.all.iter().rev().filter_map(|any| any.downcast_ref());
        let owned: Option<&Owned<T>> = of_kind.cycle().nth(pick.into());
        owned.filter(|_| pick != NULL).map_or(ptr::null(), |owned| owned.0)
    }

    /// A handle to change, which a failure must leave as it was.
    pub fn changed<T: Handle>(&mut self) -> *mut T {
        let handle = self.handle::<T>();
        // SAFETY: it is null or live until the call has been checked, and no call is running.
        let describe = move || format!("{:?}", unsafe { handle.as_ref() });
        let before = describe();
        self.afterwards(move |_, status| assert!(status == Status::Ok || describe() == before));
        handle.cast_mut()
    }

    /// The place for a new handle, which must be written on success and only then.
    pub fn made<T: Handle>(&mut self) -> *mut *mut T {
        if self.byte() == NULL {
            return ptr::null_mut();
        }
        let place = self.places::<T>(1);
        // SAFETY: the place is still lent.
        let is_written = move || !unsafe { *place }.is_null();
        self.afterwards(move |_, status| assert_eq!(is_written(), status == Status::Ok));
        place
    }

    /// Places for new handles, whose [`Caller::length`] comes next.
    pub fn several<T: Handle>(&mut self) -> *mut *mut T {
        self.length = usize::from(self.byte() % 16);
        self.places(self.length)
    }

    pub fn limit(&mut self) -> *const control::puzzles_control {
        self.handles.limit.0
    }

    /// The solver that the process shares, since another would make its own tables.
    #[allow(clippy::unused_self, reason = "every argument is a method")]
    pub fn shared(&mut self) -> *const cube::solver::puzzles_cube_solver {
        ptr::null()
    }

    /// Frees any one handle. None of the others depends on it.
    pub fn free(&mut self) {
        if let Some(index) = usize::from(self.byte()).checked_rem(self.handles.all.len()) {
            self.handles.all.remove(index);
        }
    }

    fn places<T: Handle>(&mut self, count: usize) -> *mut *mut T {
        let places = self.lend(vec![ptr::null_mut::<T>(); count]);
        self.afterwards(move |caller, status| {
            // SAFETY: the places are still lent.
            for &handle in unsafe { std::slice::from_raw_parts(places, count) } {
                if !handle.is_null() {
                    assert_eq!(status, Status::Ok);
                    caller.handles.all.push(Box::new(Owned(handle)));
                }
            }
        });
        places
    }
}
