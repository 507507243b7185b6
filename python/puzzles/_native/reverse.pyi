from collections.abc import Iterable, Iterator
from typing import ClassVar, Final, SupportsIndex, final, overload

from typing_extensions import Self

from puzzles import Control, Rng
from puzzles.errors import PuzzleError
from puzzles.reverse import Hint, Solution

DEFAULT_SIZE: Final[int]
"""How many numbers the classic game deals."""
DEFAULT_TIME: Final[float]
"""The seconds that a search takes at most, if it is given neither time nor nodes."""
MAX_COMPARE_SIZE: Final[int]
"""The largest size whose stacks `compare_all` will go through."""
MAX_PROOF_LENGTH: Final[int]
"""The longest solution that a search tries to prove shortest."""
MAX_SIZE: Final[int]
"""The most numbers that a stack can hold."""

@final
class Stack:
    """The numbers 1 to N in some order. It is immutable, and draws itself in a notebook."""

    def __new__(cls, numbers: Iterable[int] | str) -> Self:
        """The stack in the order of any distinct integers, or their text. Raises `StackError`."""
    @staticmethod
    def sorted(size: int) -> Stack:
        """The numbers 1 to `size` in order."""
    @staticmethod
    def random(size: int | None = None, *, seed: int | Rng | None = None) -> Stack:
        """A uniformly random stack that is not sorted, by default of `DEFAULT_SIZE`."""
    @staticmethod
    def all(size: int) -> Iterator[Stack]:
        """Every stack of `size` numbers, in dictionary order."""
    @property
    def numbers(self) -> list[int]:
        """The numbers from left to right."""
    @property
    def size(self) -> int:
        """How many numbers there are."""
    def is_sorted(self) -> bool:
        """Whether the numbers are in order."""
    def flip(self, count: int) -> Stack:
        """This stack with its first `count` numbers reversed. Raises `FlipError`."""
    def apply(self, flips: Iterable[int]) -> Stack:
        """This stack after all of `flips`, which may be a `Solution`."""
    def inverse(self) -> Stack:
        """The places of 1, 2, 3 and so on. This stack's solutions, backwards, sort that one."""
    def gaps(self) -> int:
        """The neighbours that are not consecutive, with N + 1 after the last."""
    def lower_bound(self) -> int:
        """No solution is shorter than this. It needs no search."""
    def hint(self) -> Hint | None:
        """The flip that the rules of thumb would make, unless the stack is sorted."""
    def _repr_svg_(self) -> str: ...
    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[int, ...]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Stack, /) -> bool: ...
    def __le__(self, other: Stack, /) -> bool: ...
    def __gt__(self, other: Stack, /) -> bool: ...
    def __ge__(self, other: Stack, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    """One round of REVERSE, with undo and redo."""

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __new__(cls, start: Iterable[int] | str) -> Self:
        """A game that starts from a stack."""
    @staticmethod
    def deal(size: int | None = None, *, seed: int | Rng | None = None) -> Game:
        """A game on `Stack.random`."""
    @classmethod
    def resume(
        cls, start: Iterable[int] | str, played: Iterable[int], undone: Iterable[int]
    ) -> Game:
        """The game that has this history."""
    @property
    def start(self) -> Stack:
        """The stack that the game began with."""
    @property
    def stack(self) -> Stack:
        """The stack as it is now."""
    @property
    def played(self) -> list[int]:
        """The flips that stand, first to last."""
    @property
    def undone(self) -> list[int]:
        """The flips that were taken back, in the order in which they would be redone."""
    @property
    def move_count(self) -> int:
        """How many flips stand."""
    def is_won(self) -> bool:
        """Whether the stack is sorted."""
    def flip(self, count: int) -> None:
        """Reverse the first `count` numbers. A `FlipError` changes nothing, and costs no move."""
    def undo(self) -> int | None:
        """Take back the last flip, if there is one, and give it."""
    def redo(self) -> int | None:
        """Make the flip that was last taken back, if there is one, and give it."""
    def hint(self) -> Hint | None:
        """The flip that the rules of thumb would make, unless the game is won."""
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

# The rest is private: puzzles.reverse wraps it.

def solve(stack: object, burnt: bool, options: dict[str, object]) -> Solution: ...
def solve_many(
    stacks: object, burnt: bool, options: dict[str, object]
) -> list[Solution | PuzzleError]: ...
def compare(stack: object, control: Control) -> list[tuple[str, Solution]]: ...
def compare_all(size: int, control: Control) -> list[tuple[str, list[int]]]: ...
