//! Solving to another cube, as solving one cube that stands for the difference.

use crate::cube::pocket::PocketCube;
use crate::cube::{AnyCube, Cube, Grip, Input, Options, SolveError};

/// How the target is held beside `input`, if their colours tell.
pub(super) fn grip(input: &Input, options: &Options) -> Result<Option<Grip>, SolveError> {
    let Some(target) = &options.target else { return Ok(None) };
    match input.grip_of(target) {
        None if input.has_colours_of(target) => Err(SolveError::Conflict(
            "the cube to solve to has the same colours in another scheme, so no moves reach it; \
             to copy its pattern, write it in other symbols",
        )),
        grip => Ok(grip),
    }
}

/// [`rubik`] for either size. Of a 2x2x2, only the corners mean anything.
pub(super) fn difference(input: &Input, options: &Options, grip: Option<Grip>) -> Cube {
    match input.cube() {
        AnyCube::Rubik(cube) => rubik(cube, options, grip),
        AnyCube::Pocket(cube) => {
            let (cube, target) = pocket(cube, options, grip);
            target.inverse().then(cube).as_corners()
        }
    }
}

/// The cube that is solved by the turns from `cube` to the target, which is held as `grip` says.
pub(super) fn rubik(cube: Cube, options: &Options, grip: Option<Grip>) -> Cube {
    as_held(options, grip).map_or(cube, |target| target.inverse().then(cube))
}

/// The target, if it is a 3x3x3, turned from `grip` to be held as the cube is.
pub(super) fn as_held(options: &Options, grip: Option<Grip>) -> Option<Cube> {
    match options.target.as_ref()?.cube() {
        AnyCube::Rubik(target) => Some(target.regrip(grip.unwrap_or_default().inverse())),
        AnyCube::Pocket(_) => None,
    }
}

/// Two cubes with the same way between them as from `cube` to the target, held as `grip` says.
pub(super) fn pocket(
    cube: PocketCube,
    options: &Options,
    grip: Option<Grip>,
) -> (PocketCube, PocketCube) {
    match (options.target.as_ref().map(Input::cube), grip) {
        (Some(AnyCube::Pocket(target)), Some(grip)) => {
            (cube.relative_to(target, grip), PocketCube::SOLVED)
        }
        (Some(AnyCube::Pocket(target)), None) => (cube, target),
        _ => (cube, PocketCube::SOLVED),
    }
}
