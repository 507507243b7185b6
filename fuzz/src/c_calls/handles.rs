//! The handles that the C program holds.

use std::any::Any;
use std::fmt::Debug;
use std::ptr;

use puzzles::{Status, bridgit, control, cube, reverse, rng, save, text, twisty};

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
    cube::input { puzzles_cube_input, puzzles_cube_input_free }
    cube::lesson { puzzles_cube_lesson, puzzles_cube_lesson_free }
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
    text { puzzles_text, puzzles_text_free }
    twisty { puzzles_twisty, puzzles_twisty_free }
}

/// A handle, or null, that is freed when this is dropped.
pub struct OwnedHandle<T: Handle>(pub *mut T);

impl<T: Handle> Drop for OwnedHandle<T> {
    fn drop(&mut self) {
        // SAFETY: it is null or came from the library, and nothing else frees it.
        unsafe { T::FREE(self.0) }
    }
}

pub struct Handles {
    /// Each is an `OwnedHandle` of some kind.
    pub all: Vec<Box<dyn Any>>,
    /// The control of every search. No generated call can change it.
    pub search_control: OwnedHandle<control::puzzles_control>,
}

impl Handles {
    pub fn new() -> Self {
        let mut search_control = OwnedHandle(ptr::null_mut());
        // SAFETY: the place is writable, and then holds a live handle.
        let statuses = unsafe {
            [
                control::puzzles_control_new(&raw mut search_control.0),
                control::puzzles_control_set_nodes(search_control.0, NODES),
                control::puzzles_control_set_threads(search_control.0, 1),
            ]
        };
        assert_eq!(statuses, [Status::Ok; 3]);
        Self { all: Vec::new(), search_control }
    }
}
