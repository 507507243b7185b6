"""The `puzzles` command that the wheel installs."""

import json
import os
import signal
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from subprocess import PIPE

import pytest

import puzzles
from puzzles import cube

COMMAND = Path(sysconfig.get_path("scripts")) / "puzzles"
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


def run(*arguments):
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True)


def test_the_installed_wheel_is_what_is_tested():
    assert Path(puzzles.__file__).is_relative_to(sysconfig.get_path("platlib"))
    assert "Tag: cp310-abi3-" in metadata.distribution("puzzles").read_text("WHEEL")
    assert not metadata.requires("puzzles")
    assert run("--version").stdout.split() == ["puzzles", puzzles.__version__]


def test_exit_statuses():
    assert run("cube", "solve", "R U").stdout == "U' R'\n"
    assert [run("cube", "solve", text).returncode for text in ("R U", "R Q", "--no")] == [0, 1, 2]
    module = [sys.executable, "-m", "puzzles", "reverse", "solve", "2 1", "--json"]
    assert json.loads(subprocess.check_output(module))["flips"] == [2]


def test_seeds_mean_the_same_as_in_python():
    answer = json.loads(run("cube", "scramble", "--seed", "5", "--json").stdout)
    assert answer["stickers"] == str(cube.scramble(seed=5).cube)


@posix
def test_an_argument_that_is_not_text():
    result = run("cube", "solve", b"\xff")
    assert result.returncode == 2
    assert "Traceback" not in result.stderr


@posix
@pytest.mark.parametrize("next_line", ["", f"{cube.Cube.random(seed=1)}\n"], ids=["idle", "busy"])
def test_ctrl_c(next_line):
    with subprocess.Popen(
        [COMMAND, "cube", "solve", "--time", "60s", "--file", "-"],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            print("R\n" + next_line, file=child.stdin, flush=True)
            assert child.stdout.readline() == "R'\n"
            child.send_signal(signal.SIGINT)
            assert child.wait(timeout=20) == -signal.SIGINT
        finally:
            child.kill()
        assert "Traceback" not in child.stderr.read()


@posix
def test_an_ignored_ctrl_c_stays_ignored():
    with subprocess.Popen(
        [COMMAND, "reverse", "solve", "--file", "-"],
        stdin=PIPE,
        stdout=PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    ) as child:
        print("2 1", file=child.stdin, flush=True)
        assert child.stdout.readline() == "2\n"
        child.send_signal(signal.SIGINT)
        assert (child.communicate("3 2 1\n")[0], child.returncode) == ("3\n", 0)


@posix
def test_a_closed_pipe_ends_it_quietly():
    arguments = [COMMAND, "cube", "scramble", "--count", "100000"]
    with subprocess.Popen(arguments, stdout=PIPE, stderr=PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)
