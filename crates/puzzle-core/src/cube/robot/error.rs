use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use crate::Diagnostic;
use crate::json::node::PlacedError;

/// Why a text or a file is no robot, or why a robot cannot do what was asked.
///
/// Its kind is `bad_robot`, `unreachable`, `out_of_budget`, `too_many_moves`, or that of a file's own error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RobotError {
    kind: &'static str,
    message: String,
}

impl RobotError {
    pub(super) fn of_kind(kind: &'static str, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub(in crate::cube) fn out_of_budget() -> Self {
        let message = "the time, the nodes or the memory ran out before a plan was found; there may still be one";
        Self::of_kind("out_of_budget", message)
    }
}

impl PlacedError for RobotError {
    fn new(cause: impl Display) -> Self {
        Self::of_kind("bad_robot", cause)
    }

    fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl Display for RobotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for RobotError {}

impl Diagnostic for RobotError {
    fn kind(&self) -> &'static str {
        self.kind
    }
}
