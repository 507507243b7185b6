"""A cube as 54 points in space. It shares nothing with the library, whose answers it checks."""

Vector = tuple[int, ...]

SOLVED = "".join(face * 9 for face in "URFDLB")
# For each face: its outward normal, and the directions in which its columns and rows run.
AXES: dict[str, tuple[Vector, Vector, Vector]] = {
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}
POINTS = [
    tuple(3 * n + column * a + row * d for n, a, d in zip(normal, across, down, strict=True))
    for normal, across, down in AXES.values()
    for row in (-2, 0, 2)
    for column in (-2, 0, 2)
]


def turned_back(point: Vector, axis: Vector, lowest: int) -> Vector:
    """Where a sticker was before a clockwise quarter turn about `axis` of all above `lowest`."""
    height = sum(p * a for p, a in zip(point, axis, strict=True))
    if height < lowest:
        return point
    cross = [axis[i - 2] * point[i - 1] - axis[i - 1] * point[i - 2] for i in range(3)]
    return tuple(c + height * a for c, a in zip(cross, axis, strict=True))


LAYERS = {face: (face, 2) for face in AXES} | {"x": ("R", -3), "y": ("U", -3)}
SOURCES = {
    move: [POINTS.index(turned_back(point, AXES[face][0], lowest)) for point in POINTS]
    for move, (face, lowest) in LAYERS.items()
}


def apply(stickers: str, moves: str) -> str:
    for move in moves.split():
        for _ in range({"": 1, "2": 2, "'": 3}[move[1:]]):
            stickers = "".join(stickers[source] for source in SOURCES[move[0]])
    return stickers


def is_solved(stickers: str) -> bool:
    """Whether each face has one colour, however the cube is held."""
    return all(sticker == stickers[at - at % 9] for at, sticker in enumerate(stickers))
