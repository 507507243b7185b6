"""A lesson, as its player meets it."""

import copy
import pickle
import signal

import pytest
from conftest import raised

import puzzles
from puzzles import cube
from puzzles.cube import Cube, Feedback, Lesson

STATE = Cube.random(seed=1)


def whole_hint(lesson):
    return [lesson.hint() for _ in range(3)][-1]


def past_the_cross(**options):
    lesson = Lesson(STATE, **options)
    while lesson.play(whole_hint(lesson).moves) != Feedback.STAGE_DONE:
        pass
    return lesson


@pytest.mark.parametrize("method", ["beginner", "cfop"])
def test_hints_lead_along_the_solution(method):
    options = {"method": method, "cross": ["red", "green"], "scheme": cube.Scheme("blue-red")}
    lesson, solution = Lesson(STATE, **options), cube.solve(STATE, **options)
    assert lesson.stages == solution.stages
    heard = []
    for stage in solution.stages:
        for step in stage.steps:
            assert lesson.stage == stage
            assert whole_hint(lesson) == cube.Hint(3, step.look, step.why, step.moves)
            heard.append(lesson.play(step))
    assert set(heard[:-1]) == {Feedback.STEP_DONE, Feedback.STAGE_DONE}
    assert heard[-1] is Feedback.SOLVED
    assert (lesson.is_solved(), lesson.stage, lesson.hint()) == (True, None, None)
    assert (lesson.played, lesson.grip) == (solution.moves, solution.moves.grip())
    assert lesson.scheme == solution.scheme.regrip(lesson.grip)


def test_a_hint_comes_in_three_levels():
    lesson = Lesson(STATE)
    assert lesson.shown_hint is None
    first, second, third, again = (lesson.hint() for _ in range(4))
    assert (first.level, first.why, first.moves, str(first)) == (1, None, None, third.look)
    assert (second.level, second.why, second.moves) == (2, third.why, None)
    assert str(third).splitlines() == [third.look, third.why, str(third.moves)]
    assert third == again == lesson.shown_hint


def test_the_lit_stickers_are_marked():
    lesson = Lesson(STATE)
    assert lesson.lit == []
    lesson.hint()
    assert [lesson.stickers()[index] for index in lesson.lit] == ["W"]
    marked = lesson.stickers().draw(marked=lesson.lit).svg()
    assert lesson._repr_svg_() == lesson.draw().svg() == marked != lesson.stickers().draw().svg()


def test_a_slip_is_taken_back_and_another_way_is_followed():
    lesson = past_the_cross()
    assert lesson.play("R F") is Feedback.SLIP
    assert str(whole_hint(lesson).moves) == "F' R'"
    assert Lesson(STATE).play("B") is Feedback.REPLANNED


def test_feedback_has_a_sentence():
    assert Feedback.SOLVED.message == "You solved the cube!"
    assert [feedback for feedback in Feedback if not feedback.message] == ["continue"]


def test_undo_and_redo():
    lesson = Lesson(STATE)
    assert (lesson.undo(), lesson.redo(), lesson.play("")) == (None, None, Feedback.CONTINUE)
    lesson.play("R y M2")
    assert (lesson.undo(), lesson.undo(), lesson.redo()) == ("M2", "y", "y")
    assert (str(lesson.played), str(lesson.undone)) == ("R y", "M2")
    assert lesson.cube == STATE.apply("R y")


def test_a_copy_goes_on_alike_and_apart():
    lesson = past_the_cross(method="cfop", cross=iter(["red"]), scheme="blue-red")
    lesson.play("R F B")
    lesson.undo()
    lesson.hint()
    for other in [copy.copy(lesson), pickle.loads(pickle.dumps(lesson))]:
        assert other == lesson
        assert (other.stickers(), other.lit) == (lesson.stickers(), lesson.lit)
        assert (other.hint().level, other.redo()) == (2, "B")
        assert other != lesson


def test_equality_does_not_depend_on_spelling():
    same = Lesson(str(STATE), method="beginner", cross="white", scheme="white-green")
    assert Lesson(STATE) == same != Lesson(STATE, method="cfop")


@pytest.mark.parametrize(
    ("start", "options", "kind"),
    [
        (cube.PocketCube(), {}, "conflicting_options"),
        (STATE.stickers().with_key("123456"), {}, "conflicting_options"),
        (STATE, {"method": "layers"}, "conflicting_options"),
        (STATE, {"method": "short"}, "conflicting_options"),
        (STATE, {"method": "roux"}, "unknown_name"),
        (STATE, {"cross": []}, "conflicting_options"),
        (STATE, {"scheme": "white-yellow"}, "unknown_name"),
    ],
)
def test_bad_options(start, options, kind):
    assert raised(puzzles.OptionError, Lesson, start, **options).kind == kind


def test_bad_input_changes_nothing():
    lesson = Lesson(STATE)
    raised(cube.MovesError, lesson.play, "R Q")
    raised(TypeError, lesson.play, 3)
    assert lesson == Lesson(STATE)
    raised(cube.StickerError, Lesson, "R U")
    for level in (-1, 4):
        error = raised(puzzles.OptionError, Lesson.resume, STATE, None, None, "", "", level)
        assert error.kind == "out_of_range"


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs signals")
def test_ctrl_c_ends_a_long_text_of_moves():
    lesson, moves = Lesson(STATE), cube.Moves("R U F") * 10_000
    handler = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
    raised(KeyboardInterrupt, lesson.play, moves)
    signal.signal(signal.SIGVTALRM, handler)
    assert len(lesson.played) < len(moves)
    assert lesson.cube == STATE.apply(lesson.played)
