"""The cube's game, and saved games."""

import pytest
from conftest import ROOT, raised

import puzzles
from puzzles import bridgit, cube, reverse, save


def test_a_cube_game():
    game = cube.Game(cube.Cube.from_moves("R").stickers().with_key("WBRYGO"))
    assert game.scheme == cube.Scheme("white-red")
    game.turn("R'")
    assert game.is_solved()
    assert (game.undo(), game.undo(), game.undone) == ("R'", None, cube.Moves("R'"))
    assert game.cube == game.start
    assert (game.redo(), game.stickers().key()) == ("R'", "WBRYGO")
    raised(puzzles.OptionError, game.turn, "x")


@pytest.mark.parametrize(
    "game",
    [
        cube.Game.resume(cube.PocketCube(), "white-red", "L U", "F"),
        cube.Stickers.unknown().set(0, "W"),
        reverse.Game.resume([3, 1, 2], [2], [3]),
        save.BridgitMatch(bridgit.Game.from_moves([1]), save.Opponent("classic", "down")),
    ],
)
def test_a_game_comes_back_from_its_file(game, tmp_path):
    assert save.save(tmp_path / "game", game) == tmp_path / "game.SAV"
    assert save.load(tmp_path / "game") == game
    assert raised(puzzles.FileError, save.save, tmp_path / "game", game).kind == "file_exists"
    assert save.save(tmp_path / "game", game, replace=True).read_text() == save.write(game)


def test_saves_of_the_first_release_open():
    samples = (ROOT / "crates/puzzle-core/tests/saves").glob("v1-*.SAV")
    kinds = {type(save.load(path)) for path in samples}
    assert kinds == {cube.Game, cube.Stickers, reverse.Game, save.BridgitMatch}


def test_bad_saves_are_refused():
    text = save.write(bridgit.Game())
    assert save.read(text) == save.BridgitMatch(bridgit.Game())
    assert raised(puzzles.FileError, save.read, text[:-9]).kind == "damaged_save"
    assert raised(puzzles.FileError, save.read, "hello").kind == "foreign_save"
    raised(cube.StickerError, save.write, cube.Cube().stickers())
    raised(TypeError, save.write, cube.Cube())
