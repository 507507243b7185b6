"""The table cache."""

import pickle
import shutil
import sys
from pathlib import Path

import pytest
from conftest import raised

import puzzles
from puzzles import cube


@pytest.fixture
def cache(small_table, cache_folder, tmp_path):
    """A cache of its own that has the small table."""
    shutil.copy(cache_folder / f"{small_table}.table", tmp_path)
    return cube.Cache(tmp_path)


def test_nothing_is_written_until_a_table_is_needed(tmp_path):
    cube.Solver(cube.Cache(tmp_path)).solve(cube.Cube.random(seed=1))
    assert list(tmp_path.iterdir()) == []


def test_the_default_folder_and_the_choice_of_table(cache_folder, small_table):
    assert cube.Cache().folder == cache_folder
    assert cube.Solver().tables(optimal=True, memory=small_table.bytes) == [small_table]
    assert cube.Table.optimal(small_table.bytes) == small_table
    assert raised(cube.CacheError, cube.Table.optimal, "1kB").kind == "too_little_memory"


def test_verify_and_remove(cache, small_table):
    reports = []
    cache.verify(small_table, on_progress=reports.append)
    assert reports[-1].activity == "loading"
    assert 0 < reports[-1].done <= reports[-1].total
    assert not cache.build(small_table)
    assert [cache.remove(str(small_table)), cache.remove(small_table)] == [True, False]
    assert not cache.has(small_table)
    assert raised(cube.CacheError, cache.inspect, small_table).kind == "missing_table"


def test_damage_is_a_warning(cache, small_table):
    with (cache.folder / f"{small_table}.table").open("r+b") as file:
        file.seek(1_000_000)
        file.write(b"damage")
    assert raised(cube.CacheError, cache.verify, small_table).kind == "damaged_table"
    reports = []
    options = {"optimal": True, "memory": small_table.bytes, "on_progress": reports.append}

    def is_building():
        return any(each.activity == "building" for each in reports)

    with pytest.warns(puzzles.CacheWarning, match="checksum.*rebuilding"):
        error = raised(
            cube.SolveError, cube.Solver(cache).prepare, stop_when=is_building, **options
        )
    assert error.kind == "stopped"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("loading", cube.Loading)
def test_only_shared_loading_maps_the_file(cache, small_table, loading):
    solver = pickle.loads(pickle.dumps(cube.Solver(cube.Cache(cache.folder, loading=loading))))
    solver.prepare(optimal=True, memory=small_table.bytes)
    assert (str(cache.folder) in Path("/proc/self/maps").read_text()) == (loading == "shared")
