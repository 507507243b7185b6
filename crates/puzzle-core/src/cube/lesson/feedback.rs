use core::fmt;

/// What a lesson makes of a move. It prints as a sentence for the player, or as nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feedback {
    /// The step goes on.
    Continue,
    /// The move ended a step.
    StepDone,
    /// It ended a stage.
    StageDone,
    /// It solved the cube.
    Solved,
    /// It was not the lesson's, and an earlier stage is broken. Hints say how to take it back.
    Slip,
    /// It was not the lesson's, which now goes on from the cube as it is.
    Replanned,
}

impl Feedback {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Continue,
        Self::StepDone,
        Self::StageDone,
        Self::Solved,
        Self::Slip,
        Self::Replanned,
    ];

    /// `continue`, `step_done`, `stage_done`, `solved`, `slip` or `replanned`.
    pub const fn name(self) -> &'static str {
        ["continue", "step_done", "stage_done", "solved", "slip", "replanned"][self as usize]
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Continue => "",
            Self::StepDone => "Good. On to the next step.",
            Self::StageDone => "Well done: that stage is finished.",
            Self::Solved => "You solved the cube!",
            Self::Slip => "That was not the lesson's move. Go on your own way, or ask for a hint.",
            Self::Replanned => {
                "That was not the lesson's move, so it goes on from the cube as it is."
            }
        })
    }
}
