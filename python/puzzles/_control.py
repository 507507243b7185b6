"""The limits and callbacks that all long work takes."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Protocol, TypedDict

from puzzles._base_classes import Record, StrEnum


class Activity(StrEnum):
    """What long work is busy with."""

    __module__ = "puzzles"

    SEARCHING = "searching"
    BUILDING = "building"
    LOADING = "loading"


@dataclass(frozen=True)
class Progress(Record):
    """A report of progress."""

    __module__ = "puzzles"

    activity: Activity
    done: int
    """The work so far: nodes of one search, items of a batch, or parts of a table."""
    total: int | None = None
    """The work in all, where that is known."""
    best: int | None = None
    """The length of the best solution so far."""
    lower_bound: int = 0
    """No solution is shorter than this."""


class Bar(Protocol):
    """What is used of a tqdm progress bar."""

    n: Any
    total: Any

    def update(self, n: Any, /) -> object: ...
    def reset(self) -> object: ...


class Control(TypedDict, total=False):
    """The keywords that all long work takes. `None` stands for the default."""

    time: float | str | timedelta | None
    """Search for at most this long: seconds, or a text such as "10ms". Tables do not count."""
    nodes: int | None
    """Search about this many nodes, on one thread, so that the result is exactly repeatable."""
    threads: int | None
    """Use this many threads instead of one for each core."""
    on_progress: Callable[[Progress], object] | Bar | None
    """A function to call with each `Progress`, or a tqdm bar to move."""
    stop_when: Callable[[], object] | None
    """End the work once this is true. A search then gives the best that it has."""


def listener(target: Callable[[Progress], object] | Bar) -> Callable[..., object]:
    """The function that native code reports progress to, for an `on_progress` of either kind."""
    if callable(target):
        tell = target
    elif hasattr(target, "update") and hasattr(target, "reset"):
        tell = _mover(target)
    else:
        raise TypeError("expected a function or a tqdm bar")
    return lambda activity, *counts: tell(Progress(Activity(activity), *counts))


def _mover(bar: Bar) -> Callable[[Progress], None]:
    last: Progress | None = None

    def move(report: Progress) -> None:
        nonlocal last
        if last is None or (report.activity, report.total) != (last.activity, last.total):
            bar.total = report.total
            bar.reset()
        bar.update(report.done - bar.n)
        last = report

    return move
