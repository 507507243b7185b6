"""States, moves, stickers and pictures."""

import itertools
import random
from xml.etree import ElementTree

import magiccube
import pytest
from conftest import raised, rows

import puzzles
from puzzles import cube
from puzzles.cube import AnyCube, Cube, Grip, Moves, PieceSet, PocketCube, Scheme, Stickers

SCAN = "wwgwwwwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbb"


@pytest.mark.parametrize(
    ("kind", "layers"), [(Cube, "U R F D L B Rw Uw Fw M E S X Y Z"), (PocketCube, "U R F D L B")]
)
def test_moves_and_solutions_agree_with_magiccube(kind, layers):
    rng = random.Random(1)
    for _ in range(25):
        moves = " ".join(rng.choice(layers.split()) + rng.choice(["", "'", "2"]) for _ in range(20))
        state = kind.from_moves(moves)
        other = magiccube.Cube(state.size)
        other.rotate(moves)
        faces = [magiccube.Face[letter] for letter in "URFDLB"]
        assert kind.from_stickers(other.get(faces)) == state
        other.rotate(str(cube.solve(state)))
        assert other.is_done()


def test_inputs_that_trouble_other_solvers():
    for text, meant, *_ in rows("cube-inputs.tsv"):
        read = Cube.from_stickers if len("".join(text.split())) > 50 else Cube.from_moves
        if meant == "error":
            with pytest.raises((cube.StickerError, cube.MovesError)):
                read(text)
        else:
            assert str(read(text)) == meant


def test_group_operations():
    state = Cube.from_moves("R U")
    assert state.order() == 105
    assert state.then(state.inverse()) == Cube()
    assert state.regrip(Moves("x").grip()) == state.apply("x")
    assert PocketCube.from_cube(state) == PocketCube.from_moves(["R", "U"])
    assert PocketCube().grip_after("R") == Grip() != PocketCube().grip_after("L")
    with pytest.raises(TypeError):
        state.then(PocketCube())


def test_any_cube_takes_its_size_from_the_stickers():
    for state in (Cube.random(), PocketCube.random()):
        assert type(AnyCube.from_stickers(str(state))) is type(state)
    assert raised(cube.StickerError, Cube, str(PocketCube())).kind == "wrong_length"


def test_seeds():
    assert Cube.random(seed=1) == Cube.random(seed=1) != Cube.random(seed=2)
    assert Cube.random() != Cube.random()
    stream = puzzles.Rng(1)
    assert Cube.random(seed=stream) == Cube.random(seed=1) != Cube.random(seed=stream)
    for seed in (-1, 2**64):
        assert raised(puzzles.OptionError, Cube.random, seed=seed).kind == "bad_seed"


def test_pieces_and_arrays():
    state = Cube.random(seed=3)
    assert Cube.from_pieces(state.pieces()) == Cube.from_array(list(state.to_array())) == state
    twisted = cube.Pieces(range(8), [1] + [0] * 7, range(12), [0] * 12)
    assert raised(cube.PiecesError, Cube.from_pieces, twisted).kind == "twisted_corner"
    short = cube.Pieces(range(7), [0] * 8, range(12), [0] * 12)
    assert raised(cube.PiecesError, Cube.from_pieces, short).kind == "wrong_length"
    assert raised(cube.StickerError, Cube.from_array, [300] * 54).kind == "out_of_range"


def test_moves_are_a_sequence():
    moves = Moves("r U U R'")
    assert list(moves) == ["Rw", "U", "U", "R'"]
    assert (moves[-1], moves[::-2]) == ("R'", Moves("R' U"))
    assert moves.simplify() == Moves("Rw U2 R'")
    assert moves.mirror("R") == Moves("Lw' U' U' L")
    assert moves.turns() == Moves("L F F R'")
    assert moves.grip().face("F") is cube.Face.U
    assert Moves("R2 L").length("qtm") == 3
    assert Cube.from_moves(moves + moves.inverse()).is_solved()
    assert Cube.from_moves(Moves("R U") * 105).is_solved()
    with pytest.raises(IndexError):
        moves[4]


def test_bad_moves_name_their_place():
    error = raised(cube.MovesError, Cube.from_moves, "R’ U Q")  # noqa: RUF001
    assert (error.kind, error.span) == ("unknown_move", (5, 6))
    assert raised(cube.MovesError, Moves, "R \ud800").span[0] == 2
    assert raised(cube.MovesError, PocketCube().apply, Moves("M")).kind == "no_such_layer"
    for endless in ("((((R)999)999)999)999", itertools.repeat("R")):
        assert raised(cube.MovesError, Moves, endless).kind == "too_many_moves"
    assert raised(cube.MovesError, Moves("R").__mul__, 10**12).kind == "too_many_moves"


def test_a_sticker_error_is_marked_and_repaired():
    error = raised(cube.StickerError, Cube.from_stickers, SCAN)
    assert (error.kind, error.marked) == ("wrong_count", (2,))
    assert "[g]" in str(error.stickers.draw(marked=error.marked))
    (repair,) = error.repairs()
    assert (repair.kind, repair.changed) == ("misread_sticker", (2,))
    assert Cube(repair.stickers).is_solved()


def test_stickers_are_edited_by_copy():
    scan = Stickers(SCAN)
    assert scan.set(2, "?").checked() == scan.set(2, "w") != scan
    assert (scan[2], scan.counts()["g"], scan.showing("g")[0]) == ("g", 10, 2)
    assert scan.with_key("URFDLB").key() == "URFDLB"
    assert "".join(Stickers.unknown(size=2)) == "?" * 24
    assert raised(cube.StickerError, scan.set, 0, " ").kind == "wrong_length"


def test_pictures():
    state = Cube.from_moves("R U")
    pictures = {state.draw(scheme=s).svg(view=v) for s in (None, "white-red") for v in cube.View}
    assert len(pictures) == 4
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)
    assert "\x1b[" in state.draw().ansi()
    assert [Scheme().colour(face) for face in cube.Face] == list(cube.Colour)
    assert Scheme().regrip(Grip("D", "F")) == Scheme("yellow-green")
    assert raised(puzzles.OptionError, state.draw, marked=[54]).kind == "out_of_range"


def test_piece_sets():
    last_slot = PieceSet.layer("U") | "FR DFR"
    assert ~last_slot in PieceSet.solved_in(last_slot.random_cube(seed=1))
    assert "UF" in last_slot & PieceSet.EDGES
    assert not PieceSet.EDGES & PieceSet.CORNERS
    assert raised(puzzles.OptionError, PieceSet, "UF XY").span == (3, 5)
