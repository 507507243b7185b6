use alloc::vec::Vec;
use core::fmt;

use super::describe;
use crate::{Size, Turn, layers};

/// A solution that prints in plain language: how to hold the cube, and then one turn a line.
#[derive(Clone, Debug)]
#[must_use]
pub struct Instructions {
    body: Body,
    size: Size,
}

#[derive(Clone, Debug)]
enum Body {
    Turns(Vec<Turn>),
    Stages(layers::Solution),
}

impl Instructions {
    /// The instructions for making these turns.
    pub fn new(turns: impl IntoIterator<Item = Turn>) -> Self {
        Self { body: Body::Turns(turns.into_iter().collect()), size: Size::Three }
    }

    /// The instructions for the beginner's method, with a heading for each stage and step.
    pub fn in_stages(solution: &layers::Solution) -> Self {
        Self { body: Body::Stages(solution.clone()), ..Self::new([]) }
    }

    /// Says which cube they are for. The default is the 3x3x3.
    pub fn size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    fn write_hold(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# Hold the {} cube as it was given, with the same faces on top and in front.",
            self.size
        )
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_hold(f)?;
        writeln!(f, "# Keep holding it that way.")?;
        writeln!(f, "# Each turn is described as if you were looking straight at that face.")?;
        match &self.body {
            Body::Turns(turns) if turns.is_empty() => writeln!(f, "\n# No turn is needed."),
            Body::Turns(turns) => write_turns(f, turns.iter().copied()),
            Body::Stages(solution) => {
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
