"""Batches of 3x3x3 cubes as NumPy arrays, with no Python loop. Only this module needs NumPy.

A batch is `uint8` of shape (n, 54), in sticker order, with the faces U R F D L B as 0 to 5. Any
integer array whose last axis has 54 stickers is taken, and its other axes are kept.

`turn`, `neighbours` and `is_solved` check only the shape and the range. The others also raise a
`StickerError`, which names the row, for a cube that cannot be solved.
"""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from puzzles._large_lists import join_bytes
from puzzles._native import Rng
from puzzles._native import cube as _native
from puzzles._native.cube import Cube, Moves
from puzzles.cube._solver import Options, Solver
from puzzles.errors import MovesError, StickerError

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ModuleNotFoundError:
    raise ModuleNotFoundError(f"{__name__} needs NumPy: pip install numpy", name="numpy") from None

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "PERMUTATIONS",
    "TURNS",
    "apply",
    "from_cubes",
    "is_solved",
    "lower_bounds",
    "neighbours",
    "random",
    "solved",
    "to_cubes",
    "turn",
]

TURNS: tuple[str, ...] = tuple(name for name, _ in _native.sticker_permutations())
"""The 18 face turns, in the order of `turn` and `neighbours`: U U2 U' R R2 R' and so on."""

PERMUTATIONS: NDArray[np.uint8] = np.array(
    [list(places) for _, places in _native.sticker_permutations()], dtype=np.uint8
)
"""Shape (18, 54): after turn `t`, a state is `state[PERMUTATIONS[t]]`."""
PERMUTATIONS.flags.writeable = False

_CENTRES = np.arange(54) // 9 * 9 + 4
_CHUNK = 4096


def solved(count: int) -> NDArray[np.uint8]:
    """A batch of solved cubes."""
    return np.tile(from_cubes([Cube()]), (count, 1))


def random(count: int, *, seed: int | Rng | None = None) -> NDArray[np.uint8]:
    """A batch of uniformly random cubes. The first is `Cube.random(seed=seed)`."""
    return _batch(_native.random_rows(count, seed))


def from_cubes(cubes: Iterable[Cube]) -> NDArray[np.uint8]:
    """The batch of these cubes."""
    return _batch(bytearray(join_bytes(map(Cube.to_array, cubes))))


def to_cubes(states: ArrayLike) -> list[Cube]:
    """The cube of each row."""
    return _native.cubes_of_rows(_bytes(_checked(states)))


def apply(states: ArrayLike, moves: Iterable[str]) -> NDArray[np.uint8]:
    """Every state after the same `moves`, in any notation, as `Cube.apply` gives it."""
    batch = _checked(states)
    return _batch(_native.apply_to_rows(_bytes(batch), Moves(moves))).reshape(batch.shape)


def turn(states: ArrayLike, turns: ArrayLike) -> NDArray[np.uint8]:
    """Each state after its own face turn. `turns` are indices into `TURNS`, one for each state."""
    batch, indices = _checked(states), np.asarray(turns)
    if indices.size and (indices.dtype.kind not in "iu" or _exceeds(indices, len(TURNS))):
        raise MovesError("a turn is an integer from 0 to 17", kind="unknown_move")
    if indices.shape not in ((), batch.shape[:-1]):
        message = f"expected turns of shape {batch.shape[:-1]}, not {indices.shape}"
        raise MovesError(message, kind="wrong_length")
    each = np.broadcast_to(indices.astype(np.intp), batch.shape[:-1]).reshape(-1)
    return _in_chunks(batch, lambda rows, at: np.take_along_axis(rows, PERMUTATIONS[each[at]], -1))


def neighbours(states: ArrayLike) -> NDArray[np.uint8]:
    """Each state after each of `TURNS`: shape (n, 18, 54)."""
    return _in_chunks(_checked(states), lambda rows, _: np.take(rows, PERMUTATIONS, axis=-1))


def is_solved(states: ArrayLike) -> NDArray[np.bool_]:
    """Whether each face has one colour: shape (n,)."""
    return _in_chunks(_checked(states), lambda rows, _: (rows == rows.take(_CENTRES, -1)).all(-1))


def lower_bounds(
    states: ArrayLike, *, solver: Solver | None = None, **options: Unpack[Options]
) -> NDArray[np.uint8]:
    """For each state, a length that every solution has at least: shape (n,).

    The bounds come from the tables of `metric`, `memory` and `optimal`, with no search.
    """
    batch = _checked(states)
    bounds = (solver or Solver.shared())._native.lower_bounds(_bytes(batch), options)
    return np.frombuffer(bounds, dtype=np.uint8).reshape(batch.shape[:-1])


def _batch(rows: bytearray) -> NDArray[np.uint8]:
    return np.frombuffer(rows, dtype=np.uint8).reshape(-1, 54)


def _bytes(batch: NDArray[np.uint8]) -> bytes:
    """As `tobytes`, which handles no signal until it ends."""
    rows, whole = batch.reshape(-1, 54), io.BytesIO()
    for start in range(0, len(rows), _CHUNK):
        whole.write(rows[start : start + _CHUNK].tobytes())
    return whole.getvalue()


def _in_chunks(
    batch: NDArray[np.uint8], work: Callable[[NDArray[np.uint8], slice], Any]
) -> NDArray[Any]:
    """Apply `work` to the rows a slice at a time, since one NumPy call handles no signal."""
    rows = batch.reshape(-1, 54)
    results: NDArray[Any] = work(rows[:_CHUNK], slice(_CHUNK))
    if len(rows) > _CHUNK:
        first, results = results, np.empty((len(rows), *results.shape[1:]), results.dtype)
        results[:_CHUNK] = first
        for start in range(_CHUNK, len(rows), _CHUNK):
            at = slice(start, start + _CHUNK)
            results[at] = work(rows[at], at)
    return results.reshape(batch.shape[:-1] + results.shape[1:])


def _exceeds(numbers: NDArray[Any], limit: int) -> bool:
    return bool(numbers.max() >= limit or (numbers.dtype.kind == "i" and numbers.min() < 0))


def _checked(states: ArrayLike) -> NDArray[np.uint8]:
    batch = np.asarray(states)
    if batch.dtype.kind not in "iu":
        raise StickerError(f"expected an array of integers, not {batch.dtype}", kind="wrong_type")
    if batch.shape[-1:] != (54,):
        raise StickerError(f"expected shape (n, 54), not {batch.shape}", kind="wrong_length")
    if batch.size and _exceeds(batch, 6):
        row, index = divmod(int(np.argmax((batch < 0) | (batch > 5))), 54)
        message = f"row {row}: sticker {index} is not a number from 0 to 5"
        error = StickerError(message, kind="out_of_range", marked=[index])
        error.row = row
        raise error
    return batch.astype(np.uint8, copy=False)
