"""The Python package beside `kociemba` and beside the Rust batch, on data/cubes-random.txt.

Run it with benches/python/run, which builds what it compares.
"""

import argparse
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import kociemba as peer

from puzzles import cube
from puzzles.compat import kociemba
from puzzles.cube import arrays

CUBES = (Path(__file__).parents[2] / "data/cubes-random.txt").read_text().split()


def timed(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - start, result


def check(texts, answers):
    assert all(cube.Cube(t).apply(a).is_solved() for t, a in zip(texts, answers, strict=True))


def beside_kociemba(texts):
    means = []
    for name, solve in [("kociemba.solve", peer.solve), ("compat.kociemba.solve", kociemba.solve)]:
        solve(CUBES[-1])  # Loads the tables.
        seconds, answers = timed(list, map(solve, texts))
        check(texts, answers)
        moves = statistics.mean(len(answer.split()) for answer in answers)
        means.append(seconds / len(texts))
        print(f"{name}: {means[-1] * 1e3:.3f} ms and {moves:.2f} moves, mean of {len(texts)}")
    print(f"  {means[0] / means[1]:.1f} times as fast")


def beside_rust(texts, rust_batch, rounds):
    python, rust = [], []
    for _ in range(rounds):
        rust.append(float(subprocess.check_output([rust_batch], input="\n".join(texts), text=True)))
        seconds, answers = timed(cube.solve_many, texts)
        check(texts, answers)
        python.append(seconds)
    # Neighbours in time share the machine's noise, so the ratio is taken within each round.
    ratio = statistics.median(ours / other for ours, other in zip(python, rust, strict=True))
    python, rust = statistics.median(python), statistics.median(rust)
    print(f"Rust solve_many: {rust:.3f} s for {len(texts)}, median of {rounds}")
    print(f"Python solve_many: {python:.3f} s\n  {ratio:.3f} times as long")


def on_two_threads(texts, rounds):
    def run(threads):
        waiting = iter(texts)
        with ThreadPoolExecutor(threads) as pool:
            work = [
                pool.submit(lambda: [cube.solve(t, threads=1) for t in waiting])
                for _ in range(threads)
            ]
        assert sum(len(each.result()) for each in work) == len(texts)

    pairs = [(timed(run, 1)[0], timed(run, 2)[0]) for _ in range(rounds)]
    one, two = map(statistics.median, zip(*pairs, strict=True))
    print(f"solve on one Python thread: {one:.3f} s for {len(texts)}, median of {rounds}")
    print(f"solve on two Python threads: {two:.3f} s\n  {one / two:.2f} times as fast")


def numpy_batches(count=200_000):
    states = arrays.random(count, seed=1)
    for name, work in {
        "random": lambda: arrays.random(count, seed=1),
        "apply": lambda: arrays.apply(states, "R U R' U'"),
        "turn": lambda: arrays.turn(states, states[:, 0]),
        "neighbours": lambda: arrays.neighbours(states),
        "is_solved": lambda: arrays.is_solved(states),
        "lower_bounds": lambda: arrays.lower_bounds(states),
    }.items():
        print(f"arrays.{name}: {count / timed(work)[0] / 1e6:.1f} million states a second")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rust_batch", help="the example of that name, built for release")
    parser.add_argument("--peer-cubes", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    beside_kociemba(CUBES[: args.peer_cubes])
    beside_rust(CUBES[:2000], args.rust_batch, 5 * args.rounds)
    on_two_threads(CUBES[:3000], args.rounds)
    numpy_batches()
