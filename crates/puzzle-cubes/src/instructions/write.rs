use alloc::vec::Vec;
use core::fmt;

use super::stage_text::StageText;
use super::words::describe_move;
use crate::drawing::Scheme;
use crate::methods::layers;
use crate::model::{Face, Grip, Layers, Move, Size, Turn};

/// A solution that prints in plain language: how to hold the cube, and then one turn a line.
#[derive(Clone, Debug)]
#[must_use]
pub struct Instructions {
    body: TurnsOrStages,
    size: Size,
    scheme: Option<Scheme>,
}

#[derive(Clone, Debug)]
enum TurnsOrStages {
    Turns(Vec<Turn>),
    Stages(Vec<StageText>),
}

impl Instructions {
    /// The instructions for making these turns.
    pub fn new(turns: impl IntoIterator<Item = Turn>) -> Self {
        Self {
            body: TurnsOrStages::Turns(turns.into_iter().collect()),
            size: Size::Three,
            scheme: None,
        }
    }

    /// The instructions for a method, with a heading for each stage and step.
    pub fn in_stages(solution: &layers::Solution) -> Self {
        Self::of_stage_texts(solution.stages().iter().map(StageText::from).collect())
    }

    /// The same, from what it says of each stage.
    #[doc(hidden)]
    pub fn of_stage_texts(stages: Vec<StageText>) -> Self {
        Self { body: TurnsOrStages::Stages(stages), ..Self::new([]) }
    }

    /// Says which cube they are for. The default is the 3x3x3.
    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Says how to hold the cube by these colours, which are those of its faces as it was given.
    ///
    /// The Pocket Cube has no centres, so there they are those of its down-back-left corner.
    /// Steps that name the colours of an earlier scheme are reworded.
    pub fn scheme(mut self, scheme: Scheme) -> Self {
        if let (TurnsOrStages::Stages(stages), Some(old)) = (&mut self.body, self.scheme) {
            for stage in stages {
                stage.recolour(old, scheme);
            }
        }
        Self { scheme: Some(scheme), ..self }
    }

    fn write_hold(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "# Hold the {} cube ", self.size)?;
        let Some(scheme) = self.scheme else {
            return writeln!(f, "as it was given, with the same faces on top and in front.");
        };
        let [top, _, front, bottom, left, back] = Face::ALL.map(|face| scheme.colour(face));
        match self.size {
            Size::Two => {
                writeln!(
                    f,
                    "with its {bottom}, {back} and {left} corner at the bottom back left,"
                )?;
                writeln!(f, "# so that the {bottom} sticker of that corner faces down.")
            }
            Size::Three => {
                writeln!(f, "with the {top} centre on top and the {front} centre in front.")
            }
        }
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_hold(f)?;
        if self.body.moves_centres() {
            writeln!(f, "# Turn the whole cube only where a line says so.")?;
        } else {
            writeln!(f, "# Do not rotate the whole cube between turns.")?;
        }
        writeln!(f, "# Each turn is described as if you were looking straight at that face.")?;
        let mut writer = BodyWriter { f, scheme: self.scheme };
        match &self.body {
            TurnsOrStages::Turns(turns) if turns.is_empty() => {
                writeln!(f, "\n# No turn is needed.")
            }
            TurnsOrStages::Turns(turns) => {
                writeln!(writer.f)?;
                turns.iter().try_for_each(|turn| writer.write_move(turn.into()))
            }
            TurnsOrStages::Stages(stages) => {
                (1..).zip(stages).try_for_each(|(number, stage)| writer.write_stage(number, stage))
            }
        }
    }
}

impl TurnsOrStages {
    fn moves_centres(&self) -> bool {
        let Self::Stages(stages) = self else { return false };
        let mut moves = stages.iter().flat_map(|stage| &stage.steps).flat_map(|(_, moves)| moves);
        moves.any(|step| step.grip() != Grip::SAME)
    }
}

/// Writes stages and moves, and follows the colours through the rotations.
struct BodyWriter<'a, 'f> {
    f: &'a mut fmt::Formatter<'f>,
    scheme: Option<Scheme>,
}

impl BodyWriter<'_, '_> {
    fn write_stage(&mut self, number: usize, stage: &StageText) -> fmt::Result {
        writeln!(self.f, "\n## Stage {number}: {}\n# {}", stage.name, stage.purpose)?;
        if stage.steps.is_empty() {
            writeln!(self.f, "# This is done already.")?;
        }
        for (sentences, moves) in &stage.steps {
            writeln!(self.f)?;
            for line in sentences.iter().flat_map(|sentence| sentence.lines()) {
                writeln!(self.f, "# {line}")?;
            }
            moves.iter().try_for_each(|&step| self.write_move(step))?;
        }
        Ok(())
    }

    fn write_move(&mut self, step: Move) -> fmt::Result {
        writeln!(self.f, "{}", describe_move(step))?;
        let Some(scheme) = self.scheme.as_mut().filter(|_| step.layers() != Layers::Face) else {
            return Ok(());
        };
        *scheme = scheme.regrip(step.grip());
        if step.layers() == Layers::Whole {
            let [top, front] = [Face::U, Face::F].map(|face| scheme.colour(face));
            writeln!(self.f, "# Now the {top} centre is on top and the {front} centre in front.")?;
        }
        Ok(())
    }
}
