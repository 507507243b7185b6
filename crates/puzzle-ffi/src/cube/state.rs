//! A cube of either size.

use std::ffi::c_char;

use puzzle_core::cube::goals::Goal;
use puzzle_core::cube::pocket::PocketCube;
use puzzle_core::cube::{AnyCube, Cube, Grip, Pieces, Size};
use puzzle_ffi_base::calls::read_cube;

use super::vocabulary::{puzzles_cube_face, puzzles_cube_size, puzzles_cube_turn, read_turns};
use crate::Status;
use crate::failure::Failure;
use crate::guard::guard;
use crate::rng::puzzles_rng;

/// A 3x3x3 or a 2x2x2 that can be solved.
#[derive(Debug)]
pub struct puzzles_cube(pub(crate) AnyCube);

/// Which piece of a 3x3x3 is at each place and how it is turned there, as smart cubes report it.
///
/// Pieces and places are numbered from 0 as in Kociemba's programs.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct puzzles_cube_pieces {
    /// The corner at each of URF UFL ULB UBR DFR DLF DBL DRB.
    pub corners: [u8; 8],
    /// Its twist: 0, 1 or 2.
    pub twists: [u8; 8],
    /// The edge at each of UR UF UL UB DR DF DL DB FR FL BL BR.
    pub edges: [u8; 12],
    /// Its flip: 0 or 1.
    pub flips: [u8; 12],
}

/// The solved cube of a size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_new(size: i32, out: *mut *mut puzzles_cube) -> Status {
    guard(|| give_new!(out, puzzles_cube(AnyCube::solved(choice!(puzzles_cube_size, size)))))
}

/// The cube with these 54 or 24 stickers, in any six symbols. `?` is one that is not known.
///
/// Fails with a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_from_stickers(
    stickers: *const c_char,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| give_new!(out, puzzles_cube(read_cube(text!(stickers))?)))
}

/// The solved cube of a size, after `moves`.
///
/// Fails with a notation fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_from_moves(
    size: i32,
    moves: *const c_char,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| {
        let solved = AnyCube::solved(choice!(puzzles_cube_size, size));
        give_new!(out, puzzles_cube(solved.apply_text(text!(moves))?))
    })
}

/// The 3x3x3 with these pieces.
///
/// Fails with `PUZZLES_OUT_OF_RANGE` or a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_from_pieces(
    pieces: *const puzzles_cube_pieces,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| {
        let puzzles_cube_pieces { corners, twists, edges, flips } = *required!(pieces);
        let pieces = Pieces { corners, twists, edges, flips };
        give_new!(out, puzzles_cube(Cube::from_pieces(&pieces)?.into()))
    })
}

/// The 3x3x3 with these 54 stickers, numbered from 0 to 5. The centres say which is which.
///
/// Fails with `PUZZLES_OUT_OF_RANGE` or a sticker fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_from_array(
    faces: *const u8,
    count: usize,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| {
        let faces = items!(faces, count).try_into().map_err(|_| {
            Failure::new("wrong_length", format!("`faces` has {count} stickers, but needs 54"))
        })?;
        give_new!(out, puzzles_cube(Cube::from_array(faces)?.into()))
    })
}

/// A uniformly random cube of a size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_random(
    size: i32,
    rng: *mut puzzles_rng,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| {
        let (size, rng): (Size, _) = (choice!(puzzles_cube_size, size), get_mut!(rng));
        let mut random = || {
            if size == Size::Two {
                PocketCube::random(rng).into()
            } else {
                Cube::random(rng).into()
            }
        };
        give_new!(out, puzzles_cube(random()))
    })
}

/// A copy of `cube`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_clone(
    cube: *const puzzles_cube,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| give_new!(out, puzzles_cube(*get!(cube))))
}

/// Frees `cube`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_free(cube: *mut puzzles_cube) {
    free!(cube);
}

/// Makes `moves` on `cube`, which is then as it is held at their end.
///
/// Fails with a notation fault, and then makes none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_apply_text(
    cube: *mut puzzles_cube,
    moves: *const c_char,
) -> Status {
    guard(|| {
        let cube = get_mut!(cube);
        *cube = cube.apply_text(text!(moves))?;
        Ok(())
    })
}

/// Makes `turns` on `cube`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_apply_turns(
    cube: *mut puzzles_cube,
    turns: *const puzzles_cube_turn,
    count: usize,
) -> Status {
    guard(|| set!(cube.apply(read_turns(items!(turns, count))?)))
}

/// `cube` after the face turns that make `next`: the product in the cube group.
///
/// Fails with `PUZZLES_BAD_SIZE` if their sizes differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_then(
    cube: *const puzzles_cube,
    next: *const puzzles_cube,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| {
        let product = match (*get!(cube), *get!(next)) {
            (AnyCube::Rubik(cube), AnyCube::Rubik(next)) => cube.then(next).into(),
            (AnyCube::Pocket(cube), AnyCube::Pocket(next)) => cube.then(next).into(),
            _ => return Err(Failure::new("bad_size", "the two cubes differ in size".into())),
        };
        give_new!(out, puzzles_cube(product))
    })
}

/// The cube that the solution of `cube` makes from the solved one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_inverse(
    cube: *const puzzles_cube,
    out: *mut *mut puzzles_cube,
) -> Status {
    guard(|| {
        let inverse = match get!(cube) {
            AnyCube::Rubik(cube) => cube.inverse().into(),
            AnyCube::Pocket(cube) => cube.inverse().into(),
        };
        give_new!(out, puzzles_cube(inverse))
    })
}

/// The same 3x3x3, held so that what were the `puzzles_cube_face`s `top` and `front` are there.
///
/// Fails with `PUZZLES_OUT_OF_RANGE` if the two do not touch, or `PUZZLES_BAD_SIZE` for a 2x2x2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_regrip(
    cube: *mut puzzles_cube,
    top: i32,
    front: i32,
) -> Status {
    guard(|| {
        let cube = get_mut!(cube);
        let grip =
            Grip::holding(choice!(puzzles_cube_face, top), choice!(puzzles_cube_face, front))
                .ok_or_else(|| Failure::out_of_range("`top` and `front` must touch".into()))?;
        *cube = rubik(*cube)?.regrip(grip).into();
        Ok(())
    })
}

/// How many times the face turns that make `cube` must be made to come back to solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_order(cube: *const puzzles_cube, out: *mut usize) -> Status {
    guard(|| {
        let order = match get!(cube) {
            AnyCube::Rubik(cube) => cube.order(),
            AnyCube::Pocket(cube) => cube.order(),
        };
        give!(out, order)
    })
}

/// Its `puzzles_cube_size`: 2 or 3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_get_size(cube: *const puzzles_cube, out: *mut i32) -> Status {
    guard(|| give!(out, get!(cube).size() as i32))
}

/// Whether each face has one colour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_is_solved(
    cube: *const puzzles_cube,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(cube).is_solved()))
}

/// Whether two cubes have the same size and state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_equals(
    cube: *const puzzles_cube,
    other: *const puzzles_cube,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, get!(cube).eq(get!(other))))
}

/// Its stickers, as the letters `URFDLB`. They fit in `PUZZLES_CUBE_STICKERS_CAPACITY`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_stickers(
    cube: *const puzzles_cube,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| give_text!(text, capacity, needed, get!(cube)))
}

/// The 54 stickers of a 3x3x3, with the faces U R F D L B as 0 to 5.
///
/// Fails with `PUZZLES_BAD_SIZE` for a 2x2x2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_to_array(
    cube: *const puzzles_cube,
    faces: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> Status {
    guard(|| give_items!(faces, capacity, count, rubik(*get!(cube))?.to_array()))
}

/// The pieces of a 3x3x3.
///
/// Fails with `PUZZLES_BAD_SIZE` for a 2x2x2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_to_pieces(
    cube: *const puzzles_cube,
    out: *mut puzzles_cube_pieces,
) -> Status {
    guard(|| {
        let Pieces { corners, twists, edges, flips } = rubik(*get!(cube))?.pieces();
        give!(out, puzzles_cube_pieces { corners, twists, edges, flips })
    })
}

/// Whether a 3x3x3 meets a goal, which is written as for `puzzles_cube_options_set_goal`.
///
/// Fails as `puzzles_cube_options_set_goal` does, or with `PUZZLES_BAD_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_cube_goal_is_met(
    goal: *const c_char,
    cube: *const puzzles_cube,
    out: *mut bool,
) -> Status {
    guard(|| give!(out, text!(goal).parse::<Goal>()?.is_met(rubik(*get!(cube))?)))
}

pub(super) fn rubik(cube: AnyCube) -> Result<Cube, Failure> {
    match cube {
        AnyCube::Rubik(cube) => Ok(cube),
        AnyCube::Pocket(_) => {
            Err(Failure::new("bad_size", "this is for the 3x3x3, not size 2".into()))
        }
    }
}
