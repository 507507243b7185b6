"""Measures the firmware's builds, and fails on a wrong answer or a figure past its budget."""

import argparse
import re
import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import boards
from boards import HERE, ROOT, Board, Reply, output
from cases import RANDOM, all_cases
from stickers import SOLVED, apply

FUNCTIONS = ["version", "status_name", "cube_check", "cube_apply"]
FUNCTIONS += ["cube_solve", "cube_solve_within", "cube_solve_without"]
# What each group of cases links besides.
EXTRAS = {
    "scan": ["cube_scan", "cube_scan_likelihoods"],
    "layout": ["cube_find_layout"],
    "plan": ["cube_plan"],
}
# Half of what hmn1990/rubiks-cube-robot takes for the same cubes.
HOST_INSTRUCTIONS = 2_870_000
# The budgets of means hold for this many cubes.
ALL_CUBES = 1000


@dataclass
class Build:
    feature: str
    profile: str
    board: Board
    flash: int
    ram: int
    mean_length: float
    instructions: float = inf
    # The budgets with the extras linked, and for their calls.
    whole_flash: float = inf
    whole_ram: float = inf


SMALL = Build("small", "min-size", boards.MICROBIT, 64_000, 8_000, 28, 200_000_000)
MEDIUM = Build("medium", "release", boards.AN385, 1_200_000, 16_000, 20.3, inf, 1_200_000, 16_000)
BUILDS = {
    "small": SMALL,
    "small-release": replace(SMALL, profile="release", flash=128_000),
    "small-riscv": replace(SMALL, board=boards.RISCV, flash=128_000),
    "medium": MEDIUM,
    "medium-riscv": replace(MEDIUM, board=boards.RISCV),
    "large": Build("", "release", boards.AN386, 4_000_000, 128 << 10, 20),
}
faults: list[str] = []


def report(what: str, figure: float, budget: float = inf) -> None:
    line = f"{what}: {figure:,.3f}".removesuffix(".000")
    print(f"  {line}" + (f" (at most {budget:,})" if budget < inf else ""), flush=True)
    if figure > budget:
        faults.append(f"{line} is over {budget:,}")


def mean_length(solutions: list[str]) -> float:
    return mean(len(moves.split()) for moves in solutions)


def report_solving(group: str, replies: list[Reply], build: Build) -> None:
    budget = build.mean_length if len(replies) == ALL_CUBES else inf
    report(
        f"{group}, {len(replies)} cubes, mean length",
        mean_length([r.text for r in replies]),
        budget,
    )
    report(f"{group}, greatest length", max(len(reply.text.split()) for reply in replies))
    counts = [reply.instructions for reply in replies]
    if 2**32 - 1 in counts:
        print(f"  {group}: a count overflowed, so the next two figures are too low")
    report(f"{group}, mean instructions", round(mean(counts)))
    report(f"{group}, most instructions", max(counts), build.instructions)


def measure_on_board(build: Build, count: int, work: Path) -> None:
    board = build.board
    library = boards.build_library(board.target, build.profile, build.feature)
    flash, static_ram = board.sizes(library, FUNCTIONS, work)
    report("flash", flash, build.flash)
    report("flash of puzzles_cube_solve alone", board.sizes(library, ["cube_solve"], work)[0])
    for group, functions in EXTRAS.items():
        report(f"{group}, more flash", board.sizes(library, FUNCTIONS + functions, work)[0] - flash)
    everything = FUNCTIONS + [name for functions in EXTRAS.values() for name in functions]
    report("flash of all", board.sizes(library, everything, work)[0], build.whole_flash)
    image = board.link_runner(library, work)
    # The large build has atomics, which shows that this check can see them.
    if boards.has_atomics(image) != (build.feature == ""):
        faults.append("only the large build is to have atomics")

    # Finding a layout takes more RAM than a micro:bit has left, and is too slow for a quick run.
    has_layout = board is not boards.MICROBIT and count == ALL_CUBES
    cases = [case for case in all_cases(count) if has_layout or case.group != "layout"]
    groups = defaultdict(list)
    for case, reply in zip(cases, board.run(image, [case.request for case in cases]), strict=True):
        groups[case.group].append(reply)
        if not case.is_right(reply):
            faults.append(f"{case.request} gave {reply}")
    for group, replies in groups.items():
        ram = static_ram + max(reply.stack for reply in replies)
        report(f"{group}, RAM", ram, build.whole_ram if group in EXTRAS else build.ram)
        if group in EXTRAS:
            report(f"{group}, most instructions", max(reply.instructions for reply in replies))
        elif group in ("random", "symmetric", "five faces"):
            report_solving(group, replies, build)


def measure_on_host(count: int, work: Path) -> None:
    """Counts the medium build's instructions with callgrind."""
    host = output("rustc", "--print", "host-tuple").strip()
    library = boards.build_library(host, "release", "medium")
    output(
        "cc",
        "-I",
        ROOT / "include",
        HERE / "solve_lines.c",
        library,
        "-Wl,--gc-sections",
        "-o",
        work / "solve",
    )
    cubes = RANDOM[:count]
    counter = [
        "--tool=callgrind",
        "--toggle-collect=puzzles_cube_solve",
        "--callgrind-out-file=counts",
    ]
    solutions = output(
        "valgrind", "--quiet", *counter, "./solve", cwd=work, input="\n".join(cubes)
    ).splitlines()
    if any(apply(cube, moves) != SOLVED for cube, moves in zip(cubes, solutions, strict=True)):
        faults.append("a solution on the host is wrong")
    total = int(re.findall(r"^totals: (\d+)", (work / "counts").read_text(), re.MULTILINE)[0])
    is_all = count == ALL_CUBES
    report("mean length", mean_length(solutions), MEDIUM.mean_length if is_all else inf)
    report("mean instructions", total // count, HOST_INSTRUCTIONS if is_all else inf)


def main() -> None:
    names = [*BUILDS, "medium-host"]
    parser = argparse.ArgumentParser("measure-firmware", description=__doc__)
    parser.add_argument("--cubes", type=int, default=ALL_CUBES, help="how many random cubes")
    parser.add_argument("builds", nargs="*", help=f"any of {', '.join(names)}")
    arguments = parser.parse_args()
    if not set(arguments.builds) <= set(names) or not 0 < arguments.cubes <= len(RANDOM):
        parser.error(f"the builds are {', '.join(names)}, and there are {len(RANDOM)} cubes")
    for name in arguments.builds or names:
        print(name, flush=True)
        with TemporaryDirectory() as work:
            if name in BUILDS:
                measure_on_board(BUILDS[name], arguments.cubes, Path(work))
            else:
                measure_on_host(arguments.cubes, Path(work))
    if faults:
        sys.exit("\n".join(f"error: {fault}" for fault in faults))


main()
