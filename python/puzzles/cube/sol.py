"""Solutions in plain language, and the `.SOL` files that hold them."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from puzzles._native import cube as _native
from puzzles._native.cube import MAX_FILE_BYTES, Moves, Scheme
from puzzles.cube._records import Solution

__all__ = ["MAX_FILE_BYTES", "describe", "instructions", "load", "read", "save"]


def describe(turn: str) -> str:
    """Any one move in words, such as "Turn right face counterclockwise"."""
    return _native.describe(turn)


def instructions(moves: Iterable[str], *, scheme: Scheme | str | None = None) -> str:
    """A solution, or any moves, as the text of a `.SOL` file."""
    return str(_instructions(moves, scheme))


def read(text: str) -> Moves:
    """The text of a `.SOL` file as face turns, for the cube as it is first held.

    Raises `FileError` with the line at fault.
    """
    return _native.read_sol(text)


def save(
    path: str | PathLike[str],
    moves: Iterable[str],
    *,
    scheme: Scheme | str | None = None,
    replace: bool = False,
) -> Path:
    """Write `instructions`, whole or not at all, and give the name of the file.

    `.SOL` is added to a name with no extension. A file that exists is a `FileError` unless
    `replace` is true.
    """
    return _instructions(moves, scheme).save(path, replace)


def load(path: str | PathLike[str]) -> Moves:
    """The turns in the file that `save` writes for `path` or, failing that, in `path` itself."""
    return _native.load_sol(path)


def _instructions(moves: Iterable[str], scheme: Scheme | str | None) -> _native.Instructions:
    solution = moves if isinstance(moves, Solution) else Solution(Moves(moves))
    return _native.Instructions(solution, scheme)
