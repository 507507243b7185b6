use alloc::vec::Vec;
use core::fmt;

use super::words::describe;
use crate::drawing::Scheme;
use crate::methods::layers;
use crate::model::{Face, Size, Turn};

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
    Stages(layers::Solution),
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

    /// The instructions for the beginner's method, with a heading for each stage and step.
    pub fn in_stages(solution: &layers::Solution) -> Self {
        Self { body: TurnsOrStages::Stages(solution.clone()), ..Self::new([]) }
    }

    /// Says which cube they are for. The default is the 3x3x3.
    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Says how to hold the cube by these colours, which are those of its faces as it was given.
    ///
    /// The Pocket Cube has no centres, so there they are those of its down-back-left corner.
    pub fn scheme(self, scheme: Scheme) -> Self {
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
        writeln!(f, "# Do not rotate the whole cube between turns.")?;
        writeln!(f, "# Each turn is described as if you were looking straight at that face.")?;
        match &self.body {
            TurnsOrStages::Turns(turns) if turns.is_empty() => {
                writeln!(f, "\n# No turn is needed.")
            }
            TurnsOrStages::Turns(turns) => write_turns(f, turns.iter().copied()),
            TurnsOrStages::Stages(solution) => {
                (1..).zip(solution.stages()).try_for_each(|(n, stage)| write_stage(f, n, stage))
            }
        }
    }
}

fn write_stage(f: &mut fmt::Formatter<'_>, number: usize, stage: &layers::Stage) -> fmt::Result {
    writeln!(f, "\n## Stage {number}: {}\n# {}", stage.name(), stage.purpose())?;
    if stage.steps().is_empty() {
        writeln!(f, "# This is done already.")?;
    }
    stage.steps().iter().try_for_each(|step| {
        write!(f, "\n# {}", step.purpose())?;
        write_turns(f, step.turns())
    })
}

fn write_turns(f: &mut fmt::Formatter<'_>, mut turns: impl Iterator<Item = Turn>) -> fmt::Result {
    writeln!(f)?;
    turns.try_for_each(|turn| writeln!(f, "{}", describe(turn)))
}
