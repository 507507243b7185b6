//! A solution with every position that it passes, so that a player can be found on it.

use alloc::vec::Vec;

use puzzle_cubes::rotations;

use crate::cube::goals::PieceSet;
use crate::cube::layers::{Solution, Stage, Step};
use crate::cube::{Amount, Cube, Grip, Layers, Move, Moves, Turn};

/// A cube in somebody's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// As it was held at the start of the lesson, so that a rotation does not change it.
    cube: Cube,
    /// How it is held now.
    pub(super) grip: Grip,
}

impl Position {
    pub(super) fn new(cube: Cube) -> Self {
        Self { cube, grip: Grip::SAME }
    }

    pub(super) fn as_held(self) -> Cube {
        self.cube.regrip(self.grip)
    }

    pub(super) fn after(self, step: Move) -> Self {
        let grip = self.grip.then(step.grip());
        Self { cube: self.as_held().apply([step]).regrip(grip.inverse()), grip }
    }
}

/// A position on the way, and where in the solution it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    pub(super) position: Position,
    pub(super) stage: usize,
    pub(super) step: usize,
    /// How many moves of the step are behind it.
    done: usize,
    /// The next move, or what is left of a half turn.
    next: Move,
}

#[derive(Debug)]
pub(super) struct Plan {
    solution: Solution,
    /// How the cube is held at its start.
    grip: Grip,
    pub(super) checkpoints: Vec<Checkpoint>,
}

impl Plan {
    pub(super) fn new(solution: Solution, start: Position) -> Self {
        let (mut checkpoints, mut position) = (Vec::new(), start);
        for (stage, steps) in solution.stages().iter().map(Stage::steps).enumerate() {
            for (step, moves) in steps.iter().map(Step::moves).enumerate() {
                for (done, &next) in moves.iter().enumerate() {
                    let whole = Checkpoint { position, stage, step, done, next };
                    let halfway =
                        |next| Checkpoint { position: position.after(next), next, ..whole };
                    checkpoints.extend([whole].into_iter().chain(halves(next).map(halfway)));
                    position = position.after(next);
                }
            }
        }
        Self { solution, grip: start.grip, checkpoints }
    }

    pub(super) fn stages(&self) -> &[Stage] {
        self.solution.stages()
    }

    pub(super) fn step(&self, at: &Checkpoint) -> &Step {
        &self.stages()[at.stage].steps()[at.step]
    }

    /// The checkpoint with the cube of `position`: from `last` on if there is one, then held the same
    /// way, and then the nearest.
    pub(super) fn find(&self, position: Position, last: usize) -> Option<usize> {
        let found =
            self.checkpoints.iter().enumerate().filter(|(_, it)| it.position.cube == position.cube);
        let distance = |(index, it): &(usize, &Checkpoint)| {
            (*index < last, it.position.grip != position.grip, index.abs_diff(last))
        };
        found.min_by_key(distance).map(|(index, _)| index)
    }

    /// The rest of the step from `at`, for a player who holds the cube by `grip`.
    pub(super) fn moves_from(&self, at: &Checkpoint, grip: Grip) -> Moves {
        let later = self.step(at).moves()[at.done + 1..].iter().copied();
        let rest: Moves = [at.next].into_iter().chain(later).collect();
        let (first, rest) = rest.split_at(rest.iter().take_while(|it| is_rotation(**it)).count());
        let wanted = first.iter().fold(at.position.grip, |grip, step| grip.then(step.grip()));
        rotations(grip.inverse().then(wanted)).into_iter().chain(rest.iter().copied()).collect()
    }

    /// The pieces of the step of `at`, as they are named when the cube is held by `grip`.
    pub(super) fn pieces(&self, at: &Checkpoint, grip: Grip) -> PieceSet {
        self.step(at).pieces().regrip(self.grip.inverse().then(grip))
    }
}

pub(super) fn is_rotation(step: Move) -> bool {
    step.layers() == Layers::Whole
}

/// The quarter turns, either of which makes `step` if it is made twice.
fn halves(step: Move) -> impl Iterator<Item = Move> {
    let Turn { face, amount } = step.direction();
    let quarters = [Amount::Clockwise, Amount::Counterclockwise].into_iter();
    let quarters = quarters.filter(move |_| amount == Amount::Half);
    quarters.map(move |amount| Move::new(step.layers(), Turn::new(face, amount)))
}
