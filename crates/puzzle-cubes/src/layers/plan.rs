//! Chooses the plays, by a beam search through the stages.
//!
//! An advance is the fewest plays that place one more piece, or that finish a stage of the last
//! layer. Several attempts are carried along, since a dearer advance may leave an easier cube.

use alloc::vec::Vec;

use super::method::{Aim, Lesson};
use super::play::Play;
use super::{Stage, Step};
use crate::algebra::Cubies;
use crate::goals::PieceSet;
use crate::{Cube, Face};

/// How many attempts are kept at each degree of progress.
const BEAM_WIDTH: usize = 16;
/// The same for free turns, whose advances take far longer to find.
const FREE_BEAM_WIDTH: usize = 3;

/// The stages that solve `cubies`.
pub(super) fn stages(cubies: Cubies, lessons: &'static [Lesson]) -> Vec<Stage> {
    let planners: Vec<_> = lessons.iter().enumerate().map(Planner::new).collect();
    let start = Attempt { position: Position { cubies, barred: [None; 2] }, plays: Vec::new() };
    let mut beam = Vec::from([start]);
    for planner in &planners {
        beam = planner.finish(beam);
    }
    let mut cubies = cubies;
    planners.iter().map(|planner| planner.narrate(&beam[0].plays, &mut cubies)).collect()
}

/// A cube on its way to being solved.
#[derive(Clone, Copy, PartialEq)]
struct Position {
    cubies: Cubies,
    /// The faces that may not come next, since they would merge with the last turns.
    barred: [Option<Face>; 2],
}

impl Position {
    fn allows(&self, play: &Play) -> bool {
        !self.barred.contains(&Some(play.turns[0].face))
    }

    fn after(&self, play: &Play) -> Self {
        let mut faces = play.turns.iter().rev().map(|turn| turn.face).chain(self.barred[0]);
        let last = faces.next();
        let across = faces.next().filter(|&face| Some(face.opposite()) == last);
        Self { cubies: self.cubies.then(&play.effect), barred: [last, across] }
    }
}

/// The start of a solution.
#[derive(Clone)]
struct Attempt<'a> {
    position: Position,
    /// Each play, with the number of its stage.
    plays: Vec<(usize, &'a Play)>,
}

impl Attempt<'_> {
    fn cost(&self) -> usize {
        self.plays.iter().map(|(_, play)| play.cost()).sum()
    }
}

/// Plans one stage.
struct Planner {
    stage: usize,
    lesson: &'static Lesson,
    /// Those that the stage places one by one.
    pieces: PieceSet,
    plays: Vec<Play>,
}

impl Planner {
    fn new((stage, lesson): (usize, &'static Lesson)) -> Self {
        let pieces = if let Aim::Place(pieces) = lesson.aim { pieces() } else { PieceSet::NONE };
        Self { stage, lesson, pieces, plays: Play::all(lesson) }
    }

    fn placed(&self, cubies: &Cubies) -> PieceSet {
        PieceSet::solved_in(Cube(*cubies)) & self.pieces
    }

    /// How many advances the stage may still need.
    fn left(&self, cubies: &Cubies) -> usize {
        match self.lesson.aim {
            Aim::Place(_) => (self.pieces & !self.placed(cubies)).count(),
            Aim::Reach(is_done) => usize::from(!is_done(cubies)),
        }
    }

    /// Brings attempts to the end of the stage, and gives the cheapest first.
    fn finish<'a>(&'a self, mut beam: Vec<Attempt<'a>>) -> Vec<Attempt<'a>> {
        let width = if self.lesson.sequences.is_empty() { FREE_BEAM_WIDTH } else { BEAM_WIDTH };
        let left = |attempt: &Attempt| self.left(&attempt.position.cubies);
        while let Some(most @ 1..) = beam.iter().map(left).max() {
            let behind = beam.extract_if(.., |attempt| left(attempt) == most).collect();
            for mut attempt in cheapest(behind, width) {
                let (placed, size) = (self.placed(&attempt.position.cubies), beam.len());
                let has_advanced = |cubies: &Cubies| {
                    self.left(cubies) < most && self.placed(cubies).contains(placed)
                };
                let mut depth = 0;
                while beam.len() == size {
                    depth += 1;
                    self.extend(&mut attempt, depth, &has_advanced, &mut beam);
                }
            }
        }
        cheapest(beam, BEAM_WIDTH)
    }

    /// Adds to `beam` each way to make an advance in `depth` plays.
    fn extend<'a>(
        &'a self,
        attempt: &mut Attempt<'a>,
        depth: usize,
        has_advanced: &impl Fn(&Cubies) -> bool,
        beam: &mut Vec<Attempt<'a>>,
    ) {
        let before = attempt.position;
        for play in self.plays.iter().filter(|play| before.allows(play)) {
            attempt.position = before.after(play);
            attempt.plays.push((self.stage, play));
            if depth > 1 {
                self.extend(attempt, depth - 1, has_advanced, beam);
            } else if has_advanced(&attempt.position.cubies) {
                beam.push(attempt.clone());
            }
            attempt.plays.pop();
        }
        attempt.position = before;
    }

    /// Tells this stage's part of `plays`, and makes it on `cubies`.
    fn narrate(&self, plays: &[(usize, &Play)], cubies: &mut Cubies) -> Stage {
        let mut steps = Vec::new();
        let mut turns = Vec::new();
        let mut before = self.placed(cubies);
        for (_, play) in plays.iter().filter(|(stage, _)| *stage == self.stage) {
            *cubies = cubies.then(&play.effect);
            turns.extend(&play.turns);
            let placed = self.placed(cubies);
            // Free turns make one step until they have placed a piece.
            if !self.lesson.sequences.is_empty() || (placed != before && placed.contains(before)) {
                let purpose = play.describe(placed & !before);
                steps.push(Step { purpose, turns: core::mem::take(&mut turns) });
                before = placed;
            }
        }
        Stage { name: self.lesson.name, purpose: self.lesson.purpose, steps }
    }
}

/// The cheapest attempts that differ in their position.
fn cheapest(mut attempts: Vec<Attempt>, width: usize) -> Vec<Attempt> {
    attempts.sort_by_cached_key(Attempt::cost);
    let mut kept: Vec<Attempt> = Vec::new();
    for attempt in attempts {
        if kept.len() < width && kept.iter().all(|other| other.position != attempt.position) {
            kept.push(attempt);
        }
    }
    kept
}
