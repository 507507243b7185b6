"""Saved games: the files of the terminal games, which every later release will open.

>>> game = reverse.Game([3, 1, 2])
>>> read(write(game)) == game
True
"""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from puzzles import bridgit, cube, reverse
from puzzles._base_classes import Record
from puzzles._native import save as _native
from puzzles._native.save import MAX_FILE_BYTES, VERSION

__all__ = [
    "MAX_FILE_BYTES",
    "VERSION",
    "BridgitMatch",
    "Opponent",
    "Save",
    "load",
    "read",
    "save",
    "write",
]


@dataclass(frozen=True)
class Opponent(Record):
    """The computer's part in a game of Bridg-It."""

    player: bridgit.Player
    side: bridgit.Side


@dataclass(frozen=True)
class BridgitMatch(Record):
    """A game of Bridg-It, against the computer or between two people."""

    game: bridgit.Game
    opponent: Opponent | None = None


Save = cube.Game | cube.Stickers | reverse.Game | BridgitMatch
"""What a save holds. `Stickers` are a cube that is being entered: colour letters and `?`."""


def write(game: Save | bridgit.Game) -> str:
    """The text of a save: versioned JSON. A bare Bridg-It game is a match with no opponent."""
    return _native.write(game)


def read(text: str) -> Save:
    """What the text of a save holds. Raises `FileError` if it is damaged, foreign or newer."""
    return _native.read(text)


def save(path: str | PathLike[str], game: Save | bridgit.Game, *, replace: bool = False) -> Path:
    """Write a file, whole or not at all, and give its name.

    `.SAV` is added to a name with no extension. A file that exists is a `FileError` unless
    `replace` is true.
    """
    return _native.store(path, game, replace)


def load(path: str | PathLike[str]) -> Save:
    """Read the file that `save` writes for `path` or, failing that, `path` itself."""
    return _native.load(path)
