//! The six ways to look at a cube: along each axis, and as its inverse. Each has its own phase 1.

use super::super::hunt::Hunt;
use super::super::solution::Sequence;
use crate::Face;
use crate::algebra::{AxisTurn, Cubies, Symmetry};
use crate::tables::atlas::SYMMETRIES;
use crate::tables::steps::Steps;

pub(super) const VIEWS: usize = 6;

/// The state in each view.
pub(super) fn all(cubies: &Cubies) -> impl Iterator<Item = Cubies> {
    let sides = [*cubies, cubies.inverse()];
    (0..VIEWS).map(move |view| Symmetry::raising(view % 3).cubies(&sides[view / 3]))
}

pub(super) struct Views {
    pub(super) states: [Cubies; VIEWS],
    /// For each view and symmetry, the phase-1 steps that turn no barred face.
    pub(super) permitted: [[u64; SYMMETRIES]; VIEWS],
    barred: [Option<Face>; VIEWS],
    /// The views that are not mere images of earlier ones, as a set.
    pub(super) distinct: u64,
    /// The view that is farthest from the end of phase 1, whose complete search is the smallest.
    pub(super) tightest: usize,
}

impl Views {
    pub(super) fn new(
        cubies: &Cubies,
        hunt: &Hunt<'_>,
        steps: &Steps,
        distance: impl Fn(&Cubies) -> u8,
    ) -> Self {
        let mut views = Self {
            states: [Cubies::SOLVED; VIEWS],
            permitted: [[u64::MAX; SYMMETRIES]; VIEWS],
            barred: [None; VIEWS],
            distinct: 0,
            tightest: 0,
        };
        let mut distances = [0; VIEWS];
        // Another solution's image is as good as the solution only to a search that wants any one.
        let may_skip = hunt.wants_one() && hunt.search.barred_ends.is_none();
        for (view, state) in all(cubies).enumerate() {
            views.states[view] = state;
            distances[view] = distance(&state);
            if distances[view] > distances[views.tightest] {
                views.tightest = view;
            }
            if let Some(face) = hunt.search.constraints.without {
                let face = Symmetry::raising(view % 3).face(face);
                views.barred[view] = Some(face);
                let by_face = Face::ALL.map(|face| steps.such_that(|turn| spares(turn, face)));
                views.permitted[view] = core::array::from_fn(|by| {
                    by_face[Symmetry::from_index(by).face(face) as usize]
                });
            }
            let repeats = may_skip && (0..view).any(|earlier| views.are_alike(earlier, view));
            views.distinct |= u64::from(!repeats) << view;
        }
        views
    }

    /// Those of `steps` that turn no barred face in `view`.
    pub(super) fn permitted_of(&self, view: usize, steps: &Steps) -> u64 {
        self.barred[view].map_or(u64::MAX, |face| steps.such_that(|turn| spares(turn, face)))
    }

    /// A solution of `view`, as a solution of the cube.
    pub(super) fn translate(view: usize, turns: impl Iterator<Item = AxisTurn>) -> Sequence {
        let back = Symmetry::raising((3 - view % 3) % 3);
        let sequence: Sequence =
            turns.flat_map(AxisTurn::turns).map(|turn| back.turn(turn)).collect();
        if view < 3 { sequence } else { sequence.inverse() }
    }

    fn are_alike(&self, one: usize, other: usize) -> bool {
        let [from, to] = [&self.states[one], &self.states[other]];
        Symmetry::upright().any(|by| {
            // Two edges rule out nearly every symmetry, at a fraction of the whole image's cost.
            let [before, after] = by.sandwich();
            let edge = |place| before.edge(from.edge(after.edge(place).into()).into());
            edge(0) == to.edge(0)
                && edge(1) == to.edge(1)
                && by.cubies(from) == *to
                && self.barred[one].map(|face| by.face(face)) == self.barred[other]
        })
    }
}

fn spares(turn: AxisTurn, face: Face) -> bool {
    turn.turns().all(|turn| turn.face != face)
}
