"""The cube's enums."""

from puzzles._base_classes import StrEnum


class Face(StrEnum):
    """A face, in the order of the sticker string."""

    __module__ = "puzzles.cube"

    U = "U"
    R = "R"
    F = "F"
    D = "D"
    L = "L"
    B = "B"

    def opposite(self) -> "Face":
        """The face across the cube from this one."""
        faces = list(Face)
        return faces[faces.index(self) - 3]


class Colour(StrEnum):
    """The colour of a sticker."""

    __module__ = "puzzles.cube"

    WHITE = "white"
    RED = "red"
    GREEN = "green"
    YELLOW = "yellow"
    ORANGE = "orange"
    BLUE = "blue"


class Metric(StrEnum):
    """A way to count moves."""

    __module__ = "puzzles.cube"

    HTM = "htm"
    """Any turn of a face counts 1."""
    QTM = "qtm"
    """A half turn counts 2."""
    AXIAL = "axial"
    """Turns of opposite faces, made together, count 1."""
    AXIAL_QTM = "axial-qtm"
    """Turns of opposite faces, made together, count as the longer in quarter turns."""
    STM = "stm"
    """A turn of a slice counts 1, as that of a face does."""


class Method(StrEnum):
    """The kind of solution."""

    __module__ = "puzzles.cube"

    SHORT = "short"
    """Few moves, found by search."""
    LAYERS = "layers"
    """Layer by layer from the bottom, in face turns of the cube as it is held."""
    BEGINNER = "beginner"
    """The method that tutorials teach, with what to look for at each step."""
    CFOP = "cfop"
    """The speedcubers' method: cross, first two layers, OLL and PLL."""


class View(StrEnum):
    """How an SVG picture shows the six faces."""

    __module__ = "puzzles.cube"

    NET = "net"
    CORNERS = "corners"


class Loading(StrEnum):
    """How a cached table gets into memory."""

    __module__ = "puzzles.cube"

    PRIVATE = "private"
    """Each process reads its own copy. It solves faster."""
    SHARED = "shared"
    """All processes map the one file. It starts sooner, and a host holds a single copy."""
