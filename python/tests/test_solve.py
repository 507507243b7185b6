"""Each option of a solve, batches, scrambles and `.SOL` files."""

import math
from datetime import timedelta

import pytest
from conftest import raised, rows

import puzzles
from puzzles import cube
from puzzles.compat import kociemba
from puzzles.cube import Cube, PocketCube, sol

STATE = Cube.random(seed=1)


def test_a_solved_cube_needs_no_moves():
    solution = cube.solve(Cube())
    assert (str(solution), len(solution), solution.optimal) == ("", 0, True)


def test_the_default_is_twenty_moves(random_cubes):
    for text in random_cubes[:30]:
        solution = cube.solve(text)
        assert len(solution) <= 20
        assert Cube(text).apply(solution).is_solved()


def test_optimal_lengths(small_table):
    cases = [(text, int(length)) for text, length in rows("cubes-optimal.tsv") if int(length) <= 13]
    found = cube.solve_many([text for text, _ in cases], optimal=True, memory=small_table.bytes)
    assert [(s.length, s.optimal) for s in found] == [(length, True) for _, length in cases]


@pytest.mark.parametrize("metric", cube.Metric)
def test_metrics(metric):
    solution = cube.solve(Cube.from_moves("R2 L U"), metric=metric)
    assert solution.metric is metric
    assert solution.length == {"htm": 3, "qtm": 4, "axial": 2, "axial-qtm": 3, "stm": 3}[metric]


@pytest.mark.parametrize("time", [0.02, "20ms", timedelta(milliseconds=20)])
def test_time(time):
    assert STATE.apply(cube.solve(STATE, time=time)).is_solved()


def test_nodes_are_repeatable():
    assert cube.solve(STATE, nodes=200_000) == cube.solve(STATE, nodes=200_000)


def test_a_target_and_a_missing_face():
    target = Cube.random(seed=2)
    solution = cube.solve(STATE, to=target, without="B")
    assert STATE.apply(solution) == target
    assert "B" not in str(solution)


@pytest.mark.parametrize("goal", [cube.Goal("cross:U"), cube.Goal.pieces("UF UR", "DF")])
def test_goals(goal):
    assert not goal.is_met(STATE)
    assert goal.is_met(STATE.apply(cube.solve(STATE, goal=goal)))


def test_several_solutions_ranked_by_cost():
    def cost(turn):
        return 5 if turn[0] in "UD" else 1

    found = cube.solutions(STATE, count=6, rank_by=cost)
    costs = [sum(map(cost, solution)) for solution in found]
    assert len(set(found)) == 6
    assert costs == sorted(costs)


def test_the_pocket_cube():
    solution = cube.solve(PocketCube.from_moves("R U F2 L"))
    assert (solution.length, solution.optimal, solution.size) == (4, True, 2)
    assert "2x2x2" in solution.instructions()


def test_stages_reach_the_sol_file(tmp_path):
    solution = cube.solve(STATE, method="layers")
    assert [turn for stage in solution.stages for turn in stage.turns] == list(solution)
    path = sol.save(tmp_path / "monday", solution, scheme="white-green")
    assert path == tmp_path / "monday.SOL"
    assert path.read_text() == solution.instructions(scheme="white-green")
    assert solution.stages[1].steps[0].purpose in path.read_text()
    assert sol.load(tmp_path / "monday") == solution.turns

    assert raised(puzzles.FileError, sol.save, path, "R").kind == "file_exists"
    assert sol.load(sol.save(path, "R", replace=True)) == sol.read(sol.describe("R"))
    assert raised(puzzles.FileError, sol.read, "Turn around").kind == "bad_solution_line"
    assert isinstance(raised(puzzles.FileError, sol.load, tmp_path / "absent"), OSError)


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        ({"time": math.nan}, "bad_time"),
        ({"time": -1}, "bad_time"),
        ({"time": "soon"}, "bad_time"),
        ({"threads": 0}, "bad_threads"),
        ({"threads": 100_000}, "bad_threads"),
        ({"memory": -1}, "bad_memory"),
        ({"max_length": -1}, "out_of_range"),
        ({"nodes": 10**30}, "out_of_range"),
        ({"count": 0}, "bad_count"),
        ({"metric": "etm"}, "unknown_name"),
        ({"method": "layers", "optimal": True}, "conflicting_options"),
        ({"method": "layers", "cross": "white"}, "conflicting_options"),
        ({"method": "cfop", "cross": []}, "conflicting_options"),
        ({"method": "cfop", "cross": "pink"}, "unknown_name"),
        ({"scheme": "white-yellow"}, "unknown_name"),
    ],
)
def test_bad_options(options, kind):
    assert raised(puzzles.OptionError, cube.solve, STATE, **options).kind == kind
    assert raised(puzzles.OptionError, cube.solve_many, [STATE], **options).kind == kind


def test_wrong_calls_are_type_errors():
    assert "max_depth" in str(raised(TypeError, cube.solve, STATE, max_depth=20))
    assert "max_length" in str(raised(TypeError, cube.solve, STATE, max_length="20"))
    assert "on_progress" in str(raised(TypeError, cube.solve, STATE, on_progress=3))
    assert "scheme" in str(raised(TypeError, cube.solve, STATE, scheme=3))
    raised(TypeError, cube.solve, STATE, 20)
    raised(TypeError, cube.solve_many, str(STATE))


def test_no_solution_within_the_limits():
    assert raised(cube.SolveError, cube.solve, STATE, max_length=5).kind == "no_solution"
    error = raised(cube.SolveError, cube.solve, STATE, max_length=16, nodes=100_000)
    assert error.kind == "out_of_budget"
    assert error.lower_bound > 0
    assert raised(cube.CacheError, cube.solve, STATE, memory=2**60).kind == "not_enough_memory"


def test_a_bad_input_loses_no_other_answer():
    good = [STATE, str(STATE), STATE.stickers(), list(STATE.to_array()), PocketCube.random()]
    bad = ["R U", None, "U" * 54, [9] * 54, "\ud800" * 54]
    answers = cube.solve_many(x for pair in zip(good, bad, strict=True) for x in pair)
    for state, answer in zip([STATE] * 4 + good[4:], answers[::2], strict=True):
        assert state.apply(answer).is_solved()
    assert all(isinstance(error, cube.StickerError) for error in answers[1::2])
    assert [error.kind for error in answers[1:5:2]] == ["wrong_length", "wrong_type"]
    assert cube.solve_many([]) == []


def test_a_batch_keeps_its_order(random_cubes):
    texts = random_cubes[:200]
    for text, answer in zip(texts, cube.solve_many(iter(texts), threads=3), strict=True):
        assert Cube(text).apply(answer).is_solved()


def test_lines_read_files_as_people_save_them(tmp_path):
    path = tmp_path / "cubes.txt"
    path.write_text(f'# mine\r\n1. {STATE}\r\n\r\n"{Cube()}"', encoding="utf-16")
    assert list(puzzles.Lines(path)) == [(2, str(STATE)), (4, str(Cube()))]
    path.write_bytes(b"ok\n\xc3(\n")
    answers = cube.solve_many(text for _, text in puzzles.Lines(path))
    assert [type(answer) for answer in answers] == [cube.StickerError, puzzles.FileError]


@pytest.mark.parametrize("options", [{}, {"size": 2}, {"fmc": True}, {"pieces": "UF UR UB UL"}])
def test_scrambles(options):
    scrambles = cube.scrambles(5, seed=7, **options)
    assert scrambles[0] == cube.scramble(seed=7, **options)
    assert all(type(each.cube).from_moves(each) == each.cube for each in scrambles)
    assert scrambles[0].cube.size == options.get("size", 3)
    assert not options.get("fmc") or str(scrambles[0]).startswith("R' U' F")


def test_the_replacement_for_kociemba(random_cubes):
    first, second = random_cubes[:2]
    assert kociemba.solve(str(Cube())) == ""
    assert kociemba.solve(str(Cube.from_moves("R U2"))) == "U2 R'"
    assert Cube(first).apply(kociemba.solve(cubestring=first, patternstring=second)) == Cube(second)
    assert len(kociemba.solve(first, None, 20).split()) <= 20
    for arguments in [("UUU",), (str(PocketCube()),), (first, "UUU"), (first, None, 3)]:
        with pytest.raises(ValueError, match=r"stickers|moves"):
            kociemba.solve(*arguments)


def known_keywords(call):
    with pytest.raises(TypeError, match="unknown option") as error:
        call({"colour": "red"})
    return set(str(error.value).split("use ")[1].split(", "))


def test_each_stub_has_the_keywords_of_its_table():
    control = puzzles.Control.__optional_keys__
    assert known_keywords(lambda it: cube.solve(STATE, **it)) == cube.Options.__optional_keys__
    assert known_keywords(lambda it: cube.scrambles(1, **it)) == control
    for_scrambles = known_keywords(lambda it: puzzles._native.cube.scrambles(1, it, {}))
    assert for_scrambles - control == set(cube.scrambles.__kwdefaults__)
    for_stacks = known_keywords(lambda it: puzzles.reverse.solve("21", **it))
    assert for_stacks | {"burnt"} == control | set(puzzles.reverse.solve.__kwdefaults__)


def test_a_switch_given_as_text_is_read():
    assert cube.scramble(seed=1, fmc="no") == cube.scramble(seed=1)
    with pytest.raises(puzzles.OptionError, match="not true or false"):
        cube.solve(STATE, optimal="perhaps")
