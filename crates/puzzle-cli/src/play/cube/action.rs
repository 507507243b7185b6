//! What the player can do.

use puzzle_core::cube::{Colour, Method, Move, Size, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Action {
    Back,
    Play,
    Turn(Turn),
    Hint,
    Scramble,
    Reset,
    Resize(Size),
    WriteInstructions,
    ChooseSolveKind,
    Solve(SolveMethod),
    TakeBestSoFar,
    Replay(ReplayControl),
    ChooseLesson,
    StartLesson(Method),
    Lesson(LessonControl),
    SetUp,
    EditSetup(SetupEdit),
    FinishSetup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum SolveMethod {
    Short,
    Optimal,
    InStages(Method),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum ReplayControl {
    Toggle,
    Forward,
    Backward,
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum LessonControl {
    Move(Move),
    /// Makes the next face key turn two layers, or cancels that.
    Wide,
    Hint,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum SetupEdit {
    Paint(Colour),
    Clear,
    ClearPrevious,
    MoveCursor([i32; 2]),
    GoTo(usize),
    /// Asks for each of the six centres.
    AskCentres,
    /// Ends the questions with the centres that are proposed, or else with the old ones.
    KeepCentres,
    ReadNineAFace,
    Copy,
    NextRepair,
    Repair,
}
