//! The six variants of a cube: the cube and its inverse, each rotated to make one of the three axes
//! the U-D axis. Each has its own phase 1, and a solution of any gives one of the cube.

use puzzle_cube_algebra::TurnBuffer;
use puzzle_cube_algebra::tables::move_tables::SYMMETRIES;
use puzzle_cube_algebra::tables::phase_moves::PhaseMoves;

use crate::model::{AxisTurn, Cubies, Face, Symmetry};
use crate::solvers::search::shared_search::SharedSearch;

pub(super) const VARIANTS: usize = 6;

/// The state of each variant.
pub(super) fn all(cubies: &Cubies) -> impl Iterator<Item = Cubies> {
    let sides = [*cubies, cubies.inverse()];
    (0..VARIANTS).map(move |variant| Symmetry::axis_to_ud(variant % 3).cubies(&sides[variant / 3]))
}

pub(super) struct CubeVariants {
    pub(super) states: [Cubies; VARIANTS],
    /// For each variant and symmetry, the phase-1 steps that turn no barred face.
    pub(super) permitted: [[u64; SYMMETRIES]; VARIANTS],
    barred: [Option<Face>; VARIANTS],
    /// The variants that are not symmetric to earlier ones, as a set.
    pub(super) distinct: u64,
    /// The variant that is farthest from the end of phase 1, whose complete search is the smallest.
    pub(super) farthest: usize,
}

impl CubeVariants {
    pub(super) fn new(
        cubies: &Cubies,
        shared: &SharedSearch<'_>,
        steps: &PhaseMoves,
        distance: impl Fn(&Cubies) -> u8,
    ) -> Self {
        let mut variants = Self {
            states: [Cubies::SOLVED; VARIANTS],
            permitted: [[u64::MAX; SYMMETRIES]; VARIANTS],
            barred: [None; VARIANTS],
            distinct: 0,
            farthest: 0,
        };
        let mut distances = [0; VARIANTS];
        // A symmetric variant has the same solutions up to symmetry, so it is skipped if any one
        // solution will do.
        let may_skip = shared.wants_one() && shared.request.barred_ends.is_none();
        for (variant, state) in all(cubies).enumerate() {
            variants.states[variant] = state;
            distances[variant] = distance(&state);
            if distances[variant] > distances[variants.farthest] {
                variants.farthest = variant;
            }
            if let Some(face) = shared.request.constraints.without {
                let face = Symmetry::axis_to_ud(variant % 3).face(face);
                variants.barred[variant] = Some(face);
                let by_face = Face::ALL.map(|face| steps.steps_where(|turn| avoids(turn, face)));
                variants.permitted[variant] = core::array::from_fn(|by| {
                    by_face[Symmetry::from_index(by).face(face) as usize]
                });
            }
            let repeats =
                may_skip && (0..variant).any(|earlier| variants.are_symmetric(earlier, variant));
            variants.distinct |= u64::from(!repeats) << variant;
        }
        variants
    }

    /// Those of `steps` that turn no barred face in `variant`.
    pub(super) fn permitted_of(&self, variant: usize, steps: &PhaseMoves) -> u64 {
        self.barred[variant].map_or(u64::MAX, |face| steps.steps_where(|turn| avoids(turn, face)))
    }

    /// A solution of `variant`, as a solution of the cube.
    pub(super) fn to_solution(variant: usize, turns: impl Iterator<Item = AxisTurn>) -> TurnBuffer {
        let back = Symmetry::axis_to_ud((3 - variant % 3) % 3);
        let sequence: TurnBuffer =
            turns.flat_map(AxisTurn::turns).map(|turn| back.turn(turn)).collect();
        if variant < 3 { sequence } else { sequence.inverse() }
    }

    fn are_symmetric(&self, one: usize, other: usize) -> bool {
        let [from, to] = [&self.states[one], &self.states[other]];
        Symmetry::ud_preserving().any(|by| {
            // Two edges rule out nearly every symmetry, at a fraction of the whole image's cost.
            let [before, after] = by.conjugators();
            let edge = |place| before.edge(from.edge(after.edge(place).into()).into());
            edge(0) == to.edge(0)
                && edge(1) == to.edge(1)
                && by.cubies(from) == *to
                && self.barred[one].map(|face| by.face(face)) == self.barred[other]
        })
    }
}

fn avoids(turn: AxisTurn, face: Face) -> bool {
    turn.turns().all(|turn| turn.face != face)
}
