//! Arguments that are handles, or places for new ones.

use std::ptr;

use puzzles::{Status, control, cube};

use super::arguments::NULL;
use super::caller::Caller;
use super::handles::{Handle, OwnedHandle};

impl Caller<'_> {
    /// One of the handles of this kind, or null.
    pub fn handle<T: Handle>(&mut self) -> *const T {
        let pick = self.byte();
        let of_kind = self.handles.all.iter().rev().filter_map(|any| any.downcast_ref());
        let owned: Option<&OwnedHandle<T>> = of_kind.cycle().nth(pick.into());
        owned.filter(|_| pick != NULL).map_or(ptr::null(), |owned| owned.0)
    }

    /// A handle to change, which a failure must leave as it was.
    pub fn handle_mut<T: Handle>(&mut self) -> *mut T {
        let handle = self.handle::<T>().cast_mut();
        // SAFETY: handles are freed only between calls.
        unsafe { self.check_unchanged_on_failure(handle) };
        handle
    }

    /// Checks that the next call leaves `handle` as it was if it fails.
    ///
    /// # Safety
    ///
    /// `handle` is null or live until the call has been checked.
    pub unsafe fn check_unchanged_on_failure<T: Handle>(&mut self, handle: *const T) {
        // SAFETY: it is null or live, and no call is running.
        let describe = move || format!("{:?}", unsafe { handle.as_ref() });
        let before = describe();
        self.check_after_call(move |_, status| {
            assert!(status == Status::Ok || describe() == before);
        });
    }

    /// The place for a new handle, which must be written on success and only then.
    pub fn new_handle<T: Handle>(&mut self) -> *mut *mut T {
        if self.byte() == NULL {
            return ptr::null_mut();
        }
        let place = self.places::<T>(1);
        // SAFETY: the place is still alive.
        let is_written = move || !unsafe { *place }.is_null();
        self.check_after_call(move |_, status| assert_eq!(is_written(), status == Status::Ok));
        place
    }

    /// Places for new handles, whose [`Caller::length`] comes next.
    pub fn new_handles<T: Handle>(&mut self) -> *mut *mut T {
        self.length = usize::from(self.byte() % 16);
        self.places(self.length)
    }

    pub fn search_control(&mut self) -> *const control::puzzles_control {
        self.handles.search_control.0
    }

    /// The solver that the process shares, since another would make its own tables.
    #[allow(clippy::unused_self, reason = "every argument is a method")]
    pub fn shared_solver(&mut self) -> *const cube::solver::puzzles_cube_solver {
        ptr::null()
    }

    /// Frees any one handle. None of the others depends on it.
    pub fn free(&mut self) {
        if let Some(index) = usize::from(self.byte()).checked_rem(self.handles.all.len()) {
            self.handles.all.remove(index);
        }
    }

    fn places<T: Handle>(&mut self, count: usize) -> *mut *mut T {
        let places = self.keep_alive(vec![ptr::null_mut::<T>(); count]);
        self.check_after_call(move |caller, status| {
            // SAFETY: the places are still alive.
            for &handle in unsafe { std::slice::from_raw_parts(places, count) } {
                if !handle.is_null() {
                    assert_eq!(status, Status::Ok);
                    caller.handles.all.push(Box::new(OwnedHandle(handle)));
                }
            }
        });
        places
    }
}
