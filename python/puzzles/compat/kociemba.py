"""A stand-in for the `kociemba` package: `from puzzles.compat import kociemba`."""

from puzzles import cube

__all__ = ["solve"]

# Asking for 20 would take several times as long, and for 22 would give longer answers on average.
_SHORT_ENOUGH = 21


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """Moves such as "R U2 F'" that solve a cube, or bring it to a pattern.

    Args:
        cubestring: 54 stickers, with the faces in the order U R F D L B.
        patternstring: The stickers to reach, instead of the solved cube.
        max_depth: The most moves that the answer may have.

    Raises:
        ValueError: A cube is invalid, or no solution was found within `max_depth`.
    """
    start = cube.Cube.from_stickers(cubestring)
    target = cube.Cube.from_stickers(patternstring) if patternstring else None
    return str(cube.solve(start, to=target, max_length=min(max_depth, _SHORT_ENOUGH), threads=1))
