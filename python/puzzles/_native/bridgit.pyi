from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, final

from typing_extensions import Self, Unpack

from puzzles import Control, Rng
from puzzles.bridgit import Blunder, Proof, Side, Square

MIN_SIZE: Final[int]
"""The size of the smallest board."""
MAX_SIZE: Final[int]
"""The size of the largest board."""

@final
class Board:
    """A position: who holds each cell, and whose turn it is. Cells count from 1 in reading order.

    It is immutable, prints as its text form, and draws itself in a notebook.
    """

    def __new__(cls, size: int = 5, *, first: str = "down") -> Self:
        """The empty board, with the `Side` `first` to move. Raises `SizeError`."""
    @classmethod
    def parse(cls, text: str) -> Board:
        """The position of a text such as "size=3 down=1 across=7 to_move=down"."""
    @staticmethod
    def from_moves(moves: Iterable[int] | str, *, size: int = 5, first: str = "down") -> Board:
        """The position after `moves`: cell numbers, or their text. Raises `PositionError`."""
    @staticmethod
    def from_cells(
        *, down: Iterable[int], across: Iterable[int], to_move: str, size: int = 5
    ) -> Board:
        """The position in which the sides hold these cells. Raises `PositionError`."""
    @property
    def size(self) -> int:
        """How many cells the shortest bridge has."""
    @property
    def cell_count(self) -> int:
        """How many cells the board has."""
    @property
    def to_move(self) -> Side:
        """Whose turn it is, or would be if the game were not over."""
    def owner(self, cell: int) -> Side | None:
        """Who holds `cell`: nobody if it is empty or off the board."""
    def cells_of(self, side: str) -> list[int]:
        """The cells that `side` holds, ascending."""
    def legal_moves(self) -> list[int]:
        """The empty cells, ascending, or none once the game is over."""
    def winner(self) -> Side | None:
        """The side whose bridge is complete."""
    def is_finished(self) -> bool:
        """Whether a bridge is complete."""
    def bridge(self) -> list[int] | None:
        """The cells of the winner's shortest bridge, in order from the top or the left."""
    def play(self, cell: int) -> Board:
        """The position after the side to move claims `cell`. Raises `MoveError`."""
    @property
    def grid_width(self) -> int:
        """How many squares each side of the grid has, shores included."""
    def square(self, row: int, column: int) -> Square | None:
        """What stands at this place, counted from 0, if it is on the grid."""
    def place(self, cell: int) -> tuple[int, int] | None:
        """The row and the column of `cell`, if it is on the board."""
    def joins(self, cell: int, side: str) -> tuple[tuple[int, int], tuple[int, int]] | None:
        """The places of the two piers, or pieces of shore, that `cell` joins for `side`."""
    def neighbour(self, cell: int, direction: str) -> int | None:
        """The cell that a cursor reaches in a `Direction`, unless that is off the board."""
    def partner(self, cell: int, side: str) -> int | None:
        """The reply to `cell` in the classic pairing strategy, for a `side` that opened with 1."""
    def draw(self, *, numbers: bool = False) -> Drawing:
        """A picture of it, in which the empty cells may show their numbers."""
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Drawing:
    """A picture of a board. It prints as text, and shows itself in a notebook."""

    def svg(self) -> str:
        """An SVG document, with the winning bridge lit."""
    def _repr_svg_(self) -> str: ...

@final
class Game:
    """A game with undo and redo, which keeps its analysis up to date from move to move."""

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __new__(cls, size: int = 5, *, first: str = "down") -> Self:
        """A game on the empty board, which the `Side` `first` starts. Raises `SizeError`."""
    @staticmethod
    def from_moves(moves: Iterable[int] | str, *, size: int = 5, first: str = "down") -> Game:
        """The game after `moves`: cell numbers, or their text. Raises `PositionError`."""
    @staticmethod
    def from_board(start: Board | str) -> Game:
        """The game that starts from a position."""
    @classmethod
    def resume(cls, start: Board | str, played: Iterable[int], undone: Iterable[int]) -> Game:
        """The game that has this history."""
    @property
    def board(self) -> Board:
        """The position now."""
    @property
    def start(self) -> Board:
        """The position before the first move."""
    @property
    def played(self) -> list[int]:
        """The moves that stand, first to last."""
    @property
    def undone(self) -> list[int]:
        """The moves that were taken back, in the order in which they would be redone."""
    def play(self, cell: int) -> None:
        """Claim `cell` for the side to move. A `MoveError` changes nothing."""
    def undo(self) -> int | None:
        """Take back the last move, if there is one, and give its cell."""
    def redo(self) -> int | None:
        """Play again the move that was last taken back, if there is one, and give its cell."""
    def forced_winner(self) -> Side:
        """Who wins with best play, or has won."""
    def winning_moves(self) -> list[int]:
        """Every move after which the side to move still wins with best play, ascending."""
    def best_move(self) -> int | None:
        """The move of `Player.PERFECT`, unless the game is over."""
    def proof(self) -> Proof:
        """The proof that `forced_winner` is right."""
    def review(self, **control: Unpack[Control]) -> list[Blunder]:
        """Each move so far that threw the win away. Raises `ReviewError` if it is cut short."""
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

# The rest is private: puzzles.bridgit wraps it.

def choose(player: str, game: Game, seed: int | Rng | None) -> int: ...
def check_proof(
    board: Board, winner: str, first_move: int | None, trees: Sequence[Iterable[int]]
) -> None: ...
