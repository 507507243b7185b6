"""What a `Lesson` tells its player."""

from dataclasses import dataclass

from puzzles._base_classes import Record, StrEnum
from puzzles._native.cube import FEEDBACK_MESSAGES, Moves


class Feedback(StrEnum):
    """What a lesson makes of a move."""

    __module__ = "puzzles.cube"

    CONTINUE = "continue"
    """The step goes on."""
    STEP_DONE = "step_done"
    """The move ended a step."""
    STAGE_DONE = "stage_done"
    """It ended a stage."""
    SOLVED = "solved"
    """It solved the cube."""
    SLIP = "slip"
    """It was not the lesson's, and an earlier stage is broken. Hints say how to take it back."""
    REPLANNED = "replanned"
    """It was not the lesson's, which now goes on from the cube as it is."""

    @property
    def message(self) -> str:
        """A sentence for the player. That of `CONTINUE` is empty."""
        return FEEDBACK_MESSAGES[self]


@dataclass(frozen=True)
class Hint(Record):
    """Help with a step, as far as it has been asked for. It prints as a line for each level."""

    __module__ = "puzzles.cube"

    level: int
    """How much it tells, from 1 to 3."""
    look: str
    """What to look for."""
    why: str | None = None
    """From level 2, which sequence to use and what it does."""
    moves: Moves | None = None
    """At level 3, the moves that are left of the step, for the cube as it is now held."""

    def __str__(self) -> str:
        return "\n".join(str(part) for part in (self.look, self.why, self.moves) if part)
