"""Every exception of the package. Each puzzle's module has its own ones too."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzles._native.cube import Stickers
    from puzzles.cube._records import Repair


class PuzzleError(ValueError):
    """Bad input, or no answer within the limits."""

    kind: str
    """A stable snake_case word for what went wrong, the same in every language."""
    span: tuple[int, int] | None
    """The error is at `text[start:end]` of the text that was given, if it has a place there."""

    def __init__(self, message: str, *, kind: str = "", span: tuple[int, int] | None = None):
        super().__init__(message)
        self.kind = kind
        self.span = span


class OptionError(PuzzleError):
    """An option is out of range, names nothing, or conflicts with another."""


# OSError comes first, since it must be the one to allocate.
class FileError(OSError, PuzzleError):
    """A file cannot be read or written, or does not hold what it should."""

    def __init__(self, message: str, *, kind: str = "", span: tuple[int, int] | None = None):
        PuzzleError.__init__(self, message, kind=kind, span=span)


class InputWarning(UserWarning):
    """A line or a text of moves is read, but may have been misread."""


class MovesError(PuzzleError):
    """A text is not moves of the puzzle."""


class StickerError(PuzzleError):
    """Some stickers are not those of a cube that can be solved."""

    marked: tuple[int, ...]
    """The indices of the stickers to look at."""
    stickers: Stickers | None = None
    """What was given, if it was text of the right length."""
    row: int | None = None
    """The row with the error, if an array of cubes was given."""

    def __init__(
        self,
        message: str,
        *,
        kind: str = "",
        span: tuple[int, int] | None = None,
        marked: Iterable[int] = (),
    ):
        super().__init__(message, kind=kind, span=span)
        self.marked = tuple(marked)

    def repairs(self) -> list[Repair]:
        """Each small change that would make the stickers a cube's."""
        return [] if self.stickers is None else self.stickers.repairs()


class PiecesError(PuzzleError):
    """Some corners and edges are not those of a cube that can be solved."""


class ScanError(PuzzleError):
    """Some values are not a camera's readings, or no layout makes cubes of them."""


class SolveError(PuzzleError):
    """There is no solution with these moves, or none within the limits."""

    lower_bound: int | None
    """If the search ended early, no solution is shorter than this."""

    def __init__(
        self,
        message: str,
        *,
        kind: str = "",
        span: tuple[int, int] | None = None,
        lower_bound: int | None = None,
    ):
        super().__init__(message, kind=kind, span=span)
        self.lower_bound = lower_bound


class RobotError(PuzzleError):
    """A text or a dict is no robot."""


class CacheError(PuzzleError):
    """A table cannot be loaded, built, stored or removed."""


class CacheWarning(UserWarning):
    """A table is damaged, cannot be stored or is being waited for. Solving goes on."""


class DefinitionError(PuzzleError):
    """A text or some lists define no twisty puzzle."""


class StateError(PuzzleError):
    """A pattern is no state of a twisty puzzle."""


class StackError(PuzzleError):
    """Some numbers are not a stack."""


class FlipError(PuzzleError):
    """A flip was refused, and changed nothing."""


class CompareError(PuzzleError):
    """A comparison over all stacks is too large, or was not finished."""


class SizeError(PuzzleError):
    """No Bridg-It board has this size."""


class MoveError(PuzzleError):
    """A Bridg-It cell cannot be claimed."""


class PositionError(PuzzleError):
    """Some moves, cells or text are not a Bridg-It position."""


class PlayerError(PuzzleError):
    """A Bridg-It player has no move."""


class ProofError(PuzzleError):
    """A proof has a flaw."""


class ReviewError(PuzzleError):
    """A review was not finished."""
