"""The classes that change, each used by several threads at once."""

import contextlib
import copy
import faulthandler
import pickle
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import puzzles
from puzzles import bridgit, cube, reverse, save
from puzzles.cube import arrays


@pytest.fixture(autouse=True)
def _frequent_switches_and_no_hang():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    faulthandler.dump_traceback_later(300, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()
    sys.setswitchinterval(interval)


class YieldingInt:
    """A number that lets other threads run while it is read."""

    def __init__(self, read):
        self.read = read

    def __index__(self):
        time.sleep(0)
        return self.read()


def run_concurrently(*jobs, times=100):
    """All the results of each job, which has a thread of its own."""
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: [job() for _ in range(times)], jobs))


def test_a_generator_gives_each_draw_to_one_thread():
    shared, alone = puzzles.Rng(1), puzzles.Rng(1)
    batches, singles = run_concurrently(
        lambda: arrays.random(200, seed=shared), lambda: cube.Cube.random(seed=shared)
    )
    drawn = singles + [one for batch in batches for one in arrays.to_cubes(batch)]
    assert set(drawn) == {cube.Cube.random(seed=alone) for _ in drawn}
    assert shared.next_u64() == alone.next_u64()


def test_every_use_of_a_generator():
    rng, game = puzzles.Rng(1), bridgit.Game(size=20)
    run_concurrently(
        lambda: bridgit.Player.EASY.choose(game, seed=rng),
        lambda: arrays.random(200, seed=rng),
        lambda: rng.below(YieldingInt(rng.next_u64)),
        lambda: reverse.Game.deal(seed=rng),
        lambda: pickle.dumps(rng),
    )


@pytest.mark.parametrize(
    ("game", "move", "inspect"),
    [
        (
            bridgit.Game(),
            lambda game: game.play(YieldingInt(lambda: 1 + len(game.played))),
            lambda game: (game.proof(), game.forced_winner(), game.best_move(), game.review()),
        ),
        (
            reverse.Game("2 4 6 1 3 5"),
            lambda game: game.flip(YieldingInt(lambda: 2 + game.move_count % 9)),
            lambda game: game.hint(),
        ),
        (cube.Game(), lambda game: game.turn("R"), lambda game: (game.cube, game.draw())),
    ],
    ids=["bridgit", "reverse", "cube"],
)
def test_a_game(game, move, inspect):
    def play():
        with contextlib.suppress(puzzles.PuzzleError):
            move(game)

    def store():
        assert save.read(save.write(game)) is not None
        return pickle.loads(pickle.dumps(game)), repr(game), game == game

    run_concurrently(play, play, game.undo, game.redo, store, lambda: inspect(game))


def test_a_lesson():
    start = cube.Cube.random(seed=1)
    lesson = cube.Lesson(start, method="cfop")
    run_concurrently(
        lambda: lesson.play("R y"),
        lesson.undo,
        lesson.redo,
        lesson.hint,
        lambda: (copy.copy(lesson), lesson == lesson, lesson.stage, lesson.draw()),
        times=20,
    )
    assert lesson.cube == start.apply(lesson.played)


def test_each_line_goes_to_one_thread(tmp_path):
    path = tmp_path / "cubes.txt"
    path.write_text("R U\n" * 5000)
    lines = puzzles.Lines(path)
    parts = run_concurrently(*[lambda: list(lines)] * 3, times=1)
    assert sorted(number for (part,) in parts for number, _ in part) == list(range(1, 5001))
