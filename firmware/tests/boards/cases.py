"""The calls that each build must answer, and what a right answer is."""

from collections.abc import Callable
from dataclasses import dataclass

from boards import ROOT, Reply
from stickers import SOLVED, apply, is_solved

RANDOM = (ROOT / "data/cubes-random.txt").read_text().split()
SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
# These take the most nodes to find a first solution.
HARD = [SUPERFLIP, *(ROOT / "data/cubes-symmetric.txt").read_text().splitlines()]
PALETTE = dict(
    zip("URFDLB", [0xE0E0D8, 0xB02028, 0x18A048, 0xE0D028, 0xF06C20, 0x1C48B0], strict=True)
)
FLIPPER = ["x", "y", "y'", "D", "D'", "D2"]
NEVER = 2**32 - 1


@dataclass
class Case:
    """Figures are reported by `group`. runner.c reads `request`."""

    group: str
    request: tuple[object, ...]
    is_right: Callable[[Reply], bool]


def gives(status: str, text: str = "") -> Callable[[Reply], bool]:
    return lambda reply: (reply.status, reply.text) == (status, text)


def solves(cube: str, most: int = 40, without: str = "none") -> Callable[[Reply], bool]:
    return lambda reply: (
        reply.status == "ok"
        and apply(cube, reply.text) == SOLVED
        and len(reply.text.split()) <= most
        and without not in reply.text
    )


def reading() -> list[Case]:
    cube = RANDOM[0]
    checks = {
        cube: "ok",
        "?" + cube[1:]: "ok",
        "?" * 54: "ambiguous_stickers",
        "?" * 24: "ambiguous_stickers",
        "".join(f"????{face}????" for face in "URFDLB"): "ambiguous_stickers",
        "wwgwwwwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbb": "wrong_count",
        "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR": "ok",
        "u" + SOLVED[1:] + " /* either case */": "ok",
    }
    applied = {
        SUPERFLIP: gives("ok", apply(cube, SUPERFLIP)),
        "[R: " * 31 + "[F, U]" + "]" * 31: gives("ok", apply(cube, "R' F U F' U' R")),
        "(" * 32 + "x M x' M'" + ")2" * 2 + ")" * 30: gives("ok", cube),
        "(" * 33 + "R" + ")" * 33: gives("nested_too_deep"),
    }
    return [Case("check", ("check", text), gives(status)) for text, status in checks.items()] + [
        Case("apply", ("apply", cube, moves), is_right) for moves, is_right in applied.items()
    ]


def limits() -> list[Case]:
    cube, near = RANDOM[0], apply(SOLVED, "R U2 F' L D")
    outcomes = {
        ("solve", SOLVED): gives("ok"),
        ("solve", near): solves(near, 5),
        ("solve", "?" + cube[1:]): solves(cube),
        ("within", cube, 24, 0, NEVER): solves(cube, 24),
        ("within", cube, 1000, 0, NEVER): solves(cube),
        ("within", cube, 0, 1, NEVER): solves(cube),
        ("within", near, 4, 0, NEVER): gives("no_solution"),
        ("within", cube, 15, 1000, NEVER): gives("out_of_budget"),
        ("within", cube, 15, 0, 3): gives("stopped"),
        ("without", cube, 6, 0): gives("bad_enum"),
    }
    return [Case("limits", request, is_right) for request, is_right in outcomes.items()]


def solving(count: int) -> list[Case]:
    hard = [apply(SOLVED, moves) for moves in HARD[: max(1, count // 10)]]
    cases = [Case("random", ("solve", cube), solves(cube)) for cube in RANDOM[:count]]
    cases += [Case("symmetric", ("solve", cube), solves(cube)) for cube in hard]
    for index, cube in enumerate(RANDOM[: max(1, count // 10)]):
        is_right = solves(cube, without="URFDLB"[index % 6])
        cases.append(Case("five faces", ("without", cube, index % 6, 0), is_right))
    return cases


def photograph(stickers: str) -> str:
    """Each sticker's colour, a few levels off."""
    return "".join(f"{PALETTE[face] + at % 7 * 0x010201:06x}" for at, face in enumerate(stickers))


def robots() -> list[Case]:
    cases = []
    for cube in RANDOM[:3]:
        digits = "".join(str("BLDFRU".index(face)) for face in cube)
        cases.append(Case("scan", ("scan", photograph(cube)), gives("ok", cube)))
        cases.append(Case("scan", ("likelihoods", digits), gives("ok", cube)))
    # The camera sees the back second, and the right last and upside down.
    seen = "".join(cube[:9] + cube[45:] + cube[18:45] + cube[17:8:-1] for cube in RANDOM[:2])
    cases.append(Case("layout", ("layout", photograph(seen)), gives("ok", "U0,B0,F0,D0,L0,R2")))

    def undoes_superflip(reply: Reply) -> bool:
        actions = " ".join(FLIPPER[int(index)] for index in reply.text)
        return reply.status == "ok" and is_solved(apply(SOLVED, f"{SUPERFLIP} {actions}"))

    return [*cases, Case("plan", ("plan", SUPERFLIP, *FLIPPER), undoes_superflip)]


def all_cases(count: int) -> list[Case]:
    return reading() + limits() + solving(count) + robots()
