//! Chooses the face to start from, for the methods that turn the cube in the hand.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::beginner::{self, Beginner};
use super::cfop::Cfop;
use super::colour_names::ColourNames;
use super::places;
use super::set_up::rotations;
use super::solution::Solution;
use super::step_writer::{StepText, StepWriter};
use crate::model::{Amount, Cube, Face, Grip, PieceSet, Turn};

const HOLD: StepText = StepText {
    look: "Find the {D} centre. Centres never change places, so each gives the colour of its face.",
    why: "Turn the whole cube so that {D} is on the bottom and {F} is in front. From now on, {D} \
          stays on the bottom.",
    sequence: None,
    pieces: PieceSet::NONE,
};

/// Solves by the beginner's method or by CFOP. Build it once, and share it between cubes and threads.
pub struct MethodSolver(Method);

enum Method {
    Beginner(Box<Beginner>),
    Cfop(Box<Cfop>),
}

impl MethodSolver {
    /// The method as tutorials teach it.
    pub fn beginner() -> Self {
        Self(Method::Beginner(Box::new(Beginner::new())))
    }

    /// Cross, first two layers, OLL and PLL.
    pub fn cfop() -> Self {
        Self(Method::Cfop(Box::new(Cfop::new())))
    }

    /// Solves `cube` from a cross on one of `faces`.
    ///
    /// It takes the face from which the solve has got furthest. Among equals it takes `usual`, or
    /// else the one with the shortest solution.
    ///
    /// # Panics
    ///
    /// If there is no face.
    pub fn solve(
        &self,
        cube: Cube,
        names: &ColourNames,
        faces: &[Face],
        usual: Option<Face>,
    ) -> Solution {
        let starts = faces.iter().map(|&face| {
            let (progress, grip) = self.best_grip(cube, face);
            ((progress, Some(face) == usual), grip)
        });
        let starts: Vec<_> = starts.collect();
        let best = starts.iter().map(|&(rank, _)| rank).max();
        let starts = starts.into_iter().filter(|&(rank, _)| Some(rank) == best);
        let solutions = starts.map(|(_, grip)| self.solve_held(cube, names, grip));
        solutions.min_by_key(|solution| solution.turns().count()).expect("there is a face")
    }

    /// The most progress with `face` on the bottom, and the simplest grip that shows it.
    fn best_grip(&self, cube: Cube, face: Face) -> (usize, Grip) {
        let grips = Grip::all().filter(|grip| grip.face(face) == Face::D);
        let rank = |&(progress, grip): &(usize, Grip)| {
            Reverse((progress, [Face::F, Face::R].map(|side| grip.face(side) == side)))
        };
        grips
            .map(|grip| (self.progress(cube.regrip(grip)), grip))
            .min_by_key(rank)
            .unwrap_or_default()
    }

    /// How many pieces of the bottom two layers are solved, but for a turn of the bottom. Without a
    /// whole cross they are taken for chance, and count for nothing.
    fn progress(&self, cube: Cube) -> usize {
        if matches!(self.0, Method::Beginner(_)) && beginner::is_between_twists(cube) {
            return PieceSet::ALL.count();
        }
        let cross = places::cross();
        let turned = Amount::ALL.map(|amount| cube.turn(Turn::new(Face::D, amount)));
        let mut solved = [cube].into_iter().chain(turned).map(PieceSet::solved_in);
        let with_cross = solved.find(|solved| solved.contains(cross)).unwrap_or_default();
        (with_cross & !PieceSet::layer(Face::U)).count()
    }

    fn solve_held(&self, cube: Cube, names: &ColourNames, grip: Grip) -> Solution {
        let mut writer = StepWriter::new(cube, names.clone());
        let hold = (grip != Grip::SAME).then(|| writer.step(rotations(grip), HOLD));
        let mut stages = match &self.0 {
            Method::Beginner(method) => method.stages(&mut writer),
            Method::Cfop(method) => method.stages(&mut writer),
        };
        if let Some(first) = stages.iter_mut().find(|stage| !stage.steps.is_empty()) {
            first.steps.splice(..0, hold);
        }
        Solution { stages, cross: grip.inverse().face(Face::D) }
    }
}

impl fmt::Debug for MethodSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MethodSolver").finish_non_exhaustive()
    }
}
