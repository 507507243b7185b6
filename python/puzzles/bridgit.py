"""Bridg-It: the game, perfect analysis and computer players.

>>> game = Game(size=3)
>>> game.play(1); game.play(7)
>>> game.best_move()
6
"""

from dataclasses import dataclass
from typing import Literal

from puzzles._base_classes import Record, StrEnum
from puzzles._native import Rng
from puzzles._native import bridgit as _native
from puzzles._native.bridgit import MAX_SIZE, MIN_SIZE, Board, Drawing, Game
from puzzles.errors import MoveError, PlayerError, PositionError, ProofError, ReviewError, SizeError

__all__ = [
    "MAX_SIZE",
    "MIN_SIZE",
    "Blunder",
    "Board",
    "Direction",
    "Drawing",
    "Game",
    "MoveError",
    "Player",
    "PlayerError",
    "PositionError",
    "Proof",
    "ProofError",
    "ReviewError",
    "Side",
    "SizeError",
    "Square",
]


class Side(StrEnum):
    """One of the two sides."""

    DOWN = "down"
    """Joins top to bottom, and usually moves first."""
    ACROSS = "across"
    """Joins left to right."""

    def opponent(self) -> "Side":
        """The other side."""
        return Side.ACROSS if self is Side.DOWN else Side.DOWN


class Direction(StrEnum):
    """A direction in which a cursor moves."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"


class Player(StrEnum):
    """A computer player."""

    CLASSIC = "classic"
    """Gross's pairing strategy. It must start, and cannot be beaten."""
    PERFECT = "perfect"
    """Wins any position that can be won."""
    SHANNON = "shannon"
    """Shannon's resistor network: strong, but it can throw a win away."""
    EASY = "easy"
    """Takes a win and blocks a loss, and is otherwise partly random."""

    def choose(self, game: Game, *, seed: int | Rng | None = None) -> int:
        """This player's move for the side to move. Only `EASY` uses the seed.

        Raises:
            PlayerError: The game is over, or `CLASSIC` cannot play this position.
        """
        return _native.choose(self, game, seed)


@dataclass(frozen=True)
class Square(Record):
    """What stands on one square of the grid."""

    kind: Literal["corner", "shore", "pier", "cell"]
    side: Side | None = None
    """Whose shore or pier it is."""
    cell: int | None = None


@dataclass(frozen=True)
class Proof(Record):
    """Why a side wins: two trees of empty cells that share none and join the same piers."""

    winner: Side
    first_move: int | None
    """The cell that the winner takes first, if it is to move."""
    trees: tuple[tuple[int, ...], tuple[int, ...]]

    def check(self, board: Board) -> None:
        """Raise `ProofError` unless this proves a win on `board`."""
        _native.check_proof(board, self.winner, self.first_move, self.trees)


@dataclass(frozen=True)
class Blunder(Record):
    """A move that turned a won position into a lost one. It prints as a sentence."""

    number: int
    """Which move of the game it was, counted from 1 over both sides."""
    side: Side
    cell: int
    winning_move: int
    """A cell that would have kept the win."""
    message: str

    def __str__(self) -> str:
        return self.message
