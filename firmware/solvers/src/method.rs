//! Runs one search from start to end, by any method.

use puzzle_cube_algebra::{Cubies, Turn, TurnBuffer};
use puzzle_cubes::{Cube, Pieces};

use crate::error::SolveError;
use crate::face_set::FaceSet;
use crate::path::{MAX_LENGTH, Path};
use crate::request::Request;
use crate::search::{Defaults, EarlyExit, Flow, Search};

/// The turns of each attempt's setup.
const SETUP_LENGTHS: [u8; 11] = [0, 4, 8, 8, 8, 8, 8, 8, 8, 8, 8];
/// The turns that setups are taken from, as indices. Any without a pattern would do.
const SETUP_TURNS: [u8; 24] =
    [3, 8, 0, 14, 15, 11, 5, 6, 2, 12, 17, 9, 3, 15, 2, 6, 14, 0, 8, 5, 11, 17, 12, 9];
/// An attempt is made only if this many turns are left after its setup.
const MIN_ROOM: usize = 21;

/// A way to look for solutions. It gives each one that is wanted to [`Search::accept`].
pub(crate) trait Method {
    /// The complete passes up to this length come first, so a near cube gets a shortest solution.
    const NEAR: usize;
    /// Few ordinary cubes take this many nodes to find a first solution, with six faces and five.
    const ATTEMPT_NODES: [u64; 2];
    /// The defaults with six faces, and with five.
    const DEFAULTS: [Defaults; 2];

    /// Looks at all sequences of `length` turns. No shorter one solves the cube.
    fn complete_pass(search: &mut Search<'_>, length: usize) -> Flow;

    /// Looks wherever short solutions are likeliest. It proves nothing.
    fn heuristic_pass(search: &mut Search<'_>) -> Flow;
}

// Not inlined, so that the search is not on the stack while its caller reads the stickers.
#[inline(never)]
pub(crate) fn solve<M: Method>(
    cube: Cube,
    request: &Request<'_>,
) -> Result<TurnBuffer, SolveError> {
    let Pieces { corners, twists, edges, flips } = cube.pieces();
    let defaults = M::DEFAULTS[usize::from(request.without.is_some())];
    let mut search = Search::new(Cubies::new(corners, twists, edges, flips), request, defaults);
    let end = run_passes::<M>(&mut search);
    search.outcome(end)
}

/// Unless it exits early, it has proved that no other solution is wanted.
fn run_passes<M: Method>(search: &mut Search<'_>) -> Flow {
    let mut length = 0;
    // Near a subgroup the tables prune little, so even a short proof needs a limit.
    search.start_attempt(Path::EMPTY, M::ATTEMPT_NODES[0]);
    match deepen::<M>(search, &mut length, M::NEAR) {
        Ok(()) if !search.wants(length) => return Ok(()),
        Ok(()) | Err(EarlyExit::AttemptFailed) => {}
        end => return end,
    }
    run_attempts::<M>(search)?;
    deepen::<M>(search, &mut length, MAX_LENGTH)
}

/// Runs the complete passes from `length` to `last`. It leaves `length` at the first not done.
fn deepen<M: Method>(search: &mut Search<'_>, length: &mut usize, last: usize) -> Flow {
    while *length <= last && search.wants(*length) {
        search.raise_lower_bound(*length);
        M::complete_pass(search, *length)?;
        *length += 1;
    }
    Ok(())
}

/// Runs the heuristic pass, and again after a few arbitrary turns if it long finds nothing.
///
/// A symmetric cube, or one near a subgroup, has a great many first phases that all fail alike. The
/// turns make it an ordinary cube.
fn run_attempts<M: Method>(search: &mut Search<'_>) -> Flow {
    let faces = FaceSet::all_but(search.left_out());
    let nodes = M::ATTEMPT_NODES[usize::from(search.left_out().is_some())];
    for (number, length) in SETUP_LENGTHS.into_iter().enumerate() {
        search.start_attempt(setup(number, length.into(), faces), nodes);
        if !search.wants(MIN_ROOM) {
            break;
        }
        match M::heuristic_pass(search) {
            Ok(()) => break,
            Err(EarlyExit::AttemptFailed) => {}
            end => return end,
        }
    }
    search.start_attempt(Path::EMPTY, u64::MAX);
    M::heuristic_pass(search)
}

/// The setup of attempt `number`: up to `length` turns of `faces`.
fn setup(number: usize, length: usize, faces: FaceSet) -> Path {
    let mut path = Path::EMPTY;
    for &index in SETUP_TURNS.iter().skip(number) {
        let turn = Turn::ALL[usize::from(index)];
        if path.len() < length && path.followers().intersection(faces).contains(turn.face) {
            path.push(turn);
        }
    }
    path
}
