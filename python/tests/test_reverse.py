import itertools

import pytest
from conftest import raised, rows

from puzzles import reverse
from puzzles.errors import InputWarning
from puzzles.reverse import Game, Stack


def test_the_classic_example():
    solution = reverse.solve([2, 3, 4, 5, 1, 6, 7, 8, 9])
    assert (solution.flips, solution.optimal, str(solution)) == ([4, 5], True, "4 5")


def test_known_optima():
    for stack, length in rows("stacks-hard-20.tsv")[:10]:
        assert len(reverse.solve(stack, strategy="optimal")) == int(length)


@pytest.mark.parametrize("strategy", reverse.Strategy)
def test_every_strategy_sorts(strategy):
    stack = Stack.random(25, seed=1)
    solution = reverse.solve(stack, strategy=strategy, nodes=100_000)
    assert stack.apply(solution).is_sorted()
    assert stack.gaps() <= stack.lower_bound() <= len(solution)
    assert len(solution.reasons) == len(solution) * (strategy in ("heuristic", "algorithmic"))


def test_stacks():
    stack = Stack([30, -10, 10**20])
    assert stack == Stack("2 1 3") == Stack.sorted(3).flip(2) == stack.inverse()
    assert (stack.numbers, list(stack), stack[-1], stack[:2]) == ([2, 1, 3], [2, 1, 3], 3, (2, 1))
    assert [tuple(each) for each in Stack.all(4)] == list(itertools.permutations(range(1, 5)))
    assert raised(reverse.StackError, Stack, "1 2 x").span == (4, 5)
    for bad in ([], [1, 1], [10**50], itertools.count()):
        assert raised(reverse.StackError, Stack, bad).kind
    raised(TypeError, Stack, [1.5, 2])


def test_a_game():
    game = Game.deal(seed=1)
    for count in (0, -1, 10):
        raised(reverse.FlipError, game.flip, count)
    assert (game.move_count, game.stack) == (0, Stack.random(seed=1))
    while hint := game.hint():
        game.flip(hint.flip)
    assert game.is_won()
    assert game.start.apply(game.played).is_sorted()
    assert [game.undo()] == game.undone
    assert game.redo() == game.played[-1]


def test_comparisons():
    by_strategy = reverse.compare(Stack.random(seed=2))
    assert len(by_strategy["optimal"]) == min(map(len, by_strategy.values()))
    optimal = reverse.compare_all(5)[reverse.Strategy.OPTIMAL]
    assert (optimal.counts, optimal.total, optimal.worst) == ((1, 4, 12, 35, 48, 20), 120, 5)
    assert optimal.mean == 425 / 120
    assert raised(reverse.CompareError, reverse.compare_all, 12).kind == "bad_size"


def test_many_stacks_keep_their_order_and_their_errors():
    first, bad, last = reverse.solve_many([[2, 1, 3], [1, 1], "3 2 1"])
    assert (first.flips, bad.kind, last.flips) == ([2], "repeated_number", [3])


def test_a_signed_stack_is_burnt_only_if_asked():
    assert reverse.solve([-2, 1, 3], burnt=True).flips == [2, 1]
    assert [it.flips for it in reverse.solve_many([[-1], "-2 -1"], burnt=True)] == [[1], [2]]
    with pytest.warns(InputWarning, match="burnt=True") as caught:
        assert reverse.solve([-2, 1, 3]).flips == []
    assert caught[0].filename == __file__
