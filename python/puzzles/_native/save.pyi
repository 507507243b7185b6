from os import PathLike
from pathlib import Path
from typing import Final

from puzzles.save import Save

MAX_FILE_BYTES: Final[int]
"""The size of the largest save that is written or read."""
VERSION: Final[int]
"""The version that this release writes. It reads this one and all before it."""

# The rest is private: puzzles.save wraps it.

def write(game: object) -> str: ...
def read(saved: str) -> Save: ...
def store(path: str | PathLike[str], game: object, replace: bool) -> Path: ...
def load(path: str | PathLike[str]) -> Save: ...
