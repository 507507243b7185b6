"""A drop-in replacement for the `kociemba` package: `from puzzles.compat import kociemba`."""

from contextlib import suppress

from puzzles import cube

__all__ = ["solve"]

# These take under a millisecond, and make the answers shorter on average than kociemba's.
_NODES = 8_000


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
    with suppress(cube.SolveError):
        quick = cube.solve(start, to=target, nodes=_NODES, threads=1)
        if len(quick) <= max_depth:
            return str(quick)
    return str(cube.solve(start, to=target, max_length=max_depth, threads=1))
