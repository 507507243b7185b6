"""The methods that solve in stages, their colours and their instructions."""

import dataclasses
import json
import pickle
import subprocess
import sys

import pytest
from conftest import raised

import puzzles
from puzzles import cube
from puzzles.cube import Cube, Method, sol

STATE = Cube.random(seed=1)
each_method = pytest.mark.parametrize("method", [Method.LAYERS, Method.BEGINNER, Method.CFOP])


def steps_of(solution):
    return [step for stage in solution.stages for step in stage.steps]


def solve_by_command(method, *arguments):
    command = [sys.executable, "-m", "puzzles", "cube", "solve", str(STATE), "--method", method]
    return subprocess.check_output([*command, *arguments], text=True)


def cross_colour(solution):
    return solution.scheme.regrip(solution.moves.grip()).colour("D")


@each_method
def test_the_steps_solve_the_cube_one_by_one(method):
    solution, state = cube.solve(STATE, method=method), STATE
    for step in steps_of(solution):
        assert str(step).split() == list(step) == list(step.moves)
        assert len(step) == len(step.moves)
        state = state.apply(step)
    assert state.is_solved()
    assert STATE.apply(solution).is_solved()
    assert [move for stage in solution.stages for move in stage.moves] == list(solution.moves)
    assert [turn for stage in solution.stages for turn in stage.turns] == list(solution)


@each_method
def test_steps_say_what_the_command_says(method):
    stages = json.loads(solve_by_command(method, "--json"))["stages"]
    said = [step for stage in stages for step in stage["steps"]]
    steps = steps_of(cube.solve(STATE, method=method))
    assert [(it.look, it.why, it.purpose, it.sequence, str(it)) for it in steps] == [
        (it["look"], it["why"], it["why"], it.get("sequence"), it["moves"]) for it in said
    ]


@each_method
@pytest.mark.parametrize("scheme", [None, "blue-red"])
def test_instructions_are_those_of_the_command(method, scheme, tmp_path):
    path = tmp_path / "command.SOL"
    solve_by_command(method, "--sol", path, *(["--scheme", scheme] if scheme else []))
    solution = pickle.loads(pickle.dumps(cube.solve(STATE, method=method, scheme=scheme)))
    assert solution.instructions() == path.read_text()
    assert sol.save(tmp_path / "python", solution).read_text() == path.read_text()
    assert sol.load(path) == solution.turns


@each_method
def test_another_scheme_rewords_the_instructions(method):
    # Both start from the top face, whichever colour it has.
    crosses = [None, None] if method == "layers" else ["white", "blue"]
    usual = cube.solve(STATE, method=method, cross=crosses[0])
    blue = cube.solve(STATE, method=method, cross=crosses[1], scheme="blue-red")
    assert usual.instructions(scheme="blue-red") == blue.instructions() != usual.instructions()


def test_instructions_follow_turns_that_were_replaced():
    solution = dataclasses.replace(cube.solve(STATE, method="layers"), turns=cube.Moves("R"))
    assert solution.instructions() == sol.instructions("R")


def test_any_move_is_described():
    assert sol.describe("y") == "Turn whole cube: right face to front, top face stays"
    for move in ["R'", "Fw2", "M", "x'"]:
        assert sol.read(f"{sol.describe(move)}\n{sol.describe('U')}") == (
            cube.Moves(f"{move} U").turns()
        )
    assert raised(puzzles.OptionError, sol.describe, "R U").kind == "unknown_name"


@pytest.mark.parametrize("method", [Method.BEGINNER, Method.CFOP])
def test_the_cross_is_a_colour_or_the_best_of_several(method):
    def solve(cross):
        return cube.solve(STATE, method=method, cross=cross)

    each = {colour: solve(colour) for colour in cube.Colour}
    assert all(cross_colour(solution) == colour for colour, solution in each.items())
    assert solve(None) == each["white"]
    assert solve("red blue") == solve(iter([cube.Colour.RED, "blue"]))
    assert len(solve("red blue")) == min(len(each["red"]), len(each["blue"]))
    assert len(solve("any")) == min(map(len, each.values()))


def test_a_scheme_reaches_every_kind_of_solve():
    scheme = cube.Scheme("blue-red")
    options = {"method": "beginner", "cross": "green", "scheme": scheme}
    solution = cube.solve(STATE, **options)
    assert (solution.scheme, cross_colour(solution)) == (scheme, "green")
    assert cube.solutions(STATE, **options) == cube.solve_many([STATE], **options) == [solution]
    assert cube.Solver().solve(STATE, **options | {"scheme": "blue-red"}) == solution
    assert cube.solve(STATE, goal="cross:blue", scheme=scheme).goal.face == "U"
    assert cube.solve(STATE).scheme is None


def test_symbols_that_are_not_colours_need_a_scheme_for_a_cross():
    digits = STATE.stickers().with_key("123456")
    assert cube.solve(digits, method="cfop").scheme is None
    error = raised(puzzles.OptionError, cube.solve, digits, method="cfop", cross="red")
    assert "scheme" in str(error)
    assert cross_colour(cube.solve(digits, method="cfop", cross="red", scheme="white-red")) == "red"
