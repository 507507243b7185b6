import dataclasses

import pytest
from conftest import raised, rows

import puzzles
from puzzles import bridgit
from puzzles.bridgit import Board, Game, Player, Side


def test_known_positions():
    for size, moves, winning in rows("bridgit-positions.tsv"):
        game = Game.from_moves(moves, size=int(size))
        assert game.winning_moves() == [int(cell) for cell in winning.strip("-").split()]
        proof = game.proof()
        proof.check(game.board)
        assert proof.winner is game.forced_winner()


def test_a_false_proof_is_refused():
    game = Game()
    proof = dataclasses.replace(game.proof(), trees=((), ()))
    assert raised(bridgit.ProofError, proof.check, game.board).kind


@pytest.mark.parametrize("first", [Player.CLASSIC, Player.PERFECT])
@pytest.mark.parametrize("second", [Player.PERFECT, Player.SHANNON, Player.EASY])
def test_who_starts_wins(first, second):
    game, rng = Game(size=4, first="across"), puzzles.Rng(1)
    while not game.board.is_finished():
        player = first if game.board.to_move == "across" else second
        game.play(player.choose(game, seed=rng))
    assert game.board.winner() is Side.ACROSS
    assert set(game.board.bridge()) <= set(game.board.cells_of("across"))
    assert game.best_move() is None
    assert raised(bridgit.PlayerError, second.choose, game).kind == "game_over"


def test_undo_redo_and_review():
    game = Game.from_moves([1, 7, 2, 6, 3, 8], size=3)
    (blunder,) = game.review()
    assert (blunder.number, blunder.side, blunder.cell, blunder.winning_move) == (3, "down", 2, 6)
    assert (game.undo(), game.undo(), game.undone) == (8, 3, [3, 8])
    assert (game.redo(), game.played, game.start) == (3, [1, 7, 2, 6, 3], Board(3))


def test_bad_input_changes_nothing():
    game = Game.from_moves([1])
    kinds = [raised(bridgit.MoveError, game.play, cell).kind for cell in (1, 0, -1, 42, 10**30)]
    assert kinds == ["cell_taken"] + ["off_board"] * 4
    assert game.played == [1]
    for size in (1, -5, 10**9, 10**30):
        assert raised(bridgit.SizeError, Game, size=size).kind == "bad_size"
    assert raised(bridgit.PositionError, Game.from_moves, "1 2 2").span == (4, 5)
    assert raised(puzzles.OptionError, Game, first="up").kind == "unknown_name"


def test_boards():
    empty = Board(3)
    board = empty.play(1).play(7)
    assert board == Board.from_cells(size=3, down=[1], across=[7], to_move="down") != empty
    assert board == Board.from_moves("1 7", size=3) == Game.from_board(str(board)).board
    assert (board.owner(7), board.owner(2), len(board.legal_moves())) == ("across", None, 11)
    assert "13" in str(board.draw(numbers=True))
    assert "13" not in str(board.draw())


def test_geometry():
    board = Board()
    for cell in range(1, board.cell_count + 1):
        assert board.square(*board.place(cell)) == bridgit.Square("cell", cell=cell)
        assert {board.square(*end).side for end in board.joins(cell, "down")} == {Side.DOWN}
    assert board.square(board.grid_width, 0) is None
    assert [board.neighbour(1, direction) for direction in ("left", "right")] == [None, 2]
    assert board.partner(13, Side.DOWN) == 17
