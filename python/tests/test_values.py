"""Values are immutable, hashable, picklable and rebuilt by their repr."""

import copy
import pickle
import pickletools
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import raised

import puzzles
from puzzles import bridgit, cube, reverse

STEP = cube.Step("Turn the top.", cube.Moves("U"))
REASON = reverse.Reason("join", "put 4 next to 5")

# samples/first-format.pickle holds this list as the first release wrote it. Change neither.
FIRST_FORMAT = [
    cube.Cube.from_moves("R U F'"),
    cube.PocketCube.from_moves("R U"),
    cube.Moves("[Rw, M'] x"),
    cube.Stickers("?" * 23 + "'"),
    cube.Grip("R", "U"),
    cube.Scheme("white-red"),
    cube.Game.resume(cube.PocketCube(), "white-red", "L U'", "F2"),
    cube.PieceSet("UF DFR"),
    cube.Goal("xcross:U"),
    cube.Goal.pieces("UF", "UR"),
    cube.Table("phase1-htm"),
    cube.Cache(),
    cube.Cache("tables", loading="shared"),
    cube.Cube().pieces(),
    cube.Repair("misread_sticker", "read it again", (2,), cube.Cube().stickers()),
    cube.Solution(STEP.turns, cube.Metric.QTM, 3, 1, True, (cube.Stage("cross", "Why.", (STEP,)),)),
    cube.Scramble(cube.Moves("R"), cube.Cube.from_moves("R")),
    reverse.Stack([3, 1, 2]),
    reverse.Solution([4, 5], 2, [REASON, REASON], 17),
    reverse.Hint(4, REASON, "reverse 4"),
    reverse.Histogram((1, 2, 2, 1)),
    reverse.Game.resume([3, 1, 2], [2], [3, 2]),
    bridgit.Board.from_moves([1, 7], size=3),
    bridgit.Proof(bridgit.Side.DOWN, 6, ((2, 3), (4, 5))),
    bridgit.Blunder(3, bridgit.Side.DOWN, 2, 6, "move 3"),
    bridgit.Square("pier", bridgit.Side.ACROSS),
    bridgit.Game.resume("size=3 down=1 across=7 to_move=down", [6], [2, 3]),
    puzzles.Progress(puzzles.Activity.BUILDING, 1, 2),
    cube.Face.R,
    cube.Colour.RED,
    cube.Method.LAYERS,
    cube.View.NET,
    cube.Loading.SHARED,
    reverse.Strategy.AUTO,
    bridgit.Player.EASY,
    bridgit.Direction.UP,
]
VALUES = [*FIRST_FORMAT, *cube.Grip.all()[::5], cube.Moves(), cube.PieceSet.NONE]
VALUES += [cube.Input("R U y", 2), cube.Input("wwww rrrr gggg yyyy oooo bbbb")]
VALUES += [cube.Layout("F1m U R2 D L B"), cube.FoundLayout(cube.Layout(), sure=False)]
VALUES += [cube.Scan.from_colours([(face * 50, 0, 9) for face in range(6) for _ in range(4)])]
VALUES += [cube.solve(cube.Cube.from_moves("R U"), method="cfop"), cube.Method.BEGINNER]
VALUES += [cube.Lesson.resume(cube.Input("R U y"), "cfop", "any", "x R", "M2", 2)]
VALUES += [cube.Hint(3, "Look.", "Why.", cube.Moves("y R")), cube.Feedback.STEP_DONE]
each_value = pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)


def test_pickles_of_the_first_release_open():
    stored = pickle.loads((Path(__file__).parent / "samples/first-format.pickle").read_bytes())
    assert stored == FIRST_FORMAT
    assert list(map(type, stored)) == list(map(type, FIRST_FORMAT))


@each_value
def test_pickles_hold_only_public_names(value):
    for protocol in range(2, pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(value, protocol)) == value
    assert copy.deepcopy(value) == value
    for operation, argument, _ in pickletools.genops(pickle.dumps(value, 4)):
        assert operation.name != "BUILD"
        assert "._" not in str(argument)


def test_a_copied_or_pickled_generator_goes_on_with_the_same_numbers():
    rng = puzzles.Rng()
    rng.next_u64()
    pickles = [pickle.dumps(rng, protocol) for protocol in range(pickle.HIGHEST_PROTOCOL + 1)]
    copies = [copy.copy(rng), copy.deepcopy(rng), puzzles.Rng(rng), *map(pickle.loads, pickles)]
    for _ in range(5):
        assert {other.next_u64() for other in copies} == {rng.next_u64()}


def test_a_stored_generator_opens():
    stored = b"c__builtin__\ngetattr\n(cpuzzles\nRng\nVresume\ntR((lI1\naI2\naI3\naI4\natR."
    assert pickle.loads(stored).next_u64() == 11_520
    raised(puzzles.OptionError, puzzles.Rng.resume, [1, 2, 3, -4])


@each_value
def test_repr_rebuilds(value):
    module = {"puzzles": puzzles, **vars(puzzles)}[type(value).__module__.split(".")[-1]]
    assert eval(repr(value), dict(vars(module))) == value


@each_value
def test_only_games_and_lessons_are_mutable(value):
    if type(value).__name__ in ("Game", "Lesson"):
        raised(TypeError, hash, value)
    else:
        assert hash(copy.deepcopy(value)) == hash(value)
    if not isinstance(value, str):
        with pytest.raises(AttributeError):
            value.size = 4


@pytest.mark.parametrize(
    "value",
    [
        cube.Cube(),
        cube.PocketCube(),
        cube.Stickers("<" * 54),
        cube.Cube().draw(),
        cube.scramble(),
        reverse.Stack.random(),
        reverse.Stack.random(1000),
        reverse.Game.deal(),
        cube.Game(),
        cube.Lesson(cube.Cube()),
        bridgit.Board(),
        bridgit.Game(),
        bridgit.Board().draw(),
    ],
    ids=lambda value: type(value).__name__,
)
def test_notebooks_get_a_picture(value):
    picture = ElementTree.fromstring(value._repr_svg_())
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert len(picture) > 0


def test_errors_cross_between_processes():
    errors = [
        raised(cube.StickerError, cube.Cube, "R" + str(cube.Cube())[1:]),
        raised(cube.MovesError, cube.Moves, "R Q"),
        raised(cube.SolveError, cube.solve, cube.Cube.random(seed=1), max_length=16, nodes=9),
        raised(puzzles.FileError, puzzles.Lines, "/no/such/file"),
    ]
    for error in errors:
        back = pickle.loads(pickle.dumps(error))
        assert (type(back), str(back), vars(back)) == (type(error), str(error), vars(error))
        assert isinstance(back, ValueError)
