"""What the tests share. None of them touches the user's own table cache."""

import os
from pathlib import Path

import pytest

from puzzles import cube

ROOT = Path(__file__).parents[2]


def rows(name):
    return [line.split("\t") for line in (ROOT / "data" / name).read_text("utf-8").splitlines()]


def raised(error_class, call, *args, **keywords):
    """The exception of exactly this class that the call raises."""
    with pytest.raises(error_class) as caught:
        call(*args, **keywords)
    assert type(caught.value) is error_class
    return caught.value


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cache")
    os.environ["PUZZLES_CACHE_DIR"] = str(folder)
    return folder


@pytest.fixture(scope="session")
def random_cubes():
    return [row[0] for row in rows("cubes-random.txt")]


@pytest.fixture(scope="session")
def small_table(cache_folder):
    """The smallest table for optimal search, built in `cache_folder`."""
    optimal = [table for table in cube.Table.all() if str(table).startswith("optimal")]
    table = min(optimal, key=lambda table: table.bytes)
    cube.Cache(cache_folder).build(table)
    return table
