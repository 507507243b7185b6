"""The Rubik's Cube and the Pocket Cube.

>>> cube = Cube.random(seed=1)
>>> cube.apply(solve(cube)).is_solved()
True

`puzzles.cube.sol` has solutions in plain language, and `puzzles.cube.arrays` NumPy batches.
"""

from puzzles._native.cube import (
    DEFAULT_OPTIMAL_MEMORY,
    MAX_COUNT,
    MAX_MOVES,
    MAX_NESTING,
    MAX_UNKNOWNS_TO_REPAIR,
    AnyCube,
    Cache,
    Cube,
    Drawing,
    Game,
    Goal,
    Grip,
    Input,
    Layout,
    Lesson,
    Moves,
    PieceSet,
    PocketCube,
    Robot,
    Scheme,
    Stickers,
    Table,
)
from puzzles.cube import sol
from puzzles.cube._enums import Colour, Face, Loading, Method, Metric, View
from puzzles.cube._lesson import Feedback, Hint
from puzzles.cube._records import (
    Action,
    Algorithm,
    Case,
    Pieces,
    Plan,
    Repair,
    Scramble,
    Sheet,
    Solution,
    Stage,
    Step,
)
from puzzles.cube._scan import FoundLayout, Scan
from puzzles.cube._scrambles import scramble, scrambles
from puzzles.cube._solver import Options, Solver, algs, solutions, solve, solve_many
from puzzles.errors import (
    CacheError,
    MovesError,
    PiecesError,
    RobotError,
    ScanError,
    SolveError,
    StickerError,
)

__all__ = [
    "DEFAULT_OPTIMAL_MEMORY",
    "MAX_COUNT",
    "MAX_MOVES",
    "MAX_NESTING",
    "MAX_UNKNOWNS_TO_REPAIR",
    "Action",
    "Algorithm",
    "AnyCube",
    "Cache",
    "CacheError",
    "Case",
    "Colour",
    "Cube",
    "Drawing",
    "Face",
    "Feedback",
    "FoundLayout",
    "Game",
    "Goal",
    "Grip",
    "Hint",
    "Input",
    "Layout",
    "Lesson",
    "Loading",
    "Method",
    "Metric",
    "Moves",
    "MovesError",
    "Options",
    "PieceSet",
    "Pieces",
    "PiecesError",
    "Plan",
    "PocketCube",
    "Repair",
    "Robot",
    "RobotError",
    "Scan",
    "ScanError",
    "Scheme",
    "Scramble",
    "Sheet",
    "Solution",
    "SolveError",
    "Solver",
    "Stage",
    "Step",
    "StickerError",
    "Stickers",
    "Table",
    "View",
    "algs",
    "scramble",
    "scrambles",
    "sol",
    "solutions",
    "solve",
    "solve_many",
]
